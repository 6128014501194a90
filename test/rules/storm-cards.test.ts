import { expect, test } from 'vitest';
import type { Position, Scenario } from '../../src/rules';
import { choices, discards } from '../support/battles';
import { play } from '../support/play';

const ATOMICS = { action: 'family-atomics' };
const weather = (distance: number) => ({ action: 'weather-control', distance });
const BOMBER: Position = { hand: ['family-atomics'], forces: { 'gara-kulon': 1 } };
const FORECASTER: Position = { hand: ['weather-control'] };

/** A Storm phase in which a 4 has just been turned up. */
function storm(factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  return play({ phase: 'storm', stormCard: 4, options: { 'storm-deck-always': true }, factions, ...more });
}

test('CARD-17 the chance comes once the distance is known, and never on turn 1', () => {
  const dialed = (turn: number) => {
    const game = play({ phase: 'storm', turn, factions: { emperor: BOMBER, guild: FORECASTER } });
    return game.do('emperor', 'storm-dial', { dial: 2 }).do('guild', 'storm-dial', { dial: 3 });
  };
  expect(dialed(2).asked).toEqual(['emperor:react', 'guild:react']);
  expect(dialed(2).view(null).storm).toMatchObject({ sector: 1, distance: 5 });
  expect(dialed(1).state).toMatchObject({ phase: 'bidding', storm: { sector: 6 } });
});

test('CARD-17 whoever passed may still answer the other card, in either order', () => {
  const start = () => storm({ emperor: BOMBER, guild: FORECASTER });
  const answered = start().pass('emperor').do('guild', 'react', weather(9)).do('emperor', 'react', ATOMICS);
  const reversed = start().pass('guild').do('emperor', 'react', ATOMICS).do('guild', 'react', weather(9));
  for (const game of [answered, reversed])
    expect(game.state).toMatchObject({ shieldWallDestroyed: true, storm: { sector: 10 } });
});

test('CARD-18 Weather Control moves the storm 0 to 10, with the usual losses and storm order', () => {
  const game = storm({ emperor: FORECASTER, guild: { forces: { basin: 2 } } });
  for (const distance of [-1, 11]) expect(game.refusal('emperor', 'react', weather(distance))).toMatch(/0 to 10/);
  game.do('emperor', 'react', weather(8));
  expect([game.state.storm.sector, game.state.order]).toEqual([9, ['guild', 'emperor']]);
  expect([game.forces('guild', 'tanks'), discards(game)]).toEqual([2, ['weather-control']]);
});

test("CARD-18 the Storm card is spent, and the next turn's is drawn as usual", () => {
  const start = () => storm({ emperor: FORECASTER, fremen: {} }, { rules: 'advanced', stormCard: 1 });
  const drawn = start().pass().view('fremen').storm.card;
  expect(drawn).toBeGreaterThan(1);
  expect(start().do('emperor', 'react', weather(8)).view('fremen').storm.card).toBe(drawn);
});

test('CARD-19 a storm held still destroys nothing, even in its own sector', () => {
  const game = storm({ emperor: FORECASTER, guild: { forces: { basin: 2 } } }, { storm: 9, spice: { basin: 5 } }).do(
    'emperor',
    'react',
    weather(0),
  );
  expect([game.state.storm.sector, game.forces('guild', 'basin'), game.state.spice['basin:9']]).toEqual([9, 2, 5]);
});

test.each([
  ['shield-wall:8', 1, true],
  ['false-wall-east:5', 1, true],
  ['gara-kulon:8', 1, true],
  ['hole-in-the-rock:9', 1, true],
  ['imperial-basin:11', 1, true],
  ['pasty-mesa:5', 1, true],
  ['sihaya-ridge:9', 1, true],
  ['the-minor-erg:5', 1, true],
  ['shield-wall:8', 8, true],
  ['gara-kulon:8', 8, true],
  ['pasty-mesa:6', 6, true],
  ['pasty-mesa:5', 6, false],
  ['pasty-mesa:7', 8, false],
  ['imperial-basin:10', 9, false],
  ['basin:9', 1, false],
  ['polar-sink:0', 1, false],
])('CARD-20 Family Atomics from %s with the storm in sector %i: %s', (place, sector, allowed) => {
  const game = storm({ emperor: { ...BOMBER, forces: { [place]: 1 } }, guild: {} }, { storm: sector });
  expect(game.asked.includes('emperor:react')).toBe(allowed);
});

