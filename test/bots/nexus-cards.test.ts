import { expect, test } from 'vitest';
import { decide } from '../../src/bots';
import { traitorRisk } from '../../src/bots/heuristics/beliefs';
import { Mind } from '../../src/bots/heuristics/mind';
import { leadersOf } from '../../src/rules/leaders';
import { shipment } from '../support/goes';
import { playEffect, start } from '../support/nexus-cards';

const choice = (game, seat) => decide('medium', game.view(seat), 'seed').answer;

test.each([
  [1, 'pass'],
  [8, 'nexus:take-fare'],
])('against a fare of %i the holder of the Guild card answers %s', (count, action) => {
  const game = start('shipment', { harkonnen: {}, guild: {} }, { harkonnen: 'guild' });
  expect(choice(game.do('harkonnen', 'ship', shipment('carthag:11', count)), 'harkonnen').action).toBe(action);
});

test.each([
  ['guild', 'keep'],
  ['bene-gesserit', 'keep'],
  ['richese', 'draw'],
])('with the %s card it chooses to %s', (card, action) => {
  const factions = { richese: { ally: 'guild' }, guild: {}, harkonnen: {} };
  const game = start('blow', factions, { harkonnen: card }, { spiceDeck: ['shai-hulud', 'red-chasm'] });
  expect(choice(game.until('harkonnen', 'draw-nexus-card'), 'harkonnen').action).toBe(action);
});

test('it revives by the Emperor card before its own revival', () => {
  const game = start('revival', { guild: { tanks: 8 }, fremen: {} }, { guild: 'emperor' });
  expect(choice(game, 'guild')).toMatchObject({ action: 'nexus:extra-revival', forces: { normal: 3 } });
});

test('it fears a traitor more after a yes, and not at all after a no', () => {
  const [own] = leadersOf('emperor');
  const risk = (game) => traitorRisk(new Mind(game.view('emperor'), () => 0), own, 'guild');
  const table = (traitor) =>
    start('shipment', { emperor: {}, guild: { traitors: [traitor] }, fremen: {} }, { emperor: 'ecaz' });
  const asked = (traitor) => risk(playEffect(table(traitor), 'emperor', 'ask-traitors', { faction: 'guild' }));
  expect(asked(leadersOf('emperor')[1])).toBeGreaterThan(risk(table(own)));
  expect(asked(leadersOf('fremen')[0])).toBe(0);
});

test.each([
  [{ 'the-great-flat:15': 12 }, { action: 'anywhere', to: 'the-great-flat' }],
  [{}, { action: 'place' }],
])("with spice %j on the sand, Moritani's Terror goes by %j", (spice, answer) => {
  const forces = { arrakeen: 3, carthag: 3, 'sietch-tabr': 3 };
  const factions = {
    guild: { forces },
    emperor: { forces: { 'tueks-sietch': 3, 'habbanya-sietch': 3 } },
    moritani: {},
  };
  expect(choice(start('mentat', factions, { moritani: 'moritani' }, { spice }), 'moritani')).toMatchObject(answer);
});

test("CHOAM's Cunning gives up its poorest card for Trip to Gamont against a victory", () => {
  const guild = { forces: { arrakeen: 1, carthag: 3, 'sietch-tabr': 3 } };
  const game = start('mentat', { guild, choam: { hand: ['lasgun', 'kulon'] }, fremen: {} }, { choam: 'choam' });
  expect(choice(game.until('choam', 'react'), 'choam')).toMatchObject({
    action: 'trip-to-gamont',
    card: 'kulon',
    place: 'arrakeen:10',
  });
});
