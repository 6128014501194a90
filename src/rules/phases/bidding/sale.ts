import { type Flow, textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { ask, choice, offer, type Spec } from '../../table/asking';
import { cardField, gainCard, recognizeLot } from '../../table/hands';
import { karamasInHand, playKarama } from '../../table/karama';
import { isBeyondMeans } from '../../table/ledger';
import { means, pledgeFields, type Shares, sharesOf, spend } from '../../table/spice';
import type { Auction, Bid, Lot } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

export function* closeLot(t: Table, auction: Auction, lot: Lot, card: CardId, buyer: FactionId | null): Flow {
  auction.lot = null;
  for (const faction of t.factions) t.of(faction).orders.lotLimit = null;
  if (buyer) recognizeLot(t, buyer);
  for (const faction of t.factions) delete t.of(faction).knownIfSeen;
  yield* t.emit('lotClosed', { card, lot, buyer });
}

export function* awardLot(t: Table, auction: Auction, lot: Lot, buyer: FactionId): Flow {
  const card = present(auction.row.shift(), 'lot');
  auction.sold++;
  t.tell([buyer], `${say.faction(buyer)} received ${say.card(card)}.`, { rule: 'BID-8' });
  yield* gainCard(t, buyer, card, lot.seenBy);
  yield* closeLot(t, auction, lot, card, buyer);
  yield* t.emit('lotTaken', { buyer, card });
  yield* t.emit('cardBought', { buyer });
}

export function restartLot(t: Table, lot: Lot, rule: string): void {
  Object.assign(lot, { number: ++t.state.clocks, bid: null, last: null, passed: [] });
  t.log('All bids were void, and the same card was offered afresh.', { rule });
}

function paymentPrompt(t: Table, { by, amount }: Bid, discreet: boolean): Spec {
  const spice = offer('spice', say.spice(amount), means(t, by) < amount && 'You cannot pay that much.', () =>
    pledgeFields(t, by),
  );
  const fields = [choice('with', 'Pay with', [spice, ...cardField(karamasInHand(t, by)).options])];
  return {
    kind: 'pay-bid',
    title: `Pay for the card that you won at ${say.spice(amount)}`,
    rule: 'KARAMA-15',
    discreet,
    fields,
  };
}

/** Settles how the winner pays: with these shares of spice, with a Karama, or not at all (KARAMA-15, KARAMA-18). */
function* settle(t: Table, bid: Bid): Flow<Shares | 'karama' | 'void'> {
  const { by, amount } = bid;
  let card = karamasInHand(t, by).find((each) => each === bid.karama);
  if (!card && !isBeyondMeans(bid)) return bid;
  // A gift or a pledge may since have brought the bid within the winner's means.
  if (isBeyondMeans(bid) && means(t, by) >= amount) card = undefined;

  for (let cancelled = false; ; cancelled = true, card = undefined) {
    if (!card) {
      if (means(t, by) < amount && karamasInHand(t, by).length === 0) return 'void';
      const answer = yield* ask(by, () => paymentPrompt(t, bid, cancelled && t.discreet), 'solid');
      if (answer.with === 'spice') return sharesOf(t, by, amount, answer);
      card = textOf<CardId>(answer, 'with');
    }
    if (yield* playKarama(t, by, card, 'in place of paying', 'KARAMA-15')) return 'karama';
  }
}

export function* sellLot(t: Table, auction: Auction, lot: Lot, standing: Bid): Flow {
  // The bid still shows, but no longer holds back the spice and the card that are about to pay for it.
  const bid = { ...standing };
  Object.assign(standing, { own: 0, pledged: 0, karama: null });
  t.log(`${say.faction(bid.by)} won the card at ${say.spice(bid.amount)}.`, { rule: 'BID-7' });
  const payment = yield* settle(t, bid);
  if (payment === 'void') return restartLot(t, lot, 'KARAMA-18');
  if (payment !== 'karama') yield* spend(t, bid.by, payment, 'auction');
  yield* awardLot(t, auction, lot, bid.by);
}
