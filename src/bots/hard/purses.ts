// The spice of others, counted from the payments that the bot saw.
import type { FactionId } from '../../rules/reference';
import { usualSpice } from '../heuristics/beliefs';
import type { Mind } from '../heuristics/mind';

export function countedSpice(mind: Mind, id: FactionId): number {
  const range = mind.view.tracker.spice.factions[id];
  return range ? Math.round((range[0] + range[1]) / 2) : usualSpice(mind, id);
}

export function imagineCountedSpice(mind: Mind, id: FactionId): number {
  const [least, most] = mind.view.tracker.spice.factions[id] ?? [0, 2 * usualSpice(mind, id)];
  return least + mind.draw(most - least + 1);
}

/** A few equally likely amounts that a faction could put into a battle. */
export function likelyPurses(mind: Mind, id: FactionId): number[] {
  const { spice } = mind.faction(id);
  if (spice !== null) return [spice];
  const [least, most] = mind.view.tracker.spice.factions[id] ?? [0, 2 * usualSpice(mind, id)];
  return [...new Set([least, Math.round((least + most) / 2), most])];
}
