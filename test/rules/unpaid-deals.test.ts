import { expect, test } from 'vitest';
import { play } from '../support/play';

test('DEAL-8: an offer that could not be paid stays open, but is no longer awaited', () => {
  const game = play({ phase: 'shipment', factions: { atreides: { spice: 4 }, harkonnen: {}, emperor: {} } });
  const offer = (amount) => game.do('atreides', 'propose-deal', { faction: 'harkonnen', payment: 'give', amount });
  offer(4).do('atreides', 'bribe', { faction: 'emperor', amount: 1 });
  expect(game.offered('harkonnen', 'answer-deal').awaited).toBe(true);

  game.do('harkonnen', 'answer-deal', { deal: '1', reply: 'accept' });
  expect(game.state.deals).toMatchObject([{ id: 1, accepted: ['atreides'] }]);
  expect(game.offered('harkonnen', 'answer-deal').awaited).toBeUndefined();

  offer(2);
  expect(game.offered('harkonnen', 'answer-deal')).toMatchObject({ awaited: true, fallback: { deal: '2' } });
});
