import { expect, test } from 'vitest';
import { showCards } from '../../src/rules/table/hands';
import { table } from './table';

/** The Emperor attacks the Guild in Carthag, and knows its hand. */
function facing(hand, theirs) {
  const forces = { carthag: 6 };
  const factions = { emperor: { forces, hand }, guild: { forces, hand: theirs } };
  const game = table({ phase: 'battle', modules: ['ix-cards'], factions });
  showCards(game.game.table, 'guild', theirs);
  return game;
}

test.each([
  [['stunner', 'poison-blade'], ['shield'], { weapon: 'poison-blade' }],
  [['weirding-way', 'chaumas'], ['stunner'], { weapon: 'chaumas', defense: 'weirding-way' }],
  [['snooper', 'chemistry'], ['poison-tooth'], { defense: 'chemistry' }],
])('holding %s against %s, it plans %o', (hand, theirs, plan) => {
  for (const wish of facing(hand, theirs).wishes('emperor')) expect(wish).toMatchObject(plan);
});

test('it keeps a traitor when the Cheap Hero is among those dealt', () => {
  const game = table({
    phase: 'setup',
    modules: ['cheap-hero-traitor'],
    traitorDeck: ['cheap-hero', 'guild-rep', 'caid', 'bashar'],
    factions: { emperor: {}, guild: {} },
  });
  expect(game.wish('emperor').answer).toEqual({ leader: 'cheap-hero' });
});
