/** What it costs a piece to stand somewhere, given what is there already. */
import { distance, distanceToBox, polar, type Box, type Point } from './plane';

export interface Disc {
  at: Point;
  radius: number;
}

export interface Name {
  box: Box;
  /** How bad it is to cover this name. */
  weight: number;
}

/** Pieces stay within this distance of the middle of the board. */
const DISC_RADIUS = 1000;

export function cost(at: Point, radius: number, taken: readonly Disc[], names: readonly Name[]): number {
  let sum = 0;
  for (const disc of taken) sum += 8 * Math.max(0, disc.radius + radius - distance(disc.at, at)) ** 2;
  for (const { box, weight } of names) sum += weight * Math.max(0, radius - distanceToBox(box, at)) ** 2;
  return sum;
}

export function overboard(at: Point, radius: number): number {
  return 50 * Math.max(0, distance(at, [0, 0]) + radius - DISC_RADIUS) ** 2;
}

export function rings(radii: readonly number[], steps: number): Point[] {
  return radii.flatMap((radius) =>
    Array.from({ length: steps }, (_, step) => polar(90 + (step * 360) / steps, radius)),
  );
}

export function cheapest(spots: readonly Point[], costAt: (at: Point) => number): Point {
  return spots.map((at) => ({ at, cost: costAt(at) })).reduce((best, each) => (each.cost < best.cost ? each : best)).at;
}
