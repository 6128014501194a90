import { expect, test } from 'vitest';
import { newChance, pick, stream } from '../../../src/engine';
import { areaOf, neighboursOf, PLACE_IDS, WORM } from '../../../src/rules';
import { journeysFrom } from '../../../src/rules/board/journeys';
import { cancel, choices, discards, seal } from '../../support/battles';
import { march, shipment } from '../../support/goes';
import { fieldsAfter, HMS, kinds, pointing, pointsAt, valuesAfter } from '../../support/ixians';
import { play } from '../../support/play';

const FLAT = 'the-great-flat:15';
const CREW = { forces: { [HMS]: { elite: 1, normal: 1 } } };
const KARAMA = { hand: ['karama'] };
const ADVANCED = { rules: 'advanced' };
const BY_DECK = { options: { 'storm-deck-always': true }, stormCard: 2 };
const LASGUN = {
  ixians: { leader: 'ctair-pilru', weapon: 'lasgun' },
  guild: { leader: 'guild-rep', defense: 'shield' },
};

const at = (phase, factions, more = {}, where = FLAT) => pointing(where, { phase, factions, ...more });
const journey = (more = {}, ixians = CREW, guild = {}, where = FLAT) => at('storm', { ixians, guild }, more, where);
const travel = (game, to, more = {}) => game.do('ixians', 'move-stronghold', { action: 'move', to, ...more });
const ends = (game) => valuesAfter(game, 'ixians', 'move-stronghold', 'move');

test('IX-24 it exists only with the Ixians, and is apart from the territory that it points at', () => {
  const without = play({ phase: 'storm', factions: { emperor: {}, guild: {} } }).view(null);
  expect([without.pieces.mobileStronghold, without.strongholds.length]).toEqual([undefined, 5]);
  const game = at('battle', { ixians: CREW, guild: { forces: { [FLAT]: 1 } } }, { spice: { [FLAT]: 10 } });
  expect([game.state.turn, game.state.lastBattle, game.spice('ixians'), game.state.spice[FLAT]]).toEqual([
    3,
    null,
    10,
    8,
  ]);
});

test('IX-25 it is placed after the first storm, outside strongholds and the storm, and collects nothing', () => {
  const game = play({ phase: 'storm', turn: 1, spice: { [FLAT]: 5 }, factions: { ixians: CREW, guild: KARAMA } });
  expect([pointsAt(game), game.asked]).toEqual([null, ['ixians:storm-dial', 'guild:storm-dial']]);
  game.do('ixians', 'storm-dial', { dial: 4 }).do('guild', 'storm-dial', { dial: 4 });
  expect(game.refusal('ixians', 'place-stronghold', { to: 'carthag:11' })).toMatch(/stronghold/);
  expect(game.refusal('ixians', 'place-stronghold', { to: 'basin:9' })).toMatch(/storm/);
  expect(choices(game, 'ixians', 'to')).toContain('polar-sink:0');
  game.do('ixians', 'place-stronghold', { to: FLAT });
  expect([pointsAt(game), game.spice('ixians'), game.state.phase]).toEqual([FLAT, 10, 'bidding']);
});

test('IX-25 before it is placed, the first advisor cannot go inside', () => {
  const game = play({ phase: 'setup', ...ADVANCED, factions: { ixians: {}, 'bene-gesserit': {} } });
  expect(choices(game.until('bene-gesserit', 'place-advisor'), 'bene-gesserit', 'to')).not.toContain(HMS);
});

test.each(['ixians', 'emperor'])('IX-26 WIN-14 it counts for victory, for the %s too', (holder) => {
  const factions = { ixians: {}, emperor: {}, guild: {}, [holder]: { forces: { [HMS]: 1, carthag: 1, arrakeen: 1 } } };
  expect(at('mentat', factions).state.result).toMatchObject({ winners: [holder], rule: 'WIN-2' });
});

