// Assassinate Leaders, which follows a lost battle. The Terror token of that name is among the effects.
import { copy, type Flow, type Option, shuffled, textOf } from '../../../engine';
import { ROLES } from '../../battle/types';
import type { FactionId, LeaderId } from '../../ids';
import { isLeader, leader } from '../../leaders';
import { actionField, ask, choice, offer, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Use } from '../../table/hooks';
import { knowsDead, leaderState } from '../../table/leaders';
import { removeOne } from '../../table/lists';
import type { BattleReport } from '../../table/state';
import type { Table } from '../../table/table';
import { drawTraitorCards } from '../../table/traitors';
import { say } from '../../text';
import { murder } from './harms';
import { lostBy } from './played-cards';

export interface Assassinations {
  /** The Traitor cards that have been revealed for it, which can never be used again. */
  revealed: LeaderId[];
  /** How many of them, the latest, are yet to be set aside and replaced. */
  owed: number;
  /** An ordinary traitor call has ended the power. */
  forfeited: boolean;
}

declare module '../../table/state' {
  interface Memory {
    assassinations?: Assassinations;
  }
}

declare module '../../view/types' {
  interface Pieces {
    assassinations?: Assassinations;
  }
}

function record(t: Table): Readonly<Assassinations> {
  return t.state.memory.assassinations ?? { revealed: [], owed: 0, forfeited: false };
}

function note(t: Table, changes: Partial<Assassinations>): void {
  t.state.memory.assassinations = { ...record(t), ...changes };
}

/** The winner and the disc that it played, if public facts allow an assassination (MORI-27, MORI-31). */
function opening(t: Table, use: Use, report: BattleReport): { faction: FactionId; played: LeaderId } | null {
  const { winner } = report.outcome;
  if (!winner || !lostBy(report, use) || ROLES.some((role) => report[role].traitorCalledBy)) return null;
  const { faction, plan } = report[winner];
  const { revealed, forfeited } = record(t);
  const spent = forfeited || revealed.some((id) => leader(id).faction === faction);
  return spent || !plan.leader || report.outcome[winner].killedBy ? null : { faction, played: plan.leader };
}

function assassinationPrompt(t: Table, by: FactionId, faction: FactionId, played: LeaderId): Spec {
  const targets = t
    .of(by)
    .traitors.filter((id) => isLeader(id) && leader(id).faction === faction && id !== played)
    .map((id): Option => ({
      id,
      label: say.leader(id),
      hint: knowsDead(t, by, id) ? 'Already dead, so it pays nothing.' : `Pays ${say.spice(leader(id).strength)}.`,
    }));
  const none = targets.length === 0 && 'You hold no Traitor card for another leader of theirs.';
  return {
    kind: 'assassinate',
    title: `You lost. Assassinate a leader of ${say.faction(faction)}?`,
    help: 'You can do so once against each faction. A new Traitor card replaces this one in the Mentat Pause.',
    rule: 'MORI-27',
    discreet: true,
    fallback: { action: 'pass' },
    fields: [
      actionField([
        offer('reveal', 'Reveal a Traitor card', none, () => [choice('leader', 'Leader', targets, { of: 'leader' })]),
        { id: 'pass', label: none ? 'Continue' : 'Keep it hidden' },
      ]),
    ],
  };
}

function* assassinate(t: Table, by: FactionId, id: LeaderId): Flow {
  removeOne(t.of(by).traitors, id);
  note(t, { revealed: [...record(t).revealed, id], owed: record(t).owed + 1 });
  t.log(`${say.faction(by)} revealed the Traitor card of ${say.leader(id)}.`, {
    rule: 'MORI-27',
  });
  const target = leaderState(t, id);
  if (!target.dead) return yield* murder(t, by, id, 'MORI-28');
  target.secret = null;
  t.log(`${say.leader(id)} was already dead, so nothing was paid.`, { rule: 'MORI-28' });
}

function replaceCards(t: Table, { by }: Use): void {
  const { revealed, owed } = record(t);
  if (owed === 0) return;
  note(t, { owed: 0 });
  t.state.traitorDeck = shuffled(t.draw('traitors'), t.state.traitorDeck);
  const drawn = drawTraitorCards(t, by, owed);
  const spent = say.list(revealed.slice(-owed).map((id) => `the Traitor card of ${say.leader(id)}`));
  t.log(`${say.faction(by)} set aside ${spent} for good, and drew ${say.count(drawn.length, 'new Traitor card')}.`, {
    rule: 'MORI-30',
  });
  for (const id of drawn)
    t.tell([by], `${say.faction(by)} drew the Traitor card of ${say.leader(id)}.`, { rule: 'MORI-30' });
}

export const assassinateLeaders: Advantage = {
  id: 'assassinate-leaders',
  name: 'Assassinate Leaders',
  text: 'When you lose to a leader who survives, you may reveal the Traitor card of another leader of that faction: it dies, and you collect its strength. You can do so once against each faction, and never after calling a traitor.',
  rule: 'MORI-27',
  advanced: true,
  on: {
    *battleRevenge(t, use, report) {
      const open = opening(t, use, report);
      if (!open) return;
      const answer = yield* ask(use.by, () => assassinationPrompt(t, use.by, open.faction, open.played));
      if (answer.action === 'reveal') yield* assassinate(t, use.by, textOf(answer, 'leader'));
    },
    battleEnded(t, { by }, report) {
      if (record(t).forfeited || !ROLES.some((role) => report[role].traitorCalledBy === by)) return;
      note(t, { forfeited: true });
      t.log(`Having called a traitor, ${say.faction(by)} can assassinate no more.`, { rule: 'MORI-31' });
    },
    traitorsOwed: replaceCards,
  },
  modify: {
    retiredTraitors: (t, _use, retired) => [...retired, ...record(t).revealed],
    pieces: (t, _use, pieces) => ({ ...pieces, assassinations: copy(record(t)) }),
  },
};
