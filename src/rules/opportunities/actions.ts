// The free actions that need no card and no advantage of one's own.
import { isMade } from '../actions/terms';
import type { ActionKind } from '../prompts';
import { say } from '../text';
import type { Holder, Need, Timing } from './timing';
import { allied, begun, beforeReveal, inMyGo, inPhase, spice } from './timing';

export interface ActionTiming extends Timing {
  action: ActionKind;
  name: string;
  when: string;
  rule: string;
  /** Whether it means anything to this seat at this table. */
  concerns?(holder: Holder): boolean;
}

const stranger: Need = ({ view, me }) =>
  me.ally !== null && view.factions.length === 2 && 'There is nobody but your ally.';

const noInflation: Need = ({ view: { pieces } }) =>
  typeof pieces.inflation === 'object' && pieces.inflation.side === 'double' && 'Inflation shows Double.';

function world({ view }: Holder, id: string): NonNullable<Holder['view']['pieces']['homeworlds']>[number] | undefined {
  return view.pieces.homeworlds?.find((each) => each.id === id);
}

const junctionHigh: Need = (holder) => world(holder, 'junction')?.side !== 'high' && 'Junction has a low population.';

export const ACTION_TIMINGS: ActionTiming[] = [
  {
    action: 'bribe',
    name: 'Pay a bribe',
    when: 'At any time, to anyone but your ally.',
    rule: 'DEAL-5',
    needs: [
      ({ view }) => view.setup.options['no-bribes'] === true && 'This table allows no bribes.',
      begun,
      stranger,
      noInflation,
      spice(1),
    ],
    otherwise: 'All your spice is committed.',
  },
  {
    action: 'propose-deal',
    name: 'Propose a deal',
    when: 'At any time, to anyone but your ally.',
    rule: 'DEAL-1',
    needs: [begun, stranger],
    otherwise: 'You have as many open offers as the table allows.',
  },
  {
    action: 'cancel-deal',
    name: 'Cancel a deal',
    when: 'At any time, if all its parties agree.',
    rule: 'DEAL-3',
    concerns: ({ view, me }) => view.deals.some((deal) => deal.parties.includes(me.id) && isMade(deal)),
    needs: [],
    otherwise: 'None of your deals is open to that.',
  },
  {
    action: 'pledge',
    name: 'Pledge spice to your ally',
    when: 'In Bidding, and in Shipment and Movement.',
    rule: 'ALLY-10',
    needs: [allied, inPhase('bidding', 'shipment')],
    otherwise: 'You have no spice that is not committed.',
  },
  {
    action: 'bid-orders',
    name: 'Have the table bid for you',
    when: 'While a card is up for an ordinary auction.',
    rule: 'SECRET-11',
    needs: [inPhase('bidding'), ({ view }) => view.auction?.method !== 'normal' && 'This is no ordinary auction.'],
    otherwise: 'No card is up for bid.',
  },
  {
    action: 'ask-revival',
    name: 'Ask the Tleilaxu for a leader',
    when: 'In Revival, for a dead leader whom you could not yet revive.',
    rule: 'TLX-25',
    concerns: ({ view, me }) => me.id !== 'tleilaxu' && view.factions.some(({ id }) => id === 'tleilaxu'),
    needs: [inPhase('revival')],
    otherwise: 'You have no leader to ask for now.',
  },
  {
    action: 'ornithopter-token',
    name: 'Use the Ornithopter token',
    when: 'In your own go, before your move.',
    rule: 'DISC-22',
    concerns: ({ view, me }) => view.pieces.ornithopterToken?.holder === me.id,
    needs: [inMyGo],
    otherwise: 'You are not about to make your move.',
  },
  {
    action: 'offer-passage',
    name: 'Offer passage',
    when: 'As another faction is about to ship, while Junction has a high population.',
    rule: 'HOME-64',
    concerns: (holder) => world(holder, 'junction')?.native === holder.me.id,
    needs: [junctionHigh, inPhase('shipment')],
    otherwise: 'No other faction is about to ship without an offer.',
  },
  {
    action: 'ask-passage',
    name: `Ask ${say.faction('guild')} for passage`,
    when: 'As you are about to ship, while Junction has a high population.',
    rule: 'HOME-64',
    concerns: (holder) => (world(holder, 'junction')?.native ?? holder.me.id) !== holder.me.id,
    needs: [junctionHigh, inMyGo],
    otherwise: 'You have asked or shipped already.',
  },
  {
    action: 'intelligence',
    name: "Question a faction by Tupile's intelligence",
    when: 'While Tupile has a low population, once for each faction with which you share a homeworld.',
    rule: 'HOME-90',
    concerns: (holder) => world(holder, 'tupile')?.native === holder.me.id,
    needs: [
      begun,
      (holder) => world(holder, 'tupile')?.side === 'high' && 'Tupile has a high population.',
      (holder) => Boolean(world(holder, 'tupile')?.occupier) && 'Tupile is occupied.',
      beforeReveal,
    ],
    otherwise: 'You share a homeworld with nobody whom you have yet to question.',
  },
];