test('IX-26 it holds two factions, and gives no ornithopters or income', () => {
  const inside = { forces: { [HMS]: 1 } };
  const full = at('shipment', { emperor: { forces: { [FLAT]: 1, basin: 1 } }, ixians: inside, guild: inside });
  expect(full.until('emperor', 'move').refusal('emperor', 'move', march(FLAT, HMS, 1))).toMatch(/Two other factions/);
  const game = at('collection', { ixians: inside, emperor: {} }, ADVANCED);
  expect(game.spice('ixians')).toBe(10);
  expect(valuesAfter(game.until('ixians', 'move'), 'ixians', 'move', 'move', HMS)).toEqual([FLAT]);
});

test('IX-27 PIT-18 neither storm nor worm harms those inside, or moves it', () => {
  const factions = { ixians: { forces: { [HMS]: { elite: 3 } } }, emperor: { forces: { [FLAT]: 2 } } };
  const stormed = at('storm', factions, { storm: 14, ...BY_DECK }).pass();
  const eaten = at('blow', factions, { wormTerritories: ['the-great-flat'], spiceDeck: [WORM, 'red-chasm'] });
  for (const game of [stormed, eaten])
    expect([game.forces('emperor', 'tanks'), kinds(game, HMS), pointsAt(game)]).toEqual([2, [3, 0], FLAT]);
});

test.each([
  [FLAT, HMS],
  [HMS, FLAT],
])('IX-27 BATTLE-36 an explosion in %s spares %s', (field, other) => {
  const ixians = { hand: ['lasgun'], forces: { [field]: 1, [other]: 2 } };
  const game = seal(at('battle', { ixians, guild: { hand: ['shield'], forces: { [field]: 1 } } }), LASGUN);
  expect([game.forces('ixians', 'tanks'), game.forces('guild', 'tanks')]).toEqual([1, 1]);
  expect([game.forces('ixians', other), pointsAt(game)]).toEqual([2, FLAT]);
});

test('IX-28 in storm nobody ships or moves in or out, it cannot travel, and no battle is fought', () => {
  const factions = {
    ixians: { forces: { [HMS]: { elite: 2 }, 'the-greater-flat': { elite: 1 } } },
    guild: { forces: { [HMS]: 1 } },
  };
  const game = at('shipment', factions, { storm: 15 }).until('ixians', 'ship');
  expect(game.refusal('ixians', 'ship', shipment(HMS, 1))).toMatch(/storm covers/);
  game.pass();
  expect(valuesAfter(game, 'ixians', 'move', 'move')).toEqual(['the-greater-flat']);
  expect(valuesAfter(game, 'ixians', 'move', 'move', 'the-greater-flat')).not.toContain(HMS);
  expect(game.until('guild', 'ship').refusal('guild', 'ship', { action: 'return', from: HMS })).toMatch(/storm holds/);
  game.reach('storm');
  expect([game.state.lastBattle, game.asked.map((each) => each.split(':')[1])]).toEqual([
    null,
    ['storm-dial', 'storm-dial'],
  ]);
});

test('IX-29 going in or out takes one territory of range, by a storm-free way to its sector', () => {
  const walk = (from, more = {}) => {
    const game = at('shipment', { emperor: { forces: { [from]: 1 } }, ixians: {} }, more, 'pasty-mesa:8');
    return valuesAfter(game.until('emperor', 'move'), 'emperor', 'move', 'move', areaOf(from));
  };
  expect(walk('pasty-mesa:5')).toContain(HMS);
  expect(walk('pasty-mesa:5', { storm: 6 })).not.toContain(HMS);
  expect(walk('gara-kulon:8')).not.toContain(HMS);
  expect(walk(HMS, { storm: 6 }).sort()).toEqual(['pasty-mesa:7', 'pasty-mesa:8']);
  const game = at('shipment', { fremen: { forces: { 'funeral-plain': 2 } }, ixians: {} }).until('fremen', 'move');
  expect(game.do('fremen', 'move', march('funeral-plain:15', HMS, 2)).forces('fremen', HMS)).toBe(2);
});

test('IX-30 the Ixians ship in at the stronghold price whoever is inside, unless it is full', () => {
  const inside = { forces: { [HMS]: 1 } };
  const game = at('shipment', { ixians: {}, emperor: inside }).do('ixians', 'ship', shipment(HMS, 3));
  expect([game.forces('ixians', HMS), game.spice('ixians')]).toEqual([3, 7]);
  const full = at('shipment', { ixians: {}, emperor: inside, harkonnen: inside });
  expect(full.refusal('ixians', 'ship', shipment(HMS, 1))).toMatch(/Two other factions/);
});

