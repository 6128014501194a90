// The two moments of every purchase of a Treachery card at which a power can step in (NEXUS-89).
import type { Flow } from '../../engine';
import type { CardId } from '../cards/catalog';
import type { FactionId } from '../ids';
import type { Shares } from './spice';
import type { Table } from './table';

export interface Purchase {
  readonly buyer: FactionId;
  readonly card: CardId;
  readonly seller: FactionId | null;
  /** The card is to be discarded, and nobody pays. */
  stopped: boolean;
  /** The price goes to the bank, whoever would earn it. */
  unearned: boolean;
}

export interface Bill {
  readonly buyer: FactionId;
  readonly price: number;
  readonly atAuction: boolean;
  /** The card is the buyer's own, which it has won back. */
  readonly wonBack: boolean;
  /** Null once the price has been waived. */
  shares: Shares | null;
}

declare module './hooks' {
  interface Events {
    /** It has not yet been said how the card is paid for. */
    purchaseDeclared: Purchase;
    /** It is about to be paid for in spice. */
    priceDue: Bill;
  }
}

export function* declarePurchase(
  t: Table,
  buyer: FactionId,
  card: CardId,
  seller: FactionId | null = null,
): Flow<Purchase> {
  const purchase = { buyer, card, seller, stopped: false, unearned: false };
  yield* t.emit('purchaseDeclared', purchase);
  return purchase;
}

/** Gives the shares that are really to be paid, or null if none are. */
export function* presentBill(
  t: Table,
  buyer: FactionId,
  { own, pledged }: Shares,
  { atAuction = false, wonBack = false } = {},
): Flow<Shares | null> {
  const bill: Bill = { buyer, price: own + pledged, atAuction, wonBack, shares: { own, pledged } };
  yield* t.emit('priceDue', bill);
  return bill.shares;
}
