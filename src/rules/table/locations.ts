// Where the locations that are off the printed map stand, and what follows for the storm and for routes.
import { PLACE_IDS, type PlaceId } from '../board/board';
import { isSite, locate, neighboursOf } from '../board/location';
import type { Table } from './table';

/** A location that stands at one sector of the map. It adjoins that sector alone, and shares its weather. */
export interface Annex {
  place: PlaceId;
  at: PlaceId;
}

export function annexes(t: Table): Annex[] {
  return t.query('annexes', {}, []);
}

/** The printed map, and all that stands on it. */
export function arrakisPlaces(t: Table): PlaceId[] {
  return [...PLACE_IDS, ...annexes(t).map(({ place }) => place)];
}

/** The places that a worm can reach: the printed map and the sites. */
export function landPlaces(t: Table): PlaceId[] {
  return [...PLACE_IDS, ...annexes(t).flatMap(({ place }) => (isSite(place) ? [place] : []))];
}

/** The sector of the map at which a place lies. One that is nowhere on the map stands for itself. */
export function groundOf(t: Table, place: PlaceId): PlaceId {
  if (locate(place).kind === 'sector') return place;
  return annexes(t).find((each) => each.place === place)?.at ?? place;
}

/** What adjoins each place for forces on foot, as the table stands now. */
export function adjacency(t: Table): (place: PlaceId) => readonly PlaceId[] {
  const all = annexes(t);
  if (all.length === 0) return neighboursOf;
  return (place) => [
    ...neighboursOf(place),
    ...all.flatMap((each) => (each.at === place ? [each.place] : each.place === place ? [each.at] : [])),
  ];
}
