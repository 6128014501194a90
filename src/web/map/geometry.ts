/** The drawing of the board. `scripts/map/generate.ts` writes geometry.json. */
import { PLACES, TERRITORIES, type PlaceId, type TerritoryId } from '../../rules/board/board';
import data from './geometry.json';
import type { Label } from './metrics';
import { outlineOf, pathThrough, type Point, type Ring } from './plane';

export interface PlaceShape {
  /** Clockwise. Neighbours share the very same points. */
  ring: Ring;
  path: string;
  /** Where the first force stack stands. */
  anchor: Point;
  /** Where the spice-blow mark is, in the places that have one. */
  spice?: Point;
}

export interface TerritoryShape {
  path: string;
  label: Label;
}

function lookUp<T>(table: Record<string, T>, id: string): T {
  const found = table[id];
  if (!found) throw new Error(`The map has no drawing of "${id}".`);
  return found;
}

function pointAt(numbers: number[], index = 0): Point {
  return [numbers[2 * index] ?? NaN, numbers[2 * index + 1] ?? NaN];
}

const vertices = Array.from({ length: data.vertices.length / 2 }, (_, index) => pointAt(data.vertices, index));
const spiceSpots: Record<PlaceId, number[]> = data.spice;

const places = Object.fromEntries(
  PLACES.map(({ id }): [PlaceId, PlaceShape] => {
    const ring = lookUp(data.faces, id).map((index) => vertices[index] as Point);
    const spice = spiceSpots[id];
    const anchor = pointAt(lookUp(data.anchors, id));
    return [id, { ring, path: `${pathThrough(ring)}Z`, anchor, ...(spice && { spice: pointAt(spice) }) }];
  }),
);

const territories = Object.fromEntries(
  TERRITORIES.map((each): [TerritoryId, TerritoryShape] => {
    const rings = outlineOf(each.places.map((id) => placeShape(id).ring));
    const label = lookUp(data.labels, each.id);
    const path = rings.map((ring) => `${pathThrough(ring)}Z`).join('');
    return [each.id, { path, label: { ...label, at: pointAt(label.at) } }];
  }),
);

export function placeShape(id: PlaceId): PlaceShape {
  return lookUp(places, id);
}

export function territoryShape(id: TerritoryId): TerritoryShape {
  return lookUp(territories, id);
}
