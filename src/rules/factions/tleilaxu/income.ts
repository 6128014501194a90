import type { Question } from '../../../engine';
import type { FactionId } from '../../ids';
import type { Advantage } from '../../table/faction';
import { announce, isCancelled } from '../../table/karama';
import { amountOf, receive } from '../../table/spice';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { addTo, dealings } from './dealings';

declare module '../../table/hooks' {
  interface Questions {
    /** Whether a free revival by this faction would earn the Tleilaxu their fee. */
    earnsForFreeRevival: Question<{ faction: FactionId }, boolean>;
  }
}

const FEE = 1;

function earnsFee(t: Table, faction: FactionId): boolean {
  return t.query('earnsForFreeRevival', { faction }, !dealings(t).earnedFrom.includes(faction));
}

export const revivalIncome: Advantage = {
  id: 'revival-income',
  name: 'Revival income',
  text: 'What other factions pay to revive goes to you, and the bank pays you 1 spice for each faction that takes a free revival.',
  rule: 'TLX-20',
  earns: 'revival',
  lostFor: 'phase',
  on: {
    paying(t, { advantage, by }, { reason, faction, legs, secret }) {
      if (reason !== 'revival' || faction === by || isCancelled(t, advantage, faction)) return;
      for (const leg of legs) leg.to = by;
      const text = `${say.faction(by)} received the ${say.spice(amountOf(legs))}.`;
      if (secret) t.tell([faction, by], text, { rule: 'TLX-20' });
      else t.log(text, { rule: 'TLX-20' });
    },
    *revivedFree(t, { advantage, by }, { faction }) {
      if (!earnsFee(t, faction) || isCancelled(t, advantage, faction)) return;
      addTo(t, 'earnedFrom', faction);
      const whose = faction === by ? 'their own free revival' : `the free revival of ${say.faction(faction)}`;
      t.log(`${say.faction(by)} received ${say.spice(FEE)} for ${whose}.`, { rule: 'TLX-21' });
      yield* receive(t, by, FEE, 'fee');
    },
  },
  modifyAny: {
    revivalProfits(t, use, uses, { faction, free, paid }) {
      const earns = (paid && faction !== use.by) || (free && earnsFee(t, faction));
      return earns ? [...uses, { ...use, about: faction }] : uses;
    },
  },
};

export const gholaCardIncome: Advantage = {
  id: 'ghola-card-income',
  name: 'Income from the Ghola card',
  text: 'The bank pays you 1 spice whenever anyone plays Tleilaxu Ghola.',
  rule: 'TLX-22',
  lostFor: 'use',
  on: {
    *revivedByCard(t, use, { card }) {
      const fee = `${say.spice(FEE)} for ${say.card(card)}`;
      if (!(yield* announce(t, use, `${say.faction(use.by)} will receive ${fee}`))) return;
      t.log(`${say.faction(use.by)} received ${fee}.`, { rule: 'TLX-22' });
      yield* receive(t, use.by, FEE, 'fee');
    },
  },
};
