import { type Flow, shuffled } from '../../../engine';
import { planCards } from '../../battle/resolve';
import { opposite, type Role, ROLES } from '../../battle/types';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { AUDITOR } from '../../leaders';
import { currentBattle } from '../../table/armies';
import { ask, confirm, saidYes, type Spec, yesOrNo } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { glimpse, showCards } from '../../table/hands';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { spendable } from '../../table/ledger';
import { without } from '../../table/lists';
import { pay } from '../../table/spice';
import type { BattleReport, ByFaction } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

declare module '../../table/state' {
  interface Battle {
    /** What each faction has discarded since the reveal, which tells a played card from a second copy of it. */
    discarded?: ByFaction<CardId[]>;
  }
}

export function noteDiscard(t: Table, { faction, card }: { faction: FactionId; card: CardId }): void {
  const { battle } = t.state;
  if (battle?.revealed) ((battle.discarded ??= {})[faction] ??= []).push(card);
}

/** The side's hand, less the copies that it played and has kept (CHOAM-41). */
export function unplayedCards(t: Table, report: BattleReport, role: Role): CardId[] {
  const { faction, plan } = report[role];
  return without(t.of(faction).hand, without(planCards(plan), currentBattle(t).discarded?.[faction] ?? []));
}

/** Shows the viewer so many of those cards, drawn at random. */
export function inspect(
  t: Table,
  viewer: FactionId,
  report: BattleReport,
  role: Role,
  most: number,
  rule: string,
): void {
  const { faction } = report[role];
  const unplayed = unplayedCards(t, report, role);
  const seen = shuffled(t.draw('audit'), unplayed).slice(0, most);
  t.log(`${say.faction(viewer)} saw ${say.count(seen.length, 'card')} in the hand of ${say.faction(faction)}.`, {
    rule,
  });
  for (const party of [viewer, faction])
    glimpse(
      t,
      party,
      (cards) => `${say.faction(viewer)} saw ${cards} in the hand of ${say.faction(faction)}.`,
      seen,
      rule,
    );
  showCards(t, faction, [...without(t.of(faction).hand, unplayed), ...seen], [viewer]);
}

/** CHOAM-42. */
function* buysOff(t: Table, auditing: FactionId, faction: FactionId, price: () => number): Flow<boolean> {
  const prompt = (): Spec =>
    yesOrNo({
      kind: 'stop-audit',
      title: `${say.faction(auditing)} will see ${say.count(price(), 'card')} of your hand, at random`,
      help: 'The cards that you played in this battle are left out.',
      rule: 'CHOAM-42',
      discreet: t.discreet,
      yes: `Pay them ${say.spice(price())} instead`,
      no: 'Let them look',
      blocked: spendable(t, faction) < price() ? `You cannot pay ${say.spice(price())}.` : undefined,
    });
  if (!saidYes(yield* ask(faction, prompt, 'solid'))) return false;
  t.log(`${say.faction(faction)} paid ${say.faction(auditing)} ${say.spice(price())} to stop the audit.`, {
    rule: 'CHOAM-42',
  });
  yield* pay(t, { reason: 'fee', faction, legs: [{ from: faction, to: auditing, amount: price() }] });
  return true;
}

function* holdAudit(t: Table, use: Use, report: BattleReport, role: Role, most: number): Flow {
  const { faction } = report[role];
  const count = (): number => Math.min(most, unplayedCards(t, report, role).length);
  if (count() === 0) return;
  const question = {
    kind: 'audit',
    title: `Audit ${say.faction(faction)}?`,
    help: `You see ${say.count(count(), 'card')} of their hand, unless they pay you 1 spice for each.`,
    rule: 'CHOAM-40',
    yes: 'Audit them',
    no: 'Let it be',
    usually: 'yes',
  } as const;
  if (!(yield* confirm(use.by, question))) return;
  if (!(yield* announce(t, use, `${say.faction(use.by)} will audit ${say.faction(faction)}`))) return;
  if (count() === 0 || (yield* buysOff(t, use.by, faction, count))) return;
  inspect(t, use.by, report, role, most, 'CHOAM-40');
}

export const audit: Advantage = {
  id: 'audit',
  name: 'The audit',
  text: "After a battle that the Auditor led, see 2 of the opponent's cards, or 1 if he died. They may pay you 1 spice a card instead.",
  rule: 'CHOAM-40',
  advanced: true,
  lostFor: 'battle',
  on: {
    cardDiscarded: (t, _use, discarded) => noteDiscard(t, discarded),
    *battleAudit(t, use, report) {
      const role = ROLES.find((each) => report[each].faction === use.by && report[each].plan.leader === AUDITOR);
      if (role) yield* holdAudit(t, use, report, opposite(role), report.outcome[role].killedBy ? 1 : 2);
    },
  },
};

export const auditor: Advantage = {
  id: 'auditor',
  name: 'The Auditor',
  text: 'You have a sixth leader, whom you may revive in any turn. He is never captured or made a ghola.',
  rule: 'CHOAM-39',
  advanced: true,
  modify: {
    revivables: (_t, _use, dead) => dead.map((each) => (each.id === AUDITOR ? { ...each, due: true } : each)),
  },
};
