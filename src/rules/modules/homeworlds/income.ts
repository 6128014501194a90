// The spice that worlds bring: charity, an occupier's rent and its part of a native's income.
import { type Flow, numberOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { ask, spiceField, type Spec } from '../../table/asking';
import type { Events, Plugin } from '../../table/hooks';
import { spendable } from '../../table/ledger';
import { sum } from '../../table/lists';
import { reason } from '../../table/reasons';
import { amountOf, divert, type Leg, pay, type Payment, receive, veilIncome } from '../../table/spice';
import type { ByFaction } from '../../table/state';
import type { Table } from '../../table/table';
import { upToPurse } from '../../table/tally';
import { say } from '../../text';
import { type WorldId, WORLDS } from './catalog';
import { isLow, occupierOf, worldName, worldsInPlay } from './population';

/** What a faction has collected and kept in this Spice Collection, and whether any came from the desert or a world. */
export interface Takings {
  kept: number;
  afield: boolean;
}

declare module '../../table/state' {
  interface Memory {
    takings?: ByFaction<Takings>;
  }
}

declare module '../../table/spice' {
  interface Payment {
    /** What occupiers get of it. Not everyone may learn the size of a `secret` part. */
    occupiersParts?: { occupier: FactionId; amount: number; secret?: boolean }[];
  }
}

const EXTRA_CHARITY = 1;
const AFIELD: readonly Payment['reason'][] = ['harvest', 'occupation'];
const COLLECTED: readonly Payment['reason'][] = [...AFIELD, 'stronghold', 'token'];

/** Its world, if that is low and so brings extra revival and charity. Salusa never does (HOME-13). */
function needyWorld(t: Table, faction: FactionId): WorldId | undefined {
  return worldsInPlay(t).find((id) => WORLDS[id].native === faction && !WORLDS[id].countsElites && isLow(t, id));
}

/** HOME-8. */
function* topUpCharity(t: Table, faction: FactionId): Flow {
  const world = needyWorld(t, faction);
  if (!world) return;
  t.log(`${say.faction(faction)} received ${say.spice(EXTRA_CHARITY)} more, as ${worldName(world)} was low.`, {
    rule: 'HOME-8',
  });
  yield* receive(t, faction, EXTRA_CHARITY, 'homeworld');
}

/** HOME-46. Where the spice received is a secret, so is the gift. */
function* offerToShare(t: Table, occupier: FactionId, received: number, secret = false): Flow {
  const ally = t.allyOf(occupier);
  if (!ally || (received === 0 && !secret)) return;
  const prompt = (): Spec => ({
    kind: 'share-occupation',
    title: `Your occupation brought you ${say.spice(received)}. Give ${say.faction(ally)} any of it?`,
    help: 'Your ally can spend it at once.',
    rule: 'HOME-46',
    discreet: true,
    fields: [{ ...spiceField('Give', 0, Math.min(received, spendable(t, occupier))), initial: 0 }],
  });
  const amount = numberOf(yield* ask(occupier, prompt, 'solid'), 'amount');
  const text = `${say.faction(occupier)} gave ${say.spice(amount)} of it to ${say.faction(ally)}.`;
  if (amount > 0 && secret) t.tell([occupier, ally], text, { rule: 'HOME-46' });
  else if (amount > 0) t.log(text, { rule: 'HOME-46' });
  const veils = [{ knownTo: [occupier, ally], from: occupier, to: ally, size: upToPurse(occupier) }];
  const legs = [{ from: occupier, to: ally, amount }];
  yield* pay(t, { reason: 'occupation', faction: occupier, legs, ...(secret && { secret, veils }) });
}

export function payOccupier(t: Table, from: Leg['from'], occupier: FactionId, amount: number): Flow {
  const legs = [{ from, to: occupier, amount }];
  return pay(t, { reason: 'occupation', faction: occupier, legs, occupiersParts: [{ occupier, amount }] });
}

/** The legs that are a native's income. If a Karama has sent it all to the bank, those that were `meant` for it. */
export function incomeOf(native: FactionId, legs: readonly Leg[], meant: (leg: Leg) => boolean): Leg[] {
  const earned = legs.filter((leg) => leg.to === native);
  return earned.length > 0 ? earned : legs.filter((leg) => leg.to === 'bank' && meant(leg));
}

interface Halving {
  world: WorldId;
  due: readonly Leg[];
  rule: string;
  /** Those who know how large that income is, if not all do. */
  audience?: FactionId[];
}

/** Half of a native's income, rounded down, goes to its world's occupier or to the bank (HOME-56, HOME-57). */
export function takeHalf(t: Table, payment: Events['sharingPayment'], { world, due, rule, audience }: Halving): void {
  const occupier = occupierOf(t, world);
  const amount = Math.floor(amountOf(due) / 2);
  if (occupier) (payment.occupiersParts ??= []).push({ occupier, amount, secret: audience !== undefined });
  if (occupier && audience) veilIncome(payment, occupier, [...audience, occupier]);
  if (amount === 0 || (!occupier && due.every((leg) => leg.to === 'bank'))) return;
  let left = amount;
  for (const leg of due) {
    const part = Math.min(left, leg.amount);
    if (part > 0) divert(payment.legs, leg, part, occupier ?? 'bank');
    left -= part;
  }
  const text = `As ${worldName(world)} was ${occupier ? 'occupied' : 'low'}, ${say.spice(amount)} of the price went to ${occupier ? say.faction(occupier) : 'the bank'} instead.`;
  if (audience) t.tell(occupier ? [...audience, occupier] : audience, text, { rule });
  else t.log(text, { rule });
}

export function takingsOf(t: Table, faction: FactionId): Takings {
  return t.state.memory.takings?.[faction] ?? { kept: 0, afield: false };
}

function noteTakings(t: Table, { reason: occasion, legs }: Payment): void {
  if (t.state.phase !== 'collection' || !COLLECTED.includes(occasion)) return;
  const note = (faction: Leg['to'], change: number): void => {
    if (faction === 'bank') return;
    const { kept, afield } = takingsOf(t, faction);
    (t.state.memory.takings ??= {})[faction] = {
      kept: kept + change,
      afield: afield || (change > 0 && AFIELD.includes(occasion)),
    };
  };
  for (const { from, to, amount } of legs) {
    note(from, -amount);
    note(to, amount);
  }
}

/** HOME-45. */
function* payRents(t: Table): Flow {
  for (const faction of t.state.order) {
    const held = worldsInPlay(t).filter((id) => occupierOf(t, id) === faction && WORLDS[id].spice > 0);
    if (held.length === 0) continue;
    const amount = sum(held.map((id) => WORLDS[id].spice));
    t.log(`${say.faction(faction)} received ${say.spice(amount)} for occupying ${say.list(held.map(worldName))}.`, {
      rule: 'HOME-45',
      why: () => held.map((id) => reason(`For occupying ${worldName(id)}`, 'HOME-45', say.spice(WORLDS[id].spice))),
    });
    yield* payOccupier(t, 'bank', faction, amount);
  }
}

export const income: Plugin = {
  on: {
    *paid(t, payment) {
      noteTakings(t, payment);
      if (payment.reason === 'charity') yield* topUpCharity(t, payment.faction);
      for (const { occupier, amount, secret } of payment.occupiersParts ?? [])
        yield* offerToShare(t, occupier, amount, secret);
    },
    collectionClosing: payRents,
    phaseEnded: (t) => void delete t.state.memory.takings,
  },
  source: { name: 'A low homeworld', rule: 'HOME-7' },
  modify: { freeRevivals: (t, { faction }, free) => (needyWorld(t, faction) ? free + 1 : free) },
};
