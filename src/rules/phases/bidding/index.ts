import type { Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { hasRoom, takeFromDeck } from '../../table/hands';
import { range } from '../../table/lists';
import { nextOpener, openLot } from '../../table/lots';
import type { NextStep, Stage } from '../../table/stages';
import type { Auction } from '../../table/state';
import { present, type Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { lotStep } from './goes';
import { returnRow } from './sale';

function auctionOf(t: Table): Auction {
  return present(t.state.auction, 'auction');
}

function openAuction(t: Table): Flow {
  t.state.auction = { row: [], sold: 0, counted: 0, supplied: 0, lastOpener: null, lot: null };
  return t.emit('auctionOpening', t.state.auction);
}

function countLots(t: Table): Flow {
  auctionOf(t).counted = t.factions.filter((faction) => hasRoom(t, faction)).length;
  return t.emit('lotsCounted', auctionOf(t));
}

function* dealRow(t: Table): Flow {
  const { row, counted, supplied } = auctionOf(t);
  row.push(...range(1, counted - supplied).flatMap(() => takeFromDeck(t) ?? []));
  if (row.length > 0) yield* t.emit('rowDrawn', { row });
  if (counted === 0) return t.log('Every hand was full, so no card was auctioned.', { rule: 'BID-2' });
  const [origin, rule] = supplied > 0 ? [' from the deck', 'RICH-4'] : ['', 'BID-2'];
  t.log(`${say.count(row.length, 'card')}${origin} went up for auction.`, { rule });
}

function* openNext(t: Table, auction: Auction): Flow {
  const seenBy: FactionId[] = [];
  yield* t.emit('lotComing', { row: auction.row, seenBy });
  // A hand may have filled while a power was deciding.
  if (!nextOpener(t, auction)) return yield* returnRow(t, auction);
  t.log(`Card ${auction.sold + 1} of ${auction.sold + auction.row.length} came up for bid.`, { rule: 'BID-3' });
  yield* openLot(t, auction, { method: 'normal' }, null, seenBy);
}

function openLotStep(t: Table): NextStep {
  const auction = auctionOf(t);
  return auction.lot && lotStep(t, auction, auction.lot);
}

function rowStep(t: Table): NextStep {
  const auction = auctionOf(t);
  if (auction.row.length === 0) return null;
  return openLotStep(t) ?? (() => (nextOpener(t, auction) ? openNext(t, auction) : returnRow(t, auction)));
}

/** Without this, a power of the phase would have no moment after the last sale, or when there is no lot. */
function offerLastCall(t: Table): Flow {
  return offerReactions(t, { at: 'auction-end' }, () => 'Bidding is about to end', 'BID-2');
}

function closeAuction(t: Table): void {
  t.state.auction = null;
  for (const faction of t.factions) Object.assign(t.of(faction).orders, { lotLimit: null, passAllLots: false });
}

/** BID-15. */
export const bidding: Stage[] = [
  { name: 'open', once: openAuction },
  { name: 'opening-lot', repeat: openLotStep },
  { name: 'count', once: countLots },
  { name: 'early-lot', repeat: openLotStep },
  { name: 'deal', once: dealRow },
  { name: 'lots', repeat: rowStep },
  { name: 'row-sold', once: (t) => t.emit('rowSold', auctionOf(t)) },
  { name: 'late-lot', repeat: openLotStep },
  { name: 'last-call', once: offerLastCall },
  { name: 'close', once: closeAuction },
];
