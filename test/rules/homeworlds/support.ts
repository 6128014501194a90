import type { Position, Scenario } from '../../../src/rules';
import { type Play, play } from '../../support/play';

export const ADVANCED = { rules: 'advanced' } as const;

/** A world's place. */
export const at = (id: string) => `homeworld:${id}`;

/** A position with so many visitors on a world. */
export const on = (id: string, count: number, more: Position = {}): Position => ({
  ...more,
  forces: { [at(id)]: count, ...more.forces },
});

export function worlds(phase: Scenario['phase'], factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  return play({ phase, factions, ...more, modules: ['homeworlds', ...(more.modules ?? [])] });
}

/** A world as a spectator sees it. */
export function world(game: Play, id: string) {
  return game.view(null).pieces.homeworlds!.find((each) => each.id === id)!;
}

export function visitors(game: Play, id: string) {
  return Object.fromEntries(world(game, id).visitors.map((each) => [each.faction, each.normal + each.elite]));
}

/** A world that was occupied before the scenario begins, whoever has come since. */
export function occupied(id: string, occupier: string): Partial<Scenario> {
  return { memory: { worlds: { [id]: { side: 'low', occupier, qualified: [occupier] } } } };
}

export function invade(id: string, count: number, more = {}) {
  return { action: 'invade', to: at(id), forces: { normal: count }, ...more };
}

/** The answer that ships visitors from a world. */
export function leave(action: string, id: string, count: number, to?: string) {
  return { action, from: at(id), forces: { [`${at(id)}/normal`]: count }, ...(to && { to }) };
}

/** Plays on with fallbacks to the next phase that waits for anyone, and gives every prompt met in this one. */
export function promptsOfPhase(game: Play) {
  const { phase } = game.state;
  const met = new Set<string>();
  game.passWhile(() => {
    if (game.state.phase !== phase) return false;
    for (const each of game.asked) met.add(each);
    return true;
  });
  return [...met];
}
