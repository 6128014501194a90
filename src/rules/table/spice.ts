import { type Answer, type Field, type Flow, numberOf } from '../../engine';
import type { PlaceId } from '../board/board';
import type { FactionId } from '../ids';
import { say } from '../text';
import type { Reason } from '../view/types';
import { amountField } from './asking';
import { spendable } from './ledger';
import { sum } from './lists';
import { explaining, reason } from './reasons';
import type { Consignment } from './state';
import type { Table } from './table';
import { countPayment, type Veil } from './tally';

export interface Leg {
  readonly from: FactionId | 'bank';
  to: FactionId | 'bank';
  readonly amount: number;
  /** It comes out of what the payer has pledged. */
  readonly pledged?: boolean;
  /** The receiver cannot spend it before the Mentat Pause. */
  readonly waits?: boolean;
}

export interface Payment {
  readonly reason:
    | 'start'
    | 'charity'
    | 'auction'
    | 'revival'
    | 'fee'
    | 'shipment'
    | 'karama-shipment'
    | 'seized'
    | 'support'
    | 'support-share'
    | 'bounty'
    | 'harvest'
    | 'stronghold'
    | 'card'
    | 'token'
    | 'homeworld'
    | 'occupation'
    | 'bribe'
    | 'gift';
  /** The faction that the payment is for, whoever supplies the spice. */
  readonly faction: FactionId;
  readonly legs: readonly Leg[];
  /** It is the price of a lot that a faction sells. */
  readonly sale?: Omit<Consignment, 'card'>;
  /** Only those who pay and receive may learn the amount. */
  readonly secret?: true;
  /** Its parts whose size not everyone learns. A listener that pays someone in private adds one. */
  veils?: Veil[];
}

/** The prices that a pledge can go towards (ALLY-10). */
const PLEDGEABLE: readonly Payment['reason'][] = ['auction', 'shipment', 'karama-shipment', 'seized'];

/** The payments of which others may get a part, for the lines that say so. */
const OCCASIONS: Partial<Record<Payment['reason'], [deed: string, rule: string]>> = {
  auction: ['paid for a Treachery card', 'BID-8'],
  revival: ['paid for a revival', 'REVIVE-2'],
  shipment: ['paid for a shipment', 'SHIP-3'],
  'karama-shipment': ['paid for a shipment', 'SHIP-3'],
  charity: ['claimed as charity', 'CHARITY-1'],
  harvest: ['collected', 'COLLECT-2'],
};

/** The seller of a lot that another faction has won. Only what it pays towards that is income, of a secret size (RICH-21). */
export function helpingSeller({ faction, sale }: Payment): FactionId | null {
  return sale && sale.seller !== faction ? sale.seller : null;
}

export function amountOf(legs: readonly Leg[]): number {
  return sum(legs.map((leg) => leg.amount));
}

function count(t: Table, { reason, faction, legs, veils = [] }: Payment): void {
  const ally = PLEDGEABLE.includes(reason) ? t.allyOf(faction) : null;
  countPayment(t, { legs, veils, split: ally && [faction, ally] });
}

/** Only some learn how much of a price comes to this faction. */
export function veilIncome(payment: Payment, to: FactionId, knownTo: readonly FactionId[]): void {
  const price = amountOf(payment.legs);
  (payment.veils ??= []).push({ knownTo, to, size: () => [0, price] });
}

/** Every payment goes through here. All payers pay before anyone receives, so income never funds its own cause (SETUP-12). */
export function pay(t: Table, due: Payment): Flow {
  const why = (): Reason[] => {
    const occasion = OCCASIONS[due.reason];
    return occasion ? [reason(`It follows from what ${say.faction(due.faction)} ${occasion[0]}`, occasion[1])] : [];
  };
  return explaining(t, why, settle(t, due));
}

