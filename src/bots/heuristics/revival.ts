import { type Answer, isLeader, leader, size } from '../../rules/reference';
import { elitesFirst, elitesLast, fieldOf, type Offer, offers, type Policy, take } from './answering';
import { bestOf, type Mind } from './mind';
import { forcesWorth } from './worth';

/** The Kwisatz Haderach is revived like a leader, and is worth a middling one. */
export function revivedStrength(id: string): number {
  return isLeader(id) ? leader(id).strength : 3;
}

export function bestLivingLeader(mind: Mind): number {
  return Math.max(0, ...mind.leadersOf(mind.seat).map((each) => leader(each.id).strength));
}

/** The most that the bot pays for a leader beyond its strength. */
const HIGHEST_MARKUP = 3;

/** Whether a dead leader is worth this price: as the best that the bot would have, as a bargain, or with spice to spare. */
export function isMissed(mind: Mind, id: string, price: number): boolean {
  const strength = revivedStrength(id);
  if (price > strength + HIGHEST_MARKUP) return false;
  if (price === 0 || strength > bestLivingLeader(mind)) return true;
  const bargain = isLeader(id) && strength >= 3 && price < strength;
  return mind.spice - price >= (bargain || mind.leadersOf(mind.seat).length < 3 ? 4 : 12);
}

/** The best forces that the budget buys. Where the starred ones cost more, their number is asked first. */
function forcesWithin(mind: Mind, chosen: Offer, budget: number): { answer: Answer; worth: number } | undefined {
  const starred = offers(chosen, 'starred').filter(({ price = 0 }) => price <= budget);
  const ways = starred.length > 0 ? starred : [{ ...chosen, id: '0', price: 0 }];
  const purchases = ways.flatMap((way) => {
    const field = fieldOf(way, 'counts', 'forces');
    const count = field?.prices?.findLastIndex((price) => price + (way.price ?? 0) <= budget) ?? 0;
    if (count < (field?.min ?? 0)) return [];
    const answer = { starred: way.id, ...(field && { forces: take(field, count, elitesFirst) }) };
    return [{ answer, worth: forcesWorth(mind, { normal: count, elite: Number(way.id) }) }];
  });
  return bestOf(purchases, (each) => each.worth);
}

export const revive: Policy = (mind, prompt): Answer => {
  const choices = offers(prompt, 'leader', { action: 'revive' });
  const dead = choices.filter(({ id, price = 0 }) => id !== 'none' && isMissed(mind, id, price));
  const chosen = bestOf(dead, ({ id }) => revivedStrength(id)) ?? choices.find(({ id }) => id === 'none');
  if (!chosen) return { action: 'done' };

  // Forces are bought only with spice that would not be better spent shipping those in reserve. At half price, more is.
  const keptBack =
    (3 + mind.weights.revivalReserve * Math.min(size(mind.me.reserves), 8)) * (mind.isFriend('tleilaxu') ? 0.6 : 1);
  // The Tleilaxu may take several leaders, and buy their forces along with the last.
  const another = mind.seat === 'tleilaxu' && dead.length > 1;
  const forces = forcesWithin(mind, chosen, another ? 0 : Math.max(0, mind.spice - (chosen.price ?? 0) - keptBack));
  if (chosen.id === 'none' && !forces?.worth) return { action: 'done' };
  // One who has asked them for a leader may yet hear a price.
  const waiting = mind.view.pieces.leaderRequests?.some(
    ({ faction, price }) => faction === mind.seat && price === null,
  );
  return { action: 'revive', leader: chosen.id, ...forces?.answer, then: another || waiting ? 'more' : 'done' };
};

export const pickRevivals: Policy = (_mind, prompt) => {
  const field = fieldOf(prompt, 'counts', 'forces');
  return field && { forces: take(field, field.max, elitesFirst) };
};

export const chooseLosses: Policy = (mind, prompt) => {
  const field = fieldOf(prompt, 'counts', 'forces');
  const onSpice = (group: string): boolean => (mind.view.spice[group.split('/')[0] ?? ''] ?? 0) > 0;
  return field && { forces: take(field, field.min, (group) => 2 * elitesLast(group) - Number(onSpice(group))) };
};