test('IX-30 GUILD-16 nobody else ships in by any route, but the Guild may ship out', () => {
  const game = at('shipment', { guild: { ally: 'ixians', forces: { [HMS]: 2, basin: 1 } }, ixians: {}, emperor: {} });
  expect(game.refusal('guild', 'ship', shipment(HMS, 1))).toMatch(/Only Ixians/);
  expect(game.refusal('guild', 'ship', { action: 'cross', from: 'basin', to: HMS })).toMatch(/Only Ixians/);
  game.do('guild', 'ship', { action: 'cross', from: HMS, to: 'carthag:11', forces: { [`${HMS}/normal`]: 2 } });
  expect(game.forces('guild', 'carthag')).toBe(2);
});

test('IX-30 FRE-24 neither a worm ride nor Fremen reserves end inside', () => {
  const worm = { wormTerritories: ['the-great-flat'], spiceDeck: [WORM, 'red-chasm'] };
  const game = at('blow', { fremen: { forces: { [FLAT]: 2 } }, ixians: {} }, worm).until('fremen', 'ride');
  expect(valuesAfter(game, 'fremen', 'ride', 'ride')).not.toContain(HMS);
  expect(valuesAfter(game.until('fremen', 'ship'), 'fremen', 'ship', 'ship')).not.toContain(HMS);
});

test('IX-31 BG-33 an advisor may accompany an Ixian shipment inside, in Advanced only', () => {
  const start = (more) =>
    at('shipment', { ixians: {}, 'bene-gesserit': {} }, more).do('ixians', 'ship', shipment(HMS, 1));
  expect(choices(start({}), 'bene-gesserit', 'to')).not.toContain(HMS);
  const game = start(ADVANCED).do('bene-gesserit', 'accompany', { to: HMS });
  expect(game.stacks('bene-gesserit', HMS)).toMatchObject([{ normal: 1, advisors: true }]);
});

test('IX-32 it travels before the storm is dialed, with all inside, and only with an Ixian aboard', () => {
  const game = journey({}, CREW, { forces: { [HMS]: 2 } });
  expect(game.asked).toEqual(['ixians:move-stronghold']);
  travel(game, 'polar-sink:0');
  expect([pointsAt(game), game.forces('guild', HMS), kinds(game, HMS)]).toEqual(['polar-sink:0', 2, [1, 1]]);
  const dialing = ['ixians:storm-dial', 'guild:storm-dial'];
  expect([game.asked, journey({}, {}, { forces: { [HMS]: 2 } }).asked]).toEqual([dialing, dialing]);
});

test('IX-32 CARD-32 it travels before the Storm card is shown', () => {
  const game = journey(BY_DECK);
  expect([game.asked, game.view('ixians').storm]).toMatchObject([
    ['ixians:move-stronghold'],
    { distance: null, card: null },
  ]);
});

test('IX-33 a route crosses at most 3 borders, avoids the storm and ends at a new sector outside strongholds', () => {
  const open = ends(journey());
  expect(open).toContain('false-wall-east:9');
  for (const place of ['shield-wall:9', FLAT, 'sietch-tabr:14', HMS]) expect(open).not.toContain(place);
  expect(ends(journey({}, CREW, {}, 'pasty-mesa:5'))).toContain('pasty-mesa:6');
  expect(ends(journey({}, CREW, {}, 'red-chasm:7'))).toContain('shield-wall:9');
  const stormy = ends(journey({ storm: 8 }, CREW, {}, 'red-chasm:7'));
  for (const place of ['pasty-mesa:8', 'shield-wall:9']) expect(stormy).not.toContain(place);
});

test('IX-33 it passes over a stronghold, even a full one', () => {
  // No blow falls on Carthag, but spice there shows that the route went through it.
  const [inside, spice] = [{ forces: { carthag: 1 } }, { carthag: 1 }];
  const game = at('storm', { ixians: CREW, guild: inside, emperor: inside }, { spice }, 'imperial-basin:11');
  expect(travel(game, 'hagga-basin:12').spice('ixians')).toBe(11);
});

