import { basic } from '../../support/factions';

export const R = 'richese';
export const TOKEN = { noField: true };
export const ADVANCED = { rules: 'advanced' };

/** A position in which the token of this value lies face down wherever `TOKEN` stands. */
export function hiding(value, phase, factions, more = {}) {
  return basic(phase, factions, { ...more, memory: { noField: { value, revealed: false }, ...more.memory } });
}

export function shipToken(g, token, to, more = {}) {
  return g.until(R, 'ship').do(R, 'ship', { action: 'ship-no-field', token, to, ...more });
}

/** The ally asks for a token, Richese names this one, and the ally agrees. */
export function borrow(g, ally, token, to, more = {}) {
  g.until(ally, 'ship').do(ally, 'ship', { action: 'ship-no-field', to, ...more });
  return g.do(R, 'lend-no-field', { token }).do(ally, 'borrow-no-field', { confirm: 'yes' });
}

/** Where a spectator sees a face-down token. */
export function tokenAt(g) {
  return g.view(null).stacks.find((stack) => stack.noField)?.place ?? null;
}

/** Richese's forces in a place, in reserves and in the Tanks. */
export function tally(g, where) {
  return [where, 'reserves', 'tanks'].map((each) => g.forces(R, each));
}
