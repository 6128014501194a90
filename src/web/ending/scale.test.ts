import { expect, test } from 'vitest';
import { spread, ticksUpTo } from './scale';

test('an axis has a few round marks, and reaches the largest figure', () => {
  expect([0, 3, 7, 41].map(ticksUpTo)).toEqual([
    [0, 1],
    [0, 1, 2, 3],
    [0, 2, 4, 6, 8],
    [0, 10, 20, 30, 40, 50],
  ]);
});

test('labels that would overlap move apart, in order and within bounds', () => {
  expect(spread([50, 5, 52], 10, [0, 100])).toEqual([50, 5, 60]);
  expect(spread([99, 98, 100], 10, [0, 100])).toEqual([90, 80, 100]);
});
