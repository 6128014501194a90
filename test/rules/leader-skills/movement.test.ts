import { expect, test } from 'vitest';
import { newChance, pick, stream } from '../../../src/engine';
import { areaOf, PLACE_IDS, WORM } from '../../../src/rules';
import { cancel, choices, journey, move, ship, shipment, told } from '../../support/factions';
import { HMS, valuesAfter } from '../../support/ixians';
import { skilled, skilledPlay } from '../../support/skills';
import { used } from '../../rules/ecaz/support';

const CARRIERS = {
  emperor: 'caid',
  fremen: 'jamis',
  guild: 'guild-rep',
  ixians: 'cammar-pilru',
  'bene-gesserit': 'alia',
  richese: 'talis-balt',
  choam: 'lady-jalma',
};

/** The first faction has the skill. */
function going(skill, factions, more = {}) {
  return skilledPlay({ [skill]: CARRIERS[Object.keys(factions)[0]] }, { phase: 'shipment', factions, ...more });
}

const reach = (g, seat, from) => valuesAfter(g.until(seat, 'move'), seat, 'move', 'move', from);
const second = (place, count) => ({ from: place.split(':')[0], forces: { [`${place}/normal`]: count } });

// From Basin, Old Gap is one territory away, Broken Land two, Rock Outcroppings three and Sietch Tabr four.
const LINE = ['old-gap:9', 'broken-land:11', 'rock-outcroppings:13', 'sietch-tabr:14'];

test.each([
  ['emperor', {}, 2],
  ['fremen', {}, 3],
  ['emperor', { arrakeen: 1 }, 3],
])('SKILL-57 SKILL-58 the Planetologist takes %s with %o %i territories', (seat, more, range) => {
  const places = reach(going('planetologist', { [seat]: { forces: { basin: 3, ...more } }, guild: {} }), seat, 'basin');
  expect(LINE.filter((place) => places.includes(place))).toEqual(LINE.slice(0, range));
});

const TWO = { forces: { basin: 3, 'broken-land:11': 2, 'rock-outcroppings:13': 1 } };

test('SKILL-59 forces from two territories, each within its usual range, go as one move', () => {
  const g = move(going('planetologist', { emperor: TWO, guild: {} }), 'emperor', 'basin:9', 'old-gap:10', 3);
  expect(choices(g, 'emperor', 'from')).toEqual(['none', 'broken-land']);
  expect([g.view('emperor').pieces.gathering.to, g.view('guild').pieces.gathering]).toEqual(['old-gap:10', undefined]);
  g.do('emperor', 'gather', second('broken-land:11', 2));
  expect([g.forces('emperor', 'old-gap'), g.asked]).toEqual([5, ['guild:ship']]);
});

test('SKILL-57 a move that used the extra range gathers nobody', () => {
  const g = move(going('planetologist', { emperor: TWO, guild: {} }), 'emperor', 'basin:9', 'broken-land:12', 3);
  expect(g.asked).toEqual(['guild:ship']);
});

test('SKILL-60 both groups are one arrival', () => {
  const g = going(
    'planetologist',
    { emperor: TWO, 'bene-gesserit': { forces: { 'old-gap:9': 1 } } },
    { rules: 'advanced' },
  );
  move(g, 'emperor', 'basin:9', 'old-gap:10', 3).do('emperor', 'gather', second('broken-land:11', 2));
  expect(g.do('bene-gesserit', 'intrusion', { confirm: 'no' }).asked).toEqual(['bene-gesserit:ship']);
});

test('SKILL-61 a Karama is open only against range that the skill alone does not give', () => {
  const start = () => going('planetologist', { fremen: { forces: { basin: 3 } }, guild: { hand: ['karama'] } });
  expect(move(start(), 'fremen', 'basin:9', 'broken-land:11', 3).forces('fremen', 'broken-land')).toBe(3);
  const g = move(start(), 'fremen', 'basin:9', 'rock-outcroppings:13', 3);
  g.do('guild', 'react', { action: choices(g, 'guild')[1] });
  expect(LINE.filter((place) => reach(g, 'fremen', 'basin').includes(place))).toEqual(LINE.slice(0, 2));
});

