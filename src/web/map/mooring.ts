/** Finds room for what may stand outside its own place: annexes and tokens. They choose after forces and spice. */
import { areaName, isPlace, PLACES, placesOf, STRONGHOLDS } from '../../rules/reference';
import { placeShape } from './geometry';
import { BERTH, HULL_RADIUS, type Label, labelBox, LINE_HEIGHT, MARKER_RADIUS, TIP_RADIUS } from './metrics';
import { between, contains, distance, distanceToBox, distanceToRing, shift, type Point, type Ring } from './plane';
import { cheapest, cost, type Disc, type Name, overboard, rings } from './room';
import type { BoardAnnex, BoardMarker, BoardStack } from './types';

export interface AnnexLayout extends BoardAnnex {
  /** The middle of the hull, and the spot that it points at. */
  at: Point;
  tip: Point;
  /** These two are measured from the middle, before scaling. */
  inside: { stack: BoardStack; x: number }[];
  label?: Label;
}

export interface MarkerLayout {
  marker: BoardMarker;
  at: Point;
  /** A spot in its place, if it stands outside. */
  tether?: Point;
}

/** What is on the board so far. Each piece that is moored adds itself. */
export interface Ground {
  scale: number;
  taken: Disc[];
  names: Name[];
}

const STRONGHOLD_RADIUS = 110;
/** The picture in a stronghold that has no forces. */
const EMBLEM_RADIUS = 40;
const BLOW_MARKS = PLACES.flatMap(({ id }): Disc[] => {
  const { spice } = placeShape(id);
  return spice ? [{ at: spice, radius: 14 }] : [];
});
const NAME_SIZE = 29;
/** A piece that is free to stand anywhere has no excuse for covering even a small name. */
const NAME_WEIGHT = 10;
const MOORINGS = rings([90, 115, 140, 170, 200, 240, 290, 350], 24);
const BESIDE: Point[] = [[0, 0], ...rings([30, 55, 75, 95, 115, 135, 160, 190, 225, 270], 24)];

function around(point: Point, reach: number, { taken, names }: Ground, more: Disc[]): [Disc[], Name[]] {
  return [
    [...taken, ...taken, ...more].filter((disc) => distance(disc.at, point) < reach),
    names
      .filter(({ box }) => distanceToBox(box, point) < reach)
      .map(({ box, weight }) => ({ box, weight: Math.max(weight, NAME_WEIGHT) })),
  ];
}

/** It keeps about the size of the other names, however large the hull is drawn. */
function labelOf(id: string, scale: number, above: boolean): Label {
  const words = areaName(id).split(' ');
  const lines = words.length > 2 ? [words.slice(0, -2).join(' '), words.slice(-2).join(' ')] : [words.join(' ')];
  const size = NAME_SIZE * Math.min(1, 1.2 / scale);
  const offset = HULL_RADIUS + 4 + (lines.length * size * LINE_HEIGHT) / 2;
  return { at: [0, above ? -offset : offset], lines, size, angle: 0 };
}

/** Discs that cover a label. */
function under(label: Label): Disc[] {
  const { at, width, height } = labelBox(label);
  const count = Math.ceil(width / height);
  return Array.from({ length: count }, (_, index) => ({
    at: shift(at, [(index - (count - 1) / 2) * (width / count), 0]),
    radius: height * 0.6,
  }));
}

/** A hull also keeps off the printed strongholds and the spots by which places are tapped. */
export function moorAnnex(annex: BoardAnnex, tip: Point, stacks: readonly BoardStack[], ground: Ground): AnnexLayout {
  const { scale } = ground;
  const inside = stacks.map((stack, index) => ({ stack, x: (index - (stacks.length - 1) / 2) * BERTH }));
  // The name goes on the side away from the needle.
  const labels = annex.site && [false, true].map((above) => labelOf(annex.id, scale, above));
  const covers = labels?.map(under);
  const side = (at: Point): number => Number(at[1] < tip[1]);
  const hull = (inside.length > 0 ? inside : [{ x: 0 }]).map(({ x }): Disc => ({ at: [x, 0], radius: HULL_RADIUS }));
  const partsAt = (at: Point): Disc[] =>
    [...hull, ...(covers?.[side(at)] ?? [])].map(({ at: [x, y], radius }) => ({
      at: shift(at, [x * scale, y * scale]),
      radius: radius * scale,
    }));
  const needleAt = (at: Point): Disc[] =>
    [0.25, 0.5, 0.7].map((share) => ({ at: between(tip, at, share), radius: TIP_RADIUS * scale }));
  const anchors = PLACES.map(({ id, territory }) => ({
    at: placeShape(id).anchor,
    radius: STRONGHOLDS.includes(territory) ? STRONGHOLD_RADIUS : TIP_RADIUS,
  }));
  const [discs, names] = around(tip, 700, ground, [...anchors, ...BLOW_MARKS, { at: tip, radius: 40 * scale }]);
  const at = cheapest(
    MOORINGS.map((offset) => shift(tip, offset)),
    (spot) =>
      distance(spot, tip) ** 2 / 12 +
      partsAt(spot).reduce(
        (sum, { at: part, radius }) => sum + cost(part, radius, discs, names) + overboard(part, radius),
        0,
      ) +
      needleAt(spot).reduce((sum, { at: part, radius }) => sum + cost(part, radius, [], names), 0),
  );
  ground.taken.push(...partsAt(at), ...needleAt(at));
  return { ...annex, at, tip, inside, label: labels?.[side(at)] };
}

/** The first spot well inside the ring on the way from `from` to `anchor`. */
function foothold(ring: Ring, from: Point, anchor: Point): Point {
  const way = Array.from({ length: 20 }, (_, step) => between(from, anchor, step / 20));
  return way.find((spot) => contains(ring, spot) && distanceToRing(ring, spot) > 12) ?? anchor;
}

export function moorMarker(marker: BoardMarker, annexes: readonly AnnexLayout[], ground: Ground): MarkerLayout {
  const radius = MARKER_RADIUS * ground.scale;
  const shape = isPlace(marker.place) ? placeShape(marker.place) : undefined;
  const anchor = shape?.anchor ?? annexes.find(({ id }) => id === marker.place)?.at ?? [0, 0];
  const strongholds = STRONGHOLDS.flatMap(placesOf).map((id) => ({
    at: placeShape(id).anchor,
    radius: id === marker.place ? EMBLEM_RADIUS : STRONGHOLD_RADIUS,
  }));
  const [discs, names] = around(anchor, 480, ground, [...strongholds, ...BLOW_MARKS]);
  const outside = (spot: Point): number =>
    !shape || contains(shape.ring, spot) ? 0 : distanceToRing(shape.ring, spot);
  const at = cheapest(
    BESIDE.map((offset) => shift(anchor, offset)),
    (spot) =>
      distance(spot, anchor) ** 2 / 200 +
      4 * outside(spot) +
      cost(spot, radius, discs, names) +
      overboard(spot, radius),
  );
  ground.taken.push({ at, radius });
  if (!shape) return { marker, at, tether: anchor };
  return outside(at) > 0 ? { marker, at, tether: foothold(shape.ring, at, anchor) } : { marker, at };
}
