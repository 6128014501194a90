import type { Flow } from '../../../engine';
import type { PlaceId } from '../../board/board';
import { type AreaId, areaOf } from '../../board/location';
import { type Obstacles, type Route, routesFrom } from '../../board/routes';
import type { FactionId } from '../../ids';
import type { Relies } from '../../table/hooks';
import { distinct } from '../../table/lists';
import { adjacency } from '../../table/locations';
import { inStorm, isFull, occupiesCity } from '../../table/occupancy';
import type { Stack } from '../../table/state';
import { present, type Table } from '../../table/table';

const ORNITHOPTER_RANGE = 3;

declare module '../../table/state' {
  interface Go {
    /** The range of the next move, which nothing extends (RCARD-26). */
    fixedRange?: number;
  }
}

/** One stack's way to one place. */
export interface Leg extends Route, Relies {
  throughStorm: boolean;
  /** It is open only to a group with a starred force. */
  needsElite: boolean;
}

function hasOrnithopters(t: Table, faction: FactionId): boolean {
  if (!t.options['ornithopters-from-phase-start']) return occupiesCity(t, faction);
  return present(t.state.shipping, 'Shipment and Movement').hadCity.includes(faction);
}

/** Its range before any power changes it. */
export function ownRange(t: Table, { faction, advisors }: Stack): number {
  return !advisors && hasOrnithopters(t, faction) ? ORNITHOPTER_RANGE : 1;
}

/** How far a stack can go, and what is in its way. Beyond the `usual` range it relies on advantages. */
export interface Gait extends Relies {
  usual: number;
  range: number;
  needsElite: boolean;
  obstacles(throughStorm: boolean): Required<Obstacles>;
}

export function gaitOf(t: Table, stack: Stack, origins = 1): Gait {
  const { faction, place, advisors } = stack;
  const own = ownRange(t, stack);
  const { range, uses, needsElite = false } = t.query('range', { faction }, { range: own, uses: [] });
  const extra = t.query('extraRange', { faction }, 0);
  const fixed = t.state.shipping?.go?.fixedRange;
  const extended = (base: number): number => fixed ?? t.query('extendedRange', { faction, origins }, base) + extra;

  const closedAt = closures(t, faction, areaOf(place));

  const full = new Map<AreaId, boolean>();
  const cross = (each: PlaceId): boolean => {
    const area = areaOf(each);
    if (!full.has(area)) full.set(area, closedAt(area) !== undefined || (!advisors && isFull(t, faction, area)));
    return !full.get(area);
  };
  return {
    usual: extended(own),
    range: extended(range),
    uses,
    needsElite,
    obstacles: (throughStorm) => ({
      enter: (each) => throughStorm || !inStorm(t, each),
      cross,
      neighbours: adjacency(t),
    }),
  };
}

/** Why forces that start in one area may not move into or through another. */
export function closures(t: Table, faction: FactionId, from: AreaId): (area: AreaId) => string | undefined {
  return (area) => (area === from ? undefined : t.query('closedToMoves', { faction, area }, undefined));
}

/** Gives others their chance to close the way of a declared move, and says whether it is still open (CHOAM-24). */
export function* wayStaysOpen(
  t: Table,
  faction: FactionId,
  routes: readonly (readonly PlaceId[])[],
  title: string,
): Flow<boolean> {
  const entered = routes.map((places) => distinct(places.map(areaOf)).slice(1));
  const areas = distinct(entered.flat());
  yield* t.emit('moveEntering', { faction, areas, title });
  return areas.every((area) => !t.query('closedToMoves', { faction, area }, undefined));
}

/** Everywhere that a stack can go in one move (MOVE-2 to MOVE-8), by a way that avoids the storm if there is one. */
export function reachOf(t: Table, stack: Stack, origins = 1): Map<PlaceId, Leg> {
  const { faction, place } = stack;
  const legs = new Map<PlaceId, Leg>();
  if (inStorm(t, place)) return legs;
  const { usual, range, uses, needsElite, obstacles } = gaitOf(t, stack, origins);
  const entersStorm = t.query('stormEntry', { faction, by: 'move' }, null) !== null;
  for (const throughStorm of entersStorm ? [false, true] : [false]) {
    for (const [to, { length, places }] of routesFrom(place, range, obstacles(throughStorm))) {
      if (to === place || legs.has(to)) continue;
      const far = length > usual;
      legs.set(to, { length, places, throughStorm, uses: far ? uses : [], needsElite: far && needsElite });
    }
  }
  return legs;
}
