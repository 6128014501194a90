import { type Flow, textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { actionField, ask, offer, type Spec } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import { cardField, swapCards } from '../../table/hands';
import type { Use } from '../../table/hooks';
import { announce } from '../../table/karama';
import { canPlay, freeCards } from '../../table/ledger';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

declare module '../../table/state' {
  interface Memory {
    /** The latest turn whose swap has been used up. */
    swappedInTurn?: number;
  }
}

const NO_CARD = 'You have no card to give.';

/** Why the allies cannot swap now. This is public. */
export function swapFault(t: Table, faction: FactionId): string | undefined {
  if (t.state.memory.swappedInTurn === t.state.turn) return 'You have had your swap for this turn.';
  if (t.of(faction).hand.length === 0) return NO_CARD;
  return t.withAlly(faction).some((each) => t.of(each).hand.length === 0) ? 'Your ally has no card.' : undefined;
}

/** The ally's card, if it agrees. It answers without seeing the card on offer, which allies can talk about. */
function* askAlly(t: Table, by: FactionId, ally: FactionId): Flow<CardId | null> {
  const prompt = (): Spec => ({
    kind: 'answer-swap',
    title: `${say.faction(by)} offer to swap one card with you`,
    help: 'You see their card once you have both given one. Others learn only that you swapped.',
    rule: 'CHOAM-48',
    discreet: true,
    fields: [
      actionField([
        { id: 'refuse', label: 'Refuse' },
        offer('swap', 'Swap', freeCards(t, ally).length === 0 && NO_CARD, () => [cardField(freeCards(t, ally))]),
      ]),
    ],
  });
  const answer = yield* ask(ally, prompt, 'solid');
  return answer.action === 'swap' ? textOf<CardId>(answer, 'card') : null;
}

/** Says whether the ally agreed. */
export function* offerSwap(t: Table, use: Use, card: CardId): Flow<boolean> {
  const { by } = use;
  const ally = present(t.allyOf(by), 'ally');
  const both = say.factions([by, ally]);
  const returned = yield* askAlly(t, by, ally);
  if (!returned) {
    t.tell([by, ally], `${say.faction(ally)} refused to swap a card.`, { rule: 'CHOAM-48' });
    return false;
  }
  t.state.memory.swappedInTurn = t.state.turn;
  if (!(yield* announce(t, use, `${both} will swap a card`))) return true;
  // Neither card was shown, so either can have been played while the table waited.
  if (!canPlay(t, by, card) || !canPlay(t, ally, returned)) {
    t.log(`${both} did not swap, because one of the cards was gone.`, { rule: 'CHOAM-48' });
    return true;
  }
  t.log(`${both} swapped a card.`, { rule: 'CHOAM-48' });
  t.tell([by, ally], `${say.faction(by)} gave ${say.card(card)} for ${say.card(returned)}.`, { rule: 'CHOAM-48' });
  yield* swapCards(t, { faction: by, card }, { faction: ally, card: returned });
  return true;
}

export const cardSwap: Advantage = {
  id: 'card-swap',
  name: 'Swapping cards',
  text: 'Once a turn, as a phase ends, you and your ally may swap one Treachery card for one.',
  rule: 'CHOAM-48',
  alliance: 'for-ally',
  lostFor: 'use',
  modify: { trades: (t, use, trades) => (t.allyOf(use.by) ? { ...trades, swap: use } : trades) },
};