function mixed(hand) {
  const sisters = { forces: { basin: 2, 'broken-land:11': { normal: 1, advisors: true } } };
  const emperor = { forces: { 'broken-land:11': 1, 'old-gap:9': 1 }, hand };
  const g = going('planetologist', { 'bene-gesserit': sisters, emperor }, { rules: 'advanced' });
  return move(g, 'bene-gesserit', 'broken-land:11', 'old-gap:10', 1).do(
    'bene-gesserit',
    'gather',
    second('basin:9', 2),
  );
}

test('SKILL-62 advisors gathered with fighters arrive as fighters, and a Karama stops both groups', () => {
  expect(mixed([]).stacks('bene-gesserit', 'old-gap')).toMatchObject([{ normal: 3, advisors: false }]);
  const g = cancel(mixed(['karama']), 'emperor', 'arrive-fighting');
  expect([g.forces('bene-gesserit', 'old-gap'), g.asked]).toEqual([0, ['bene-gesserit:move']]);
});

test('SKILL-97 RCARD-26 the Planetologist does not extend the 3 of the Ornithopter card', () => {
  const g = going('planetologist', { emperor: { forces: { basin: 3 }, hand: ['ornithopter'] }, richese: {} });
  g.until('emperor', 'move').do('emperor', 'move', { action: 'ornithopter-far' });
  expect(LINE.filter((place) => reach(g, 'emperor', 'basin').includes(place))).toEqual(LINE.slice(0, 3));
});

const SPICE = { 'old-gap:9': 4, 'broken-land:12': 4, 'rock-outcroppings:14': 4 };
const sandmaster = (guild = {}) =>
  going('sandmaster', { fremen: { forces: { 'old-gap:10': 3 }, spice: 0 }, guild }, { spice: SPICE });

test('SKILL-72 SKILL-73 SKILL-EX13 the Sandmaster takes 1 from each territory entered, but not from the start', () => {
  const g = move(sandmaster(), 'fremen', 'old-gap:10', 'rock-outcroppings:13', 3).pass('fremen');
  expect([g.spice('fremen'), g.state.spice]).toEqual([
    2,
    { 'old-gap:9': 4, 'broken-land:12': 3, 'rock-outcroppings:14': 3 },
  ]);
});

test('SKILL-72 a territory may be skipped', () => {
  const g = move(sandmaster(), 'fremen', 'old-gap:10', 'rock-outcroppings:13', 3);
  expect(g.do('fremen', 'sand-route', { 'take:broken-land': 'none' }).state.spice['broken-land:12']).toBe(4);
});

test('SKILL-73 a route that leaves the start and comes back collects there', () => {
  expect(move(sandmaster(), 'fremen', 'old-gap:10', 'old-gap:11', 3).pass('fremen').state.spice).toMatchObject({
    'old-gap:9': 3,
    'broken-land:12': 3,
  });
});

test('SKILL-74 a detour needs the range that a Karama can cancel, and then collects nothing', () => {
  const g = move(sandmaster({ hand: ['karama'] }), 'fremen', 'old-gap:10', 'tsimpo:12', 3).pass('fremen');
  g.do('guild', 'react', { action: choices(g, 'guild')[1] });
  expect([g.spice('fremen'), g.state.spice, g.asked]).toEqual([0, SPICE, ['fremen:move']]);
});

test('SKILL-75 a worm ride collects at its end, and a shipment nothing', () => {
  const factions = { fremen: { forces: { 'old-gap:10': 3 }, spice: 0 }, guild: {} };
  const more = { phase: 'blow', wormTerritories: ['old-gap'], spiceDeck: [WORM, 'red-chasm'] };
  const g = going('sandmaster', factions, { ...more, spice: { 'broken-land:12': 4, 'the-great-flat:15': 4 } });
  g.until('fremen', 'ride').do('fremen', 'ride', {
    action: 'ride',
    to: 'broken-land:11',
    forces: { 'old-gap:10/normal': 3 },
  });
  expect(g.pass('fremen').spice('fremen')).toBe(1);
  g.until('fremen', 'ship').do('fremen', 'ship', shipment('the-great-flat:15', 2, { action: choices(g, 'fremen')[0] }));
  expect([g.forces('fremen', 'the-great-flat'), g.state.spice['the-great-flat:15']]).toEqual([2, 4]);
});

