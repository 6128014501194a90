// Moves each gene towards the values with which seats won more.
import { sumOf } from '../../src/bots/heuristics/mind';
import type { FactionId } from '../../src/rules';
import { type Fortunes, LUCK_REMOVED } from './luck';
import { type Gene, GENES, type Steps } from './genes';
import { type Example, leastSquares } from './regression';
import type { Lesson } from './self-play';

/** These act in battles, so what befell a seat there is their doing and not its luck. */
const FIGHTING: Gene[] = ['survivors', 'stakes'];
/** Before any game: how much one step of a gene may be expected to change a seat's share, either way. */
const USUAL_SLOPE = 0.006;
/** What a seat is taken to lose for the square of the steps by which a gene misses its best. */
const CURVATURE = 0.003;

export interface Trial {
  /** For each gene, its steps from the starting value, and from the mean of the table. */
  steps: Steps;
  apart: number[];
  /** Its share of the win, less what it could expect at the start. */
  gain: number;
  /** How much better its battles, storms and worms went than the model expected. */
  luck: number;
}

export function trialsOf({ genes }: Lesson, { opening, luck, final }: Fortunes): Trial[] {
  const seats = Object.entries(genes) as [FactionId, Steps][];
  const steps = seats.map(([, own]) => own);
  const means = GENES.map((_, gene) => sumOf(steps, (each) => each[gene]) / seats.length);
  return seats.map(([id], at) => ({
    steps: steps[at],
    apart: steps[at].map((each, gene) => each - means[gene]),
    gain: (final.get(id) ?? 0) - (opening.get(id) ?? 0),
    luck: sumOf(luck, (turn) => turn.get(id) ?? 0),
  }));
}

function slopes(trials: readonly Trial[], luckRemoved: number): number[] {
  const examples = trials.map(({ steps, apart, gain, luck }): Example => {
    // Wherever a game's table stood, the slope that it shows is carried back to the starting values.
    const bent = sumOf([...apart.keys()], (gene) => 2 * CURVATURE * (steps[gene] - apart[gene]) * apart[gene]);
    return { features: apart, value: gain - luckRemoved * luck + bent };
  });
  const noise = sumOf(examples, ({ value }) => value ** 2) / examples.length;
  return leastSquares(
    examples,
    GENES.map(() => noise / USUAL_SLOPE ** 2),
  );
}

/** The best steps by all the games so far. Where those say little, a gene stays near its starting value. */
export function evolved(trials: readonly Trial[]): Steps {
  const [raw, steadied] = [slopes(trials, 0), slopes(trials, LUCK_REMOVED)];
  return GENES.map((gene, at) => (FIGHTING.includes(gene) ? raw : steadied)[at] / (2 * CURVATURE));
}
