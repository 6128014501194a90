import { expect, test } from 'vitest';
import { journey } from '../support/factions';
import { table } from './table';

const FIELD = 'rim-wall-west';
const NO_CHARITY = { inflation: { side: 'cancel', turned: true } };
const market = (choam, guild = {}) =>
  table({ phase: 'charity', factions: { choam, guild, emperor: {} }, memory: NO_CHARITY });

test('it sells a duplicate, and a Worthless card only when it is poor', () => {
  const kept = (spice) =>
    market({ spice, hand: ['shield', 'shield', 'kulon'] })
      .finishPhase('choam')
      .hand('choam');
  expect([kept(0), kept(8)]).toEqual([['shield'], ['kulon', 'shield']]);
});

test("it swaps a card that it cannot use for its ally's Worthless one", () => {
  const g = market({ spice: 15, hand: ['stunner', 'crysknife'], ally: 'guild' }, { hand: ['baliset', 'shield'] });
  expect(g.finishPhase('choam', 'guild').hand('choam')).toContain('baliset');
});

test('it does not swap one idle card for another', () => {
  const g = market({ spice: 15, hand: ['family-atomics'], ally: 'guild' }, { hand: ['truthtrance'] });
  expect(g.wish('choam').answer).toEqual({ action: 'done' });
});

test('it doubles the last turn of charity', () => {
  const side = (turn) =>
    table({ phase: 'mentat', turn, factions: { choam: { spice: 9 }, guild: {} } }).wish('choam').answer.side;
  expect([side(4), side(9)]).toEqual(['none', 'double']);
});

test('it stops a victory with Trip to Gamont, and the winner answers with Karama', () => {
  const winners = (hand) => {
    const guild = { hand, forces: { arrakeen: 3, carthag: 1, 'sietch-tabr': 2 } };
    const g = table({ phase: 'mentat', factions: { choam: { hand: ['trip-to-gamont'] }, guild, emperor: {} } });
    return g.finishPhase('choam', 'guild').game.result?.winners;
  };
  expect([winners([]), winners(['karama'])]).toEqual([undefined, ['guild']]);
});

test('it saves an army with Jubba Cloak', () => {
  const choam = { hand: ['jubba-cloak'], forces: { 'cielago-north:2': 1, 'cielago-south:2': 8 } };
  const g = table({ phase: 'storm', storm: 1, factions: { choam, guild: {} } });
  expect(g.finishPhase('choam').forces('choam', 'cielago-south')).toBe(8);
});

test('it keeps an attacker out of its stronghold with Baliset', () => {
  const factions = { emperor: { forces: { arrakeen: 9 } }, choam: { hand: ['baliset'], forces: { carthag: 2 } } };
  const g = table({ phase: 'shipment', factions }).until('emperor', 'move');
  expect(
    g
      .do('emperor', 'move', journey('arrakeen:10', 'carthag:11', 9))
      .bot('choam')
      .forces('emperor', 'carthag'),
  ).toBe(0);
  expect(g.hand('choam')).toEqual([]);
});

test('it plays Kulon to reach a stronghold', () => {
  const choam = { spice: 0, hand: ['kulon'], forces: { 'hagga-basin:13': 6 } };
  const guild = { forces: { carthag: 15 } };
  const g = table({ phase: 'shipment', factions: { choam, guild, emperor: {} } });
  expect(g.finishPhase('choam').forces('choam', 'sietch-tabr') + g.forces('choam', 'arrakeen')).toBeGreaterThan(0);
});

test("it denies the Fremen their revival, but not its ally's", () => {
  const tanks = (ally) => {
    const g = table({
      phase: 'revival',
      factions: { choam: { hand: ['la-la-la'], ally }, fremen: { tanks: 3 }, guild: {} },
    });
    return g.finishPhase('choam').forces('fremen', 'tanks');
  };
  expect([tanks(undefined), tanks('fremen')]).toEqual([3, 0]);
});

test('it stops a Karama that is aimed at it', () => {
  const factions = { guild: { hand: ['karama'] }, choam: { hand: ['kull-wahad'] } };
  const g = table({ phase: 'charity', factions, modules: ['ix-cards'] });
  expect(g.do('guild', 'react', { action: 'cancel:charity-income' }).bot('choam').spice('choam')).toBe(6);
});

test("it pays for its ally's support", () => {
  const factions = {
    emperor: { spice: 0, forces: { [FIELD]: 5 } },
    guild: { forces: { [FIELD]: 5 } },
    choam: { spice: 12, ally: 'emperor' },
  };
  expect(table({ rules: 'advanced', phase: 'battle', factions }).wish('choam').answer).toEqual({ amount: 5 });
});

test('it clears a hand of spare cards with its special Karama when it is poor', () => {
  const hand = ['karama', 'truthtrance', 'family-atomics', 'cheap-hero', 'stunner'];
  const g = table({ rules: 'advanced', phase: 'shipment', factions: { choam: { spice: 0, hand }, guild: {} } });
  g.until('choam', 'ship').bot('choam');
  expect([g.hand('choam'), g.spice('choam')]).toEqual([['stunner'], 9]);
});