test("SKILL-76 IX-40 the stronghold's journey collects for the Sandmaster first", () => {
  const more = { phase: 'storm', spice: { 'old-gap:10': 2 }, memory: { strongholdAt: 'basin:9' } };
  const g = going('sandmaster', { ixians: { forces: { [HMS]: 3 }, spice: 0 }, guild: {} }, more);
  g.do('ixians', 'move-stronghold', { action: 'move', to: 'broken-land:11' }).pass('ixians');
  expect(told(g, null)).toMatch(/Sandmaster of Ixians took 1 spice.*\nIxians collected 1 spice/);
  expect(g.spice('ixians')).toBe(2);
});

test('SKILL-76 forces that walk out of the stronghold enter the territory that it points at', () => {
  const more = { spice: { 'old-gap:10': 2 }, memory: { strongholdAt: 'old-gap:9' } };
  const g = going('sandmaster', { ixians: { forces: { [HMS]: 3 }, spice: 0 }, guild: {} }, more).until(
    'ixians',
    'move',
  );
  expect(
    g
      .do('ixians', 'move', journey(HMS, 'old-gap:9', 3, { from: HMS }))
      .pass('ixians')
      .spice('ixians'),
  ).toBe(1);
});

test.each([
  ['emperor', 3, 2],
  ['guild', 5, 2],
  ['emperor', 1, 1],
])('SKILL-78 SKILL-EX7 the Smuggler of %s ships %i into an empty stronghold for %i', (seat, count, price) => {
  const g = ship(going('smuggler', { [seat]: { spice: price }, atreides: {} }), seat, 'habbanya-sietch:17', count);
  expect([g.forces(seat, 'habbanya-sietch'), g.spice(seat)]).toEqual([count, 0]);
});

test.each(['emperor', 'atreides'])('SKILL-79 a territory with forces of %s in any sector is not empty', (there) => {
  const factions = { emperor: { spice: 6 }, atreides: {} };
  factions[there].forces = { 'old-gap:9': 1 };
  expect(ship(going('smuggler', factions), 'emperor', 'old-gap:11', 3).spice('emperor')).toBe(0);
});

test('SKILL-80 a shipment across the planet brings no free force', () => {
  const g = going('smuggler', { guild: { spice: 5, forces: { basin: 3 } }, atreides: {} }).until('guild', 'ship');
  expect(g.do('guild', 'ship', journey('basin:9', 'old-gap:9', 3, { action: 'cross' })).spice('guild')).toBe(2);
});

test('SKILL-81 RICH-65 one real force goes free beside a No-Field', () => {
  const g = going('smuggler', { richese: { spice: 1 }, atreides: {} }).until('richese', 'ship');
  const answer = (count) => shipment('habbanya-sietch:17', count, { action: 'ship-no-field', token: '0' });
  expect(g.refusal('richese', 'ship', answer(2))).toBeTruthy();
  g.do('richese', 'ship', answer(1));
  expect([
    g.forces('richese', 'reserves'),
    g.spice('richese'),
    g.stacks('richese', 'habbanya-sietch')[0].noField,
  ]).toEqual([19, 0, true]);
});

test('SKILL-72 SKILL-73 on any move the Sandmaster takes at most 1 from a territory, and no spice is made', () => {
  const draw = stream(newChance('sandmaster'), 'test');
  for (let round = 0; round < 25; round++) {
    const start = pick(
      draw,
      PLACE_IDS.filter((place) => !place.endsWith(':1')),
    );
    const spice = Object.fromEntries(Array.from({ length: 40 }, () => [pick(draw, PLACE_IDS), 2]));
    const fremen = { forces: { [start]: 3 }, spice: 0 };
    const g = going('sandmaster', { fremen, guild: {} }, { spice });
    move(g, 'fremen', start, pick(draw, reach(g, 'fremen', areaOf(start))), 3).until('guild', 'ship');
    const robbed = Object.keys(spice).filter((place) => g.state.spice[place] === 1);
    expect([new Set(robbed.map(areaOf)).size, g.spice('fremen')]).toEqual([robbed.length, robbed.length]);
    expect(robbed.length).toBeLessThanOrEqual(2);
  }
});

test('SKILL-75 a relocation by the Fremen Ambassador collects only at its end', () => {
  const more = skilled({ sandmaster: 'sanya-ecaz' }, { spice: SPICE });
  const g = used('fremen', { forces: { basin: 3 } }, {}, more);
  g.do('ecaz', 'ambassador-move', journey('basin:9', 'broken-land:11', 3)).pass('ecaz');
  expect(g.state.spice).toEqual({ ...SPICE, 'broken-land:12': 3 });
});
