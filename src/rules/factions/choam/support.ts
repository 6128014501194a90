import { type Answer, type FreeAction, numberOf } from '../../../engine';
import { ROLES } from '../../battle/types';
import type { FactionId } from '../../ids';
import { armyOf, currentBattle, undecidedSide } from '../../table/armies';
import { ask, freeAction, type Spec, spiceField } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { announce } from '../../table/karama';
import { spendable } from '../../table/ledger';
import { sum } from '../../table/lists';
import { amountOf, pay, setPledge } from '../../table/spice';
import type { BattleReport, Side } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

declare module '../../table/state' {
  interface Battle {
    /** The faction that may pay for its ally's support. */
    backer?: FactionId;
    /** What it did pay, and for whom. */
    backing?: { faction: FactionId; amount: number };
  }
}

/** Each side's payer, and half of what it paid apart from the earner's own spice (CHOAM-35 to CHOAM-37). */
function sharesOf(t: Table, earner: FactionId, report: BattleReport): { faction: FactionId; amount: number }[] {
  if (['traitor', 'double-traitor'].includes(report.outcome.decidedBy)) return [];
  const { backing } = currentBattle(t);
  return ROLES.map((role) => report[role])
    .filter(({ faction }) => faction !== earner)
    .map(({ faction, plan }) => {
      const paid = plan.spice - (backing?.faction === faction ? backing.amount : 0);
      return { faction, amount: Math.floor(paid / 2) };
    });
}

export const supportIncome: Advantage = {
  id: 'support-income',
  name: 'Income from battles',
  text: 'You receive half of the spice, rounded down, with which each other faction supports its forces, unless a traitor is called.',
  rule: 'CHOAM-35',
  advanced: true,
  lostFor: 'battle',
  on: {
    *battleIncome(t, use, report) {
      const shares = sharesOf(t, use.by, report);
      const total = sum(shares.map((each) => each.amount));
      const income = `${say.spice(total)} of the support`;
      if (total === 0 || !(yield* announce(t, use, `${say.faction(use.by)} will receive ${income}`))) return;
      t.log(`${say.faction(use.by)} received ${income}.`, { rule: 'CHOAM-35' });
      for (const { faction, amount } of shares)
        yield* pay(t, { reason: 'support-share', faction, legs: [{ from: 'bank', to: use.by, amount }] });
    },
  },
};

/** The side that the faction's ally leads, while it has yet to seal its plan. */
function planningAlly(t: Table, faction: FactionId): Side | undefined {
  const ally = t.allyOf(faction);
  const side = ally ? undecidedSide(t, ally) : undefined;
  return side?.plan ? undefined : side;
}

/** The most support that the side seems able to use. Everyone sees what follows, so a No-Field is one force (RICH-32). */
function needOf(t: Table, side: Side): number {
  return sum(armyOf(t, side, true).troops.map((troop) => (troop.needsSupport ? troop.count : 0)));
}

function offerSpec(t: Table, by: FactionId, side: Side, least: number): Omit<Spec, 'kind'> {
  const most = t.of(by).pledge + spendable(t, by);
  return {
    title: `Pay for the support of ${say.faction(side.faction)}`,
    help: 'Only you two see the offer. Their plan uses it before their own spice, and what it does not use comes back to you.',
    rule: 'CHOAM-50',
    fields: [{ ...spiceField('Offer in all', least, most), initial: least }],
  };
}

function makeOffer(t: Table, by: FactionId, ally: FactionId, answer: Answer): void {
  const amount = numberOf(answer, 'amount');
  setPledge(t, by, amount);
  t.tell(
    [by, ally],
    `${say.faction(by)} offered ${amount > 0 ? say.spice(amount) : 'nothing'} for the support of ${say.faction(ally)}.`,
    {
      rule: 'CHOAM-50',
    },
  );
}

function raiseAction(t: Table, by: FactionId): FreeAction[] {
  const side = t.state.battle?.backer === by && planningAlly(t, by);
  if (!side || spendable(t, by) === 0) return [];
  const spec = { kind: 'raise-support', ...offerSpec(t, by, side, t.of(by).pledge + 1) } as const;
  return [freeAction(spec, (answer) => makeOffer(t, by, side.faction, answer))];
}

export const allySupport: Advantage = {
  id: 'ally-support',
  name: "Supporting the ally's forces",
  text: "You may pay any part of the spice that supports your ally's forces in a battle.",
  rule: 'CHOAM-50',
  advanced: true,
  alliance: 'for-ally',
  lostFor: 'battle',
  on: {
    *battleCommand(t, use, battle) {
      const { by } = use;
      const side = planningAlly(t, by);
      if (!side || needOf(t, side) === 0) return;
      // The right is announced before any offer is made, so that nobody learns whether there is one.
      const title = `${say.faction(by)} may pay for the support of ${say.faction(side.faction)}`;
      if (!(yield* announce(t, use, title))) return;
      battle.backer = by;
      const prompt = (): Spec => ({ kind: 'offer-support', discreet: t.discreet, ...offerSpec(t, by, side, 0) });
      makeOffer(t, by, side.faction, yield* ask(by, prompt));
    },
    paying(t, { by }, { reason, faction, legs }) {
      const amount = amountOf(legs.filter((leg) => leg.from === by));
      if (reason !== 'support' || faction === by || amount === 0) return;
      currentBattle(t).backing = { faction, amount };
      t.log(`${say.faction(by)} paid ${say.spice(amount)} of that support.`, { rule: 'CHOAM-50' });
    },
    battleDecided: (t, { by }) => setPledge(t, by, 0),
  },
  modify: { actions: (t, { by }, actions) => [...actions, ...raiseAction(t, by)] },
};
