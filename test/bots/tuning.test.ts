import { expect, test } from 'vitest';
import { evolved } from '../../scripts/tune/evolve';
import { GENES, mutated, STARTING, weightsAt } from '../../scripts/tune/genes';
import { chances, improved, likelier } from '../../scripts/tune/regression';
import { quickDraw } from '../../src/bots/heuristics/quick-draw';
import { newChance, stream } from '../../src/engine';

const newDraw = () => quickDraw(stream(newChance('tuning'), 'test'));
const START = GENES.map(() => 0);

test('the two games of a deal change each gene in opposite ways', () => {
  const [up, down] = [1, -1].map((sign) => mutated(START, newDraw(), sign));
  expect(up).toEqual(down.map((steps) => -steps));
  expect(new Set(up)).toEqual(new Set([1, -1]));
});

test('a gene moves its weights together, and a chance stays below 1', () => {
  const weights = weightsAt(GENES.map((gene) => (gene === 'caution' ? 5 : 0)));
  const moved = Object.keys(weights).filter((key) => weights[key] !== STARTING[key]);
  expect(moved).toEqual(['battleRisk', 'boldOdds']);
  expect(weights.boldOdds).toBeGreaterThan(STARTING.boldOdds);
  expect(weights.boldOdds).toBeLessThan(1);
});

test('a gene with which seats win more is raised, and the others stay', () => {
  const draw = newDraw();
  const trials = Array.from({ length: 1500 }, () => {
    const steps = mutated(START, draw, 1);
    return { steps, apart: steps, gain: 0.01 * steps[GENES.indexOf('karama')] + (draw(21) - 10) / 1000, luck: 0 };
  });
  const moved = evolved(trials);
  expect(GENES.filter((_, at) => Math.abs(moved[at]) > 0.5)).toEqual(['karama']);
  expect(moved[GENES.indexOf('karama')]).toBeGreaterThan(1);
});

test('the fit finds the coefficients that made the shares', () => {
  const draw = newDraw();
  const contests = Array.from({ length: 50 }, () => {
    const features = [0, 1, 2].map(() => [draw(4), draw(4)]);
    return { features, shares: chances([0.5, -0.25], features) };
  });
  let fitted = [0, 0];
  for (let step = 0; step < 6; step++) fitted = improved(fitted, contests, [0.001, 0.001]);
  expect(fitted).toEqual([expect.closeTo(0.5), expect.closeTo(-0.25)]);
});

test('the fit also finds the coefficients of a forecast that is not linear', () => {
  const leads = Array.from({ length: 5000 }, (_, at) => (at % 21) - 10);
  const forecast = ([floor, slope]) => leads.map((lead) => floor + (1 - floor) / (1 + Math.exp(-slope * lead)));
  let fitted = [0.05, 0.3];
  for (let step = 0; step < 6; step++) fitted = likelier(fitted, forecast, forecast([0.2, 0.6]));
  expect(fitted).toEqual([expect.closeTo(0.2), expect.closeTo(0.6)]);
});
