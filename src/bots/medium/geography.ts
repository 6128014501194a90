import {
  type AreaId,
  areaOf,
  CITIES,
  isInSector,
  type PlaceId,
  placesOf,
  routesFrom,
  SECTORS,
  type Stack,
} from '../../rules/reference';
import type { Mind } from './mind';

const distances = new Map<AreaId, Map<AreaId, number>>();

/** Borders to cross on an empty map. */
export function distanceBetween(from: AreaId, to: AreaId): number {
  let known = distances.get(to);
  if (!known) {
    const routes = placesOf(to).flatMap((start) => [...routesFrom(start, SECTORS, { enter: () => true })]);
    routes.sort(([, a], [, b]) => b.length - a.length);
    distances.set(to, (known = new Map(routes.map(([place, route]) => [areaOf(place), route.length]))));
  }
  return known.get(from) ?? Infinity;
}

export function holdsCity(stacks: readonly Stack[]): boolean {
  return stacks.some((stack) => !stack.advisors && CITIES.includes(areaOf(stack.place)));
}

/** How far the bot expects a later move to go. The move itself is chosen from its prompt. */
export function reachOf(mind: Mind, flying: boolean): number {
  return flying ? 3 : mind.seat === 'fremen' ? 2 : 1;
}

/** Where the bot expects that a group could move to. */
export function placesInReach(mind: Mind, start: PlaceId, range: number): PlaceId[] {
  const { sector } = mind.view.storm;
  if (isInSector(start, sector)) return [];
  const closed = mind.view.strongholds.filter((area) => {
    const others = mind.stacksIn(area).filter((stack) => !stack.advisors && stack.faction !== mind.seat);
    return new Set(others.map((stack) => stack.faction)).size > 1;
  });
  const enter = (place: PlaceId): boolean => !isInSector(place, sector) && !closed.includes(areaOf(place));
  return [...routesFrom(start, range, { enter }).keys()].slice(1);
}

/** Whether there is something in a place to go for, so that the size of the group matters. */
export function isPrize({ view }: Mind, place: PlaceId): boolean {
  const area = areaOf(place);
  return view.strongholds.includes(area) || (view.spice[place] ?? 0) > 0 || view.nextSpiceCard === area;
}
