import { expect, test } from 'vitest';
import { decide } from '../../src/bots';
import { shipment } from '../support/goes';
import { start } from '../support/nexus-cards';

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
