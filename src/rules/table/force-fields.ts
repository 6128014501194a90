import { type Answer, type CountsField, countsOf, type Flow, type Group } from '../../engine';
import type { FactionId } from '../ids';
import { say } from '../text';
import { ask } from './asking';
import { combined, type Detachment, forceNames, isOnBoard, realForces, size, type Spot } from './forces';
import { FORCE_TYPES, type ForceType } from './state';
import type { Table } from './table';

type Kind = ForceType | 'no-field';

function groupId(spot: Spot, type: Kind): string {
  return isOnBoard(spot) ? `${spot}/${type}` : type;
}

/** Asks for some of these forces: by default at least one, and up to all. */
export function forcesField(
  t: Table,
  faction: FactionId,
  from: readonly Detachment[],
  more: Partial<CountsField> = {},
): CountsField {
  const groups: Group[] = [];
  for (const source of from) {
    const add = (kind: Kind, name: string, max: number): void => {
      const label = from.length > 1 ? `${name} ${say.inPlace(source.place)}` : name;
      if (max > 0) groups.push({ id: groupId(source.place, kind), label, max });
    };
    for (const type of FORCE_TYPES) add(type, forceNames(t, faction)[type], realForces(source)[type]);
    if (source.noField) add('no-field', 'No-Field token', 1);
  }
  return {
    type: 'counts',
    of: 'forces',
    key: 'forces',
    label: 'Forces',
    groups,
    min: 1,
    max: size(combined(from)),
    ...more,
  };
}

/** The forces that an answer names. Those that are off the board are taken to be in `pool`. */
export function forcesIn(answer: Answer, pool: 'reserves' | 'tanks' = 'reserves', key = 'forces'): Detachment[] {
  const byPlace = new Map<Spot, Detachment>();
  // Sorted, so that the order of the keys in an answer changes nothing.
  for (const [id, count] of Object.entries(countsOf(answer, key)).sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (count === 0) continue;
    const [type, place = pool] = id.split('/').reverse() as [Kind, Spot?];
    const detachment = byPlace.get(place) ?? { place, normal: 0, elite: 0 };
    detachment[type === 'no-field' ? 'normal' : type] += count;
    if (type === 'no-field') detachment.noField = true;
    byPlace.set(place, detachment);
  }
  return [...byPlace.values()];
}

/** The owner picks exactly `count` of these forces to lose. It is not asked if there is only one way. */
export function* chooseLosses(
  t: Table,
  faction: FactionId,
  from: readonly Detachment[],
  count: number,
  why: string,
  rule: string,
): Flow<Detachment[]> {
  const answer = yield* ask(
    faction,
    () => ({
      kind: 'choose-losses',
      title: `Choose ${say.count(count, 'force')} to lose ${why}`,
      rule,
      fields: [forcesField(t, faction, from, { min: count, max: count })],
    }),
    'solid',
  );
  return forcesIn(answer);
}