test('IX-EX3 IX-34 each sector of the route gives up to 2 spice for each Ixian force inside', () => {
  const spice = { 'funeral-plain:15': 3, [FLAT]: 10, 'habbanya-erg:16': 6 };
  const game = travel(journey({ spice }, CREW, { forces: { [HMS]: 5 } }, 'funeral-plain:15'), 'habbanya-erg:16');
  expect([game.spice('ixians'), game.state.spice]).toEqual([21, { [FLAT]: 6, 'habbanya-erg:16': 2 }]);
});

test('IX-34 a sector pays once, they may take less, and staying collects nothing', () => {
  const start = () => journey({ spice: { [FLAT]: 10, 'funeral-plain:15': 10 } });
  const to = 'the-greater-flat:16';
  expect(travel(start(), to).state.spice).toEqual({ [FLAT]: 6, 'funeral-plain:15': 6 });
  expect(travel(start(), to, { [`take:${FLAT}`]: 1, 'take:funeral-plain:15': 0 }).spice('ixians')).toBe(11);
  expect(start().refusal('ixians', 'move-stronghold', { action: 'move', to, [`take:${FLAT}`]: 5 })).toMatch(/0 to 4/);
  expect(start().pass().spice('ixians')).toBe(10);
});

test('IX-34 where routes touch different spice they choose, and the richest is shown', () => {
  const start = () => journey({ spice: { 'funeral-plain:15': 1, 'habbanya-erg:16': 3 } });
  const to = 'the-greater-flat:16';
  expect(fieldsAfter(start(), 'ixians', 'move-stronghold', 'move')[0].routes[to]).toContain('habbanya-erg:16');
  expect(travel(start(), to).state.spice).toEqual({ 'funeral-plain:15': 1 });
  expect(travel(start(), to, { route: 2 }).state.spice).toEqual({ 'habbanya-erg:16': 3 });
});

test('IX-33 IX-34 the routes on offer are real, and cover the spice of every legal walk', () => {
  const draw = stream(newChance('journeys'), 'test');
  for (let round = 0; round < 40; round++) {
    const spice = new Set(Array.from({ length: 15 }, () => pick(draw, PLACE_IDS)));
    const start = pick(draw, PLACE_IDS);
    const found = journeysFrom(start, 3, { enter: () => true }, (place) => (spice.has(place) ? [place] : []));
    const borders = (places) =>
      places.filter((each, step) => step > 0 && areaOf(each) !== areaOf(places[step - 1])).length;
    const touched = (places) => [...new Set(places.filter((each) => spice.has(each)))].sort();
    for (const { places, stops } of [...found.values()].flat()) {
      const joined = places.every((each, step) => step === 0 || neighboursOf(places[step - 1]).includes(each));
      expect([joined, borders(places) <= 3, stops]).toEqual([true, true, touched(places)]);
    }
    for (let walk = 0; walk < 20; walk++) {
      for (const places = [start]; borders(places) <= 3; places.push(pick(draw, neighboursOf(places.at(-1))))) {
        const covering = ({ stops }) => touched(places).every((stop) => stops.includes(stop));
        expect(found.get(places.at(-1)).some(covering)).toBe(true);
      }
    }
  }
});

test('IX-35 a Karama cancels the journey and its spice for this turn', () => {
  const game = travel(journey({ spice: { [FLAT]: 10 } }, CREW, KARAMA), 'polar-sink:0');
  cancel(game, 'guild', 'stronghold-journey');
  expect([pointsAt(game), game.spice('ixians'), game.asked[0]]).toEqual([FLAT, 10, 'ixians:storm-dial']);
  expect(game.until('ixians', 'move-stronghold').state.turn).toBe(3);
});

const going = (ixians = CREW, more = {}) =>
  at(
    'shipment',
    { ixians: { ...ixians, ...KARAMA }, emperor: KARAMA },
    { ...ADVANCED, spice: { [FLAT]: 10 }, ...more },
  );

