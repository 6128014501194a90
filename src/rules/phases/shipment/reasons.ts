// Why a shipment cost what it did, and why a move reached as far as it did.
import type { PlaceId } from '../../board/board';
import { areaOf, isWorld } from '../../board/location';
import type { FactionId } from '../../ids';
import type { Relies } from '../../table/hooks';
import type { Way } from '../../table/shipment-hooks';
import { distinct } from '../../table/lists';
import { byPower, payee, reason, sourceOf, termsOf, type Why } from '../../table/reasons';
import type { Stack } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { type Leg, ownRange } from './reach';
import { fareTo, rateOf } from './ship-prompt';

export interface Fare {
  faction: FactionId;
  way: Way;
  to: PlaceId | null;
  count: number;
  price: number;
  byKarama: boolean;
  discount: Relies | null;
  /** The power by which one of the forces rides free. */
  freeBy: string | null;
}

function destination(to: PlaceId | null): string {
  if (!to) return 'back to reserves';
  if (isWorld(to)) return 'to a homeworld';
  return fareTo(to) === 1 ? 'into a stronghold or site' : 'outside a stronghold';
}

export function fareReasons(t: Table, fare: Fare): ReturnType<Why> {
  const { faction, way, to, count, price, byKarama, discount, freeBy } = fare;
  const powers = way.uses.map((use) => byPower(sourceOf(t, use), 'allows this shipment'));
  if (way.free) {
    const own = [...t.advantages.values()].find(({ owner, modify }) => owner === faction && modify?.shipmentWays);
    return [...powers, reason('Bringing forces in this way costs nothing', own?.rule ?? 'SHIP-3', say.spice(0))];
  }
  const charged = way.asOne ? 1 : count - (freeBy ? 1 : 0);
  const full = charged * fareTo(to);
  const halved = rateOf(way, to, byKarama || discount !== null) < fareTo(to);
  const [halver] = discount?.uses ?? [];
  const effect = `halves the price${full % 2 === 1 ? ', rounded up' : ''}`;
  const ownTerms = { name: way.granted ? 'The passage that was granted' : 'This kind of shipment', rule: 'SHIP-3' };
  const source = byKarama ? { name: say.card('karama'), rule: 'KARAMA-10' } : halver ? sourceOf(t, halver) : ownTerms;
  return [
    ...powers,
    way.noField && reason('A No-Field token is priced as one force', 'RICH-29'),
    way.asOne !== undefined && reason(`Up to ${way.asOne} forces travel at the price of one`, 'SHIP-3'),
    freeBy !== null && reason(`Their ${freeBy} carries one force free`, 'SHIP-3'),
    reason(`${say.count(charged, 'force')} × ${fareTo(to)}, the fare ${destination(to)}`, 'SHIP-3', say.spice(full)),
    halved && byPower(source, effect, say.spice(price)),
    byKarama || way.noField?.paidToBank
      ? reason('The price is due to the bank, whoever would earn it', byKarama ? 'KARAMA-10' : 'SHIP-3')
      : payee(t, faction, 'shipment', 'SHIP-3'),
  ];
}

function rangeReasons(t: Table, stack: Stack, origins: number): ReturnType<Why> {
  const { faction } = stack;
  const fixed = t.state.shipping?.go?.fixedRange;
  if (fixed) return [reason(`${say.card('ornithopter')} sets the range`, 'RCARD-24', fixed)];
  const own = { range: ownRange(t, stack), uses: [] };
  const { range } = t.query('range', { faction }, own);
  const extended = t.query('extendedRange', { faction, origins }, range);
  return [
    own.range > 1
      ? reason('Range with ornithopters, for occupying Arrakeen or Carthag', 'MOVE-3', own.range)
      : reason('Range on foot', 'MOVE-2', own.range),
    ...termsOf(t, 'range', { faction }, own, (each) => each.range, 'the range'),
    ...termsOf(t, 'extendedRange', { faction, origins }, range, (each) => each, 'the range'),
    ...termsOf(t, 'extraRange', { faction }, 0, (extra) => extended + extra, 'the range'),
  ];
}

/** `parts` are the stacks that moved, each with its way. */
export function moveReasons(t: Table, parts: readonly { stack: Stack; leg: Leg }[], origins: number): ReturnType<Why> {
  const [furthest] = parts.toSorted((a, b) => b.leg.length - a.leg.length);
  if (!furthest) return [];
  const { stack, leg } = furthest;
  const through = distinct(leg.places.map(areaOf)).slice(1, -1);
  const route = through.length > 0 ? `, by way of ${say.list(through.map(say.area))}` : '';
  return [...rangeReasons(t, stack, origins), reason(`Territories entered${route}`, 'MOVE-2', leg.length)];
}
