import { copy, type Input, type Saved } from '../engine';
import type { FactionId } from './ids';
import type { State } from './table/state';

/** Changes, in place, what was stored in one format into the next. It runs no rule, since the rules will move on. */
export interface Upgrade {
  /** It is also given the past states of a replay, which need not be at rest. */
  state(state: Record<string, unknown>): void;
  /** For the inputs of a half-finished action, if a prompt's id or keys have changed. */
  input?(input: Input): void;
}

/** The first leads from format 1 to format 2. One that has been released is never changed. */
export const UPGRADES: Upgrade[] = [];

export function stateFormat(): number {
  return UPGRADES.length + 1;
}

export class NewerFormat extends Error {
  constructor(format: number) {
    super(`This game was saved by a newer Kanly, in format ${format}. This one reads up to format ${stateFormat()}.`);
  }
}

function upgradesFrom(format: number): Upgrade[] {
  if (!Number.isInteger(format) || format < 1) throw new Error('That is not a saved game.');
  if (format > stateFormat()) throw new NewerFormat(format);
  return UPGRADES.slice(format - 1);
}

/** The state itself if it is in the present format, and otherwise a copy that is. */
export function upgradeState(state: State): State {
  const upgrades = upgradesFrom(state.format);
  if (upgrades.length === 0) return state;
  const changed: Record<string, unknown> = { ...copy(state), format: stateFormat() };
  for (const upgrade of upgrades) upgrade.state(changed);
  return changed as unknown as State;
}

export function upgradeSaved(saved: Saved<State, FactionId>): Saved<State, FactionId> {
  const upgrades = upgradesFrom(saved.rest.format);
  if (upgrades.length === 0) return saved;
  // The hashes are of states in the old format, and would send every half-finished action back.
  const inputs = saved.inputs.map(({ hash: _hash, ...input }) => copy(input));
  for (const upgrade of upgrades) for (const input of inputs) upgrade.input?.(input);
  return { rest: upgradeState(saved.rest), inputs };
}
