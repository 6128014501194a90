// What tasks ask of a view.
import {
  type AreaId,
  areaOf,
  type FactionId,
  type FactionView,
  type PlaceId,
  size,
  type View,
} from '../rules/reference';

export const LEARNER = 'atreides' satisfies FactionId;

export function mine(view: View): FactionView {
  const own = view.factions.find(({ id }) => id === LEARNER);
  if (!own) throw new Error('The learner has no seat in this lesson.');
  return own;
}

/** In one place, or in all of a territory. */
export function forcesIn(view: View, where: AreaId | PlaceId, faction: FactionId = LEARNER): number {
  return view.stacks
    .filter((stack) => stack.faction === faction && (stack.place === where || areaOf(stack.place) === where))
    .reduce((sum, stack) => sum + size(stack), 0);
}
