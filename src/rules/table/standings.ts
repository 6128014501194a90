// How each faction stood as each turn ended. It holds their spice, so it is shown only once the game is over (SECRET-10).
import { realForces, size, stacksOf } from './forces';
import { sum } from './lists';
import { extraStrongholds, strongholdsOf } from './strongholds';
import type { Table } from './table';

/** Each list has a figure for each faction, in the order of their circles. */
export interface Standing {
  turn: number;
  spice: number[];
  /** On Arrakis. */
  forces: number[];
  strongholds: number[];
}

declare module './state' {
  interface Memory {
    standings?: Standing[];
  }
}

export function noteStanding(t: Table): void {
  const { factions, state } = t;
  (state.memory.standings ??= []).push({
    turn: state.turn,
    spice: factions.map((each) => t.of(each).spice),
    forces: factions.map((each) => sum(stacksOf(t, each).map((stack) => size(realForces(stack))))),
    strongholds: factions.map((each) => strongholdsOf(t, each).length + extraStrongholds(t, each).length),
  });
}
