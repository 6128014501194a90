import { type Answer, type Field, fill, type Flow, type Menu, textOf } from '../../engine';
import type { FactionId } from '../ids';
import { actionField, choice, menu, offer, type Spec } from '../table/asking';
import { forcesField, forcesIn } from '../table/force-fields';
import { combined, size } from '../table/forces';
import type { Revivable, RevivalTerms } from '../table/hooks';
import { spendable } from '../table/ledger';
import { range, without } from '../table/lists';
import { REVIVAL_PRICE, revivable, revivableForces, revivables, reviveForces } from '../table/revivals';
import { alone, spend } from '../table/spice';
import { deciding, menusOrNothing, type Stage } from '../table/stages';
import type { Table } from '../table/table';
import { say } from '../text';

const REVIVAL_LIMIT = 3;

/** The terms, less what the faction has used this turn and cut to what lies in its Tanks. */
function termsLeft(t: Table, faction: FactionId): RevivalTerms {
  const usual = { limit: REVIVAL_LIMIT, free: t.sheet(faction).freeRevivals, mayBuy: true, lingers: false };
  const terms = t.query('revivalTerms', { faction }, usual);
  const used = t.of(faction).revived.forces;
  const limit = Math.min(
    (terms.mayBuy ? terms.limit : Math.min(terms.limit, terms.free)) - used,
    size(revivableForces(t, faction)),
  );
  return { ...terms, limit, free: Math.max(0, Math.min(terms.free - used, limit)) };
}

function priceOf(terms: RevivalTerms, count: number): number {
  return Math.max(0, count - terms.free) * REVIVAL_PRICE;
}

function forcesWithin(t: Table, faction: FactionId, terms: RevivalTerms, budget: number, min: number): Field[] {
  const max = Math.min(terms.limit, terms.free + Math.floor(budget / REVIVAL_PRICE));
  if (max === 0) return [];
  const field = forcesField(t, faction, [revivableForces(t, faction)], {
    min,
    max,
    prices: range(0, max).map((count) => priceOf(terms, count)),
  });
  // Elites first: they cost the same, and only one a turn can return.
  return [{ ...field, initial: fill({ ...field, groups: field.groups.toReversed() }, Math.max(min, terms.free)) }];
}

function leaderFault(t: Table, faction: FactionId, candidate: Revivable): string | false {
  if (t.of(faction).revived.leader) return 'You have revived a leader this turn.';
  if (!candidate.due) return 'It must wait until your other leaders have died as often.';
  return candidate.price > spendable(t, faction) && `It costs ${say.spice(candidate.price)}.`;
}

function revivalPrompt(t: Table, faction: FactionId): Spec {
  const terms = termsLeft(t, faction);
  const budget = spendable(t, faction);
  const dead = revivables(t, faction);
  const onlyForces = forcesWithin(t, faction, terms, budget, 1);
  const leaders = [
    offer('none', 'No leader', onlyForces.length === 0 && 'You can revive no forces.', () => onlyForces),
    ...dead.map((each) => ({
      ...offer(each.id, each.label, leaderFault(t, faction, each), () =>
        forcesWithin(t, faction, terms, budget - each.price, 0),
      ),
      hint: say.spice(each.price),
      price: each.price,
    })),
  ];
  const fields = (): Field[] => [
    choice('leader', 'Leader', leaders, { of: 'leader', ...(onlyForces.length > 0 && { initial: 'none' }) }),
    choice(
      'then',
      'Afterwards',
      [
        { id: 'done', label: 'I am done' },
        { id: 'more', label: 'Keep deciding' },
      ],
      { initial: 'done' },
    ),
  ];
  const leaderDue = !t.of(faction).revived.leader && dead.some((each) => each.due);
  return {
    kind: 'revive',
    title: 'Revive from the Tanks',
    help: `You may revive ${say.count(terms.limit, 'force')}, ${terms.free} of them free. Each other costs ${say.spice(REVIVAL_PRICE)}.`,
    rule: 'REVIVE-1',
    // Skipping a faction that could revive if only it had the spice would show that it has none.
    discreet: terms.lingers || terms.limit > 0 || leaderDue,
    fallback: { action: terms.free > 0 ? 'revive' : 'done' },
    ...(terms.free > 0 && t.of(faction).orders.takeFreeRevivals && { standing: { action: 'revive', then: 'more' } }),
    fields: [
      actionField([
        offer(
          'revive',
          'Revive',
          leaders.every((each) => each.blocked) && 'There is nothing that you can revive and pay for.',
          fields,
        ),
        { id: 'done', label: 'Revive nothing more' },
      ]),
    ],
  };
}

function* revive(t: Table, faction: FactionId, answer: Answer): Flow {
  const { revived } = t.of(faction);
  const group = forcesIn(answer, 'tanks');
  const count = size(combined(group));
  const terms = termsLeft(t, faction);
  const price = priceOf(terms, count);
  if (count > 0) {
    revived.forces += count;
    yield* reviveForces(t, faction, group, price > 0 ? `for ${say.spice(price)}` : 'for free', 'REVIVE-2');
    yield* spend(t, faction, alone(price), 'revival');
    if (terms.free > 0) yield* t.emit('revivedFree', { faction });
  }
  if (answer.leader === 'none') return;
  const chosen = revivable(t, faction, textOf(answer, 'leader'));
  revived.leader = true;
  chosen.revive();
  t.log(`${say.faction(faction)} revived ${chosen.label} for ${say.spice(chosen.price)}.`, { rule: 'REVIVE-4' });
  yield* spend(t, faction, alone(chosen.price), 'revival');
}

function* open(t: Table, factions: readonly FactionId[]): Flow {
  for (const faction of factions) yield* t.emit('revivalOpened', { faction });
}

function revivalMenu(t: Table, faction: FactionId): Menu<FactionId> {
  return menu(faction, revivalPrompt(t, faction), function* (answer) {
    if (answer.action === 'revive') yield* revive(t, faction, answer);
    if (answer.then === 'more') return;
    yield* t.emit('revivalFinished', { faction });
    const opened = deciding(t);
    t.state.finished.push(faction);
    yield* open(t, without(deciding(t), opened));
  });
}

export const revival: Stage[] = [
  { name: 'open', once: (t) => open(t, deciding(t)) },
  { name: 'revivals', repeat: (t) => menusOrNothing(deciding(t).map((faction) => revivalMenu(t, faction))) },
];
