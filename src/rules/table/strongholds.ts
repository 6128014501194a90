import { SHIELD_WALL, STRONGHOLDS } from '../board/board';
import { type AreaId, areaOf, isStronghold } from '../board/location';
import type { FactionId } from '../ids';
import { stacksOf } from './forces';
import { annexes } from './locations';
import { controller, controls, occupies } from './occupancy';
import type { Table } from './table';

/** The printed five, and those that stand on the map now. */
export function strongholdsInPlay(t: Table): AreaId[] {
  const offMap = annexes(t).map(({ place }) => areaOf(place));
  return [...STRONGHOLDS, ...offMap.filter(isStronghold)];
}

export function victoryStrongholds(t: Table): readonly AreaId[] {
  const worms = t.options['shield-wall-stronghold'] ?? Infinity;
  return [...strongholdsInPlay(t), ...(t.state.wormsSeen >= worms ? [SHIELD_WALL] : [])];
}

/** The strongholds that count for a faction in the victory check (WIN-5, OPT-5, ECAZ-49). */
export function strongholdsOf(t: Table, faction: FactionId): AreaId[] {
  const counts = t.options['contested-strongholds-count'] ? occupies : controls;
  const present = stacksOf(t, faction).map(({ place }) => areaOf(place));
  return victoryStrongholds(t).filter(
    (area) => present.includes(area) && counts(t, faction, area) && (controller(t, area) ?? faction) === faction,
  );
}

/** What else counts for it as a stronghold, each as a phrase (WIN-14). */
export function extraStrongholds(t: Table, faction: FactionId): string[] {
  return t.query('extraStrongholds', { faction }, []);
}

/** WIN-2 to WIN-4, OPT-2 and any rise under WIN-8. */
export function targets(t: Table): { alone: number; allied: number } {
  const alone = t.factions.length === 2 || t.options['two-factions-each'] ? 4 : 3;
  return { alone: alone + t.state.targetRise, allied: 4 + t.state.targetRise };
}
