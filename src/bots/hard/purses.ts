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
