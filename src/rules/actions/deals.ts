import { type Answer, type ChoiceField, type Field, type Flow, type FreeAction, numberOf } from '../../engine';
import type { FactionId } from '../ids';
import { choice, freeAction, offer, type Spec } from '../table/asking';
import { glimpse, seeLot } from '../table/hands';
import type { Plugin } from '../table/hooks';
import { spendable } from '../table/ledger';
import { removeOne } from '../table/lists';
import { cardOnSale } from '../table/lots';
import type { Deal } from '../table/state';
import { present, type Table } from '../table/table';
import { say } from '../text';
import { bribesBarred, payBribe, strangers } from './bribes';
import { dealFrom, proposalPrompt } from './proposals';
import { describeDeal, isMade } from './terms';

declare module '../table/state' {
  interface Memory {
    /** Offers whose last acceptance failed for want of spice. Only their parties know that (DEAL-8). */
    unpaidDeals?: number[];
  }
}

/** Keeps one faction from burying the table in offers. */
const MOST_OPEN_OFFERS = 5;

function propose(t: Table, proposer: FactionId, answer: Answer): void {
  const deal = dealFrom(t, proposer, answer);
  t.state.deals.push(deal);
  const terms = describeDeal(deal);
  t.log(
    `${say.faction(proposer)} proposed deal ${deal.id} to ${say.factions(deal.parties.slice(1))}${terms && `: ${terms}`}.`,
    {
      rule: 'DEAL-1',
      ...(deal.wording && { quote: deal.wording }),
    },
  );
}

function strike(t: Table, deal: Deal, text: string, rule: string): void {
  removeOne(t.state.deals, deal);
  t.log(text, { rule });
}

function showLot(t: Table, { term }: Deal): void {
  const { auction } = t.state;
  const card = auction?.lot && cardOnSale(auction, auction.lot);
  if (term?.kind !== 'show-lot' || !auction?.lot || !card || auction.lot.seenBy.includes(term.to)) return;
  seeLot(t, auction.lot, term.to);
  glimpse(t, term.to, (shown) => `${say.faction(term.by)} showed ${say.faction(term.to)} ${shown}.`, [card], 'DEAL-2');
}

function isUnpaid(t: Table, deal: Deal): boolean {
  return t.state.memory.unpaidDeals?.includes(deal.id) ?? false;
}

function* accept(t: Table, faction: FactionId, deal: Deal): Flow {
  const { bribe } = deal;
  const last = deal.accepted.length === deal.parties.length - 1;
  if (last && bribe && spendable(t, bribe.from) < bribe.amount) {
    if (!isUnpaid(t, deal)) (t.state.memory.unpaidDeals ??= []).push(deal.id);
    return t.tell(deal.parties, `Deal ${deal.id} stayed open, because ${say.faction(bribe.from)} could not pay.`, {
      rule: 'DEAL-8',
    });
  }
  deal.accepted.push(faction);
  t.log(`${say.faction(faction)} accepted deal ${deal.id}${last ? ', and it now binds' : ''}.`, { rule: 'DEAL-1' });
  if (!last) return;
  if (bribe) yield* payBribe(t, bribe.from, bribe.to, bribe.amount);
  showLot(t, deal);
}

function hasAllies(t: Table, { parties }: Deal): boolean {
  return parties.some((party) => parties.some((other) => other === t.allyOf(party)));
}

function obstacle(t: Table, deal: Deal): string | undefined {
  if (hasAllies(t, deal)) return 'Allies cannot make a deal with each other.';
  return deal.bribe ? bribesBarred(t) : undefined;
}

function dealField(listed: readonly Deal[], further: (deal: Deal) => Field[] = () => []): ChoiceField {
  const options = listed.map((deal) => {
    const hint = describeDeal(deal);
    return {
      id: String(deal.id),
      label: `Deal ${deal.id}: ${say.factions(deal.parties)}`,
      ...(hint && { hint }),
      fields: further(deal),
    };
  });
  return choice('deal', 'Deal', options);
}

function chosen(t: Table, answer: Answer): Deal {
  return present(
    t.state.deals.find((deal) => deal.id === numberOf(answer, 'deal')),
    'such deal',
  );
}

