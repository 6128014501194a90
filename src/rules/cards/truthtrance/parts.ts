// How the conditions of a promise come true or false.
import { type Formula, mapTerms } from '../../../engine';
import { areaOf } from '../../board/location';
import type { FactionId } from '../../ids';
import type { Deed } from '../../table/deeds';
import { combined } from '../../table/forces';
import type { Table } from '../../table/table';
import { planMeets } from './conditions';
import { countTokens } from './facts';
import { isClosed, openLot, planningSide } from './occasions';
import type { Part, Pending } from './records';

export type Parts = Formula<Part>;
export type Bribe = { kind: 'bribe'; to: FactionId; amount: number };

export function isPending(part: Part): part is Pending {
  return typeof part === 'object' && part !== null;
}

export function changePending(parts: Parts, change: (pending: Pending) => Part): Parts {
  return mapTerms(parts, (part) => (isPending(part) ? change(part) : part));
}

/** Null while it could still come out either way (TRUTH-17). */
export function valueOf(parts: Parts): boolean | null {
  if ('term' in parts) return isPending(parts.term) ? null : parts.term;
  const [values, decisive] = [parts.parts.map(valueOf), parts.join === 'or'];
  return values.includes(decisive) ? decisive : values.includes(null) ? null : !decisive;
}

function adding(pending: Pending, amount: number, count: number): Part {
  return pending.tally + amount >= count || { ...pending, tally: pending.tally + amount };
}

/** What a deed of its maker does to a condition (TRUTH-32). */
export function afterDeed(t: Table, pending: Pending, deed: Deed | Bribe): Part {
  const { condition } = pending;
  switch (condition.kind) {
    case 'battle-plan':
      return pending;
    case 'shipment':
    case 'movement': {
      const fitting = condition.kind === 'movement' ? deed.kind === 'move' : deed.kind === 'shipment' && !deed.from;
      const there = fitting && 'group' in deed && deed.to !== null && areaOf(deed.to) === condition.area;
      return (there && countTokens(combined(deed.group), 'any') >= condition.count) || pending;
    }
    case 'force-revival':
      return deed.kind === 'revival'
        ? adding(pending, countTokens(deed.forces, condition.tokens), condition.count)
        : pending;
    case 'leader-revival':
      return (deed.kind === 'revival' && deed.leader === condition.leader) || pending;
    case 'bribe':
      return deed.kind === 'bribe' && deed.to === condition.faction
        ? adding(pending, deed.amount, condition.count)
        : pending;
    default: {
      const counts = condition.kind === 'phase-bid' ? !openLot(t)?.consigned : condition.kind !== 'early-cache-bid';
      return (deed.kind === 'bid' && counts && deed.amount >= condition.count) || pending;
    }
  }
}

/** Decides the conditions whose plan has been sealed or whose time is over. */
export function brought(t: Table, faction: FactionId, parts: Parts): Parts {
  return changePending(parts, (pending) => {
    const { condition } = pending;
    const plan = condition.kind === 'battle-plan' && planningSide(t, faction)?.plan;
    return plan ? planMeets(plan, condition) : !isClosed(t, faction, condition.kind) && pending;
  });
}
