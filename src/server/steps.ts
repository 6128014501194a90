import jsonPatch, { type Operation } from 'fast-json-patch';
import { copy, Refusal } from '../engine';
import { Game, type GameEvent, type GameInput, type SavedGame } from '../rules';

export type State = SavedGame['rest'];

/** One entry of a game's history, which only ever grows: an undo is a step too. */
export interface Step {
  number: number;
  /** A `note` writes in the log and leaves the game alone. An `upgrade` restates the game in a newer format. */
  cause: 'start' | 'player' | 'bot' | 'clock' | 'rewind' | 'undo' | 'note' | 'import' | 'upgrade';
  at: number;
  input?: GameInput;
  events: GameEvent[];
  /** From the state before it to the state after it. */
  patch: Operation[];
  /** Its input left a flow alive. */
  midFlow?: true;
  /** Set if it put a game in place that has a flow alive. */
  saved?: SavedGame;
  /** For a free undo: the one step that it took back. */
  undid?: number;
}

/** An event, and the step that caused it. */
export type Told = [step: number, event: GameEvent];

/** A game between two steps: the state to show, and the save to go on from. */
export interface Position {
  state: State;
  saved: { rest: State; inputs: GameInput[] };
}

export function patched(state: State, patch: Operation[]): State {
  return jsonPatch.applyPatch(state, copy(patch), false, true).newDocument;
}

/** Works from stored changes alone, so no rule is run. It uses up `from`, which is null before the first step. */
export function positionAfter(from: Position | null, steps: readonly Step[]): Position {
  const moves = steps.filter((step) => step.cause !== 'note');
  const base = moves.findLastIndex((step) => !step.midFlow);
  let { state, saved } = from ?? ({} as Position);
  moves.forEach((step, index) => {
    state = patched(state, step.patch);
    if (index === base) saved = copy(step.saved ?? { rest: state, inputs: [] });
    else if (index > base && step.input) saved.inputs.push(step.input);
  });
  return { state, saved };
}

/**
 * The game at a position, or null if its few inputs since the last rest now lead elsewhere. States are compared and not
 * their hashes, because patches do not keep the order of keys.
 */
export function resume({ state, saved }: Position): Game | null {
  const game = Game.load({ rest: saved.rest, inputs: [] });
  try {
    for (const input of saved.inputs) game.submit(input);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  return jsonPatch.compare(state, game.state).length === 0 ? game : null;
}

/** The same value, with its keys in the order that they have in `model`. */
export function orderedLike<T>(value: T, model: unknown): T {
  if (typeof value !== 'object' || value === null || typeof model !== 'object' || model === null) return value;
  const [own, other] = [value as Record<string, unknown>, model as Record<string, unknown>];
  if (Array.isArray(value)) return value.map((each: unknown, index) => orderedLike(each, other[index])) as T;
  const keys = new Set([...Object.keys(other).filter((key) => key in own), ...Object.keys(own)]);
  return Object.fromEntries([...keys].map((key) => [key, orderedLike(own[key], other[key])])) as T;
}
