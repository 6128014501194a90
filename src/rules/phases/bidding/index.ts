import type { Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { hasRoom, takeFromDeck } from '../../table/hands';
import { after } from '../../table/lists';
import type { NextStep, Stage } from '../../table/stages';
import type { Auction, Lot } from '../../table/state';
import { present, type Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { bidMenu } from './bids';
import { closeLot, restartLot, sellLot } from './sale';

function* dealRow(t: Table): Flow {
  const eligible = t.factions.filter((faction) => hasRoom(t, faction));
  const row = eligible.flatMap(() => takeFromDeck(t) ?? []);
  t.state.auction = { row, sold: 0, lastOpener: null, lot: null };
  if (row.length > 0) yield* t.emit('rowDrawn', { row });
  const text =
    eligible.length === 0
      ? 'Every hand was full, so no card was auctioned.'
      : `${say.count(row.length, 'card')} went up for auction.`;
  t.log(text, { rule: 'BID-2' });
}

function* openLot(t: Table, auction: Auction, opener: FactionId): Flow {
  const seenBy: FactionId[] = [];
  yield* t.emit('lotComing', { row: auction.row, seenBy });
  const lot: Lot = { number: ++t.state.clocks, opener, seenBy, bid: null, last: null, passed: [] };
  Object.assign(auction, { lot, lastOpener: opener });
  t.log(`Card ${auction.sold + 1} of ${auction.sold + auction.row.length} came up for bid.`, { rule: 'BID-3' });
  yield* t.emit('lotOpened', { card: present(auction.row[0], 'lot'), lot });
}

function* returnRow(t: Table, auction: Auction): Flow {
  const row = auction.row.splice(0);
  t.state.treachery.cards.unshift(...row);
  t.log(
    `${auction.lot ? 'Nobody bid' : 'Every hand was full'}, so ${say.count(row.length, 'card')} went back on the deck.`,
    { rule: 'BID-9' },
  );
  if (auction.lot) yield* closeLot(t, auction, auction.lot, present(row[0], 'lot'), null);
}

function mayBid(t: Table, lot: Lot, faction: FactionId): boolean {
  return faction !== lot.bid?.by && !lot.passed.includes(faction) && hasRoom(t, faction);
}

function nextTurn(t: Table, auction: Auction, lot: Lot): NextStep {
  const next = lot.last ? present(after(t.state.order, lot.last)[0], 'bidder') : lot.opener;
  // A skipped turn is spent, so that making room afterwards cannot take the next faction's turn away (BID-10).
  return mayBid(t, lot, next) ? [bidMenu(t, auction, lot, next)] : () => void (lot.last = next);
}

function auctionStep(t: Table): NextStep {
  const auction = present(t.state.auction, 'auction');
  const { lot, lastOpener } = auction;
  if (auction.row.length === 0) return null;
  if (!lot) {
    const opener = (lastOpener ? after(t.state.order, lastOpener) : t.state.order).find((faction) =>
      hasRoom(t, faction),
    );
    return () => (opener ? openLot(t, auction, opener) : returnRow(t, auction));
  }
  const { bid } = lot;
  if (bid && !hasRoom(t, bid.by)) return () => restartLot(t, lot, 'BID-10');
  if (t.factions.some((faction) => mayBid(t, lot, faction))) return nextTurn(t, auction, lot);
  return () => (bid ? sellLot(t, auction, lot, bid) : returnRow(t, auction));
}

/** Without this, a power of the phase would have no moment after the last sale, or when there is no lot. */
function offerLastCall(t: Table): Flow {
  return offerReactions(t, { at: 'auction-end' }, () => 'Bidding is about to end', 'BID-2');
}

function closeAuction(t: Table): void {
  t.state.auction = null;
  for (const faction of t.factions) Object.assign(t.of(faction).orders, { lotLimit: null, passAllLots: false });
}

export const bidding: Stage[] = [
  { name: 'deal', once: dealRow },
  { name: 'lots', repeat: auctionStep },
  { name: 'last-call', once: offerLastCall },
  { name: 'close', once: closeAuction },
];
