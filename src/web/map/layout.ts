/** Decides where the pieces of one position stand, so that they cover as little as they can. */
import { isPlace, PLACES, STRONGHOLDS, TERRITORIES, type PlaceId, type Territory } from '../../rules/board/board';
import { placeShape, territoryShape } from './geometry';
import { BERTH, EXTENT, HULL_RADIUS, labelBox, SPICE_RADIUS, STACK_RADIUS } from './metrics';
import { contains, distance, distanceToBox, distanceToRing, polar, shift, type Box, type Point } from './plane';
import type { BoardMobile, BoardStack } from './types';

interface Disc {
  at: Point;
  radius: number;
}

interface Name {
  box: Box;
  /** How bad it is to cover this name. */
  weight: number;
}

export interface MobileLayout extends BoardMobile {
  /** The middle of the hull, and the spot that it points at. */
  at: Point;
  tip: Point;
  /** `x` is measured from the middle, before scaling. */
  inside: { stack: BoardStack; x: number }[];
}

export interface Layout {
  mobile?: MobileLayout;
  stacks: { stack: BoardStack; at: Point; size: number }[];
  heaps: { place: PlaceId; amount: number; at: Point }[];
}

/** Stacks shrink by this much where three or more share a place. */
const CROWDED = 0.85;
const NEARBY: Point[] = [
  [0, 0],
  ...[8, 16, 26, 38, 54, 70, 86, 104, 124, 146].flatMap((radius) =>
    Array.from({ length: 16 }, (_, step) => polar(90 + step * 22.5, radius)),
  ),
];

const OFF_MAP: Point = [-EXTENT, -EXTENT];
const TIP_RADIUS = 14;
const STRONGHOLD_RADIUS = 110;
/** The hull stays within this distance of the middle of the board. */
const DISC_RADIUS = 1000;
const MOORINGS: Point[] = [90, 115, 140, 170, 200, 240, 290].flatMap((radius) =>
  Array.from({ length: 24 }, (_, step) => polar(step * 15, radius)),
);

/** Only stronghold names grow on a small board: the others would run into each other. */
export function nameScale({ terrain }: Territory, scale: number): number {
  return terrain === 'stronghold' ? Math.min(scale, 1.45) : Math.min(scale, 1);
}

function cost(at: Point, radius: number, taken: Disc[], names: Name[]): number {
  let sum = 0;
  for (const disc of taken) sum += 8 * Math.max(0, disc.radius + radius - distance(disc.at, at)) ** 2;
  for (const { box, weight } of names) sum += weight * Math.max(0, radius - distanceToBox(box, at)) ** 2;
  return sum;
}

/** The hull chooses last, and also keeps off the printed strongholds and the spots by which places are tapped. */
function moor(tip: Point, berths: number[], scale: number, taken: Disc[], names: Name[]): Point {
  const radius = HULL_RADIUS * scale;
  const anchors = PLACES.map(({ id, territory }) => ({
    at: placeShape(id).anchor,
    radius: STRONGHOLDS.includes(territory) ? STRONGHOLD_RADIUS : TIP_RADIUS,
  }));
  const kept = [...taken, ...taken, ...anchors, { at: tip, radius: 40 * scale }];
  const near = kept.filter((disc) => distance(disc.at, tip) < 600);
  const costAt = (at: Point): number =>
    berths
      .map((x) => shift(at, [x * scale, 0]))
      .reduce(
        (sum, part) =>
          sum + cost(part, radius, near, names) + 50 * Math.max(0, distance(part, [0, 0]) + radius - DISC_RADIUS) ** 2,
        distance(at, tip) ** 2 / 12,
      );
  return MOORINGS.map((offset) => shift(tip, offset))
    .map((at) => ({ at, cost: costAt(at) }))
    .reduce((best, each) => (each.cost < best.cost ? each : best)).at;
}

export function layOut(
  stacks: readonly BoardStack[],
  spice: Readonly<Record<PlaceId, number>>,
  scale: number,
  mobile?: BoardMobile,
): Layout {
  const names = TERRITORIES.map((each) => ({
    box: labelBox(territoryShape(each.id).label, nameScale(each, scale)),
    weight: each.terrain === 'stronghold' ? 8 : scale > 1 ? 0.3 : 3,
  }));
  const taken: Disc[] = [];

  function stand(place: PlaceId, wish: Point, radius: number): Point {
    const near = names.filter(({ box }) => distanceToBox(box, wish) < 220);
    const { ring, anchor } = placeShape(place);
    let best = { at: anchor, cost: Infinity };
    for (const offset of NEARBY) {
      const at = shift(wish, offset);
      const straying = distance(at, wish) ** 2 / 40;
      if (straying >= best.cost) break;
      if (!contains(ring, at)) continue;
      const overhang = 3 * Math.max(0, radius * 0.75 - distanceToRing(ring, at)) ** 2;
      const total = straying + overhang + cost(at, radius, taken, near);
      if (total < best.cost) best = { at, cost: total };
    }
    taken.push({ at: best.at, radius });
    return best.at;
  }

  const groups = PLACES.map(({ id }) => stacks.filter((each) => each.place === id && each.normal + each.elite > 0));
  function standStack(stack: BoardStack, index: number, { length }: BoardStack[]): Layout['stacks'][number] {
    const size = length > 2 ? scale * CROWDED : scale;
    const radius = STACK_RADIUS * size;
    // Factions that share a place gather round its anchor.
    const spread = length > 1 ? radius / Math.sin(Math.PI / length) : 0;
    const offset = polar(270 + (360 * index) / length, Math.min(spread, 90));
    return { stack, size, at: stand(stack.place, shift(placeShape(stack.place).anchor, offset), radius) };
  }
  // A lone stack and the spice have room kept for them, so they choose before the rest.
  const lone = groups.filter((group) => group.length === 1).flatMap((group) => group.map(standStack));
  const heaps = Object.entries(spice)
    .filter(([, amount]) => amount > 0)
    .map(([place, amount]) => {
      const shape = placeShape(place);
      return { place, amount, at: stand(place, shape.spice ?? shape.anchor, SPICE_RADIUS * scale) };
    });
  const shared = groups.filter((group) => group.length > 1).flatMap((group) => group.map(standStack));
  const printed = { stacks: [...lone, ...shared], heaps };
  if (!mobile) return printed;

  const inside = stacks
    .filter((each) => each.place === mobile.id && each.normal + each.elite > 0)
    .map((stack, index, { length }) => ({ stack, x: (index - (length - 1) / 2) * BERTH }));
  const tip = stand(mobile.pointsAt, placeShape(mobile.pointsAt).anchor, TIP_RADIUS * scale);
  const at = moor(tip, inside.length > 0 ? inside.map(({ x }) => x) : [0], scale, taken, names);
  return { ...printed, mobile: { ...mobile, at, tip, inside } };
}

/** Where routes and slides meet a place. */
export function anchorIn({ mobile }: Layout, place: PlaceId): Point {
  if (place === mobile?.id) return mobile.at;
  return isPlace(place) ? placeShape(place).anchor : OFF_MAP;
}
