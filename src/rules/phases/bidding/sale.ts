import { type Flow, textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { ask, choice, offer, type Spec } from '../../table/asking';
import { notePutBack } from '../../table/card-notes';
import { cardField, gainCard, handOver, hasRoom, keepsNotes, pileUp, recognizeLot } from '../../table/hands';
import { karamasInHand, playKarama } from '../../table/karama';
import { isBeyondMeans } from '../../table/ledger';
import { removeOne } from '../../table/lists';
import { cardOnSale, clearBids } from '../../table/lots';
import { declarePurchase, presentBill, type Purchase } from '../../table/purchases';
import { payee, reason, type Why } from '../../table/reasons';
import {
  legsOf,
  means,
  pay,
  type Payment,
  pledgeFields,
  type Shares,
  sharesOf,
  spend,
  veilIncome,
} from '../../table/spice';
import type { Auction, AuctionMethod, Bid, Consignment, Lot } from '../../table/state';
import { present, type Table } from '../../table/table';
import { say } from '../../text';

function* closeLot(t: Table, auction: Auction, lot: Lot, card: CardId, buyer: FactionId | null): Flow {
  auction.lot = null;
  for (const faction of t.factions) t.of(faction).orders.lotLimit = null;
  if (buyer) recognizeLot(t, buyer);
  for (const faction of t.factions) delete t.of(faction).knownIfSeen;
  yield* t.emit('lotClosed', { card, lot, buyer });
}

/** RICH-26. */
function winsBack({ consigned }: Lot, buyer: FactionId): boolean {
  return consigned?.source === 'hand' && consigned.seller === buyer;
}

function deliver(t: Table, auction: Auction, { consigned, seenBy }: Lot, card: CardId, buyer: FactionId): Flow {
  if (consigned?.source === 'hand') return handOver(t, consigned.seller, buyer, card, seenBy);
  removeOne(consigned ? t.state.cache.cards : auction.row, card);
  if (!consigned) auction.sold++;
  return gainCard(t, buyer, card, consigned ? 'all' : seenBy);
}

export function* awardLot(t: Table, auction: Auction, lot: Lot, buyer: FactionId): Flow {
  const card = cardOnSale(auction, lot);
  if (winsBack(lot, buyer)) {
    t.log(`${say.faction(buyer)} kept their own card.`, { rule: 'RICH-26' });
    return yield* closeLot(t, auction, lot, card, buyer);
  }
  t.tell([buyer], `${say.faction(buyer)} received ${say.card(card)}.`, { rule: 'BID-8' });
  yield* deliver(t, auction, lot, card, buyer);
  yield* closeLot(t, auction, lot, card, buyer);
  yield* t.emit('lotTaken', { buyer, card, lot });
  yield* t.emit('cardBought', { buyer });
}

/** Gives powers their chance against a purchase. If one stops it, the lot is discarded and over. */
export function* declareLotPurchase(t: Table, auction: Auction, lot: Lot, buyer: FactionId): Flow<Purchase> {
  const [card, { consigned }] = [cardOnSale(auction, lot), lot];
  const seller = consigned?.seller ?? null;
  if (winsBack(lot, buyer)) return { buyer, card, seller, stopped: false, unearned: false };
  const purchase = yield* declarePurchase(t, buyer, card, seller);
  if (!purchase.stopped) return purchase;
  removeOne(consigned ? t.state.cache.cards : auction.row, card);
  if (!consigned) auction.sold++;
  // It is no longer its seller's to take back.
  yield* closeLot(t, auction, { ...lot, consigned: null }, card, null);
  yield* pileUp(t, [{ faction: buyer, card }], consigned !== null);
  return purchase;
}

export function restartLot(t: Table, lot: Lot, rule: string): void {
  lot.number = ++t.state.clocks;
  clearBids(t, lot);
  t.log('All bids were void, and the same card was offered afresh.', { rule });
}

function paymentPrompt(t: Table, { by, amount }: Bid, discreet: boolean): Spec {
  const spice = offer('spice', say.spice(amount), means(t, by) < amount && 'You cannot pay that much.', () =>
    pledgeFields(t, by),
  );
  const cards = cardField(karamasInHand(t, by)).options.map((each) => ({
    ...each,
    hint: 'As a Karama, in place of all the spice.',
  }));
  const fields = [choice('with', 'Pay with', [spice, ...cards])];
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

/** RICH-19 to RICH-22. A share that the seller does not get is paid as for an ordinary lot. */
function paySeller(t: Table, buyer: FactionId, shares: Shares, { seller, source }: Consignment): Flow {
  const legs = legsOf(t, buyer, shares);
  const excepted = t.advanced && t.allyOf(buyer) === seller;
  if (buyer !== seller) {
    // The seller's share has a leg even when it is nothing, because the split between allies is secret (ALLY-11).
    if (excepted && shares.pledged === 0) legs.push({ from: seller, to: 'bank', amount: 0 });
    for (const leg of legs) if (!excepted || leg.from !== seller) leg.to = seller;
    t.log(
      `The price was owed to ${say.faction(seller)}${excepted ? ', apart from any share that they supplied' : ''}.`,
      {
        rule: excepted ? 'RICH-21' : 'RICH-19',
      },
    );
  }
  const payment: Payment = { reason: 'auction', faction: buyer, legs, sale: { seller, source } };
  if (excepted) veilIncome(payment, seller, [buyer, seller]);
  return pay(t, payment);
}

const ENDINGS: Record<AuctionMethod, [text: string, rule: string]> = {
  normal: ['All others who could bid had passed since the highest bid', 'BID-7'],
  'once-around': ['The highest bid, after one go each', 'RICH-14'],
  silent: ['The highest sealed bid, with a tie going by storm order', 'RICH-16'],
};

function saleReasons(t: Table, lot: Lot, { by, amount }: Bid): ReturnType<Why> {
  const full = t.others(by).filter((faction) => !hasRoom(t, faction));
  const seller = lot.consigned?.seller;
  return [
    reason(...ENDINGS[lot.method], say.spice(amount)),
    full.length > 0 && reason(`${say.factions(full)} had no room for a card`, 'BID-1'),
    seller && seller !== by
      ? reason(`The price is due to ${say.faction(seller)}, who sold the card`, 'RICH-19')
      : payee(t, by, 'auction', 'BID-8'),
  ];
}

function* sellLot(t: Table, auction: Auction, lot: Lot, standing: Bid): Flow {
  // The bid still shows, but no longer holds back the spice and the card that are about to pay for it.
  const bid = { ...standing };
  Object.assign(standing, { own: 0, pledged: 0, karama: null });
  t.log(`${say.faction(bid.by)} won the card at ${say.spice(bid.amount)}.`, {
    rule: 'BID-7',
    why: () => saleReasons(t, lot, bid),
    cue: { type: 'sale' },
  });
  const { stopped, unearned } = yield* declareLotPurchase(t, auction, lot, bid.by);
  if (stopped) return;
  const payment = yield* settle(t, bid);
  if (payment === 'void') return restartLot(t, lot, 'KARAMA-18');
  const terms = { atAuction: true, wonBack: winsBack(lot, bid.by) };
  const shares = payment !== 'karama' && (yield* presentBill(t, bid.by, payment, terms));
  if (shares && lot.consigned && !unearned) yield* paySeller(t, bid.by, shares, lot.consigned);
  else if (shares) yield* spend(t, bid.by, shares, unearned ? 'seized' : 'auction');
  yield* awardLot(t, auction, lot, bid.by);
}

export function* returnRow(t: Table, auction: Auction): Flow {
  const row = auction.row.splice(0);
  t.state.treachery.cards.unshift(...row);
  const seenBy = auction.lot?.seenBy.filter((each) => keepsNotes(t, each)) ?? [];
  if (row[0]) notePutBack(t, 'top', row[0], seenBy);
  t.log(
    `${auction.lot ? 'Nobody bid' : 'Every hand was full'}, so ${say.count(row.length, 'card')} went back on the deck.`,
    { rule: 'BID-9' },
  );
  if (auction.lot) yield* closeLot(t, auction, auction.lot, present(row[0], 'lot'), null);
}

/** Nobody has a go left. */
export function endLot(t: Table, auction: Auction, lot: Lot): Flow {
  if (lot.bid) return sellLot(t, auction, lot, lot.bid);
  return lot.consigned ? closeLot(t, auction, lot, lot.consigned.card, null) : returnRow(t, auction);
}
