import { expect, test } from 'vitest';
import { HARD } from '../../src/bots/hard';
import { Mind } from '../../src/bots/heuristics/mind';
import { Outlook, positionOf } from '../../src/bots/heuristics/outlook';
import { strategic } from '../../src/bots/strategy';
import { table } from './table';

function scoreOf(described, weights = {}) {
  const style = strategic(HARD);
  const view = table({ phase: 'shipment', counted: true, ...described }).view('emperor');
  const mind = new Mind(view, () => 0, { ...style, weights: { ...style.weights, ...weights } });
  return new Outlook(mind).score(positionOf(mind));
}

const THREE = { arrakeen: 5, carthag: 5, 'sietch-tabr': 5 };

test("in the last turn another's victory matters most to the side that would win by default", () => {
  const dread = (turn, ally) => {
    const score = (forces) =>
      scoreOf({ turn, factions: { emperor: { ally }, atreides: { spice: 0, forces }, guild: { spice: 0 } } });
    return score({}) - score(THREE);
  };
  expect(dread(10, 'guild')).toBeGreaterThan(1.5 * dread(5, 'guild'));
  expect(dread(10, undefined)).toBeLessThan(0.5 * dread(5, undefined));
});

test('it expects less blocking from enemies who cannot pay', () => {
  const factions = { emperor: { forces: THREE }, atreides: { spice: 0 }, harkonnen: { spice: 0 } };
  expect(scoreOf({ factions })).toBeGreaterThan(scoreOf({ factions }, { countsBlockers: 0 }) + 5);
});
