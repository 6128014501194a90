import type { PlaceId } from './board';
import { areaOf, neighboursOf } from './location';

export interface Route {
  /** The number of territory borders crossed. */
  length: number;
  places: PlaceId[];
}

export interface Obstacles {
  enter(place: PlaceId): boolean;
  /** Whether a route that has entered the place may go on from it. */
  cross?(place: PlaceId): boolean;
  /** What adjoins a place, where that is more than the printed map shows. */
  neighbours?(place: PlaceId): readonly PlaceId[];
}

/** The shortest route to every place within `range` borders (MOVE-2). The start itself is included. */
export function routesFrom(start: PlaceId, range: number, may: Obstacles): Map<PlaceId, Route> {
  const routes = new Map<PlaceId, Route>([[start, { length: 0, places: [start] }]]);
  const queue = [start];
  for (const here of queue) {
    if (here !== start && may.cross?.(here) === false) continue;
    const route = routes.get(here) as Route;
    for (const next of may.neighbours?.(here) ?? neighboursOf(here)) {
      const length = route.length + (areaOf(next) === areaOf(here) ? 0 : 1);
      if (length > range || length >= (routes.get(next)?.length ?? Infinity) || !may.enter(next)) continue;
      routes.set(next, { length, places: [...route.places, next] });
      queue.push(next);
    }
  }
  return routes;
}
