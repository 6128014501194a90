// The Ambassadors that deal in cards and secrets.
import { type Flow, pick, textOf } from '../../../../engine';
import type { CardId } from '../../../cards/catalog';
import type { FactionId, LeaderId } from '../../../ids';
import { ask, type Spec } from '../../../table/asking';
import { notePutBack, topSeenBy } from '../../../table/card-notes';
import {
  cardField,
  cardsField,
  cardsIn,
  discard,
  drawCard,
  glimpse,
  hasRoom,
  pileUp,
  showCards,
  takeFromDeck,
} from '../../../table/hands';
import { freeCards, spendable } from '../../../table/ledger';
import { without } from '../../../table/lists';
import { declarePurchase, presentBill } from '../../../table/purchases';
import { alone, receive, spend } from '../../../table/spice';
import type { Table } from '../../../table/table';
import { noteTraitors } from '../../../table/traitors';
import { say } from '../../../text';
import type { Visit } from './visit';

/** A Traitor card or Face Dancer that the Harkonnen Ambassador showed. Its holder may have changed it since. */
export interface Sighting {
  by: FactionId;
  holder: FactionId;
  leader: LeaderId;
  turn: number;
}

declare module '../../../table/state' {
  interface Memory {
    traitorsSeen?: Sighting[];
  }
}

const CARD_PRICE = 3;

export function seeHand(t: Table, { beneficiary, entrant }: Visit): boolean {
  const { hand } = t.of(entrant);
  if (hand.length === 0) return false;
  t.log(`${say.faction(beneficiary)} saw the cards of ${say.faction(entrant)}.`, { rule: 'ECAZ-19' });
  glimpse(t, beneficiary, (cards) => `${say.faction(entrant)} held ${cards}.`, hand.toSorted(), 'ECAZ-19');
  showCards(t, entrant, hand, [beneficiary]);
  return true;
}

export function seeTraitor(t: Table, { beneficiary, entrant }: Visit): boolean {
  const { traitors, calledTraitors } = t.of(entrant);
  const { callsTraitors } = t.sheet(entrant);
  const held = callsTraitors ? traitors : without(traitors, calledTraitors);
  if (held.length === 0) return false;
  const leader = pick(t.draw('ambassador-traitor'), held);
  const what = callsTraitors ? 'a Traitor card' : 'a Face Dancer';
  t.log(`${say.faction(beneficiary)} saw ${what} of ${say.faction(entrant)}.`, { rule: 'ECAZ-25' });
  t.tell([beneficiary, entrant], `It was ${say.leader(leader)}.`, { rule: 'ECAZ-25' });
  noteTraitors(t, [leader], entrant, [beneficiary]);
  (t.state.memory.traitorsSeen ??= []).push({ by: beneficiary, holder: entrant, leader, turn: t.state.turn });
  return true;
}

export function* sellCards(t: Table, { beneficiary }: Visit): Flow<boolean> {
  const held = freeCards(t, beneficiary);
  if (held.length === 0) return false;
  const prompt: Spec = {
    kind: 'ambassador-sell',
    title: `Discard any cards, and gain ${say.spice(CARD_PRICE)} for each`,
    rule: 'ECAZ-21',
    fields: [cardsField('Discard', held, 0, held.length)],
  };
  const sold = cardsIn(yield* ask(beneficiary, () => prompt, 'solid'));
  if (sold.length === 0) return false;
  const amount = CARD_PRICE * sold.length;
  t.log(`${say.faction(beneficiary)} discarded ${say.list(sold.map(say.card))} for ${say.spice(amount)}.`, {
    rule: 'ECAZ-21',
  });
  yield* receive(t, beneficiary, amount, 'token');
  yield* discard(t, beneficiary, sold);
  return true;
}

export function* swapCard(t: Table, { beneficiary }: Visit): Flow<boolean> {
  const held = freeCards(t, beneficiary);
  if (held.length === 0) return false;
  const prompt: Spec = {
    kind: 'ambassador-swap',
    title: 'Discard a card, and draw another',
    rule: 'ECAZ-26',
    // Skipping a hand of several cards would show that they are all alike.
    discreet: held.length > 1,
    fields: [cardField(held)],
  };
  const card = textOf<CardId>(yield* ask(beneficiary, () => prompt, 'solid'), 'card');
  t.log(`${say.faction(beneficiary)} discarded ${say.card(card)} to draw another card.`, { rule: 'ECAZ-26' });
  yield* discard(t, beneficiary, card);
  yield* drawCard(t, beneficiary, 'ECAZ-26');
  return true;
}

export function* buyCard(t: Table, { beneficiary }: Visit): Flow<boolean> {
  if (!hasRoom(t, beneficiary) || spendable(t, beneficiary) < CARD_PRICE) return false;
  const seenBy = topSeenBy(t);
  const card = takeFromDeck(t);
  if (!card) return false;
  // It waits on the deck while others may step in.
  t.state.treachery.cards.unshift(card);
  notePutBack(t, 'top', card, seenBy);
  if ((yield* declarePurchase(t, beneficiary, card)).stopped) {
    takeFromDeck(t);
    yield* pileUp(t, [{ faction: beneficiary, card }], false);
    return true;
  }
  const shares = yield* presentBill(t, beneficiary, alone(CARD_PRICE));
  const deed = shares ? `paid ${say.spice(CARD_PRICE)} for` : 'took';
  t.log(`${say.faction(beneficiary)} ${deed} the top Treachery card.`, { rule: 'ECAZ-27' });
  if (shares) yield* spend(t, beneficiary, shares, 'token');
  return yield* drawCard(t, beneficiary, 'ECAZ-27');
}
