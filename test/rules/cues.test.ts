import { expect, test } from 'vitest';
import { play } from '../support/play';

const cues = (game) => game.events.flatMap(({ cue, audience }) => (cue && !audience ? [cue] : []));

test('a shipment comes from orbit, but not a march or the Fremen from the deep desert', () => {
  const game = play({ phase: 'shipment', factions: { emperor: {}, fremen: {} } });
  game.do('emperor', 'ship', { action: 'ship', to: 'carthag:11', forces: { normal: 2 } });
  game.do('emperor', 'move', {
    action: 'move',
    from: 'carthag',
    to: 'arrakeen:10',
    forces: { 'carthag:11/normal': 2 },
  });
  game.do('fremen', 'ship', { action: 'ship', to: 'the-great-flat:15', forces: { normal: 2 } });
  expect(cues(game).map(({ to, shipped = false }) => [to, shipped])).toEqual([
    ['carthag:11', true],
    ['arrakeen:10', false],
    ['the-great-flat:15', false],
  ]);
});

test('a sale is cued without its card', () => {
  const game = play({ phase: 'bidding', factions: { guild: {}, fremen: {} } });
  game.do('guild', 'bid', { action: 'bid', amount: 1 }).pass('fremen');
  expect(cues(game)).toEqual([{ type: 'sale' }]);
});
