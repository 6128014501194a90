import { expect, test } from 'vitest';
import { play } from '../support/play';

const SIX = { atreides: {}, harkonnen: {}, fremen: {}, emperor: {}, guild: {}, 'bene-gesserit': {} };
/** The blows that follow the storm fall far from the spice under test. */
const spiceDeck = ['habbanya-erg', 'funeral-plain', 'the-great-flat', 'rock-outcroppings'];

const storm = (described) => play({ phase: 'storm', spiceDeck, factions: { emperor: {}, guild: {} }, ...described });
const circles = (game) => game.view(null).order.map((id) => game.game.table.circleOf(id));
const held = (game, faction) => game.state.stacks.filter((each) => each.faction === faction).map((each) => each.place);
const oneIn = (...places) => Object.fromEntries(places.map((place) => [place, 1]));

function dial(game, ...numbers) {
  for (const [at, seat] of game.game.waiting.entries()) game.do(seat, 'storm-dial', { dial: numbers[at] });
  return game;
}

test('STORM-1 the storm waits in sector 1, and goes counterclockwise with 1 after 18', () => {
  expect(play({ phase: 'setup', factions: SIX }).view(null).storm.sector).toBe(1);
  const ends = (from, ...dials) => dial(storm({ storm: from }), ...dials).state.storm.sector;
  expect([ends(4, 1, 2), ends(16, 1, 1), ends(17, 1, 1), ends(18, 3, 3)]).toEqual([7, 18, 1, 6]);
  expect(dial(storm({ turn: 1 }), 20, 20).state.storm.sector).toBe(5);
});

test('STORM-2 on turn 1 the lowest and highest circles secretly dial 0 to 20, and both are shown together', () => {
  const begin = () =>
    storm({ turn: 1, factions: { guild: { circle: 14 }, emperor: { circle: 8 }, atreides: { circle: 5 } } });
  const game = begin();
  expect(game.asked).toEqual(['atreides:storm-dial', 'guild:storm-dial']);
  for (const bad of [-1, 21, 1.5]) expect(game.refusal('guild', 'storm-dial', { dial: bad })).toMatch('from 0 to 20');
  game.do('guild', 'storm-dial', { dial: 20 });
  expect(game.view('atreides')).toEqual(begin().do('guild', 'storm-dial', { dial: 0 }).view('atreides'));
  expect(game.log('atreides')).toEqual([]);
  game.do('atreides', 'storm-dial', { dial: 7 });
  expect(game.log()[0]).toMatch(/Atreides dialed 7 and .*Guild dialed 20/);
  expect(game.state.storm.sector).toBe(10);
});

test('STORM-2 no card or power alters the first storm', () => {
  const game = storm({
    turn: 1,
    rules: 'advanced',
    windows: 'timed',
    options: { 'storm-deck-always': true },
    factions: { fremen: { hand: ['weather-control', 'family-atomics'], forces: { 'shield-wall:8': 1 } }, guild: {} },
  });
  expect(dial(game, 4, 5).state.storm.sector).toBe(10);
});

test('STORM-3 STORM-EX1 the first storm strikes only where it lands', () => {
  const forces = oneIn('meridian:1', 'cielago-east:3', 'harg-pass:4', 'harg-pass:5', 'basin');
  const spice = { 'cielago-south:2': 12, 'south-mesa:5': 10 };
  const game = dial(storm({ turn: 1, spice, factions: { ...SIX, emperor: { forces } } }), 12, 10);
  expect(game.state.storm.sector).toBe(5);
  expect(held(game, 'emperor')).toEqual(['meridian:1', 'cielago-east:3', 'harg-pass:4', 'basin:9']);
  expect([game.state.spice['cielago-south:2'], game.state.spice['south-mesa:5']]).toEqual([12, undefined]);
  expect(circles(game)).toEqual([8, 11, 14, 17, 2, 5]);
});

test('STORM-3 a first storm of 0 strikes sector 1', () => {
  const game = storm({ turn: 1, factions: { emperor: { forces: oneIn('meridian:1', 'meridian:2') }, guild: {} } });
  expect(held(dial(game, 0, 0), 'emperor')).toEqual(['meridian:2']);
});

test.each([
  ['basic', 'fremen'],
  ['advanced', 'emperor'],
])('STORM-4 later storms are secretly dialed from 1 to 3: %s, with %s', (rules, other) => {
  const begin = () => storm({ rules, factions: { [other]: {}, guild: {} } });
  const game = begin();
  for (const bad of [0, 4]) expect(game.refusal('guild', 'storm-dial', { dial: bad })).toMatch('from 1 to 3');
  game.do('guild', 'storm-dial', { dial: 3 });
  expect(game.view(other)).toEqual(begin().do('guild', 'storm-dial', { dial: 1 }).view(other));
  expect(game.log(other)).toEqual([]);
  game.do(other, 'storm-dial', { dial: 2 });
  expect(game.log()[0]).toMatch(/dialed 2 and .*Guild dialed 3/);
  expect(game.view(null).storm).toMatchObject({ sector: 6, byDeck: false });
});

