import { expect, test } from 'vitest';
import { FACTION_IDS, MODULE_IDS, OPTION_IDS, OPTIONS, type Setup, setupFault } from '../../src/rules';
import { usualCircles } from '../../src/rules/setup';
import { play } from '../support/play';

function mixes<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => mixes(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** Every option that a table of this size can have. */
function allOptions(size: number) {
  const ids = OPTION_IDS.filter((id) => id !== 'two-factions-each' || size === 4);
  return Object.fromEntries(ids.map((id) => [id, OPTIONS[id].range?.usual ?? true]));
}

test('SETUP-1 no mix of 2 to 6 factions is refused, with any module or with every module and option', () => {
  const faults = [2, 3, 4, 5, 6].flatMap((size) =>
    mixes(FACTION_IDS, size).flatMap((factions) => {
      const seats = factions.map((faction, at) => ({ faction, circle: usualCircles(size)[at]! }));
      return (['basic', 'advanced'] as const).flatMap((rules) =>
        [MODULE_IDS, ...MODULE_IDS.map((id) => [id])].flatMap((modules) => {
          const setup: Setup = { rules, seats, modules, options: allOptions(size), windows: 'quick' };
          return setupFault(setup) ?? [];
        }),
      );
    }),
  );
  expect(faults).toEqual([]);
});

test.each(mixes(FACTION_IDS, 2).map((pair, at) => [...pair, at % 2 ? 'basic' : 'advanced']))(
  'SETUP-1 %s and %s alone get through a %s set-up with every module and option',
  (one, other, rules) => {
    const game = play({
      phase: 'setup',
      rules,
      factions: { [one]: {}, [other]: {} },
      modules: MODULE_IDS,
      options: allOptions(2),
    });
    expect(game.reach('charity', 1).state.turn).toBe(1);
  },
);
