/** Decides where the pieces of one position stand, so that they cover as little as they can. */
import { PLACES, TERRITORIES, type PlaceId, type Territory } from '../../rules/board/board';
import { placeShape, territoryShape } from './geometry';
import { labelBox, SPICE_RADIUS, STACK_RADIUS } from './metrics';
import { contains, distance, distanceToBox, polar, shift, type Box, type Point } from './plane';
import type { BoardStack } from './types';

interface Disc {
  at: Point;
  radius: number;
}

interface Name {
  box: Box;
  /** How bad it is to cover this name. */
  weight: number;
}

export interface Layout {
  stacks: { stack: BoardStack; at: Point }[];
  heaps: { place: PlaceId; amount: number; at: Point }[];
}

const NEARBY: Point[] = [
  [0, 0],
  ...[12, 24, 38, 54, 70, 86, 104, 124, 146].flatMap((radius) =>
    Array.from({ length: 16 }, (_, step) => polar(90 + step * 22.5, radius)),
  ),
];

/** Only stronghold names grow on a small board: the others would run into each other. */
export function nameScale({ terrain }: Territory, scale: number): number {
  return terrain === 'stronghold' ? Math.min(scale, 1.5) : Math.min(scale, 1);
}

function cost(at: Point, radius: number, taken: Disc[], names: Name[]): number {
  let sum = 0;
  for (const disc of taken) sum += 8 * Math.max(0, disc.radius + radius - distance(disc.at, at)) ** 2;
  for (const { box, weight } of names) sum += weight * Math.max(0, radius - distanceToBox(box, at)) ** 2;
  return sum;
}

export function layOut(stacks: readonly BoardStack[], spice: Readonly<Record<PlaceId, number>>, scale: number): Layout {
  const names = TERRITORIES.map((each) => ({
    box: labelBox(territoryShape(each.id).label, nameScale(each, scale)),
    weight: each.terrain === 'stronghold' ? 12 : scale > 1 ? 0.3 : 3,
  }));
  const taken: Disc[] = [];

  function stand(place: PlaceId, wish: Point, radius: number): Point {
    const near = names.filter(({ box }) => distanceToBox(box, wish) < 220);
    let best = { at: wish, cost: Infinity };
    for (const offset of NEARBY) {
      const at = shift(wish, offset);
      const straying = distance(at, wish) ** 2 / 40;
      if (straying >= best.cost) break;
      if (!contains(placeShape(place).ring, at)) continue;
      const total = straying + cost(at, radius, taken, near);
      if (total < best.cost) best = { at, cost: total };
    }
    taken.push({ at: best.at, radius });
    return best.at;
  }

  const groups = PLACES.map(({ id }) => stacks.filter((each) => each.place === id && each.normal + each.elite > 0));
  const standStack = (stack: BoardStack): Layout['stacks'][number] => ({
    stack,
    at: stand(stack.place, placeShape(stack.place).anchor, STACK_RADIUS * scale),
  });
  // Each place's first stack and its spice have room kept for them, so they choose before the rest.
  const first = groups.flatMap((group) => group.slice(0, 1)).map(standStack);
  const heaps = Object.entries(spice)
    .filter(([, amount]) => amount > 0)
    .map(([place, amount]) => {
      const shape = placeShape(place);
      return { place, amount, at: stand(place, shape.spice ?? shape.anchor, SPICE_RADIUS * scale) };
    });
  return { stacks: [...first, ...groups.flatMap((group) => group.slice(1)).map(standStack)], heaps };
}
