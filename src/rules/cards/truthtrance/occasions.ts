// When each kind of promise may be asked for, and when it closes. All of it follows from public facts.
import { bribesBarred } from '../../actions/bribes';
import { type FactionId, type Phase, PHASES } from '../../ids';
import { nexusCardOf } from '../../modules/nexus-cards/piles';
import { sidesOf } from '../../table/armies';
import { hasRoom } from '../../table/hands';
import { mayWin } from '../../table/lots';
import type { Lot, Side } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { PROMISE_KINDS, type Unaskable, type Undertaking } from './conditions';

export function isBefore(t: Table, phase: Phase): boolean {
  return PHASES.indexOf(t.state.phase) < PHASES.indexOf(phase);
}

/** Whether the phase is still to come, or is in one of these stages. */
function isBy(t: Table, phase: Phase, ...stages: string[]): boolean {
  return isBefore(t, phase) || (t.state.phase === phase && ['start', ...stages].includes(t.state.stage));
}

export function openLot(t: Table): Lot | null {
  return t.state.auction?.lot ?? null;
}

export function lotsAreUncounted(t: Table): boolean {
  return isBy(t, 'bidding', 'open', 'opening-lot', 'count');
}

export function rowIsUndealt(t: Table): boolean {
  return lotsAreUncounted(t) || isBy(t, 'bidding', 'early-lot', 'deal');
}

export function cacheLotIsAhead(t: Table): boolean {
  const waits = t.state.memory.cacheLotWaits ?? (t.state.phase === 'bidding' && t.state.stage === 'row-sold');
  return t.state.cache.cards.length > 0 && (lotsAreUncounted(t) || waits);
}

export function revivalIsOpen(t: Table): boolean {
  return isBy(t, 'revival', 'open', 'revivals');
}

export function goIsAhead(t: Table, faction: FactionId): boolean {
  return isBy(t, 'shipment', 'open') || (t.state.shipping?.waiting.includes(faction) ?? false);
}

export function shipmentIsAhead(t: Table, faction: FactionId): boolean {
  const go = t.state.shipping?.go;
  return goIsAhead(t, faction) || (go?.faction === faction && go.step === 'ship');
}

export function planningSide(t: Table, faction: FactionId): Side | undefined {
  const { battle } = t.state;
  return battle ? sidesOf(battle).find((side) => side.faction === faction) : undefined;
}

/** Whether it has yet to make its one bid on a Once Around or Silent lot. */
export function hasOneBid(lot: Lot, faction: FactionId): boolean {
  if (lot.method === 'silent') return !lot.bid && !lot.sealed.some(({ by }) => by === faction);
  return lot.method === 'once-around' && lot.goes.includes(faction);
}

/** Whether its go on the lot will come, if everyone else passes. */
export function mayStillBid(t: Table, lot: Lot, faction: FactionId): boolean {
  if (!mayWin(t, lot, faction)) return false;
  return lot.method === 'normal' ? lot.bid?.by !== faction && !lot.passed.includes(faction) : hasOneBid(lot, faction);
}

/** Whether the time for such a condition is over. One that is tied to a lot or a battle also ends with it. */
export function isClosed(t: Table, faction: FactionId, kind: Undertaking['kind']): boolean {
  const [lot, go] = [openLot(t), t.state.shipping?.go];
  switch (kind) {
    case 'battle-plan':
      return !planningSide(t, faction);
    case 'shipment':
      // A Nexus card may give a second shipment, at any time before the go ends (NEXUS-102).
      return nexusCardOf(t, faction) ? isClosed(t, faction, 'movement') : !shipmentIsAhead(t, faction);
    case 'movement':
      return !goIsAhead(t, faction) && go?.faction !== faction;
    case 'force-revival':
    case 'leader-revival':
      return !revivalIsOpen(t);
    case 'bribe':
      return t.state.phase === 'mentat' && t.state.stage === 'closing';
    case 'lot-bid':
      return !lot;
    case 'phase-bid':
      return !rowIsUndealt(t) && !(t.state.stage === 'lots' && t.state.auction?.row.length);
    case 'richese-bid':
      return !lot || !hasOneBid(lot, faction);
    case 'early-cache-bid':
      return !cacheLotIsAhead(t);
  }
}

/** Whether means may yet come to it before the occasion (TRUTH-25). */
export function isDistant(t: Table, faction: FactionId, kind: Undertaking['kind']): boolean {
  if (kind === 'shipment' || kind === 'movement') return goIsAhead(t, faction);
  if (kind === 'force-revival' || kind === 'leader-revival') return isBefore(t, 'revival');
  return (kind === 'phase-bid' || kind === 'early-cache-bid') && isBefore(t, 'bidding');
}

function planFault(t: Table, faction: FactionId): string | false {
  const [{ battle }, side] = [t.state, planningSide(t, faction)];
  if (!battle || battle.revealed) return 'No battle plans are being made.';
  if (!side) return `${say.faction(faction)} make no plan in this battle.`;
  return side.owners.length > 1 && battle.stage === 'battleChosen' && 'It is not settled who makes that plan.';
}

function lotFault(t: Table, faction: FactionId, single: boolean): string | false {
  const lot = openLot(t);
  if (!lot || (lot.method !== 'normal') !== single)
    return single ? 'No Once Around or Silent lot is open.' : 'No lot with normal bidding is open.';
  return !mayStillBid(t, lot, faction) && `${say.faction(faction)} are not waiting to bid on this lot.`;
}

function timeFault(t: Table, faction: FactionId, kind: Undertaking['kind']): string | false | undefined {
  if (kind === 'battle-plan') return planFault(t, faction);
  if (kind === 'lot-bid' || kind === 'richese-bid') return lotFault(t, faction, kind === 'richese-bid');
  if (kind === 'phase-bid') {
    const open = isBefore(t, 'bidding') || openLot(t)?.consigned === null;
    return !open && 'Ask this before Bidding, or while an ordinary lot is open.';
  }
  if (kind === 'early-cache-bid') return !isBefore(t, 'bidding') && 'Ask this before Bidding.';
  if (isClosed(t, faction, kind)) return 'The time for that is over for this turn.';
  return kind === 'bribe' && bribesBarred(t);
}

export function unaskable(t: Table, faction: FactionId): Unaskable {
  const faults: Unaskable = {};
  for (const kind of PROMISE_KINDS) {
    const fault = timeFault(t, faction, kind);
    if (fault) faults[kind] = fault;
  }
  for (const each of t.withAlly(faction)) faults[`bribe:${each}`] = 'Nobody bribes themselves or their ally.';
  return faults;
}

/** Whether it would have room for a card, once the Truthtrance that it has declared is spent (TRUTH-55). */
export function willHaveRoom(t: Table, faction: FactionId): boolean {
  return hasRoom(t, faction) || t.state.declared.some(({ by }) => by === faction);
}
