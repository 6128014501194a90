import type { Position, Scenario } from '../../../src/rules';
import { AMBASSADOR_IDS } from '../../../src/rules/factions/ecaz/ambassadors/catalog';
import { ship } from '../../support/factions';
import { play } from '../../support/play';

export const DUKE = 'duke-prad-vidal';
export const ADVANCED = { rules: 'advanced' } as const;

export const token = (name) => `${name}-ambassador`;
export const embassy = (g, seat = null) => g.view(seat).pieces.ambassadors;

/** A batch that holds these tokens, filled up in the catalog's order. */
export function batchWith(...names) {
  return [...new Set([...names.map(token), ...AMBASSADOR_IDS])].filter((id) => id !== token('ecaz')).slice(0, 5);
}

export function posted(name, area = 'carthag', more = {}) {
  return { ambassadors: { batch: batchWith(name), placed: { [area]: token(name) }, ...more } };
}

/** Shipment and Movement, with this Ambassador in Carthag. The factions go in the order given. */
export function waiting(name, factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  return play({ phase: 'shipment', factions, ...more, memory: { ...posted(name), ...more.memory } });
}

/** The first faction ships one force to the Ambassador. */
export function entered(name, factions: Scenario['factions'], more: Partial<Scenario> = {}) {
  return ship(waiting(name, factions, more), Object.keys(factions)[0], 'carthag:11', 1);
}

export function triggered(name, factions: Scenario['factions'], more: Partial<Scenario> = {}, action = 'trigger') {
  return entered(name, factions, more).until('ecaz', 'trigger-ambassador').do('ecaz', 'trigger-ambassador', { action });
}

/** Ecaz triggers it for itself on Moritani, whom no token pictures. */
export function used(name, ecaz: Position = {}, others: Scenario['factions'] = {}, more: Partial<Scenario> = {}) {
  return triggered(name, { moritani: {}, ecaz, atreides: {}, ...others }, more);
}

/** A scenario's part that puts the Duke in a faction's service. */
export function serving(to, until = 'battle') {
  return {
    edit(state) {
      state.leaders[DUKE].holder = to;
      state.memory.dukeService = { to, until };
    },
  };
}

export function techTokens(owners) {
  return { techTokens: Object.entries(owners).map(([id, owner]) => ({ id, owner, spice: 0 })) };
}
