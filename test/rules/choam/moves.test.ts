// Kulon and Baliset where a move is not the plain one.
import { expect, test } from 'vitest';
import { basic, choices, move } from '../../support/factions';
import { skilledPlay } from '../../support/skills';

/** The ally stands in the only territory next to Habbanya Sietch. */
function walledIn(hand, more = {}) {
  const choam = { hand, forces: { 'habbanya-sietch': 2 }, ally: 'guild' };
  return basic('shipment', { choam, guild: { forces: { 'habbanya-ridge-flat:17': 1 } } }, more).pass('choam');
}

test('CHOAM-30 Kulon takes forces that have nowhere to walk past their ally', () => {
  const g = walledIn(['kulon']);
  expect(choices(g, 'choam')).toEqual(['kulon', 'pass']);
  g.do('choam', 'move', { action: 'kulon' });
  expect(move(g, 'choam', 'habbanya-sietch:17', 'false-wall-west:17', 2).forces('choam', 'false-wall-west')).toBe(2);
});

test('CHOAM-30 at a timed table such a go waits whether or not CHOAM holds Kulon', () => {
  const asked = [['kulon'], ['shield']].map((hand) => walledIn(hand, { windows: 'timed' }).asked);
  expect(asked).toEqual([['choam:move'], ['choam:move']]);
});

test('CHOAM-30 a card that is of use only before a move does not ask what comes after it', () => {
  const g = basic('shipment', { choam: { hand: ['kulon'], forces: { carthag: 2 } }, guild: {} }).until('choam', 'move');
  expect(g.game.prompt('choam').fields[0].options[0].fields.map(({ key }) => key)).toEqual(['from']);
});

test("CHOAM-24 SKILL-72 SKILL-74 Baliset answers a Sandmaster's detour, which then collects nothing", () => {
  const factions = {
    emperor: { forces: { arrakeen: 3 }, spice: 0 },
    choam: { hand: ['baliset'], forces: { 'old-gap:10': 1 } },
  };
  const g = skilledPlay({ sandmaster: 'caid' }, { phase: 'shipment', factions, spice: { 'old-gap:10': 6 } });
  move(g, 'emperor', 'arrakeen:10', 'imperial-basin:10', 3).pass('emperor');
  g.do('choam', 'react', { action: 'baliset', card: 'baliset', territory: 'old-gap' });
  move(g, 'emperor', 'arrakeen:10', 'imperial-basin:10', 3);
  expect([g.forces('emperor', 'imperial-basin'), g.spice('emperor')]).toEqual([3, 0]);
});
