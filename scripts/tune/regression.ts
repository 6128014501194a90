// Ridge regression by Newton's method.

/** Solves `matrix · x = vector` for a symmetric, positive definite matrix. It overwrites both. */
export function solve(matrix: number[][], vector: number[]): number[] {
  const { length } = vector;
  for (let pivot = 0; pivot < length; pivot++)
    for (let row = 0; row < length; row++) {
      if (row === pivot) continue;
      const factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (let column = pivot; column < length; column++) matrix[row][column] -= factor * matrix[pivot][column];
      vector[row] -= factor * vector[pivot];
    }
  return vector.map((value, at) => value / matrix[at][at]);
}

export function dot(one: readonly number[], other: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

/** Gathers the slope and curvature of a loss, starting from a pull of each coefficient towards its prior. */
class Step {
  private readonly curvature: number[][];
  private readonly slope: number[];

  constructor(
    private readonly from: readonly number[],
    ridges: readonly number[],
    priors: readonly number[] = [],
  ) {
    this.curvature = ridges.map((ridge, row) => ridges.map((_, column) => (row === column ? ridge : 0)));
    this.slope = from.map((value, at) => ridges[at] * ((priors[at] ?? 0) - value));
  }

  add(features: readonly number[], error: number, weight: number): void {
    for (let row = 0; row < features.length; row++) {
      if (features[row] === 0) continue;
      this.slope[row] += error * features[row];
      const [line, scale] = [this.curvature[row], weight * features[row]];
      for (let column = 0; column < features.length; column++) line[column] += scale * features[column];
    }
  }

  take(): number[] {
    return solve(this.curvature, this.slope).map((change, at) => this.from[at] + change);
  }
}

export interface Example {
  features: number[];
  value: number;
  weight?: number;
}

export function leastSquares(examples: readonly Example[], ridges: readonly number[]): number[] {
  const step = new Step(
    ridges.map(() => 0),
    ridges,
  );
  for (const { features, value, weight = 1 } of examples) step.add(features, weight * value, weight);
  return step.take();
}

/** Rivals, each with its features, and the part of one prize that each took. */
export interface Contest {
  features: number[][];
  shares: number[];
}

export function chances(coefficients: readonly number[], features: readonly number[][]): number[] {
  const odds = features.map((each) => Math.exp(dot(coefficients, each)));
  const all = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / all);
}

/** One step towards the coefficients whose `chances` foretell the shares best. */
export function improved(
  from: readonly number[],
  contests: readonly Contest[],
  ridges: readonly number[],
  priors?: readonly number[],
): number[] {
  const step = new Step(from, ridges, priors);
  for (const { features, shares } of contests) {
    const expected = chances(from, features);
    const mean = from.map((_, at) => features.reduce((sum, each, rival) => sum + expected[rival] * each[at], 0));
    features.forEach((each, rival) => {
      const centred = each.map((value, at) => value - mean[at]);
      step.add(centred, shares[rival] - expected[rival], expected[rival]);
    });
  }
  return step.take();
}

/** By how much a coefficient is moved to measure a slope, and how hard a step is held back. */
const NUDGE = 1e-4;
const DAMPING = 5;

/** One step towards the coefficients under which outcomes of 0 or 1 are likeliest, for any smooth `forecast` of them. */
export function likelier(
  from: readonly number[],
  forecast: (coefficients: readonly number[]) => number[],
  outcomes: readonly number[],
): number[] {
  const expected = forecast(from);
  const nudged = from.map((value, at) => forecast(from.with(at, value + NUDGE)));
  const step = new Step(
    from,
    from.map(() => DAMPING),
    from,
  );
  expected.forEach((chance, at) => {
    const slopes = nudged.map((each) => (each[at] - chance) / NUDGE);
    const weight = 1 / (chance * (1 - chance));
    step.add(slopes, weight * (outcomes[at] - chance), weight);
  });
  return step.take();
}
