import { expect, test } from 'vitest';
import { stepsFrom } from './steps';

const log = [0, 0, 1, 1, 1, 2, 2].map((turn) => ({ turn }));

test('each control leaves the present action, even one that runs into the next turn', () => {
  expect(stepsFrom(log, { first: 1, last: 2 })).toEqual({ turnBack: 0, back: 0, on: 3, turnOn: 5 });
});

test('the last turn leads to the end, and nothing leads past either end', () => {
  expect(stepsFrom(log, { first: 5, last: 5 })).toMatchObject({ turnBack: 2, turnOn: 6 });
  expect(Object.values(stepsFrom(log, { first: 0, last: 6 }))).toEqual(Array(4).fill(undefined));
});
