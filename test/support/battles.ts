import type { Answer } from '../../src/engine';
import { openValues } from '../../src/engine';
import type { FactionId, Position, Scenario } from '../../src/rules';
import { type Play, play } from './play';

/** Rock of one sector, so that no later storm, worm or income blurs what a battle did. */
export const FIELD = 'rim-wall-west';

/** A Battle phase in which each faction has 6 forces in the field and 10 spice, unless its position says otherwise. */
export function battle(factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  const armed = Object.entries(factions).map(([id, own]) => [id, { forces: { [FIELD]: 6 }, spice: 10, ...own }]);
  return play({ phase: 'battle', factions: Object.fromEntries(armed) as Scenario['factions'], ...more });
}

/** The Emperor attacks the Guild. Neither has a power that comes before the plans. */
export function duel(emperor: Position = {}, guild: Position = {}, more: Partial<Scenario> = {}) {
  return battle({ emperor, guild }, more);
}

/** Seals these plans. A dial that is left out is 0. */
export function seal(game: Play, plans: Partial<Record<FactionId, Answer>>) {
  for (const [faction, plan] of Object.entries(plans)) game.do(faction as FactionId, 'plan', { dial: 0, ...plan });
  return game;
}

/** The legal values of a top-level field of the seat's prompt. */
export function choices(game: Play, seat: FactionId, key: string) {
  return openValues(game.game.prompt(seat)!.fields.find((field) => field.key === key)!);
}

/** The leaders in the Tanks, as a spectator sees them. */
export function dead(game: Play) {
  return game
    .view(null)
    .leaders.filter((each) => each.dead)
    .map((each) => each.id)
    .sort();
}

export function discards(game: Play) {
  return game.state.treachery.discards.toSorted();
}

/** Who won the latest battle that has been decided. */
export function winner(game: Play) {
  const view = game.view(null);
  const report = (view.battle?.report ?? view.lastBattle)!;
  return report.outcome.winner && report[report.outcome.winner].faction;
}

/** Plays a card as Karama against an announced advantage. */
export function cancel(game: Play, seat: FactionId, advantage: string, card = 'karama') {
  return game.do(seat, 'react', { action: `cancel:${advantage}`, card });
}
