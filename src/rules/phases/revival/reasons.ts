import type { FactionId } from '../../ids';
import { describeForces, size } from '../../table/forces';
import type { LeaderOffer, RevivalTerms } from '../../table/revival-hooks';
import { byPower, payee, reason, sourceOf, termsOf, type Why } from '../../table/reasons';
import { forcePrices, freeAmong, usualTerms } from '../../table/revival-terms';
import { FORCE_TYPES, type Forces } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';

/** `terms` are what was left to the faction before these forces came back. */
export function forcesReasons(
  t: Table,
  faction: FactionId,
  terms: RevivalTerms,
  forces: Forces,
  price: number,
): ReturnType<Why> {
  const printed = t.sheet(faction).freeRevivals;
  const allowance = ({ noneFree, free }: RevivalTerms): number => (noneFree ? 0 : free);
  const free = freeAmong(t, faction, forces, terms.free);
  const earlier = t.of(faction).revived.forces - size(forces);
  const prices = forcePrices(t, faction, terms);
  const rate = terms.rate && sourceOf(t, terms.rate.by);
  const bought = FORCE_TYPES.filter((type) => forces[type] > free[type]).map((type) => {
    const count = forces[type] - free[type];
    const named = describeForces(t, faction, { normal: 0, elite: 0, [type]: count });
    const text = `${named} × ${prices[type]}${rate ? `, the price under ${rate.name}` : ''}`;
    return reason(text, rate?.rule ?? 'REVIVE-2', say.spice(count * prices[type]));
  });
  return [
    reason('Their free revivals each turn', 'REVIVE-2', printed),
    ...termsOf(t, 'freeRevivals', { faction }, printed, (each) => each, 'that number'),
    ...termsOf(t, 'revivalTerms', { faction }, usualTerms(t, faction), allowance, 'that number'),
    earlier > 0 && reason('Forces that they had already revived in this turn', 'REVIVE-1', earlier),
    size(free) > 0 && reason(`${describeForces(t, faction, free)} free`, 'REVIVE-2', say.spice(0)),
    ...bought,
    bought.length > 0 &&
      terms.halvedBy &&
      byPower(sourceOf(t, terms.halvedBy), "halves the turn's total, rounded up", say.spice(price)),
    price > 0 && payee(t, faction, 'revival', 'REVIVE-2'),
  ];
}

/** A price that was agreed is the secret of those who agreed it. */
export function leaderReasons(t: Table, faction: FactionId, offer: LeaderOffer): ReturnType<Why> {
  const { agreedWith, firm, price, uses, rule = 'REVIVE-4' } = offer;
  const basis = firm ? 'The price is fixed' : "A leader's price is its strength, before any discount";
  return [
    agreedWith ? reason(`The price was agreed with ${say.faction(agreedWith)}`, rule) : reason(basis, rule),
    ...uses.map((use) => reason(`Under ${sourceOf(t, use).name}`, sourceOf(t, use).rule)),
    !agreedWith && reason('Price', rule, say.spice(price)),
    !agreedWith && price > 0 && payee(t, faction, 'revival', 'REVIVE-4'),
  ];
}
