import { expect, test } from 'vitest';
import { WORM } from '../../src/rules';
import { blowOf } from '../../src/rules/spice-cards';
import { play } from '../support/play';

const THREE = { emperor: {}, guild: {}, harkonnen: {} };

const blow = (described) => play({ phase: 'blow', factions: THREE, ...described });
const piles = (game) => game.state.spiceDeck.piles.map((pile) => pile.cards);
const wormTerritories = (game) => game.view(null).spicePiles.map((pile) => pile.wormTerritory);
const nexuses = (game) => game.log().filter((line) => line.startsWith('A Nexus opened')).length;
const ride = (from, to, count) => ({ action: 'ride', to, forces: { [`${from}/normal`]: count } });

/** Leaves only the top cards in the deck, and deals the rest out to the discard piles. */
const leaving = (count) => (state) => {
  const { cards, piles: all } = state.spiceDeck;
  for (const [at, card] of cards.splice(count).entries()) all[at % all.length].cards.push(card);
};

test('BLOW-2 all cards of a territory name the same sector, so it never has two piles', () => {
  const { cards } = blow({ phase: 'bidding', modules: ['discoveries', 'sandtrout'] }).state.spiceDeck;
  const blows = cards.flatMap((card) => blowOf(card) ?? []);
  const territories = new Set(blows.map(({ territory }) => territory));
  expect(blows.length).toBeGreaterThan(territories.size);
  expect(new Set(blows.map(({ territory, sector }) => `${territory}:${sector}`)).size).toBe(territories.size);
});

test('BLOW-1 cards are turned up for all to see until a territory comes, once a turn in Basic', () => {
  const game = blow({ wormTerritories: ['red-chasm'], spiceDeck: [WORM, 'old-gap', 'funeral-plain'] }).reach('bidding');
  expect(piles(game)).toEqual([[WORM, 'old-gap']]);
  expect(game.view(null)).toMatchObject({ spicePiles: [{ top: 'old-gap' }], decks: { spice: 19 } });
  expect(game.log().slice(0, 2)).toEqual([
    'Shai-Hulud appeared in Red Chasm.',
    'A blow put 6 spice in Old Gap (sector 10).',
  ]);
});

test('BLOW-2 a territory card adds its amount to the spice in its marked place', () => {
  const game = blow({ storm: 3, spice: { 'cielago-south:2': 5 }, spiceDeck: ['cielago-south'] });
  expect(game.state.spice).toEqual({ 'cielago-south:2': 17 });
});

test('BLOW-2 BLOW-3 a card under the storm puts no spice, but ends the blow and draws the next worm', () => {
  const game = blow({
    storm: 10,
    wormTerritories: ['red-chasm'],
    spiceDeck: ['old-gap', WORM, 'south-mesa'],
    factions: { ...THREE, emperor: { forces: { 'old-gap:9': 2, 'red-chasm': 3 } } },
  });
  expect([game.state.spice, piles(game), wormTerritories(game)]).toEqual([{}, [['old-gap']], ['old-gap']]);
  game.until('emperor', 'nexus');
  expect([game.forces('emperor', 'old-gap'), game.forces('emperor', 'red-chasm')]).toEqual([0, 3]);
  expect(wormTerritories(game)).toEqual(['south-mesa']);
});

test('BLOW-4 on turn 1 worms are set aside with no Nexus, and shuffled in only when the phase ends', () => {
  const decks = ['a', 'b', 'c'].map((seed) => {
    const game = blow({
      seed,
      turn: 1,
      rules: 'advanced',
      spiceDeck: [WORM, WORM, 'old-gap', WORM, 'red-chasm'],
      factions: { ...THREE, emperor: { forces: { 'old-gap:10': 2 } } },
    });
    expect([game.state.phase, nexuses(game), game.forces('emperor', 'tanks')]).toEqual(['bidding', 0, 0]);
    expect(piles(game)).toEqual([['old-gap'], ['red-chasm']]);
    expect(game.state.spice).toEqual({ 'old-gap:10': 6, 'red-chasm:7': 8 });
    const { cards } = game.state.spiceDeck;
    expect([cards.length, cards.filter((card) => card === WORM).length]).toEqual([19, 6]);
    return cards;
  });
  for (const end of [[0, 3], [-3]])
    expect(decks.some((cards) => cards.slice(...end).some((card) => card !== WORM))).toBe(true);
});

