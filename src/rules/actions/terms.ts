import type { Deal, Term } from '../table/state';
import { say } from '../text';

export function describeTerm(term: Term): string {
  if (term.kind === 'stay-out')
    return `${say.faction(term.by)} will stay out of ${say.area(term.area)} in turn ${term.turn}`;
  return `${say.faction(term.by)} will show ${say.faction(term.to)} the card up for bid`;
}

/** What the table itself carries out of a deal. Empty if there is only its wording. */
export function describeDeal({ bribe, term }: Deal): string {
  const payment = bribe
    ? [`${say.faction(bribe.from)} will pay ${say.faction(bribe.to)} ${say.spice(bribe.amount)}`]
    : [];
  return say.list([...payment, ...(term ? [describeTerm(term)] : [])]);
}

export function isMade(deal: Deal): boolean {
  return deal.accepted.length === deal.parties.length;
}
