import { CITIES, type PlaceId, POLAR_SINK } from '../board/board';
import { type AreaId, areaOf, isEnclosed, isInSector, isSite, isStronghold, isWorld } from '../board/location';
import type { FactionId } from '../ids';
import { areAdvisors, stacksIn } from './forces';
import { distinct } from './lists';
import { groundOf } from './locations';
import type { Table } from './table';

declare module './hooks' {
  interface Questions {
    controller: { query: { area: AreaId }; result: FactionId | null };
  }
}

export function inStorm(t: Table, place: PlaceId): boolean {
  return isInSector(groundOf(t, place), t.state.storm.sector);
}

/** The factions with a fighter in the area. */
export function occupants(t: Table, area: AreaId): FactionId[] {
  return distinct(
    stacksIn(t, area)
      .filter((stack) => !stack.advisors)
      .map((stack) => stack.faction),
  );
}

export function occupies(t: Table, faction: FactionId, area: AreaId): boolean {
  return t.state.stacks.some((stack) => stack.faction === faction && !stack.advisors && areaOf(stack.place) === area);
}

export function controls(t: Table, faction: FactionId, area: AreaId): boolean {
  return (
    occupies(t, faction, area) && occupants(t, area).every((each) => each === faction || each === t.allyOf(faction))
  );
}

/** The one faction to which an area belongs: its only occupant, or one that a power names (ECAZ-49). */
export function controller(t: Table, area: AreaId): FactionId | null {
  const [first = null, ...others] = occupants(t, area);
  return t.query('controller', { area }, others.length === 0 ? first : null);
}

export function occupiesCity(t: Table, faction: FactionId): boolean {
  return CITIES.some((city) => occupies(t, faction, city));
}

export function sideOf(t: Table, faction: FactionId): FactionId[] {
  return t.query('side', { faction }, [faction]);
}

/** Two other sides occupy this stronghold or site (SHIP-5). */
export function isFull(t: Table, faction: FactionId, area: AreaId): boolean {
  if (!isEnclosed(area)) return false;
  const own = sideOf(t, faction);
  const strangers = occupants(t, area).filter((each) => !own.includes(each));
  return distinct(strangers.map((each) => sideOf(t, each).toSorted().join())).length >= 2;
}

/** Whether the rules that keep allies apart would object to this faction's forces being here (ALLY-9). */
export function crowdsAlly(t: Table, faction: FactionId, area: AreaId, advisors: boolean): boolean {
  const ally = t.allyOf(faction);
  if (!ally || area === POLAR_SINK || isWorld(area) || sideOf(t, faction).includes(ally)) return false;
  const ignoreAdvisors = t.options['advisors-coexist-with-ally'] === true;
  if (ignoreAdvisors && advisors) return false;
  return stacksIn(t, area, ally).some((stack) => !(ignoreAdvisors && stack.advisors));
}

export interface Entry {
  /** The group comes as advisors. */
  advisors?: boolean;
  intoStorm?: boolean;
  besideAlly?: boolean;
}

/** Why forces may not end up in an area, whatever the storm. */
export function areaFault(t: Table, faction: FactionId, area: AreaId, entry: Entry = {}): string | undefined {
  const advisors = areAdvisors(t, faction, area, entry.advisors);
  if (!advisors && isFull(t, faction, area))
    return `Two other factions already occupy this ${isStronghold(area) ? 'stronghold' : 'location'}.`;
  if (!entry.besideAlly && crowdsAlly(t, faction, area, advisors)) return 'Your ally has forces there.';
  return t.query('barred', { faction, area }, undefined);
}

/** Why forces may not end up in a place, however they come (SHIP-11). It remembers areas, so make a new one for each prompt. */
export function entryFaults(t: Table, faction: FactionId, entry: Entry = {}): (place: PlaceId) => string | undefined {
  const byArea = new Map<AreaId, string | undefined>();
  return (place) => {
    // No power opens a site that the storm covers (DISC-27).
    if ((!entry.intoStorm || isSite(place)) && inStorm(t, place)) return 'The storm covers it.';
    const area = areaOf(place);
    if (!byArea.has(area)) byArea.set(area, areaFault(t, faction, area, entry));
    return byArea.get(area);
  };
}