test('STORM-5 the two who fought the latest battle dial, and go on dialing until there is another', () => {
  const game = play({
    phase: 'battle',
    spiceDeck,
    factions: {
      atreides: { forces: { arrakeen: 1 } },
      harkonnen: { forces: { carthag: 1 } },
      emperor: { forces: { carthag: 1 } },
      guild: { forces: { arrakeen: 1 } },
    },
  });
  const dialers = (turn) => game.reach('storm', turn).asked.toSorted();
  expect(dialers(3)).toEqual(['emperor:storm-dial', 'harkonnen:storm-dial']);
  expect(dialers(4)).toEqual(['emperor:storm-dial', 'harkonnen:storm-dial']);
});

test('STORM-5 before any battle the first two dial again, whatever the storm order', () => {
  const game = dial(storm({ turn: 1, factions: { atreides: {}, emperor: {}, guild: {} } }), 4, 4).reach('storm', 2);
  expect(game.asked).toEqual(['atreides:storm-dial', 'guild:storm-dial']);
});

test('STORM-6 with Advanced Fremen a card is drawn face down after each storm, and moves the next', () => {
  const game = dial(storm({ rules: 'advanced', turn: 1, factions: { fremen: {}, guild: {} } }), 0, 0);
  const { card } = game.view('fremen').storm;
  expect([game.view('guild').storm.card, game.view(null).storm.card]).toEqual([null, null]);
  game.reach('blow', 2);
  expect(game.log()).toContain(`The Storm card showed ${card}.`);
  expect(game.log().filter((line) => line.includes('dialed'))).toHaveLength(1);
  expect(game.state.storm.sector).toBe(1 + card);
});

