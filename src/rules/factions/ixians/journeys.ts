import type { PlaceId } from '../../board/board';
import { areaOf, neighboursOf } from '../../board/location';
import type { Route } from '../../board/routes';

export interface Journey extends Route {
  /** The places with spice that it touches, sorted. */
  stops: PlaceId[];
}

function covers(one: Journey, other: Journey): boolean {
  return other.stops.every((stop) => one.stops.includes(stop));
}

/**
 * The routes worth taking to each place within `range` borders (IX-33). A route may double back. One is left out when
 * another to the same place touches all of its spice.
 */
export function journeysFrom(
  start: PlaceId,
  range: number,
  enter: (place: PlaceId) => boolean,
  hasSpice: (place: PlaceId) => boolean,
): Map<PlaceId, Journey[]> {
  const first: Journey = { length: 0, places: [start], stops: hasSpice(start) ? [start] : [] };
  const found = new Map<PlaceId, Journey[]>([[start, [first]]]);
  const queue: [PlaceId, Journey][] = [[start, first]];
  for (const [here, { length, places, stops }] of queue) {
    for (const next of neighboursOf(here)) {
      const journey = {
        length: length + (areaOf(next) === areaOf(here) ? 0 : 1),
        places: [...places, next],
        stops: hasSpice(next) && !stops.includes(next) ? [...stops, next].sort() : stops,
      };
      if (journey.length > range || !enter(next)) continue;
      const rivals = found.get(next) ?? [];
      if (rivals.some((each) => each.length <= journey.length && covers(each, journey))) continue;
      found.set(next, [...rivals, journey]);
      queue.push([next, journey]);
    }
  }
  for (const [place, all] of found) {
    const best: Journey[] = [];
    for (const journey of all.toSorted((a, b) => b.stops.length - a.stops.length || a.length - b.length))
      if (!best.some((each) => covers(each, journey))) best.push(journey);
    found.set(place, best);
  }
  return found;
}
