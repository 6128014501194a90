/** Decides where the pieces of one position stand, so that they cover as little as they can. */
import {
  isPlace,
  place as placeOf,
  PLACES,
  STRONGHOLDS,
  TERRITORIES,
  type PlaceId,
  type Territory,
} from '../../rules/board/board';
import { placeShape, territoryShape } from './geometry';
import { EXTENT, labelBox, SPICE_RADIUS, STACK_RADIUS, TIP_RADIUS } from './metrics';
import { type AnnexLayout, type MarkerLayout, moorAnnex, moorMarker } from './mooring';
import { contains, distance, distanceToBox, distanceToRing, polar, shift, type Point } from './plane';
import { cost, type Disc, rings } from './room';
import type { BoardAnnex, BoardMarker, BoardStack } from './types';

export interface Layout {
  annexes: AnnexLayout[];
  markers: MarkerLayout[];
  stacks: { stack: BoardStack; at: Point; size: number }[];
  heaps: { place: PlaceId; amount: number; at: Point }[];
}

/** Stacks shrink by this much where three share a place, or two a tight one. */
const CROWDED = 0.85;
const NEARBY: Point[] = [[0, 0], ...rings([8, 16, 26, 38, 54, 70, 86, 104, 124, 146], 16)];
/** Where the first of several stacks may stand. */
const BEARINGS = [270, 315, 0, 45, 90, 135, 180, 225];
const OFF_MAP: Point = [-EXTENT, -EXTENT];

/** Only stronghold names grow on a small board: the others would run into each other. */
export function nameScale({ terrain }: Territory, scale: number): number {
  return terrain === 'stronghold' ? Math.min(scale, 1.45) : Math.min(scale, 1);
}

export function layOut(
  stacks: readonly BoardStack[],
  spice: Readonly<Record<PlaceId, number>>,
  scale: number,
  annexes: readonly BoardAnnex[] = [],
  markers: readonly BoardMarker[] = [],
): Layout {
  const names = TERRITORIES.map((each) => ({
    box: labelBox(territoryShape(each.id).label, nameScale(each, scale)),
    weight: each.terrain === 'stronghold' ? 8 : scale > 1 ? 0.3 : 3,
  }));
  const taken: Disc[] = [];
  let spent = 0;
  /** On a small board a stronghold's name leaves its stacks little room. */
  const isTight = (id: PlaceId): boolean => scale > 1 && STRONGHOLDS.includes(placeOf(id).territory);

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
    spent += best.cost;
    return best.at;
  }

  const stacksIn = (id: PlaceId): BoardStack[] =>
    stacks.filter((each) => each.place === id && each.normal + each.elite > 0);
  const groups = PLACES.map(({ id }) => stacksIn(id));
  function standStack(
    stack: BoardStack,
    index: number,
    { length }: BoardStack[],
    first = 270,
  ): Layout['stacks'][number] {
    const size = length > (isTight(stack.place) ? 1 : 2) ? scale * CROWDED : scale;
    const radius = STACK_RADIUS * size;
    // Factions that share a place gather round its anchor.
    const spread = length > 1 ? radius / Math.sin(Math.PI / length) : 0;
    const offset = polar(first + (360 * index) / length, Math.min(spread, 90));
    return { stack, size, at: stand(stack.place, shift(placeShape(stack.place).anchor, offset), radius) };
  }
  function gather(group: BoardStack[]): Layout['stacks'] {
    const from = (first: number): Layout['stacks'] => group.map((each, at) => standStack(each, at, group, first));
    if (!group.some((each) => isTight(each.place))) return from(270);
    const tried = BEARINGS.map((first) => {
      spent = 0;
      from(first);
      taken.length -= group.length;
      return { first, spent };
    });
    return from(tried.reduce((best, each) => (each.spent < best.spent ? each : best)).first);
  }
  // A lone stack and the spice have room kept for them, so they choose before the rest.
  const lone = groups.filter((group) => group.length === 1).flatMap(gather);
  const heaps = Object.entries(spice)
    .filter(([, amount]) => amount > 0)
    .map(([place, amount]) => {
      const shape = placeShape(place);
      return { place, amount, at: stand(place, shape.spice ?? shape.anchor, SPICE_RADIUS * scale) };
    });
  // A stack's count is at its lower right, so it is drawn after the neighbours on that side.
  const shared = groups
    .filter((group) => group.length > 1)
    .flatMap((group) => gather(group).sort((a, b) => b.at[0] + b.at[1] - (a.at[0] + a.at[1])));

  const ground = { scale, taken, names };
  const tips = annexes.map((annex) => ({
    annex,
    tip: stand(annex.pointsAt, placeShape(annex.pointsAt).anchor, TIP_RADIUS * scale),
  }));
  const onPrinted = markers.filter(({ place }) => isPlace(place)).map((each) => moorMarker(each, [], ground));
  const moored = tips.map(({ annex, tip }) => moorAnnex(annex, tip, stacksIn(annex.id), ground));
  const onAnnexes = markers.filter(({ place }) => !isPlace(place)).map((each) => moorMarker(each, moored, ground));
  return { stacks: [...lone, ...shared], heaps, annexes: moored, markers: [...onPrinted, ...onAnnexes] };
}

/** Where routes and slides meet a place. */
export function anchorIn({ annexes }: Layout, place: PlaceId): Point {
  return isPlace(place) ? placeShape(place).anchor : (annexes.find(({ id }) => id === place)?.at ?? OFF_MAP);
}
