import type { PlaceId } from './board';
import { areaOf, neighboursOf } from './location';
import type { Obstacles, Route } from './routes';

export interface Journey extends Route {
  /** What it touches that is worth touching, sorted. */
  stops: string[];
}

function covers(one: Journey, other: Journey): boolean {
  return other.stops.every((stop) => one.stops.includes(stop));
}

/**
 * The routes worth taking to each place within `range` borders (IX-33). A route may double back. One is left out when
 * another to the same place has all of its stops. `stopsAt` names what is touched on stepping into a place.
 */
export function journeysFrom(
  start: PlaceId,
  range: number,
  may: Obstacles,
  stopsAt: (place: PlaceId, from: PlaceId) => string[],
): Map<PlaceId, Journey[]> {
  const first: Journey = { length: 0, places: [start], stops: stopsAt(start, start) };
  const found = new Map<PlaceId, Journey[]>([[start, [first]]]);
  const queue: [PlaceId, Journey][] = [[start, first]];
  for (const [here, { length, places, stops }] of queue) {
    if (places.length > 1 && may.cross?.(here) === false) continue;
    for (const next of may.neighbours?.(here) ?? neighboursOf(here)) {
      const journey = {
        length: length + (areaOf(next) === areaOf(here) ? 0 : 1),
        places: [...places, next],
        stops: [...new Set([...stops, ...stopsAt(next, here)])].sort(),
      };
      if (journey.length > range || !may.enter(next)) continue;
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
