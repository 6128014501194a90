import { expect, test } from 'vitest';
import { showCards } from '../../src/rules/table/hands';
import { seal } from '../support/battles';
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

test.each([
  ['bashar', 'staban-tuek', 1, 'yes'],
  ['hasimir-fenring', 'guild-rep', 1, 'no'],
])('with %s against %s and a dial of %i, it says %s to using Poison Tooth', (own, theirs, dial, confirm) => {
  const plans = { emperor: { leader: own, weapon: 'poison-tooth', dial }, guild: { leader: theirs } };
  expect(seal(facing(['poison-tooth'], []), plans).wish('emperor')).toEqual({
    kind: 'use-weapon',
    answer: { confirm },
  });
});

test('the Voice forbids an Artillery Strike that it knows of', () => {
  const forces = { carthag: 6 };
  const factions = { 'bene-gesserit': { forces }, guild: { forces, hand: ['artillery-strike'] } };
  const game = table({ phase: 'battle', modules: ['ix-cards'], factions });
  showCards(game.game.table, 'guild', ['artillery-strike']);
  expect(game.wish('bene-gesserit').answer).toEqual({ action: 'forbid', cards: 'artillery-strike' });
});

test.each([
  [0, []],
  [20, ['amal']],
])('with %i spice and Amal against the Emperor, it is left with %o', (spice, hand) => {
  const factions = { atreides: { spice, hand: ['amal'], forces: { arrakeen: 20 } }, emperor: { spice: 20 } };
  const game = table({ phase: 'shipment', modules: ['ix-cards'], factions }).finishPhase('atreides');
  expect(game.hand('atreides')).toEqual(hand);
});

function blow(emperor, guild = {}) {
  const described = { modules: ['ix-cards'], wormTerritories: ['funeral-plain'], spiceDeck: ['old-gap'] };
  return table({ phase: 'blow', factions: { emperor, guild }, ...described });
}

test.each([
  [{ arrakeen: 10 }, 12],
  [{ 'habbanya-sietch': 10 }, 6],
])('with Harvester and forces in %o, the blow in Old Gap is %i', (forces, amount) => {
  expect(blow({ hand: ['harvester'], forces }).finishPhase('emperor').state.spice['old-gap:10']).toBe(amount);
});

test('it calls a worm with Thumper on an enemy, and not on itself', () => {
  const camp = { forces: { 'funeral-plain': 5 } };
  expect(blow({ hand: ['thumper'] }, camp).wish('emperor').answer.action).toBe('thumper');
  expect(blow({ hand: ['thumper'], ...camp }).wish('emperor').answer.action).toBe('pass');
});