function* settle(t: Table, due: Payment): Flow {
  // Onlookers cannot tell that a hidden sum was nothing.
  if (amountOf(due.legs) === 0) return due.veils && count(t, due);
  const payment = { ...due, legs: [...due.legs] };
  yield* t.emit('paying', payment);
  yield* t.emit('sharingPayment', payment);
  for (const { from, amount, pledged } of payment.legs) {
    if (from === 'bank') continue;
    const purse = pledged ? 'pledge' : 'spice';
    if (t.of(from)[purse] < amount) throw new Error(`${from} cannot pay ${amount} spice.`);
    t.of(from)[purse] -= amount;
  }
  for (const { to, amount, waits } of payment.legs) {
    if (to !== 'bank') t.of(to)[waits ? 'bribes' : 'spice'] += amount;
  }
  count(t, payment);
  yield* t.emit('paid', payment);
}

/** Sends part of one of a payment's legs to another receiver. The payer pays the same. */
export function divert(legs: Leg[], leg: Leg, amount: number, to: Leg['to']): void {
  legs.splice(legs.indexOf(leg), 1, { ...leg, amount: leg.amount - amount }, { ...leg, to, amount });
}

export function receive(t: Table, faction: FactionId, amount: number, reason: Payment['reason']): Flow {
  return pay(t, { reason, faction, legs: [{ from: 'bank', to: faction, amount }] });
}

/** How a price is split between a faction's own spice and its ally's pledge. */
export interface Shares {
  own: number;
  pledged: number;
}

/** The legs that take these shares to the bank. The allies are told of the split. */
export function legsOf(t: Table, faction: FactionId, { own, pledged }: Shares): Leg[] {
  const ally = t.allyOf(faction);
  const legs: Leg[] = [{ from: faction, to: 'bank', amount: own }];
  if (ally && pledged > 0) {
    legs.push({ from: ally, to: 'bank', amount: pledged, pledged: true });
    t.tell([faction, ally], `${say.spice(pledged)} of the price came from the pledge of ${say.faction(ally)}.`, {
      rule: 'ALLY-11',
    });
  }
  return legs;
}

export function spend(t: Table, faction: FactionId, shares: Shares, reason: Payment['reason']): Flow {
  return pay(t, { reason, faction, legs: legsOf(t, faction, shares) });
}

export function alone(amount: number): Shares {
  return { own: amount, pledged: 0 };
}

export function allyPledge(t: Table, faction: FactionId): number {
  const ally = t.allyOf(faction);
  return ally ? t.of(ally).pledge : 0;
}

/** The most that a faction can put towards a card or a shipment. */
export function means(t: Table, faction: FactionId): number {
  return spendable(t, faction) + allyPledge(t, faction);
}

/** Asks how much of the price should come from the pledge, if there is one (ALLY-11). */
export function pledgeFields(t: Table, faction: FactionId): Field[] {
  const pledge = allyPledge(t, faction);
  if (pledge === 0) return [];
  return [
    amountField('pledge', "Use your ally's pledge first, up to", 0, pledge, {
      of: 'spice',
      initial: pledge,
    }),
  ];
}

export function sharesOf(t: Table, faction: FactionId, price: number, answer: Answer): Shares {
  const pledged = Math.max(Math.min(numberOf(answer, 'pledge'), price), price - spendable(t, faction));
  return { own: price - pledged, pledged };
}

export function setPledge(t: Table, faction: FactionId, amount: number): void {
  const giver = t.of(faction);
  giver.spice += giver.pledge - amount;
  giver.pledge = amount;
}

export function takeSpice(t: Table, place: PlaceId, most = Infinity): number {
  const there = t.state.spice[place] ?? 0;
  const taken = Math.min(there, most);
  if (taken === there) delete t.state.spice[place];
  else t.state.spice[place] = there - taken;
  return taken;
}

/** Returns the spice in these places to the bank. `why` ends each line of the log: "to the storm". */
export function loseSpice(t: Table, places: readonly PlaceId[], why: string, rule: string): void {
  for (const place of places) {
    const lost = takeSpice(t, place);
    if (lost > 0) t.log(`${say.spice(lost)} in ${say.place(place)} was lost ${why}.`, { rule });
  }
}
