// The ways to keep promises about bids (TRUTH-47 to TRUTH-68).
import type { FactionId } from '../../../ids';
import { handLimit } from '../../../table/hands';
import { isBeyondMeans, standingBid } from '../../../table/ledger';
import { sum } from '../../../table/lists';
import { allyPledge } from '../../../table/spice';
import type { Lot } from '../../../table/state';
import type { Table } from '../../../table/table';
import { lotsAreUncounted, mayStillBid, openLot, rowIsUndealt, cacheLotIsAhead, willHaveRoom } from '../occasions';
import { boundsOf, type Goal, goalsOf, type Purse, type Wish } from './goals';

/** A bid that is treated as winning. */
interface Win {
  amount: number;
  /** It is on the open lot. */
  now?: true;
  byKarama: boolean;
  byPledge: boolean;
}

function lotsToCome(t: Table): number {
  const { auction } = t.state;
  if (!rowIsUndealt(t)) return (auction?.row.length ?? 0) - (auction?.lot ? 1 : 0);
  if (!lotsAreUncounted(t)) return (auction?.counted ?? 0) - (auction?.supplied ?? 0);
  const bidders = t.factions.filter((each) => willHaveRoom(t, each)).length;
  return bidders - (auction?.supplied ?? 0) - (cacheLotIsAhead(t) ? 1 : 0);
}

/** Richese bid last, and only over another's bid (TRUTH-61). A Yes from before the lot may wait for one (TRUTH-68). */
function getsGo(t: Table, lot: Lot, faction: FactionId, goals: readonly Goal[]): boolean {
  const waits = lot.method === 'once-around' && lot.consigned?.seller === faction && !lot.bid;
  return mayStillBid(t, lot, faction) && (!waits || goals.every(({ want, attached }) => !want || attached));
}

/** Each set of bids that would do, the one that is done soonest first. */
function* bidSets(t: Table, faction: FactionId, goals: readonly Goal[]): Generator<Win[]> {
  const [lot, phaseGoals] = [openLot(t), goalsOf(goals, 'phase-bid')];
  const lotGoals = goalsOf(goals, 'lot-bid', 'richese-bid');
  const ordinary = lot?.consigned === null;
  const [here, phase, cache] = [boundsOf(lotGoals), boundsOf(phaseGoals), boundsOf(goalsOf(goals, 'early-cache-bid'))];
  if (phase.least > phase.most || cache.least > cache.most) return;
  const cached: Win[] = cache.least > 0 ? [{ amount: cache.least, byKarama: false, byPledge: false }] : [];

  const bidding = (least: number, byKarama = ordinary): Win[] | null => {
    if (least === 0) return [];
    const amount = Math.max(least, (lot?.bid?.amount ?? 0) + 1);
    const allowed =
      lot && getsGo(t, lot, faction, lotGoals) && amount <= Math.min(here.most, ordinary ? phase.most : Infinity);
    return allowed ? [{ amount, now: true, byKarama, byPledge: true }] : null;
  };
  const atOnce = (phase.least === 0 || ordinary) && bidding(Math.max(here.least, phase.least));
  if (atOnce) yield [...atOnce, ...cached];
  if (phase.least === 0 || lotsToCome(t) < 1) return;

  // A lot on which all pass ends the auction. What backs a rival's bid is a secret, so any such bid will do (TRUTH-56).
  const assured = !ordinary || (lot.bid !== null && (lot.bid.by !== faction || !isBeyondMeans(lot.bid)));
  const first = assured ? bidding(here.least) : bidding(Math.max(1, here.least), false);
  if (first) yield [...first, { amount: phase.least, byKarama: true, byPledge: true }, ...cached];
}

function hasRoomFor(t: Table, faction: FactionId, wins: number): boolean {
  const places = t.advantages.get('extra-card')?.owner === faction ? 2 : 1;
  const earlier = wins - 1 + (standingBid(t, faction)?.amount ? 1 : 0);
  const ownCard = openLot(t)?.consigned?.source === 'hand' && openLot(t)?.consigned?.seller === faction ? 1 : 0;
  return wins === 0 || t.of(faction).hand.length - ownCard + earlier * places < handLimit(t, faction);
}

function wishesFor(t: Table, { amount, now }: Win, card: string | undefined): Wish[] {
  if (!now) return [];
  if (openLot(t)?.method === 'silent') return [{ kind: 'silent-bid', answer: { amount } }];
  const within: Wish = { kind: 'bid', answer: { action: 'bid', amount, pay: card ?? 'spice' } };
  return card ? [within, { kind: 'bid', answer: { action: 'overbid', amount, card } }] : [within];
}

export interface Bidding {
  left: Purse;
  wishes: Wish[];
}

/** Every way to pay for them. `toCome` is the part of the purse that is not yet in hand, and backs no bid (TRUTH-55). */
export function* biddings(
  t: Table,
  faction: FactionId,
  goals: readonly Goal[],
  purse: Purse,
  toCome: number,
): Generator<Bidding> {
  const pledge = t.state.phase === 'bidding' ? allyPledge(t, faction) - (standingBid(t, faction)?.pledged ?? 0) : 0;
  for (const wins of bidSets(t, faction, goals)) {
    if (!hasRoomFor(t, faction, wins.length)) continue;
    const payable = wins.filter((win) => win.byKarama);
    const choices = [[], ...payable.map((win) => [win]), ...(payable.length > 1 ? [payable] : [])];
    for (const free of choices.filter((each) => each.length <= purse.karamas.length)) {
      const paid = wins.filter((win) => !free.includes(win));
      const aided = sum(paid.map((win) => (win.byPledge ? win.amount : 0)));
      const spice = purse.spice - sum(paid.map((win) => win.amount)) + Math.min(pledge, aided);
      if (spice < (paid.length > 0 ? toCome : 0)) continue;
      const kept = purse.karamas.length - free.length;
      const wishes = wins.flatMap((win) => wishesFor(t, win, free.includes(win) ? purse.karamas[kept] : undefined));
      yield { left: { spice, karamas: purse.karamas.slice(0, kept) }, wishes };
    }
  }
}
