import { describe, expect, test } from 'vitest';
import { seal } from '../support/battles';
import { table } from './table';

const ADVANCED = { rules: 'advanced' };
const TWO_CITIES = { carthag: 1, arrakeen: 1 };
const answer = (game, seat, kind) => game.until(seat, kind).wish(seat).answer;
const holder = (game, id) => game.view(null).leaders.find((each) => each.id === id && !each.dead)?.holder;

describe('Face Dancers', () => {
  function won(tleilaxu = {}) {
    const forces = { carthag: 6 };
    const factions = {
      emperor: { forces },
      guild: { forces },
      tleilaxu: { traitors: ['burseg', 'caid'], ...tleilaxu },
    };
    const game = table({ phase: 'battle', factions }).until('emperor', 'plan');
    return seal(game, { emperor: { leader: 'burseg', dial: 1 }, guild: { leader: 'guild-rep' } });
  }

  test("it takes an enemy's stronghold with its reserves", () => {
    const game = won({ forces: { arrakeen: 4 } }).finishPhase('tleilaxu');
    expect(game.forces('emperor', 'carthag')).toBe(0);
    expect(game.forces('tleilaxu', 'carthag')).toBeGreaterThan(2);
    expect(game.forces('tleilaxu', 'arrakeen')).toBe(4);
  });

  test('without reserves it draws on the map, and keeps its own stronghold', () => {
    const game = won({ forces: { arrakeen: 4, 'polar-sink': 3 }, tanks: 13 }).finishPhase('tleilaxu');
    expect(game.forces('tleilaxu', 'carthag')).toBeGreaterThan(2);
    expect(game.forces('tleilaxu', 'arrakeen')).toBeGreaterThan(0);
  });

  test('it spares its ally', () => {
    expect(answer(won({ ally: 'emperor' }), 'tleilaxu', 'face-dance')).toEqual({ confirm: 'no' });
  });

  test.each([
    [['hasimir-fenring', 'master-zaaf', 'caid'], { action: 'swap', leader: 'master-zaaf' }],
    [['hasimir-fenring', 'captain-aramsham', 'caid'], { action: 'keep' }],
  ])('holding %s, it answers %o to an exchange', (traitors, wish) => {
    const game = table({ phase: 'mentat', factions: { tleilaxu: { traitors }, emperor: {} } });
    expect(answer(game, 'tleilaxu', 'swap-face-dancer')).toEqual(wish);
  });
});

test('it sends Zoal against leaders who outrank its own', () => {
  const forces = { carthag: 6 };
  const fremen = { forces, dead: ['jamis', 'shadout-mapes', 'otheym'] };
  const game = table({ phase: 'battle', factions: { tleilaxu: { forces }, fremen } });
  for (const wish of game.wishes('tleilaxu')) expect(wish.leader).toBe('zoal');
});

describe('revival', () => {
  const revival = (factions, more = {}) => table({ phase: 'revival', factions, ...more });

  test('it buys many forces and several leaders at half price', () => {
    const tleilaxu = { spice: 20, tanks: 18, dead: ['hidar-fen-ajidica', 'master-zaaf'] };
    const game = revival({ tleilaxu, emperor: {} }).finishPhase('tleilaxu');
    expect(game.forces('tleilaxu', 'reserves')).toBeGreaterThan(10);
    expect(tleilaxu.dead.map((id) => holder(game, id))).toEqual(['tleilaxu', 'tleilaxu']);
  });

  test('it raises the limit for all but an enemy about to win, and halves the price for its ally', () => {
    const game = revival({
      tleilaxu: { ally: 'guild' },
      guild: { tanks: 8 },
      emperor: { tanks: 8 },
      harkonnen: { tanks: 8, forces: TWO_CITIES },
    });
    const terms = { 'raise-guild': 'yes', 'raise-emperor': 'yes', 'raise-harkonnen': 'no', discount: 'yes' };
    expect(answer(game, 'tleilaxu', 'revival-terms')).toEqual(terms);
  });

  test('a rich faction uses a raised limit', () => {
    const game = revival({ tleilaxu: {}, emperor: { spice: 30, tanks: 18 } }).finishPhase('tleilaxu', 'emperor');
    expect(game.forces('emperor', 'reserves')).toBe(7);
  });

  const BEREFT = { spice: 20, dead: ['hasimir-fenring'] };
  const asked = (emperor = {}) =>
    revival({ tleilaxu: {}, emperor: { ...BEREFT, ...emperor }, guild: {} })
      .until('emperor', 'revive')
      .do('emperor', 'ask-revival', { leader: 'hasimir-fenring' });

  test.each([
    [{}, { reply: 'offer', amount: 8 }],
    [{ ally: 'tleilaxu' }, { reply: 'offer', amount: 0 }],
    [{ forces: TWO_CITIES }, { reply: 'refuse' }],
  ])('asked for a leader by %o, it answers %o', (emperor, reply) => {
    expect(asked(emperor).wish('tleilaxu').answer).toEqual(reply);
  });

  test('it asks for a strong leader, and not for a weak one that it can do without', () => {
    const wishes = (emperor) => revival({ tleilaxu: {}, emperor }).until('emperor', 'revive').wishes('emperor');
    expect(wishes(BEREFT)).toContainEqual({ leader: 'hasimir-fenring' });
    expect(wishes({ spice: 10, dead: ['bashar'] })).toEqual(Array(5).fill({ action: 'done' }));
  });

  test.each([
    [8, 'emperor'],
    [15, undefined],
  ])('offered its leader for %i, the holder is then %s', (amount, expected) => {
    const game = asked().do('tleilaxu', 'price-revival', { reply: 'offer', amount });
    expect(holder(game.finishPhase('emperor'), 'hasimir-fenring')).toBe(expected);
  });

  const raid = (hand) =>
    revival({ tleilaxu: { spice: 8, dead: ['blin'] }, emperor: { hand, spice: 0, dead: BEREFT.dead } }, ADVANCED);

  test('it makes a ghola of a leader who is better than its own', () => {
    expect(holder(raid([]).finishPhase('tleilaxu', 'emperor'), 'hasimir-fenring')).toBe('tleilaxu');
  });

  test('a faction plays Karama to keep its best leader from them', () => {
    const game = raid(['karama']).finishPhase('tleilaxu', 'emperor');
    expect([holder(game, 'hasimir-fenring'), game.hand('emperor')]).toEqual([undefined, []]);
  });

  test('a faction plays Karama against a mass revival', () => {
    const game = revival({ tleilaxu: { spice: 25, tanks: 20 }, emperor: { hand: ['karama'] } });
    expect(game.finishPhase('tleilaxu', 'emperor').forces('tleilaxu', 'reserves')).toBe(3);
  });

  test.each([
    [TWO_CITIES, true],
    [{}, false],
  ])('against an enemy that holds %o, its special Karama is used: %s', (forces, used) => {
    const game = revival(
      { tleilaxu: { hand: ['karama'] }, ixians: { spice: 30, tanks: { elite: 7 }, forces }, guild: {} },
      ADVANCED,
    );
    expect(game.finishPhase('tleilaxu', 'ixians').of('tleilaxu').usedSpecialKarama).toBe(used);
  });
});
