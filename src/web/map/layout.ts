/** Decides where the pieces of one position stand, so that they cover as little as they can. */
import {
  isPlace,
  place as placeOf,
  PLACES,
  STRONGHOLDS,
  TERRITORIES,
  territory,
  type PlaceId,
  type Territory,
  type TerritoryId,
} from '../../rules/board/board';
import { placeShape, territoryShape } from './geometry';
import { EXTENT, labelBox, SPICE_RADIUS, STACK_RADIUS, TIP_RADIUS } from './metrics';
import { type AnnexLayout, type MarkerLayout, moorAnnex, moorMarker } from './mooring';
import { contains, distance, distanceToBox, distanceToRing, polar, shift, type Point } from './plane';
import { cost, type Disc, rings } from './room';
import type { BoardAnnex, BoardMarker, BoardStack } from './types';

export interface Layout {
  /** The strongholds with three stacks or more, whose names make room. */
  crowded: TerritoryId[];
  annexes: AnnexLayout[];
  markers: MarkerLayout[];
  stacks: { stack: BoardStack; at: Point; size: number }[];
  heaps: { place: PlaceId; amount: number; at: Point }[];
}

/** One way for the stacks in a stronghold to stand. */
interface Trial {
  size: number;
  first: number;
  spent: number;
  isClear: boolean;
}

/** Stacks shrink by this much where three share a place, or two a tight one. */
const CROWDED = 0.85;
/** In a stronghold they then shrink by steps until they are clear of its name and of each other. */
const SQUEEZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52];
/** The share of a stack's room that its coin takes, with a hair to spare. */
const CLEAR = 0.92;
const NEARBY: Point[] = [[0, 0], ...rings([8, 16, 26, 38, 54, 70, 86, 104, 124, 146], 16)];
/** Where the first of several stacks may stand. */
const BEARINGS = [270, 315, 0, 45, 90, 135, 180, 225];
const OFF_MAP: Point = [-EXTENT, -EXTENT];

/** Only stronghold names grow on a small board: the others would run into each other. */
export function nameScale({ id, terrain }: Territory, scale: number, crowded: readonly TerritoryId[] = []): number {
  return terrain === 'stronghold' && !crowded.includes(id) ? Math.min(scale, 1.45) : Math.min(scale, 1);
}

function isInStronghold({ place }: BoardStack): boolean {
  return STRONGHOLDS.includes(placeOf(place).territory);
}

export function layOut(
  stacks: readonly BoardStack[],
  spice: Readonly<Record<PlaceId, number>>,
  scale: number,
  annexes: readonly BoardAnnex[] = [],
  markers: readonly BoardMarker[] = [],
): Layout {
  const stacksIn = (id: PlaceId): BoardStack[] =>
    stacks.filter((each) => each.place === id && each.normal + each.elite > 0);
  const crowded = STRONGHOLDS.filter((id) => territory(id).places.flatMap(stacksIn).length > 2);
  const names = TERRITORIES.map((each) => ({
    box: labelBox(territoryShape(each.id).label, nameScale(each, scale, crowded)),
    weight: each.terrain === 'stronghold' ? 8 : scale > 1 ? 0.3 : 3,
  }));
  const strongholdNames = names.filter((_, index) => TERRITORIES[index]?.terrain === 'stronghold');
  const taken: Disc[] = [];
  let spent = 0;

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

  const groups = PLACES.map(({ id }) => stacksIn(id));
  /** Factions that share a place gather round its anchor. */
  function standRound(group: BoardStack[], size: number, first = 270): Layout['stacks'] {
    const radius = STACK_RADIUS * size;
    const spread = group.length > 1 ? Math.min(radius / Math.sin(Math.PI / group.length), 90) : 0;
    return group.map((stack, index) => {
      const wish = shift(placeShape(stack.place).anchor, polar(first + (360 * index) / group.length, spread));
      return { stack, size, at: stand(stack.place, wish, radius) };
    });
  }
  function rehearse(group: BoardStack[], size: number, first: number): Trial {
    spent = 0;
    const discs = standRound(group, size, first).map(({ at }) => ({ at, radius: CLEAR * STACK_RADIUS * size }));
    taken.length -= group.length;
    const isClear = discs.every(
      ({ at, radius }, index) => cost(at, radius, discs.slice(0, index), strongholdNames) === 0,
    );
    return { size, first, spent, isClear };
  }
  function gather(group: BoardStack[]): Layout['stacks'] {
    // On a small board a stronghold's name leaves even two stacks little room.
    const most = scale > 1 && group.some(isInStronghold) ? 1 : 2;
    const usual = group.length > most ? scale * CROWDED : scale;
    if (!group.some(isInStronghold) || (scale <= 1 && group.length <= 2)) return standRound(group, usual);
    let trials: Trial[] = [];
    for (const squeeze of group.length > 2 ? SQUEEZES : [1]) {
      trials = BEARINGS.map((first) => rehearse(group, usual * squeeze, first));
      if (trials.some(({ isClear }) => isClear)) break;
    }
    const best = trials.reduce((a, b) => ((a.isClear === b.isClear ? b.spent < a.spent : b.isClear) ? b : a));
    return standRound(group, best.size, best.first);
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
  return { crowded, stacks: [...lone, ...shared], heaps, annexes: moored, markers: [...onPrinted, ...onAnnexes] };
}

/** Where routes and slides meet a place. */
export function anchorIn({ annexes }: Layout, place: PlaceId): Point {
  return isPlace(place) ? placeShape(place).anchor : (annexes.find(({ id }) => id === place)?.at ?? OFF_MAP);
}