test('IX-36 the special Karama makes a journey of 2 that cannot be cancelled, and the go remains', () => {
  const game = going();
  expect(game.refusal('ixians', 'special-karama', { to: 'false-wall-east:9' })).toMatch(/within 2/);
  game.do('ixians', 'special-karama', { to: 'polar-sink:0' });
  expect([pointsAt(game), game.spice('ixians'), discards(game)]).toEqual(['polar-sink:0', 14, ['karama']]);
  expect([game.asked, game.pass().asked]).toEqual([['ixians:ship'], ['ixians:move']]);
});

test('IX-36 it may follow the move that brings a force aboard', () => {
  const game = going({ forces: { [FLAT]: 1 } }).pass();
  expect(game.offered('ixians', 'special-karama')).toBeUndefined();
  game
    .do('ixians', 'move', march(FLAT, HMS, 1, { then: 'stay' }))
    .do('ixians', 'special-karama', { to: 'polar-sink:0' });
  expect([pointsAt(game), game.asked]).toEqual(['polar-sink:0', ['emperor:ship']]);
});

test('IX-36 it is for their own go, once a game, out of the storm and in Advanced', () => {
  const twice = at('shipment', { ixians: { ...CREW, hand: ['karama', 'karama'] }, emperor: {} }, ADVANCED);
  twice.do('ixians', 'special-karama', { to: 'polar-sink:0' });
  const stormy = going(CREW, { storm: 15 }).until('ixians', 'ship');
  for (const game of [twice, stormy, going().until('emperor', 'ship'), going(CREW, { rules: 'basic' })])
    expect(game.offered('ixians', 'special-karama')).toBeUndefined();
});

test('IX-40 a journey is no intrusion, where walking in is one', () => {
  const sisters = (place) => ({ forces: { [place]: 1 } });
  const game = at('storm', { ixians: CREW, 'bene-gesserit': sisters('funeral-plain') }, ADVANCED);
  expect(travel(game, 'funeral-plain:15').asked).not.toContain('bene-gesserit:intrusion');
  const walking = at('shipment', { ixians: sisters(FLAT), 'bene-gesserit': sisters(HMS) }, ADVANCED).pass();
  expect(walking.do('ixians', 'move', march(FLAT, HMS, 1)).asked).toEqual(['bene-gesserit:intrusion']);
});

test('IX-42 IX-27 CARD-32 those inside may use Family Atomics only while it points at the Wall, and survive', () => {
  const start = (where, storm = 1) =>
    journey({ ...BY_DECK, storm }, {}, { hand: ['family-atomics'], forces: { [HMS]: 2 } }, where);
  expect(start('gara-kulon:8').state.storm.sector).toBe(3);
  for (const storm of [1, 8]) {
    const game = start('shield-wall:8', storm).do('guild', 'react', { action: 'family-atomics' });
    expect([game.state.shieldWallDestroyed, game.forces('guild', HMS)]).toEqual([true, 2]);
  }
});

test('IX-39 IX-37 STORM-14 Amal comes before the journey, and before the look at the auction', () => {
  const factions = { ixians: { ...CREW, spice: 8 }, guild: { hand: ['amal'] } };
  const more = { modules: ['ix-cards'], spice: { [FLAT]: 10 } };
  const storm = at('bidding', factions, more).do('guild', 'amal-orders', { order: 'play', phase: 'storm' });
  expect(storm.until('ixians', 'move-stronghold').spice('ixians')).toBe(4);
  const bidding = at('storm', factions, more).do('guild', 'amal-orders', { order: 'play', phase: 'bidding' });
  expect(bidding.until('ixians', 'put-back-card').spice('ixians')).toBe(4);
});

test('IX-41 after a battle inside, a Face Dance puts forces straight in', () => {
  const game = at('battle', { ixians: CREW, guild: { forces: { [HMS]: 1 } }, tleilaxu: { traitors: ['ctair-pilru'] } });
  seal(game, { ixians: { leader: 'ctair-pilru' }, guild: { leader: 'guild-rep' } });
  game.do('tleilaxu', 'face-dance', { confirm: 'yes' }).do('tleilaxu', 'replace-forces', { count: 2 });
  expect([game.forces('tleilaxu', HMS), kinds(game, HMS), kinds(game, 'reserves')]).toEqual([2, [0, 0], [7, 13]]);
});
