import { expect, test } from 'vitest';
import { snap, valueAfterKey } from './range';

test('snap picks the nearest step inside the range', () => {
  expect(snap(3.3, { min: 0, max: 7, step: 0.5 })).toBe(3.5);
  expect(snap(-2, { min: 1, max: 7, step: 1 })).toBe(1);
  expect(snap(4.2, { min: 1, max: 7, step: 2 })).toBe(5);
});

test('snap never passes a maximum that lies between steps', () => {
  expect(snap(4.5, { min: 0, max: 4.5, step: 1 })).toBe(4);
});

test('keys step, page and jump, and other keys are left alone', () => {
  const after = (key) => valueAfterKey(key, 2, { min: 0, max: 6, step: 0.5 });
  expect(['ArrowUp', 'ArrowLeft', 'PageUp', 'PageDown', 'Home', 'End'].map(after)).toEqual([2.5, 1.5, 4.5, 0, 0, 6]);
  expect(after('Tab')).toBeUndefined();
});
