import type { Flow } from '../../engine';
import type { CardId } from '../cards/catalog';
import type { FactionId } from '../ids';
import { handLimit, hasRoom } from './hands';
import { standingBid } from './ledger';
import { after } from './lists';
import type { Auction, AuctionMethod, Consignment, Lot } from './state';
import { present, type Table } from './table';

export const METHOD_NAMES: Record<AuctionMethod, string> = {
  normal: 'Normal bidding',
  'once-around': 'Once Around',
  silent: 'Silent auction',
};

export function cardOnSale({ row }: Auction, lot: Lot): CardId {
  return lot.consigned?.card ?? present(row[0], 'lot');
}

/** It has room for the card, or holds it already (RICH-26). */
export function mayWin(t: Table, { consigned }: Lot, faction: FactionId): boolean {
  return hasRoom(t, faction) || (consigned?.source === 'hand' && consigned.seller === faction);
}

/** Whether it has room besides the place that it keeps for a card that it may be about to win (RICH-50). */
export function hasSpareRoom(t: Table, faction: FactionId): boolean {
  return t.of(faction).hand.length + (standingBid(t, faction) ? 1 : 0) < handLimit(t, faction);
}

/** Who opens the next lot of normal bidding (BID-3). */
export function nextOpener(t: Table, { lastOpener }: Auction): FactionId | undefined {
  return (lastOpener ? after(t.state.order, lastOpener) : t.state.order).find((faction) => hasRoom(t, faction));
}

export type Terms = { method: 'normal' | 'silent' } | { method: 'once-around'; clockwise: boolean };

function circuitOf(t: Table, auction: Auction, terms: Terms, seller: FactionId | undefined): FactionId[] {
  const { order } = t.state;
  if (terms.method === 'silent') return [...order];
  if (terms.method === 'once-around')
    return after(terms.clockwise ? t.factions.toReversed() : t.factions, present(seller, 'seller'));
  const at = order.indexOf(present(nextOpener(t, auction) ?? seller, 'opener'));
  return [...order.slice(at), ...order.slice(0, at)];
}

/** Opens the bidding on a faction's card, or else on the first of the row. */
export function openLot(
  t: Table,
  auction: Auction,
  terms: Terms,
  consigned: Consignment | null,
  seenBy: FactionId[],
): Flow {
  const { method } = terms;
  const circuit = circuitOf(t, auction, terms, consigned?.seller);
  const opener = present(circuit[0], 'opener');
  const lot: Lot = {
    number: ++t.state.clocks,
    opener,
    seenBy,
    bid: null,
    method,
    consigned,
    circuit,
    goes: [],
    sealed: [],
    passed: [],
  };
  clearBids(t, lot);
  auction.lot = lot;
  if (method === 'normal') auction.lastOpener = opener;
  return t.emit('lotOpened', { card: cardOnSale(auction, lot), lot });
}

export function clearBids(t: Table, lot: Lot): void {
  const goes = lot.circuit.filter((faction) => lot.method !== 'silent' || mayWin(t, lot, faction));
  Object.assign(lot, { bid: null, goes, sealed: [], passed: [] });
}

/** Puts a faction's card up for auction. */
export function consign(t: Table, consigned: Consignment, terms: Terms): Flow {
  const seenBy = consigned.source === 'cache' ? [...t.state.order] : [];
  return openLot(t, present(t.state.auction, 'auction'), terms, consigned, seenBy);
}
