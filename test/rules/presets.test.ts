import { expect, test } from 'vitest';
import { OPTIONS, PRESETS } from '../../src/rules';
import { play } from '../support/play';

const numbers = (options) => Object.keys(options).map((id) => Number(OPTIONS[id].rule.split('-')[1]));

test.each([
  ['revised', [7, 11, 12, 25]],
  ['online-classic', [3, 4, 8, 9, 11, 13, 14, 15]],
])('the preset %s sets exactly its options, which everyone sees in a game that starts', (preset, expected) => {
  const { options } = PRESETS[preset];
  expect(numbers(options).toSorted((a, b) => a - b)).toEqual(expected);
  const factions = { atreides: {}, harkonnen: {}, fremen: {}, emperor: {}, guild: {}, 'bene-gesserit': {} };
  const game = play({ phase: 'setup', rules: 'advanced', options, factions }).reach('storm', 1);
  expect(game.view(null).setup.options).toEqual(options);
});

test('the online preset counts the Shield Wall from the fourth worm, as the option does by default', () => {
  expect(PRESETS['online-classic'].options['shield-wall-stronghold']).toBe(4);
  expect(OPTIONS['shield-wall-stronghold'].range.usual).toBe(4);
});
