import type { FactionId, Scenario } from '../../src/rules';
import { battle } from './battles';
import { type Play, play } from './play';

/** The part of a scenario that switches Leader Skills on, with these skills on these leaders. */
export function skilled(skills: Record<string, string>, more: Partial<Scenario> = {}) {
  return { ...more, modules: ['leader-skills', ...(more.modules ?? [])], memory: { skills, ...more.memory } };
}

export function skilledPlay(skills: Record<string, string>, described: Scenario) {
  return play(skilled(skills, described));
}

export function skilledBattle(skills: Record<string, string>, factions: Scenario['factions'], more = {}) {
  return battle(factions, skilled(skills, more));
}

export function conceal(game: Play, seat: FactionId) {
  return game.until(seat, 'posture').do(seat, 'posture', { posture: 'conceal' });
}

/** Each skill in play with its leader, as a spectator sees them. */
export function skillsOf(game: Play) {
  return Object.fromEntries(game.view(null).pieces.skills!.map(({ id, leader }) => [id, leader]));
}

/** The outcome of the present battle, once it has been played out with fallbacks. */
export function outcome(game: Play) {
  game.passWhile(() => game.state.battle !== null && !game.state.battle.report);
  return (game.state.battle?.report ?? game.state.lastBattle!).outcome;
}

/** The aggressor's total and the defender's. */
export function totals(game: Play) {
  const { aggressor, defender } = outcome(game);
  return [aggressor.total, defender.total];
}

export function finishBattle(game: Play) {
  return game.passWhile(() => game.state.battle !== null);
}