test('BLOW-5 the worm takes all spice and forces in every sector of its territory, in storm or not', () => {
  const game = blow({
    rules: 'advanced',
    storm: 9,
    wormTerritories: ['old-gap', 'red-chasm'],
    spiceDeck: [WORM, 'south-mesa'],
    spice: { 'old-gap:9': 1, 'old-gap:10': 6, basin: 2 },
    factions: {
      emperor: { forces: { 'old-gap:9': 2, 'old-gap:11': { elite: 1 }, basin: 4 } },
      'bene-gesserit': { forces: { 'old-gap:10': { normal: 2, advisors: true } } },
      fremen: { forces: { 'old-gap:10': 5 } },
    },
  });
  expect(game.state.spice).toEqual({ 'basin:9': 2, 'south-mesa:5': 10 });
  expect(['emperor', 'bene-gesserit', 'fremen'].map((faction) => game.forces(faction, 'tanks'))).toEqual([3, 2, 0]);
});

test.each([
  ['yes', 0],
  ['no', 3],
])('BLOW-5 before anything is removed the Fremen decide on their ally: on "%s" it loses %i', (confirm, lost) => {
  const game = blow({
    wormTerritories: ['red-chasm'],
    spiceDeck: [WORM, 'old-gap'],
    spice: { 'red-chasm': 8 },
    factions: {
      emperor: { forces: { 'red-chasm': 2 } },
      guild: { forces: { 'red-chasm': 3 } },
      fremen: { ally: 'guild' },
    },
  });
  expect([game.state.spice, game.forces('emperor', 'tanks')]).toEqual([{ 'red-chasm:7': 8 }, 0]);
  game.do('fremen', 'spare-ally', { confirm });
  expect([game.forces('guild', 'tanks'), game.forces('emperor', 'tanks')]).toEqual([lost, 2]);
});

test('BLOW-6 a further worm devours nothing more, but gives the Fremen another ride', () => {
  const game = blow({
    wormTerritories: ['red-chasm'],
    spiceDeck: [WORM, WORM, 'old-gap'],
    factions: {
      fremen: { ally: 'guild', forces: { 'red-chasm': 5 } },
      guild: { forces: { 'red-chasm': 3 } },
      emperor: {},
    },
  });
  game.do('fremen', 'spare-ally', { confirm: 'yes' });
  expect([game.asked[0], game.forces('guild', 'red-chasm')]).toEqual(['fremen:nexus', 3]);
  game.pass().do('fremen', 'ride', ride('red-chasm:7', 'carthag:11', 2));
  game.do('fremen', 'ride', ride('red-chasm:7', 'arrakeen:10', 2));
  expect(['carthag', 'arrakeen', 'red-chasm'].map((where) => game.forces('fremen', where))).toEqual([2, 2, 1]);
  expect(game.state.phase).toBe('bidding');
});

test('BLOW-6 in Advanced the Fremen may place a further worm elsewhere', () => {
  const game = blow({
    rules: 'advanced',
    wormTerritories: ['red-chasm', 'south-mesa'],
    spiceDeck: [WORM, WORM, 'old-gap'],
    factions: { fremen: {}, guild: { forces: { 'red-chasm': 3, basin: 2 } }, emperor: {} },
  });
  expect(game.forces('guild', 'tanks')).toBe(3);
  game.do('fremen', 'send-worm', { action: 'send', to: 'basin' });
  expect([game.forces('guild', 'tanks'), game.view(null).worms]).toEqual([5, ['red-chasm', 'basin']]);
});

test('BLOW-7 worms, then spice, then one Nexus though nothing was devoured, then rides', () => {
  const game = blow({
    wormTerritories: ['red-chasm'],
    spiceDeck: [WORM, WORM, WORM, 'red-chasm'],
    factions: { fremen: { forces: { 'red-chasm': 5 } }, guild: {}, emperor: {} },
  });
  expect(game.asked).toEqual(['fremen:nexus', 'guild:nexus', 'emperor:nexus']);
  expect(game.state.spice).toEqual({ 'red-chasm:7': 8 });
  expect(game.pass().asked).toEqual(['fremen:ride']);
  expect(nexuses(game.reach('bidding'))).toBe(1);
});

test('BLOW-7 a blow without a worm has no Nexus', () => {
  const game = blow({ spiceDeck: ['old-gap', WORM] });
  expect([game.state.phase, nexuses(game)]).toEqual(['bidding', 0]);
});

test('BLOW-7 PIT-10 the worm has fed before the Nexus, and an alliance with the Fremen brings nobody back', () => {
  const game = blow({
    wormTerritories: ['broken-land'],
    spiceDeck: [WORM, 'old-gap'],
    factions: { fremen: {}, harkonnen: { forces: { 'broken-land:12': 4 } }, emperor: {} },
  });
  expect(game.forces('harkonnen', 'tanks')).toBe(4);
  game.do('harkonnen', 'nexus', { action: 'offer', faction: 'fremen' });
  game.do('fremen', 'nexus', { action: 'accept', faction: 'harkonnen' }).pass();
  expect([game.state.phase, game.of('harkonnen').ally, game.forces('harkonnen', 'tanks')]).toEqual([
    'bidding',
    'fremen',
    4,
  ]);
});

