import { expect, test } from 'vitest';
import { readingOf, roughly, timeLeft } from './time';

test('a clock rounds up, so that it reads 0:00 only once time is out', () => {
  expect([-5, 1, 59_001, 3_599_001, 26 * 3_600_000].map(timeLeft)).toEqual([
    '0:00',
    '0:01',
    '1:00',
    '1 h 0 min',
    '1 d 2 h',
  ]);
});

test('a wait is told in its largest unit', () => {
  expect([59_000, 60_000, 47 * 3_600_000, 49 * 3_600_000].map(roughly)).toEqual([
    'under a minute',
    '1 minute',
    '47 hours',
    '2 days',
  ]);
});

test('the bank is drawn on only after the free time, and never below nothing', () => {
  const wait = { bankFrom: 1000, deadline: 6000 };
  expect(readingOf(wait, 400)).toEqual({ freeMs: 600, bankMs: 5000 });
  expect(readingOf(wait, 3000)).toEqual({ freeMs: 0, bankMs: 3000 });
  expect(readingOf(wait, 9000)).toEqual({ freeMs: 0, bankMs: 0 });
  expect(readingOf({ bankFrom: null, deadline: null }, 0)).toBeNull();
});
