import { describe, expect, test } from 'vitest';
import { play } from '../support/play';

/** The game just after Spice Collection. Everyone began it with no spice. */
function collect(factions, spice = {}, more = {}) {
  const broke = Object.entries(factions).map(([faction, position]) => [faction, { spice: 0, ...position }]);
  return play({ phase: 'collection', factions: { harkonnen: {}, ...Object.fromEntries(broke) }, spice, ...more });
}

const advanced = { rules: 'advanced' };

describe('spice on the board', () => {
  test('COLLECT-1 fighters collect in their own place, not from another sector of the territory', () => {
    const game = collect(
      { emperor: { forces: { 'old-gap:9': 3, 'red-chasm': 1 } } },
      { 'old-gap:10': 6, 'red-chasm': 8 },
    );
    expect(game.spice('emperor')).toBe(2);
    expect(game.state.spice).toEqual({ 'old-gap:10': 6, 'red-chasm:7': 6 });
  });

  test('COLLECT-1 advisors collect nothing', () => {
    const factions = {
      'bene-gesserit': { forces: { 'red-chasm': { normal: 3, advisors: true } } },
      emperor: { forces: { 'red-chasm': 1 } },
    };
    const game = collect(factions, { 'red-chasm': 8 }, advanced);
    expect([game.spice('bene-gesserit'), game.spice('emperor')]).toEqual([0, 2]);
  });

  test('COLLECT-1 forces in storm collect nothing', () => {
    const game = collect({ emperor: { forces: { 'red-chasm': 3 } } }, { 'red-chasm': 8 }, { storm: 7 });
    expect([game.spice('emperor'), game.state.spice['red-chasm:7']]).toEqual([0, 8]);
  });

  test.each([
    ['no city', {}, 2],
    ['a stronghold that is no city', { 'tueks-sietch': 1 }, 2],
    ['Arrakeen', { arrakeen: 1 }, 3],
    ['Carthag', { carthag: 1 }, 3],
    ['both cities', { arrakeen: 1, carthag: 1 }, 3],
  ])('COLLECT-2 the rate all over the map with %s', (_, held, rate) => {
    const forces = { 'red-chasm': 2, 'the-great-flat': 1, ...held };
    const game = collect({ emperor: { forces } }, { 'red-chasm': 8, 'the-great-flat': 10 });
    expect(game.spice('emperor')).toBe(3 * rate);
  });

  test("COLLECT-2 an ally's city does not count, and an elite collects as one force", () => {
    const factions = {
      emperor: { forces: { 'red-chasm': { normal: 1, elite: 2 } }, ally: 'atreides' },
      atreides: { forces: { arrakeen: 1 } },
    };
    expect(collect(factions, { 'red-chasm': 12 }, advanced).spice('emperor')).toBe(6);
  });

  test('COLLECT-3 nobody is asked, as much is taken as can be, all see it, and the rest stays', () => {
    const forces = { 'red-chasm': 5, 'the-great-flat': 1 };
    const game = collect({ emperor: { forces } }, { 'red-chasm': 7, 'the-great-flat': 10 });
    expect([game.state.turn, game.spice('emperor')]).toEqual([3, 9]);
    expect(game.state.spice).toEqual({ 'the-great-flat:15': 8 });
    expect(game.log()).toContainEqual(expect.stringMatching(/Emperor collected 7 spice in Red Chasm/));
  });

  test.each([
    [1, [6, 2]],
    [9, [2, 6]],
  ])('COLLECT-4 with the storm in sector %i, the earlier in storm order takes its fill first', (storm, taken) => {
    const forces = { 'red-chasm': 3 };
    const game = collect(
      { emperor: { forces, ally: 'atreides' }, atreides: { forces } },
      { 'red-chasm': 8 },
      { storm },
    );
    expect([game.spice('emperor'), game.spice('atreides')]).toEqual(taken);
  });
});

describe('stronghold income', () => {
  test.each([
    [{ arrakeen: 1 }, 2],
    [{ carthag: 6 }, 2],
    [{ 'tueks-sietch': 1 }, 1],
    [{ 'sietch-tabr': 1, 'habbanya-sietch': 1 }, 0],
    [{ arrakeen: 1, carthag: 1, 'tueks-sietch': 1 }, 5],
  ])('COLLECT-5 OPT-18 %o pays %i in Advanced, and in Basic only with the option', (forces, income) => {
    const paid = (more) => collect({ emperor: { forces } }, {}, more).spice('emperor');
    expect(paid(advanced)).toBe(income);
    expect(paid({})).toBe(0);
    expect(paid({ options: { 'basic-stronghold-income': true } })).toBe(income);
  });

  test('COLLECT-5 advisors earn no income', () => {
    const factions = {
      'bene-gesserit': { forces: { carthag: { normal: 1, advisors: true } } },
      emperor: { forces: { carthag: 1 } },
    };
    const game = collect(factions, {}, advanced);
    expect([game.spice('bene-gesserit'), game.spice('emperor')]).toEqual([0, 2]);
  });

  test('COLLECT-6 two enemies in a city under the storm each get its rate and its income in full', () => {
    const factions = {
      emperor: { forces: { carthag: 1, 'red-chasm': 1 } },
      atreides: { forces: { carthag: 1, 'the-great-flat': 2 } },
    };
    const game = collect(factions, { 'red-chasm': 8, 'the-great-flat': 10 }, { ...advanced, storm: 11 });
    expect([game.spice('emperor'), game.spice('atreides')]).toEqual([3 + 2, 6 + 2]);
  });

  test("COLLECT-EX1 Carthag, Tuek's Sietch and two forces on 8 spice bring 9 and leave 2", () => {
    const forces = { carthag: 1, 'tueks-sietch': 1, 'the-minor-erg:8': 2, 'the-minor-erg:6': 3 };
    const game = collect({ emperor: { forces } }, { 'the-minor-erg:8': 8 }, advanced);
    expect([game.spice('emperor'), game.state.spice['the-minor-erg:8']]).toEqual([9, 2]);
  });
});
