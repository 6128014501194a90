import { basic } from './factions';

export const SPOT = 'meridian:1';

export function hidden(token, at = SPOT) {
  return { token, at };
}

/** A token that was revealed long ago, unless another turn is given. */
export function found(token, at = SPOT, turn = 0, by = 'emperor') {
  return { token, at, found: { by, turn } };
}

/** A game with the module and these tokens, and the storm behind the first circle. */
export function discovering(phase, factions, discoveries = [], more = {}) {
  const memory = { discoveries, ...more.memory };
  return basic(phase, factions, { storm: 18, ...more, modules: ['discoveries', ...(more.modules ?? [])], memory });
}

export function onBoard(g, seat = null) {
  return g.view(seat).pieces.discoveries.onBoard;
}
