import type { Flow } from '../../engine';
import type { FactionId } from '../ids';
import type { Seating } from '../setup';
import { say } from '../text';
import { chooseLosses } from './force-fields';
import { combined, describeForces, type Detachment, size, transfer, transfersOf } from './forces';
import type { Table } from './table';

export const STORM_WARNING = 'The storm will take half of these forces, rounded up.';

/** STORM-13. */
export function stormOrder(seats: readonly Seating[], sector: number): FactionId[] {
  const circles = seats.toSorted((a, b) => a.circle - b.circle);
  return [...circles.filter((each) => each.circle > sector), ...circles.filter((each) => each.circle <= sector)].map(
    (each) => each.faction,
  );
}

export function stormByDeck(t: Table): boolean {
  return t.query('stormByDeck', {}, t.options['storm-deck-always'] === true);
}

/** Those of the victims whose powers halve what the storm is about to take. */
export function* sheltered(t: Table, victims: FactionId[]): Flow<FactionId[]> {
  const coming = { victims, halved: [] };
  yield* t.emit('stormComing', coming);
  return coming.halved;
}

/** What the storm takes of a group: all of it, or half rounded up as its owner chooses. */
export function* stormToll(
  t: Table,
  faction: FactionId,
  group: readonly Detachment[],
  halved: boolean,
): Flow<Detachment[]> {
  if (!halved) return [...group];
  return yield* chooseLosses(t, faction, group, Math.ceil(size(combined(group)) / 2), 'to the storm', 'FRE-14');
}

/** Takes the storm's toll from a group that is entering it, and gives back those who get through. */
export function* braveStorm(
  t: Table,
  faction: FactionId,
  group: readonly Detachment[],
  halved: boolean,
  rule: string,
): Flow<Detachment[]> {
  const lost = yield* stormToll(t, faction, group, halved);
  t.log(`${say.faction(faction)} lost ${describeForces(t, faction, combined(lost))} on entering the storm.`, { rule });
  yield* transfer(t, 'storm', transfersOf(faction, lost, 'tanks'));
  return group.map(({ place, normal, elite }) => {
    const toll = combined(lost.filter((each) => each.place === place));
    return { place, normal: normal - toll.normal, elite: elite - toll.elite };
  });
}

/** The same for a group that moves or rides in, whose halving can still be cancelled (OPT-9). */
export function* crossStorm(t: Table, faction: FactionId, group: readonly Detachment[]): Flow<Detachment[]> {
  const halved = yield* sheltered(t, [faction]);
  return yield* braveStorm(t, faction, group, halved.includes(faction), 'OPT-9');
}
