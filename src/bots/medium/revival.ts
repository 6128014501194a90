import { type Answer, isLeader, leader } from '../../rules/reference';
import { elitesFirst, elitesLast, fieldOf, offers, type Policy, take } from './answering';
import { bestOf, type Mind, size } from './mind';

/** The Kwisatz Haderach is revived like a leader, and is worth a middling one. */
export function revivedStrength(id: string): number {
  return isLeader(id) ? leader(id).strength : 3;
}

export function bestLivingLeader(mind: Mind): number {
  return Math.max(0, ...mind.leadersOf(mind.seat).map((each) => leader(each.id).strength));
}

export const revive: Policy = (mind, prompt): Answer => {
  const choices = offers(prompt, 'leader', { action: 'revive' });
  const needed = (id: string): boolean =>
    revivedStrength(id) > bestLivingLeader(mind) ||
    mind.spice - revivedStrength(id) >= (mind.leadersOf(mind.seat).length < 3 ? 4 : 12);
  const dead = choices.filter(({ id }) => id !== 'none' && needed(id));
  const chosen = bestOf(dead, ({ id }) => revivedStrength(id)) ?? choices.find(({ id }) => id === 'none');
  if (!chosen) return { action: 'done' };

  const field = fieldOf(chosen, 'counts', 'forces');
  const left = mind.spice - (chosen.id === 'none' ? 0 : revivedStrength(chosen.id));
  // Forces are bought only with spice that would not be better spent shipping those in reserve.
  const budget = Math.max(0, left - 3 - Math.min(size(mind.me.reserves), 8));
  const count = field?.prices?.findLastIndex((price) => price <= budget) ?? 0;
  if (chosen.id === 'none' && count === 0) return { action: 'done' };
  return { action: 'revive', leader: chosen.id, ...(field && { forces: take(field, count, elitesFirst) }) };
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