test('STORM-6 each card is drawn from all six, so the number just played can come again', () => {
  const next = Array.from({ length: 40 }, (_, seed) => {
    const game = storm({ rules: 'advanced', seed: `${seed}`, stormCard: 3, factions: { fremen: {}, guild: {} } });
    return game.view('fremen').storm.card;
  });
  expect(new Set(next)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test.each(['a', 'b', 'c'])('STORM-6 stopping the Fremen from looking does not change the card: seed %s', (seed) => {
  const begin = () =>
    storm({ rules: 'advanced', seed, stormCard: 1, factions: { fremen: {}, guild: { hand: ['karama'] } } });
  const { card } = begin().pass('guild').view('fremen').storm;
  const game = begin().do('guild', 'react', { action: 'cancel:storm-sight' });
  expect(game.view('fremen').storm.card).toBeNull();
  expect(game.reach('blow', 3).state.storm.sector).toBe(2 + card);
});

test('STORM-7 STORM-14 the distance is shown, cards alter it, the storm strikes, order is set and a card is drawn', () => {
  const game = storm({
    rules: 'advanced',
    stormCard: 1,
    factions: {
      fremen: { forces: { 'harg-pass:4': { normal: 3, elite: 1 } } },
      guild: { hand: ['weather-control', 'karama'] },
    },
  });
  const now = () => ({
    ...game.view('fremen').storm,
    order: game.view(null).order,
    lost: game.forces('fremen', 'tanks'),
  });
  expect(now()).toMatchObject({ sector: 1, distance: 1, card: null, order: ['fremen', 'guild'], lost: 0 });
  game.do('guild', 'react', { action: 'weather-control', distance: 3 });
  expect(game.view(null).window.title).toMatch('lose only half');
  game.pass('guild');
  expect(now()).toMatchObject({ sector: 4, card: null, order: ['fremen', 'guild'], lost: 0 });
  game.do('fremen', 'choose-losses', { forces: { 'harg-pass:4/normal': 2 } });
  expect(game.view(null).window.title).toMatch('next Storm card');
  expect(now()).toMatchObject({ sector: 4, card: null, order: ['guild', 'fremen'], lost: 2 });
  expect(game.pass('guild').view('fremen').storm.card).toBeGreaterThan(0);
});

test('STORM-8 STORM-EX2 the storm strikes each sector that it enters, and not the one that it leaves', () => {
  const forces = oneIn('wind-pass:17', 'cielago-west:18', 'meridian:1', 'meridian:2', 'cielago-east:3');
  const game = dial(storm({ storm: 17, factions: { ...SIX, emperor: { forces } } }), 1, 2);
  expect(held(game, 'emperor')).toEqual(['wind-pass:17', 'cielago-east:3']);
  expect(circles(game)).toEqual([5, 8, 11, 14, 17, 2]);
});

test('STORM-8 a distance of 0 strikes nothing', () => {
  const game = storm({
    storm: 7,
    spice: { 'red-chasm': 8 },
    factions: { emperor: { hand: ['weather-control'], forces: { 'red-chasm': 3 } }, guild: {} },
  });
  game.pass().do('emperor', 'react', { action: 'weather-control', distance: 0 });
  expect([game.state.storm.sector, game.forces('emperor', 'red-chasm'), game.state.spice['red-chasm:7']]).toEqual([
    7, 3, 8,
  ]);
});

test('STORM-9 the storm kills all on open sand, advisors too, but not in shelter or in a sector that it spares', () => {
  const safe = ['shield-wall:9', 'imperial-basin:10', 'arrakeen:10', 'polar-sink:0', 'old-gap:11'];
  const game = storm({
    rules: 'advanced',
    storm: 8,
    factions: {
      emperor: { forces: { ...oneIn(...safe), 'old-gap:10': { normal: 3, elite: 2 } } },
      'bene-gesserit': { forces: { 'old-gap:9': { normal: 2, advisors: true } } },
    },
  });
  expect(held(dial(game, 1, 1), 'emperor')).toEqual(safe);
  expect([game.of('emperor').tanks, game.forces('bene-gesserit', 'tanks')]).toEqual([{ normal: 3, elite: 2 }, 2]);
});

test('STORM-10 once the Shield Wall is destroyed, later storms reach the Imperial Basin and both cities', () => {
  const game = storm({
    storm: 6,
    factions: {
      emperor: { hand: ['family-atomics'], forces: oneIn('imperial-basin:9', 'arrakeen', 'rim-wall-west') },
      guild: { forces: oneIn('carthag', 'sietch-tabr') },
    },
  });
  dial(game, 1, 1).do('emperor', 'react', { action: 'family-atomics' }).reach('storm', 3);
  expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual([0, 0]);
  dial(game, 3, 3);
  expect([held(game, 'emperor'), held(game, 'guild')]).toEqual([['rim-wall-west:9'], ['sietch-tabr:14']]);
});

test('STORM-11 all spice in a struck sector is lost, whatever the terrain', () => {
  const spice = { 'the-minor-erg:8': 8, 'shield-wall:9': 1, arrakeen: 2, 'old-gap:10': 6, 'old-gap:11': 3 };
  const game = dial(storm({ storm: 8, spice }), 1, 1);
  expect(game.state.spice).toEqual({ 'the-minor-erg:8': 8, 'old-gap:11': 3, 'habbanya-erg:16': 8 });
});

test('STORM-12 nobody enters, leaves, crosses or battles in the storm, even in shelter', () => {
  const game = play({
    phase: 'shipment',
    storm: 6,
    factions: {
      emperor: { circle: 8, forces: oneIn('pasty-mesa:6', 'pasty-mesa:7') },
      harkonnen: { forces: oneIn('pasty-mesa:6') },
    },
  });
  const move = (from, to) => ({ action: 'move', from: 'pasty-mesa', to, forces: { [`${from}/normal`]: 1 } });
  expect(game.refusal('emperor', 'ship', { action: 'ship', to: 'pasty-mesa:6', forces: { normal: 1 } })).toMatch(
    'storm',
  );
  game.pass('emperor');
  expect(game.refusal('emperor', 'move', move('pasty-mesa:7', 'pasty-mesa:6'))).toMatch(/^To/);
  expect(game.refusal('emperor', 'move', move('pasty-mesa:7', 'pasty-mesa:5'))).toMatch(/^To/);
  expect(game.refusal('emperor', 'move', move('pasty-mesa:6', 'pasty-mesa:8'))).toMatch(/^Forces/);
  game.do('emperor', 'move', move('pasty-mesa:7', 'pasty-mesa:8')).reach('storm');
  expect([game.state.lastBattle, game.forces('harkonnen', 'pasty-mesa')]).toEqual([null, 1]);
});

test('STORM-12 the Polar Sink is open wherever the storm is', () => {
  for (let sector = 1; sector <= 18; sector++) {
    const game = play({ phase: 'shipment', storm: sector, factions: { emperor: {}, harkonnen: {} } });
    const [first] = game.game.waiting;
    game.do(first, 'ship', { action: 'ship', to: 'polar-sink:0', forces: { normal: 1 } });
    expect(game.forces(first, 'polar-sink')).toBe(1);
  }
});

test.each([
  [7, [8, 11, 14, 17, 2, 5]],
  [8, [11, 14, 17, 2, 5, 8]],
  [17, [2, 5, 8, 11, 14, 17]],
  [18, [2, 5, 8, 11, 14, 17]],
])('STORM-13 with the storm in sector %i the circles go %j for the whole turn', (sector, order) => {
  const game = dial(storm({ storm: sector - 2, factions: SIX }), 1, 1);
  expect(circles(game)).toEqual(order);
  expect(game.game.table.circleOf(game.game.waiting[0])).toBe(order[0]);
  expect(circles(game.reach('storm'))).toEqual(order);
});

test.each([
  ['basic', 'fremen', false],
  ['advanced', 'atreides', false],
  ['advanced', 'fremen', true],
])('OPT-7 a card moves each later storm in a %s game, and whether %s see it is %s', (rules, other, sees) => {
  const options = { 'storm-deck-always': true };
  const game = dial(storm({ rules, options, turn: 1, factions: { [other]: {}, guild: {} } }), 0, 0);
  const { card } = game.state.storm;
  expect([game.view(other).storm.card, game.view('guild').storm.card]).toEqual([sees ? card : null, null]);
  game.reach('blow', 2);
  expect(game.log()).toContain(`The Storm card showed ${card}.`);
  expect(game.state.storm.sector).toBe(1 + card);
});
