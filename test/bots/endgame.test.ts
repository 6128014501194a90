import { expect, test } from 'vitest';
import { HARD } from '../../src/bots/hard';
import { Mind } from '../../src/bots/heuristics/mind';
import { Outlook, positionOf } from '../../src/bots/heuristics/outlook';
import { WEIGHTS } from '../../src/bots/heuristics/weights';
import { strongholdWorth } from '../../src/bots/heuristics/worth';
import { strategic } from '../../src/bots/strategy';
import { table } from './table';

function mindOf(described, weights = {}) {
  const style = strategic(HARD);
  const view = table({ phase: 'shipment', counted: true, ...described }).view('emperor');
  return new Mind(view, () => 0, { ...style, weights: { ...style.weights, ...weights } });
}

function scoreOf(described, weights = {}) {
  const mind = mindOf(described, weights);
  return new Outlook(mind).score(positionOf(mind));
}

const THREE = { arrakeen: 5, carthag: 5, 'sietch-tabr': 5 };

test("in the last turn another's victory matters most to the side that would win by default", () => {
  const dread = (turn, ally, weights = {}) => {
    const score = (forces) =>
      scoreOf({ turn, factions: { emperor: { ally }, atreides: { spice: 0, forces }, guild: { spice: 0 } } }, weights);
    return score({}) - score(THREE);
  };
  expect(dread(10, 'guild', { foresight: 0 })).toBeGreaterThan(1.5 * dread(5, 'guild', { foresight: 0 }));
  // What counts is how much ground it would give up to stop that victory.
  const inStrongholds = (turn) =>
    dread(turn, 'guild') / strongholdWorth(mindOf({ turn, factions: { emperor: {}, guild: {} } }), 'arrakeen');
  expect(inStrongholds(10)).toBeGreaterThan(1.5 * inStrongholds(5));
  expect(dread(10, undefined)).toBeLessThan(0.5 * dread(5, undefined));
});

test('it expects less blocking from enemies who cannot pay', () => {
  const factions = { emperor: { forces: THREE }, atreides: { spice: 0 }, harkonnen: { spice: 0 } };
  // The size of the effect rests on two weights that tuning moves.
  const fixed = { unblocked: WEIGHTS.unblocked, eagerness: WEIGHTS.eagerness };
  expect(scoreOf({ factions }, fixed)).toBeGreaterThan(scoreOf({ factions }, { ...fixed, countsBlockers: 0 }) + 5);
});
