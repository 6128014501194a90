import { type Answer, type ChoiceField, type Field, type Flow, textOf } from '../../engine';
import type { FactionId, LeaderId } from '../ids';
import { leader } from '../leaders';
import { say } from '../text';
import type { Why } from '../view/types';
import { choice, offer } from './asking';
import { forcesField, forcesIn } from './force-fields';
import { combined, describeForces, type Detachment, offBoard, size, transfer, transfersOf } from './forces';
import type { Questions } from './hooks';
import type { Revivable } from './revival-hooks';
import { deadLeaders, leaderState, reviveLeader } from './leaders';
import { present, type Table } from './table';

export const REVIVAL_LIMIT = 3;
const REVIVAL_PRICE = 2;

/** REVIVE-2 and REVIVE-3. */
export function revivalRates(t: Table, faction: FactionId): Questions['revivalRates']['result'] {
  const prices = { normal: REVIVAL_PRICE, elite: REVIVAL_PRICE };
  return t.query('revivalRates', { faction }, { prices, elitesPerTurn: t.advanced ? 1 : Infinity });
}

/** The forces in the Tanks that could come back now. */
export function revivableForces(t: Table, faction: FactionId): Detachment {
  const tanks = offBoard(t, faction, 'tanks');
  const elitesLeft = revivalRates(t, faction).elitesPerTurn - t.of(faction).revived.elite;
  return { ...tanks, elite: Math.min(tanks.elite, elitesLeft) };
}

/** Those of them that could come back without being paid for. */
export function freelyRevivable(t: Table, faction: FactionId): Detachment {
  const forces = revivableForces(t, faction);
  return revivalRates(t, faction).elitesNeverFree ? { ...forces, elite: 0 } : forces;
}

/** A dead leader, as it would be revived for this faction. A ghola belongs to no cycle, so it is never due. */
export function revivableAs(t: Table, id: LeaderId, faction: FactionId): Revivable {
  const { deaths, holder, gholaOf } = leaderState(t, id);
  return {
    id,
    label: say.leader(id),
    price: leader(id).strength,
    due: holder === faction && !gholaOf && deaths <= t.of(faction).cycle,
    revive: () => reviveLeader(t, id, faction),
  };
}

export function revivables(t: Table, faction: FactionId): Revivable[] {
  const leaders = deadLeaders(t, faction).map((id) => revivableAs(t, id, faction));
  return t.query('revivables', { faction }, leaders);
}

function revivable(t: Table, faction: FactionId, id: string): Revivable {
  return present(
    revivables(t, faction).find((each) => each.id === id),
    `dead leader "${id}"`,
  );
}

/** Brings forces from the Tanks to the reserves. `how` ends the line of the log. */
export function raiseForces(
  t: Table,
  faction: FactionId,
  group: readonly Detachment[],
  how: string,
  rule: string,
  why?: Why,
): Flow {
  const forces = combined(group);
  t.of(faction).revived.elite += forces.elite;
  t.log(`${say.faction(faction)} revived ${describeForces(t, faction, forces)} ${how}.`, { rule, why });
  return transfer(t, 'revival', transfersOf(faction, group, 'reserves'));
}

/** The same by a card or power, with all that follows from it. They are `bought` if the faction itself paid. */
export function* reviveForces(
  t: Table,
  faction: FactionId,
  group: readonly Detachment[],
  how: string,
  rule: string,
  { bought = false } = {},
): Flow {
  const forces = combined(group);
  yield* raiseForces(t, faction, group, how, rule);
  yield* t.emit('forcesRevived', { faction, forces, ...(bought && { bought: forces }) });
}

/** The choice that a card or power gives: up to `most` forces or one of these leaders, free and outside the limits. */
export function extraRevivalField(
  t: Table,
  faction: FactionId,
  most: number,
  dead = revivables(t, faction),
): ChoiceField | null {
  const leaders = dead.filter((each) => !each.barred);
  const forces = freelyRevivable(t, faction);
  if (size(forces) === 0 && leaders.length === 0) return null;
  const whom = (): Field[] => [
    choice(
      'leader',
      'Leader',
      leaders.map(({ id, label }) => ({ id, label })),
      { of: 'leader' },
    ),
  ];
  return choice('revive', 'Revive', [
    offer('forces', 'Forces', size(forces) === 0 && 'You have no forces that can be revived.', () => [
      forcesField(t, faction, [forces], { max: Math.min(most, size(forces)) }),
    ]),
    offer('leader', 'A leader', leaders.length === 0 && 'You have no leader that can be revived.', whom),
  ]);
}

export function* reviveExtra(t: Table, faction: FactionId, answer: Answer, rule: string): Flow {
  if (answer.revive === 'forces') return yield* reviveForces(t, faction, forcesIn(answer, 'tanks'), 'at no cost', rule);
  const chosen = revivable(t, faction, textOf(answer, 'leader'));
  chosen.revive();
  t.log(`${say.faction(faction)} revived ${chosen.label} at no cost.`, { rule });
  yield* t.emit('leaderRevived', { faction, leader: chosen.id });
}