/** Gives the action only if whether somebody waits for it is as `awaited` says. */
function answering(t: Table, faction: FactionId, awaited: boolean): FreeAction[] {
  const offers = t.state.deals.filter((deal) => deal.parties.includes(faction) && !deal.accepted.includes(faction));
  // An offer that has been answered and could not be paid stays open, but nobody is waiting on it any more.
  const unanswered = offers.find((deal) => !isUnpaid(t, deal));
  const first = unanswered ?? offers[0];
  if (!first || awaited !== (unanswered !== undefined)) return [];
  const reply = (deal: Deal): Field[] => [
    choice('reply', 'Answer', [offer('accept', 'Accept', obstacle(t, deal)), { id: 'decline', label: 'Decline' }]),
  ];
  const spec: Spec<'answer-deal'> = {
    kind: 'answer-deal',
    title: 'Answer a proposed deal',
    rule: 'DEAL-1',
    fallback: { deal: String(first.id), reply: 'decline' },
    fields: [dealField(offers, reply)],
  };
  return [
    freeAction(spec, (answer) => {
      const deal = chosen(t, answer);
      if (answer.reply === 'accept') return accept(t, faction, deal);
      return strike(t, deal, `${say.faction(faction)} declined deal ${deal.id}.`, 'DEAL-1');
    }),
  ];
}

function cancelling(t: Table, faction: FactionId, own: readonly Deal[]): FreeAction[] {
  const listed = own.filter((deal) =>
    isMade(deal) ? !deal.cancelling.includes(faction) : deal.accepted.includes(faction),
  );
  if (listed.length === 0) return [];
  const help = 'An offer is withdrawn at once. A deal that binds ends only when all its parties ask for that.';
  const spec: Spec<'cancel-deal'> = {
    kind: 'cancel-deal',
    title: 'Withdraw or cancel a deal',
    help,
    rule: 'DEAL-3',
    fields: [dealField(listed)],
  };
  return [
    freeAction(spec, (answer) => {
      const deal = chosen(t, answer);
      if (!isMade(deal))
        return strike(t, deal, `${say.faction(faction)} withdrew from proposed deal ${deal.id}.`, 'DEAL-1');
      deal.cancelling.push(faction);
      t.log(`${say.faction(faction)} asked to cancel deal ${deal.id}.`, { rule: 'DEAL-3' });
      if (deal.cancelling.length === deal.parties.length)
        strike(t, deal, `Deal ${deal.id} was cancelled by all its parties.`, 'DEAL-3');
    }),
  ];
}

/** An offer lapses with the moment that its promise is about, so that nobody pays for nothing. */
function lapse(t: Table, kind: NonNullable<Deal['term']>['kind']): void {
  for (const deal of t.state.deals.filter((each) => each.term?.kind === kind && !isMade(each))) {
    strike(t, deal, `Proposed deal ${deal.id} lapsed.`, 'DEAL-3');
  }
}

export const deals: Plugin = {
  on: {
    lotClosed: (t) => lapse(t, 'show-lot'),
    phaseEnded: (t, { phase }) => (phase === 'mentat' ? lapse(t, 'stay-out') : undefined),
  },
  modify: {
    actions(t, { faction }, actions) {
      const own = t.state.deals.filter((deal) => deal.parties.includes(faction));
      const open = own.filter((deal) => deal.parties[0] === faction && !isMade(deal));
      const mayPropose = strangers(t, faction).length > 0 && open.length < MOST_OPEN_OFFERS;
      const proposing = mayPropose
        ? [freeAction(proposalPrompt(t, faction), (answer) => propose(t, faction, answer))]
        : [];
      return [...actions, ...answering(t, faction, false), ...proposing, ...cancelling(t, faction, own)];
    },
    requests: (t, { faction }, requests) => [...requests, ...answering(t, faction, true)],
    barred(t, { faction, area }, reason) {
      const promise = t.state.deals.find(
        (deal) =>
          deal.term?.kind === 'stay-out' &&
          deal.term.by === faction &&
          deal.term.area === area &&
          deal.term.turn === t.state.turn &&
          isMade(deal),
      );
      return promise ? `In deal ${promise.id} you promised to stay out this turn.` : reason;
    },
  },
};
