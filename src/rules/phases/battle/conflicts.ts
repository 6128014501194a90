import { type PlaceId, POLAR_SINK } from '../../board/board';
import { type AreaId, areaOf, isWorld } from '../../board/location';
import { routesFrom } from '../../board/routes';
import type { FactionId } from '../../ids';
import { inStorm, sideOf } from '../../table/occupancy';
import { offworldStacks } from '../../table/offworld';
import type { Table } from '../../table/table';

export interface Conflict {
  area: AreaId;
  factions: [FactionId, FactionId];
}

/** BATTLE-1, BATTLE-2 and OPT-8, for two places in one area. */
function inContact(t: Table, one: PlaceId, other: PlaceId): boolean {
  if (inStorm(t, one)) return one === other && t.options['battles-under-storm'] === true;
  return one === other || routesFrom(one, 0, { enter: (place) => !inStorm(t, place) }).has(other);
}

/** The members of a faction's side that can fight this enemy there, in storm order (ECAZ-34, ECAZ-37). */
export function engaged(
  t: Table,
  pending: readonly Conflict[],
  area: AreaId,
  faction: FactionId,
  enemy: FactionId,
): FactionId[] {
  const members = isWorld(area) ? [faction] : sideOf(t, faction);
  const fights = (member: FactionId): boolean =>
    pending.some((each) => each.area === area && each.factions.includes(member) && each.factions.includes(enemy));
  return t.state.order.filter((member) => members.includes(member) && fights(member));
}

/** Every battle that is waiting to be fought, wherever it is. */
export function conflicts(t: Table): Conflict[] {
  const fighters = [...t.state.stacks, ...offworldStacks(t)]
    .filter((stack) => !stack.advisors)
    .map(({ faction, place }) => ({ faction, place, area: areaOf(place) }));
  const found = new Map<string, Conflict>();
  for (const one of fighters) {
    for (const other of fighters) {
      const { area } = one;
      if (area !== other.area || area === POLAR_SINK || one.faction >= other.faction) continue;
      if (t.allyOf(one.faction) === other.faction || !inContact(t, one.place, other.place)) continue;
      found.set(`${area}/${one.faction}/${other.faction}`, { area, factions: [one.faction, other.faction] });
    }
  }
  return [...found.values()];
}
