// Whose go it is on the open lot, by each method of bidding.
import type { FactionId } from '../../ids';
import { mayWin } from '../../table/lots';
import type { NextStep } from '../../table/stages';
import type { Auction, Lot } from '../../table/state';
import { present, type Table } from '../../table/table';
import { bidMenu, spendGo } from './bids';
import { endLot, restartLot } from './sale';
import { silentStep } from './silent';

function mayBid(t: Table, lot: Lot, faction: FactionId): boolean {
  if (faction === lot.bid?.by || lot.passed.includes(faction) || !mayWin(t, lot, faction)) return false;
  // Once Around, the seller can only outbid (RICH-14).
  return lot.method === 'normal' || faction !== lot.consigned?.seller || lot.bid !== null;
}

export function lotStep(t: Table, auction: Auction, lot: Lot): NextStep {
  if (lot.bid && !mayWin(t, lot, lot.bid.by)) return () => restartLot(t, lot, 'BID-10');
  if (lot.method === 'silent' && !lot.bid) return silentStep(t, auction, lot);
  if (!lot.goes.some((faction) => mayBid(t, lot, faction))) return () => endLot(t, auction, lot);
  const next = present(lot.goes[0], 'bidder');
  // A skipped go is spent, so that making room afterwards cannot take the next faction's go away (BID-10).
  return mayBid(t, lot, next) ? [bidMenu(t, auction, lot, next)] : () => spendGo(lot, next);
}
