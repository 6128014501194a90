/** Finds room in every territory for its name, its force stacks and its spice. */
import { placeId, TERRITORIES, type Territory } from '../../src/rules/board/board';
import { labelBox, SPICE_RADIUS, STACK_RADIUS, type Label } from '../../src/web/map/metrics';
import { area, boxOutline, contains, distance, distanceToBox, distanceToRing } from '../../src/web/map/plane';
import { outlineOf, type Box, type Point } from '../../src/web/map/plane';

export interface Lettering {
  labels: Record<string, Label>;
  anchors: Record<string, Point>;
  spice: Record<string, Point>;
}

interface Disc {
  at: Point;
  radius: number;
}

/** A point of a place, and how far it lies from the place's border. */
interface Spot {
  at: Point;
  depth: number;
}

/** A disc to be placed, with its possible spots, best first. */
interface Need {
  kind: 'anchors' | 'spice';
  place: string;
  radius: number;
  spots: Spot[];
}

const GRID = 6;
const GAP = 2;
const ANGLES = [0, ...Array.from({ length: 18 }, (_, index) => index * 10 - 90).filter(Boolean)];

function gridIn(ring: Point[]): Point[] {
  const range = (axis: 0 | 1): number[] => {
    const values = ring.map((point) => Math.round(point[axis] / GRID));
    const least = Math.min(...values);
    return Array.from({ length: Math.max(...values) - least + 1 }, (_, index) => (least + index) * GRID);
  };
  return range(0)
    .flatMap((x) => range(1).map((y): Point => [x, y]))
    .filter((point) => contains(ring, point));
}

function lineBreaks([first = '', ...rest]: string[]): string[][] {
  if (rest.length === 0) return [[first]];
  return lineBreaks(rest).flatMap(([next, ...later]) => [
    [`${first} ${next}`, ...later],
    [first, next ?? '', ...later],
  ]);
}

function isClear(at: Point, radius: number, discs: Disc[], boxes: Box[]): boolean {
  return (
    boxes.every((box) => distanceToBox(box, at) >= radius + GAP) &&
    discs.every((disc) => distance(disc.at, at) >= disc.radius + radius)
  );
}

/** Every way to set the name inside the territory, with a score for how well it reads. */
function labelChoices(territory: Territory, faces: Point[][]): { label: Label; score: number }[] {
  const rings = outlineOf(faces);
  const points = faces.flatMap(gridIn);
  const depths = new Map(
    points.map((at) => [at[0] * 1e4 + at[1], Math.min(...rings.map((ring) => distanceToRing(ring, at)))]),
  );
  const depthAt = ([x, y]: Point): number =>
    depths.get((Math.round(x / GRID) * 1e4 + Math.round(y / GRID)) * GRID) ?? 0;
  const mean = (axis: 0 | 1): number => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  const stronghold = territory.terrain === 'stronghold';
  // Where factions gather, the name keeps to the top and leaves them the rest.
  const gathering = stronghold || territory.terrain === 'polar-sink';
  const middle: Point = [mean(0), mean(1) - (gathering ? 120 : 0)];
  const choices = [];
  for (const lines of lineBreaks(territory.name.split(' '))) {
    for (const size of stronghold ? [35, 33, 31] : [29, 27, 25, 23]) {
      for (const angle of stronghold ? [0] : ANGLES) {
        const box = labelBox({ at: [0, 0], lines, size, angle });
        const outline = boxOutline(box);
        const style = size * 3 - lines.length * 3 - (angle ? 12 + Math.abs(angle) / 10 : 0);
        for (const at of points) {
          if (depthAt(at) < box.height / 2) continue;
          const margin = Math.min(...outline.map(([x, y]) => depthAt([at[0] + x, at[1] + y])));
          if (margin < 4) continue;
          const score = style + Math.min(margin, 16) * 0.8 - distance(at, middle) / (gathering ? 3 : 16);
          choices.push({ label: { at, lines, size, angle }, score });
        }
      }
    }
  }
  return choices.sort((a, b) => b.score - a.score);
}

function needsOf(territory: Territory, faceOf: (place: string) => Point[], discs: Disc[], boxes: Box[]): Need[] {
  const need = (kind: Need['kind'], place: string, radius: number): Need => {
    const face = faceOf(place);
    const spots = gridIn(face)
      .map((at) => ({ at, depth: distanceToRing(face, at) }))
      .filter(({ at, depth }) => depth > 10 && isClear(at, radius, discs, boxes))
      .sort((a, b) => b.depth - a.depth);
    return { kind, place, radius, spots };
  };
  const needs = territory.places.map((place) => need('anchors', place, STACK_RADIUS));
  needs.sort((a, b) => a.spots.length - b.spots.length);
  if (territory.spiceBlow) needs.push(need('spice', placeId(territory.id, territory.spiceBlow.sector), SPICE_RADIUS));
  return needs;
}

/** Seats the discs round a name. The cost grows with how far they hang over their places' borders. */
function seat(needs: Need[], box: Box): { seats: (Need & Disc)[]; cost: number } | undefined {
  const seats: (Need & Disc)[] = [];
  let cost = 0;
  for (const need of needs) {
    const spot = need.spots.find(({ at }) => isClear(at, need.radius, seats, [box]));
    if (!spot) return undefined;
    seats.push({ ...need, at: spot.at });
    cost += Math.max(0, need.radius + 6 - spot.depth) ** 2 / 12;
  }
  return { seats, cost };
}

export function letter(mesh: Map<string, Point[]>): Lettering {
  const faceOf = (place: string): Point[] => mesh.get(place) ?? [];
  const room = ({ places }: Territory): number => Math.min(...places.map((place) => area(faceOf(place))));
  const lettering: Lettering = { labels: {}, anchors: {}, spice: {} };
  const discs: Disc[] = [];
  const boxes: Box[] = [];
  // The most cramped choose first.
  for (const territory of TERRITORIES.toSorted((a, b) => room(a) - room(b))) {
    const needs = needsOf(territory, faceOf, discs, boxes);
    let best: { label: Label; seats: (Need & Disc)[]; score: number } | undefined;
    for (const { label, score } of labelChoices(territory, territory.places.map(faceOf))) {
      if (best && score <= best.score) break;
      const box = labelBox(label);
      if (!discs.every((disc) => isClear(disc.at, disc.radius, [], [box]))) continue;
      const seated = seat(needs, box);
      if (seated && (!best || score - seated.cost > best.score)) {
        best = { label, seats: seated.seats, score: score - seated.cost };
      }
    }
    if (!best) throw new Error(`${territory.name} has no room for its name and pieces. Move its borders.`);
    lettering.labels[territory.id] = best.label;
    for (const { kind, place, at } of best.seats) lettering[kind][place] = at;
    discs.push(...best.seats);
    boxes.push(labelBox(best.label));
  }
  return lettering;
}
