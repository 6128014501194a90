import { place, type PlaceId, placeName, PLACES, territory, type TerritoryId } from './board';

/** What factions occupy and battle over: a territory, or a whole location that is off the printed map. */
export type AreaId = string;

const OFF_MAP = ['homeworld', 'mobile-stronghold', 'site'] as const;

/** What is not a sector is written `kind:name` and is one area. Only the table knows where it stands. */
export type Location =
  { kind: 'sector'; area: TerritoryId; sector: number } | { kind: (typeof OFF_MAP)[number]; area: AreaId };

/** The Ixians' stronghold (IX-24). */
export const MOBILE_STRONGHOLD: PlaceId = 'mobile-stronghold:hidden-mobile-stronghold';

/** The one site that is a stronghold (DISC-32). */
export const JACURUTU_SIETCH: AreaId = 'site:jacurutu-sietch';

const sectors = new Map<PlaceId, Location>(
  PLACES.map((each) => [each.id, { kind: 'sector', area: each.territory, sector: each.sector }]),
);

export function locate(id: PlaceId): Location {
  const sector = sectors.get(id);
  if (sector) return sector;
  const kind = OFF_MAP.find((each) => id[each.length] === ':' && id.startsWith(each));
  if (!kind) throw new Error(`There is no place "${id}".`);
  return { kind, area: id };
}

export function areaOf(id: PlaceId): AreaId {
  return locate(id).area;
}

export function isInSector(id: PlaceId, sector: number): boolean {
  const location = locate(id);
  return location.kind === 'sector' && location.sector === sector;
}

export function neighboursOf(id: PlaceId): readonly PlaceId[] {
  return sectors.has(id) ? place(id).neighbours : [];
}

function isOffMap(area: AreaId): boolean {
  return area.includes(':');
}

/** A homeworld is one place and one area, and no part of Arrakis (HOME-4). */
export function isWorld(id: PlaceId | AreaId): boolean {
  return id.startsWith('homeworld:');
}

export function placesOf(area: AreaId): readonly PlaceId[] {
  return isOffMap(area) ? [area] : territory(area).places;
}

export function isStronghold(area: AreaId): boolean {
  if (!isOffMap(area)) return territory(area).terrain === 'stronghold';
  return area === JACURUTU_SIETCH || locate(area).kind === 'mobile-stronghold';
}

/** A revealed Discovery location. */
export function isSite(id: AreaId | PlaceId): boolean {
  return id.startsWith('site:');
}

/** It holds two sides at most, and costs a stronghold's price to ship to (DISC-25, DISC-26). */
export function isEnclosed(area: AreaId): boolean {
  return isSite(area) || isStronghold(area);
}

export function areaName(area: AreaId): string {
  if (!isOffMap(area)) return territory(area).name;
  if (area === 'homeworld:wallach-ix') return 'Wallach IX';
  const words = area.slice(area.indexOf(':') + 1).split('-');
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

export function locationName(id: PlaceId): string {
  return sectors.has(id) ? placeName(id) : areaName(id);
}
