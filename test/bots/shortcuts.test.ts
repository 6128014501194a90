import { expect, test } from 'vitest';
import { Clashes } from '../../src/bots/heuristics/clashes';
import { fightOf } from '../../src/bots/heuristics/fight';
import { Mind } from '../../src/bots/heuristics/mind';
import { EMPTY_PLAN } from '../../src/bots/heuristics/opponent';
import { quickDraw } from '../../src/bots/heuristics/quick-draw';
import { newChance, pick, stream } from '../../src/engine';
import { CARDS, forecastInView } from '../../src/rules/reference';
import { table } from './table';

const seeded = (seed) => quickDraw(stream(newChance(seed), 'bot'));

test.each(['guild', 'tleilaxu'])('with a stand-in for the leaders it foresees who beats the %s', (enemy) => {
  const army = { forces: { carthag: 8 } };
  const view = table({ phase: 'battle', factions: { emperor: army, [enemy]: army } }).view('emperor');
  const draw = seeded(enemy);
  const mind = new Mind(view, draw);
  const fight = fightOf(mind);
  const leadersOf = (faction) => mind.leadersOf(faction).map(({ id }) => id);
  const clashes = new Clashes(mind, fight, [...leadersOf('emperor'), ...leadersOf(enemy)]);
  // The rest leave a choice, or need forces to count.
  const simple = Object.keys(CARDS).filter((id) => !CARDS[id].optional && !CARDS[id].countsUndialed);
  const cards = (slot) => [null, ...simple.filter((id) => [slot, 'worthless'].includes(CARDS[id].type))];
  const planOf = (faction) => ({
    ...EMPTY_PLAN,
    leader: pick(draw, leadersOf(faction)),
    weapon: pick(draw, cards('weapon')),
    defense: pick(draw, cards('defense')),
    dial: draw(12) / 2,
  });
  for (let trial = 0; trial < 1000; trial++) {
    const [own, theirs] = [planOf('emperor'), planOf(enemy)];
    const { needs, free } = clashes.between(clashes.entry(own, 'own'), clashes.entry(theirs, 'enemy'));
    const side = (plan, callsTraitor) => ({ troops: [], plan, callsTraitor });
    const { winner } = forecastInView(view, fight.role, side(own, free), side(theirs, false));
    expect(free || own.dial - theirs.dial >= needs, JSON.stringify([own, theirs])).toBe(winner === fight.role);
  }
});

test('quick draws repeat with their seed, and are even from the first', () => {
  const some = (draw) => Array.from({ length: 8 }, () => draw(1000));
  expect(some(seeded('a'))).toEqual(some(seeded('a')));
  expect(some(seeded('a'))).not.toEqual(some(seeded('b')));
  const pairs = Array(9).fill(0);
  for (let seed = 0; seed < 900; seed++) {
    const draw = seeded(String(seed));
    pairs[3 * draw(3) + draw(3)]++;
  }
  for (const count of pairs) expect(Math.abs(count - 100)).toBeLessThan(35);
});
