import { type Answer, type FreeAction, numberOf, textOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { leader as leaderOf, leadersOf } from '../../leaders';
import { choice, freeAction, type Spec, spiceField } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Use } from '../../table/hooks';
import type { LeaderOffer, Revivable } from '../../table/revival-hooks';
import { isCancelled } from '../../table/karama';
import { deadLeaders, leaderState } from '../../table/leaders';
import { revivables, revivableAs } from '../../table/revivals';
import { deciding } from '../../table/stages';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { dealings, type LeaderRequest, setDealings } from './dealings';

declare module '../../view/types' {
  interface Pieces {
    /** The open requests for early revivals that the viewer is party to. */
    leaderRequests?: LeaderRequest[];
  }
}

const EARLY_REVIVAL = 'early-revival';
const HIGHEST_PRICE = 99;
const ALL_LEADERS = 5;

/** The faction's leaders that everyone knows to have died as gholas (TLX-33). */
function deadGholas(t: Table, faction: FactionId): Revivable[] {
  return leadersOf(faction)
    .filter((id) => {
      const { gholaOf, dead, secret } = leaderState(t, id);
      return gholaOf && dead && !secret;
    })
    .map((id) => revivableAs(t, id, faction));
}

/** The dead about whom a faction could bargain, whether or not the usual rules would return them. This is public. */
function withinReach(t: Table, faction: FactionId): Revivable[] {
  if (t.of(faction).revived.leader || dealings(t).banned.includes(faction)) return [];
  const own =
    deadLeaders(t, faction).filter((id) => !leaderOf(id).sixth).length < ALL_LEADERS ? revivables(t, faction) : [];
  return [...own, ...deadGholas(t, faction)];
}

function askable(t: Table, faction: FactionId): Revivable[] {
  return withinReach(t, faction).filter(({ id, due }) => !due && !isCancelled(t, EARLY_REVIVAL, id));
}

/** A request lapses when its leader is out of reach or the asker has finished. */
function openRequests(t: Table): (LeaderRequest & { wanted: Revivable })[] {
  return dealings(t).requests.flatMap((request) => {
    const { faction, leader } = request;
    const wanted = deciding(t).includes(faction) && askable(t, faction).find(({ id }) => id === leader);
    return wanted ? [{ ...request, wanted }] : [];
  });
}

function forget(t: Table, { faction, leader }: Omit<LeaderRequest, 'price'>): LeaderRequest[] {
  return dealings(t).requests.filter((each) => each.faction !== faction || each.leader !== leader);
}

function askAction(t: Table, seller: FactionId, faction: FactionId): FreeAction[] {
  const mine = openRequests(t).filter((each) => each.faction === faction);
  const options = askable(t, faction).flatMap(({ id, label }) => {
    const price = mine.find((each) => each.leader === id)?.price;
    if (price === null) return [];
    return [{ id, label, ...(price !== undefined && { hint: `Decline ${say.spice(price)} and ask again` }) }];
  });
  if (options.length === 0 || !deciding(t).includes(faction)) return [];
  const spec: Spec<'ask-revival'> = {
    kind: 'ask-revival',
    title: `Ask ${say.faction(seller)} for a dead leader`,
    help: 'Only they learn of it. If they name a price, you may revive the leader for it until you finish reviving.',
    rule: 'TLX-25',
    fields: [choice('leader', 'Leader', options, { of: 'leader' })],
  };
  const request = freeAction(spec, (answer) => {
    const leader = textOf(answer, 'leader');
    setDealings(t, { requests: [...forget(t, { faction, leader }), { faction, leader, price: null }] });
    const label = options.find(({ id }) => id === leader)?.label;
    t.tell([faction, seller], `${say.faction(faction)} asked ${say.faction(seller)} to revive ${label} early.`, {
      rule: 'TLX-25',
    });
  });
  return [request];
}

function reply(t: Table, seller: FactionId, { faction, leader }: LeaderRequest, label: string, answer: Answer): void {
  const price = numberOf(answer, 'amount');
  const offered = answer.reply === 'offer';
  setDealings(t, { requests: [...forget(t, { faction, leader }), ...(offered ? [{ faction, leader, price }] : [])] });
  const deed = offered ? `offered to revive ${label} for ${say.spice(price)}` : `refused to revive ${label}`;
  t.tell([faction, seller], `${say.faction(seller)} ${deed}.`, { rule: 'TLX-25' });
}

/** Requests are answered one at a time, oldest first. */
function replyAction(t: Table, seller: FactionId): FreeAction[] {
  const request = openRequests(t).find((each) => each.price === null);
  if (!request) return [];
  const { faction, leader, wanted } = request;
  const price = { ...spiceField('Price', 0, HIGHEST_PRICE), initial: wanted.price };
  const spec: Spec<'price-revival'> = {
    kind: 'price-revival',
    subject: `${faction}-${leader}`,
    title: `${say.faction(faction)} ask you to revive ${wanted.label}`,
    help: `The usual price would be ${say.spice(wanted.price)}. Only they learn your answer.`,
    rule: 'TLX-25',
    fields: [
      choice('reply', 'Answer', [
        { id: 'refuse', label: 'Refuse' },
        { id: 'offer', label: 'Name a price', fields: [price] },
      ]),
    ],
  };
  return [freeAction(spec, (answer) => reply(t, seller, request, wanted.label, answer))];
}

function ownOffers(use: Use, offers: readonly LeaderOffer[]): LeaderOffer[] {
  return offers.map(({ waits, ...each }) =>
    waits ? { ...each, extra: true, rule: 'TLX-19', uses: [{ ...use, about: each.id }] } : each,
  );
}

function agreedOffers(t: Table, use: Use, faction: FactionId, offers: readonly LeaderOffer[]): LeaderOffer[] {
  const agreed = openRequests(t).flatMap(({ faction: asker, price, wanted }): LeaderOffer[] => {
    if (asker !== faction || price === null) return [];
    const terms = { price, firm: true, agreedWith: use.by, note: 'at an agreed price' } as const;
    return [{ ...wanted, ...terms, rule: 'TLX-25', uses: [{ ...use, about: wanted.id }] }];
  });
  return [...agreed, ...offers.filter(({ id }) => agreed.every((each) => each.id !== id))];
}

export const earlyRevival: Advantage = {
  id: EARLY_REVIVAL,
  name: 'Early revival',
  text: 'You may revive any number of your dead leaders without waiting. Others may ask you for one of theirs, at a price that you name.',
  rule: 'TLX-25',
  lostFor: 'phase',
  modifyAny: {
    revivalTerms: (t, { by }, terms, { faction }) =>
      faction !== by && withinReach(t, faction).length > 0 ? { ...terms, lingers: true } : terms,
    leaderOffers: (t, use, offers, { faction }) =>
      (faction === use.by ? ownOffers(use, offers) : agreedOffers(t, use, faction, offers)).map((each) =>
        isCancelled(t, EARLY_REVIVAL, each.id) ? { ...each, barred: 'A Karama keeps it dead this turn.' } : each,
      ),
    actions: (t, { by }, actions, { faction }) =>
      t.state.phase === 'revival' && faction !== by ? [...actions, ...askAction(t, by, faction)] : actions,
    requests: (t, { by }, requests, { faction }) =>
      t.state.phase === 'revival' && faction === by ? [...requests, ...replyAction(t, by)] : requests,
    pieces: (t, { by }, pieces, { sees }) => ({
      ...pieces,
      leaderRequests: openRequests(t)
        .filter(({ faction }) => sees([faction, by]))
        .map(({ faction, leader, price }) => ({ faction, leader, price })),
    }),
  },
};
