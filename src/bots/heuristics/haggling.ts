// Both sides of the Tleilaxu's trade in revivals.
import type { Answer, FactionId } from '../../rules/reference';
import { fieldOf, offered, type Policy } from './answering';
import { bestOf, type Mind } from './mind';
import { isMissed, revivedStrength } from './revival';

/** What the Tleilaxu add to the usual price for an enemy. */
const MARKUP = 2;
/** A refusal leaves no trace in the view, so it is chance that ends the asking. */
const PERSISTENCE = 0.6;

function isThreat(mind: Mind, id: FactionId): boolean {
  return mind.shortOfVictory(id) <= 1;
}

/** Every revival pays the Tleilaxu, so they sell to all but an enemy who is about to win. */
export const revivalTerms: Policy = (mind) => {
  const raises = mind.view.factions.map(({ id }): [string, string] => [
    `raise-${id}`,
    mind.isFriend(id) || !isThreat(mind, id) ? 'yes' : 'no',
  ]);
  return { ...Object.fromEntries(raises), discount: 'yes' };
};

export const priceRevival: Policy = (mind, prompt): Answer | undefined => {
  const request = mind.view.pieces.leaderRequests?.find(({ price }) => price === null);
  if (!request) return undefined;
  if (mind.isFriend(request.faction)) return { reply: 'offer', amount: 0 };
  if (isThreat(mind, request.faction)) return { reply: 'refuse' };
  const usual = fieldOf(prompt, 'amount', 'amount', { reply: 'offer' })?.initial ?? 0;
  return { reply: 'offer', amount: usual + MARKUP };
};

export const askRevival: Policy = (mind, prompt) => {
  const asked = mind.view.pieces.leaderRequests?.some(({ faction }) => faction === mind.seat);
  const allied = mind.isFriend('tleilaxu');
  if (asked || mind.view.prompt?.kind !== 'revive' || (!allied && isThreat(mind, mind.seat))) return undefined;
  const wanted = offered(prompt, 'leader').filter((id) => {
    const price = allied ? 0 : revivedStrength(id) + MARKUP;
    return price <= mind.spice && isMissed(mind, id, price);
  });
  const leader = bestOf(wanted, revivedStrength);
  return leader && mind.chance(PERSISTENCE) ? { leader } : undefined;
};