test("CARD-20 neither advisors nor an ally's forces qualify", () => {
  const advisors = { ...BOMBER, forces: { 'gara-kulon': { normal: 1, advisors: true } } };
  const guild = { forces: { 'gara-kulon': 1 }, ally: 'bene-gesserit' } as const;
  const game = storm({ 'bene-gesserit': advisors, guild, emperor: {} }, { rules: 'advanced' });
  expect(game.state.storm.sector).toBe(5);
});

test('CARD-21 every force on the Shield Wall dies: its own, advisors and all Fremen', () => {
  const game = storm(
    {
      emperor: { ...BOMBER, forces: { 'shield-wall:8': 2, 'gara-kulon': 1 } },
      fremen: { forces: { 'shield-wall:9': { normal: 3, elite: 1 } } },
      'bene-gesserit': { forces: { 'shield-wall:9': { normal: 2, advisors: true } } },
    },
    { rules: 'advanced' },
  ).do('emperor', 'react', ATOMICS);
  expect(game.state.stacks).toMatchObject([{ place: 'gara-kulon:8' }]);
  expect(game.state.order.map((faction) => game.forces(faction, 'tanks')).sort()).toEqual([2, 2, 4]);
});

test('CARD-22 the cities stay strongholds without shelter, and the Wall can be entered and still shelters', () => {
  const game = play({ phase: 'storm', factions: { emperor: BOMBER, harkonnen: {} } });
  game.pass().do('emperor', 'react', ATOMICS).until('harkonnen', 'ship');
  game.do('harkonnen', 'ship', { action: 'ship', to: 'arrakeen:10', forces: { normal: 2 } });
  expect(game.spice('harkonnen')).toBe(8);
  game.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to: 'shield-wall:9', forces: { normal: 2 } });
  for (const dial of [2, 2]) {
    game.until('emperor', 'storm-dial');
    game.do('emperor', 'storm-dial', { dial }).do('harkonnen', 'storm-dial', { dial });
  }
  expect(game.state.storm.sector).toBe(11);
  expect([game.forces('harkonnen', 'arrakeen'), game.forces('emperor', 'shield-wall')]).toEqual([0, 2]);
});

test('CARD-23 Family Atomics leaves the game, and never reaches the discard pile', () => {
  const game = storm({ emperor: BOMBER, guild: {} }).do('emperor', 'react', ATOMICS);
  expect([game.hand('emperor'), discards(game), game.state.treachery.removed]).toEqual([[], [], ['family-atomics']]);
  expect(game.view(null).shieldWallDestroyed).toBe(true);
});

function blast(sector: number) {
  const factions = {
    emperor: { ...BOMBER, forces: { 'imperial-basin:9': 1 } },
    guild: { ...FORECASTER, forces: { arrakeen: 2, carthag: 3, 'shield-wall:8': 4 } },
  };
  return storm(factions, { turn: 3, storm: sector });
}

test('CARD-22 CARD-EX3 the same storm sweeps the cities and the Basin, unless Weather Control stops it short', () => {
  const exploded = () => blast(7).pass('guild').do('emperor', 'react', ATOMICS);
  expect(exploded().forces('guild', 'tanks')).toBe(4);
  expect(exploded().pass().state.stacks).toEqual([]);

  const spared = exploded().do('guild', 'react', weather(1));
  expect([spared.state.storm.sector, spared.forces('guild', 'tanks'), spared.forces('emperor', 'tanks')]).toEqual([
    8, 4, 0,
  ]);
  expect(choices(blast(9), 'emperor', 'action')).toContain('family-atomics');
});