test('BLOW-8 blow A is over, Nexus and rides too, before blow B brings its own first worm and Nexus', () => {
  const game = blow({
    rules: 'advanced',
    wormTerritories: ['red-chasm', 'funeral-plain'],
    spiceDeck: [WORM, 'old-gap', WORM, 'south-mesa'],
    factions: { fremen: { forces: { 'red-chasm': 5 } }, guild: { forces: { 'funeral-plain': 3 } }, emperor: {} },
  });
  expect(game.pass().asked).toEqual(['fremen:ride']);
  expect([piles(game), game.forces('guild', 'tanks')]).toEqual([[[WORM, 'old-gap'], []], 0]);
  game.do('fremen', 'ride', ride('red-chasm:7', 'funeral-plain:15', 5));
  expect([game.asked[0], nexuses(game), game.forces('guild', 'tanks')]).toEqual(['fremen:nexus', 2, 3]);
  expect(wormTerritories(game)).toEqual(['old-gap', 'south-mesa']);
  expect(game.pass().offered('fremen', 'ride').title).toMatch('funeral-plain');
});

test('BLOW-EX1 two worms empty The Great Flat once and bring one Nexus, and only then does pile B blow', () => {
  const game = blow({
    rules: 'advanced',
    turn: 3,
    wormTerritories: ['the-great-flat', 'red-chasm'],
    spiceDeck: [WORM, WORM, 'old-gap', 'funeral-plain'],
    spice: { 'the-great-flat': 10, 'red-chasm': 8 },
    factions: { ...THREE, emperor: { forces: { 'the-great-flat': 4, 'red-chasm': 2 } } },
  });
  expect(game.state.spice).toEqual({ 'red-chasm:7': 8, 'old-gap:10': 6 });
  game.pass();
  expect(game.state.spice).toEqual({ 'red-chasm:7': 8, 'old-gap:10': 6, 'funeral-plain:15': 6 });
  expect([game.state.phase, nexuses(game), game.forces('emperor', 'tanks')]).toEqual(['bidding', 1, 4]);
});

test('BLOW-9 an empty deck is rebuilt from both piles, and each pile keeps its worm territory', () => {
  const wormCame = [...'abcdefghij'].map((seed) => {
    const game = blow({
      seed,
      rules: 'advanced',
      wormTerritories: ['red-chasm', 'funeral-plain'],
      spiceDeck: ['old-gap'],
      factions: { emperor: { forces: { 'funeral-plain': 2 } }, guild: {} },
      edit: leaving(1),
    });
    const [a, b] = piles(game);
    expect([a, game.view(null).decks.spice + b.length]).toEqual([[], 21]);
    expect(wormTerritories(game)).toEqual(['old-gap', b.at(-1)]);
    expect(game.forces('emperor', 'tanks')).toBe(b[0] === WORM ? 2 : 0);
    return b[0] === WORM;
  });
  expect(new Set(wormCame).size).toBe(2);
});

test('BLOW-9 the deck is rebuilt for a look at its top card too, and not before it is needed', () => {
  const game = blow({ spiceDeck: ['old-gap'], factions: { atreides: {}, guild: {} }, edit: leaving(1) });
  expect(game.view(null).decks.spice).toBe(0);
  game.reach('shipment');
  expect(game.view(null)).toMatchObject({
    decks: { spice: 21 },
    spicePiles: [{ top: null, wormTerritory: 'old-gap' }],
  });
  expect(game.view('atreides').nextSpiceCard).toBe(game.state.spiceDeck.cards[0]);
});

test('BLOW-10 a worm that a power calls devours like any other', () => {
  const game = blow({
    rules: 'advanced',
    spiceDeck: ['old-gap', 'red-chasm'],
    factions: {
      fremen: { hand: ['karama'], forces: { 'old-gap:10': 1 } },
      guild: { forces: { 'old-gap:9': 2, 'old-gap:11': 1 } },
      emperor: {},
    },
  });
  game.do('fremen', 'react', { action: 'special-karama', to: 'old-gap' });
  expect([game.state.spice, game.forces('guild', 'tanks'), game.forces('fremen', 'tanks')]).toEqual([{}, 3, 0]);
});

test.each(['quick', 'timed'])(
  'PIT-7 Fremen under the storm are spared and not asked to ride: %s windows',
  (windows) => {
    const game = blow({
      rules: 'advanced',
      windows,
      storm: 9,
      wormTerritories: ['old-gap', 'red-chasm'],
      spiceDeck: [WORM, 'south-mesa', 'funeral-plain'],
      factions: { fremen: { forces: { 'old-gap:9': 4 } }, guild: {}, emperor: {} },
    });
    game.until('fremen', 'nexus').pass();
    expect(game.state.phase).toBe(windows === 'timed' ? 'charity' : 'bidding');
    expect(game.forces('fremen', 'old-gap:9')).toBe(4);
  },
);
