import { expect, test } from 'vitest';
import { boutOf, chanceIn } from '../../src/bots/brutal/bouts';
import { MODEL } from '../../src/bots/brutal/model';
import { newChance, stream } from '../../src/engine';

const PLAIN = {
  blindKill: 0,
  sureKill: 0,
  armed: false,
  voice: 0,
  prescience: 0,
  karama: 0,
  leader: 5,
  understudy: 3,
  escort: 0,
  falseLeader: 0,
  falseUnderstudy: 0,
};
const DEADLY = { armed: true, blindKill: 1, sureKill: 1 };

const chance = (own, enemy, lead = 0, busier = 0) =>
  chanceIn(MODEL.odds, boutOf(MODEL.odds, { ...PLAIN, ...own }, { ...PLAIN, ...enemy }), lead, busier);

test('the chances of the two sides of a battle add up to 1, and each grows with its dial', () => {
  const draw = stream(newChance('bouts'), 'test');
  const fighter = () => ({
    ...Object.fromEntries(Object.keys(PLAIN).map((key) => [key, draw(5) / 4])),
    armed: draw(2) === 0,
    leader: draw(8),
  });
  for (let round = 0; round < 200; round++) {
    const [one, other, lead, busier] = [fighter(), fighter(), draw(21) - 10, draw(3) - 1];
    expect(chance(one, other, lead, busier) + chance(other, one, -lead, -busier)).toBeCloseTo(1);
    expect(chance(one, other, lead + 1, busier)).toBeGreaterThan(chance(one, other, lead, busier));
  }
});

test('no army is so large that it need not fear a traitor', () => {
  expect(chance({}, {}, 20)).toBeGreaterThan(0.95);
  expect(chance({ falseLeader: 1, falseUnderstudy: 1 }, {}, 20)).toBeLessThan(0.7);
});

test('a weapon that cannot be stopped is worth more against a strong leader than a weak one', () => {
  const gain = (leaders) => chance({ ...leaders, ...DEADLY }, leaders) - chance(leaders, leaders);
  expect(gain({ leader: 7, understudy: 6 })).toBeGreaterThan(gain({ leader: 1, understudy: 1 }) + 0.1);
});

test("the other side's Voice blunts such a weapon", () => {
  expect(chance(DEADLY, { voice: 1 })).toBeLessThan(chance(DEADLY, {}) - 0.1);
});
