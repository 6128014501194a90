import data from './board.json';

export type TerritoryId = string;
/** A spot where forces and spice lie. On the printed map it is `territory:sector`. */
export type PlaceId = string;
export type Terrain = 'sand' | 'rock' | 'stronghold' | 'polar-sink';

export interface Territory {
  id: TerritoryId;
  name: string;
  terrain: Terrain;
  sectors: number[];
  places: PlaceId[];
  /** `shield-wall` is sheltered only while the Shield Wall stands. */
  stormShelter: 'none' | 'always' | 'shield-wall';
  spiceBlow?: { sector: number; amount: number };
}

export interface Place {
  id: PlaceId;
  territory: TerritoryId;
  /** 1 to 18, or 0 for the Polar Sink. */
  sector: number;
  neighbours: PlaceId[];
}

export const SECTORS = 18;
export const STORM_START: number = data.stormStart;
export const CIRCLES: readonly number[] = data.playerCircles;
export const POLAR_SINK: TerritoryId = 'polar-sink';
export const SHIELD_WALL: TerritoryId = 'shield-wall';
export const CITIES: readonly TerritoryId[] = ['arrakeen', 'carthag'];

export function placeId(territory: TerritoryId, sector: number): PlaceId {
  return `${territory}:${sector}`;
}

export const TERRITORIES: readonly Territory[] = data.territories.map((each) => ({
  id: each.id,
  name: each.name,
  terrain: each.terrain as Terrain,
  sectors: each.sectors,
  places: each.sectors.map((sector) => placeId(each.id, sector)),
  stormShelter: each.stormShelter as Territory['stormShelter'],
  ...(each.spiceBlow && { spiceBlow: each.spiceBlow }),
}));

export const PLACES: readonly Place[] = data.places.map(({ id, territory, sector, neighbours }) => ({
  id,
  territory,
  sector,
  neighbours,
}));

export const STRONGHOLDS: readonly TerritoryId[] = TERRITORIES.filter((each) => each.terrain === 'stronghold').map(
  (each) => each.id,
);

const territoriesById = new Map(TERRITORIES.map((each) => [each.id, each]));
const placesById = new Map(PLACES.map((each) => [each.id, each]));

export function isTerritory(id: string): boolean {
  return territoriesById.has(id);
}

export function isPlace(id: string): boolean {
  return placesById.has(id);
}

export function territory(id: TerritoryId): Territory {
  const found = territoriesById.get(id);
  if (!found) throw new Error(`There is no territory "${id}".`);
  return found;
}

export function place(id: PlaceId): Place {
  const found = placesById.get(id);
  if (!found) throw new Error(`There is no place "${id}".`);
  return found;
}

/** The territory's name, with the sector where it has several. */
export function placeName(id: PlaceId): string {
  const { territory: territoryId, sector } = place(id);
  const { name, sectors } = territory(territoryId);
  return sectors.length > 1 ? `${name} (sector ${sector})` : name;
}

/** The sector that lies `distance` counterclockwise of `sector`. */
export function sectorAfter(sector: number, distance: number): number {
  return ((sector - 1 + distance) % SECTORS) + 1;
}

export const PLACE_IDS: readonly PlaceId[] = PLACES.map((each) => each.id);
