import type { Answer, PromptSpec } from './prompt';

/**
 * How far along an effect is while its flow waits. `between`: none is half resolved. `paused`: one has been declared
 * and waits. `solid`: one is being carried out and nothing may split it.
 */
export type Pause = 'between' | 'paused' | 'solid';

/** A question that a flow puts to one or more seats. Their answers stay sealed until all are in. */
export interface Ask {
  seats: readonly string[];
  /** Called again after any interruption, so it must read the present state. */
  prompt(seat: string): PromptSpec;
  pause: Pause;
}

/** A rule in progress. It runs top to bottom and yields where a player must decide. Call it with `yield*`. */
export type Flow<Result = void> = Generator<Ask, Result, Record<string, Answer>>;

/** A decision that is open while the game is at rest. */
export interface Menu<Seat extends string = string> {
  seat: Seat;
  prompt: PromptSpec;
  run(answer: Answer): Flow | void;
}

/** What comes next from a state at rest: menus to wait on, or something that happens by itself. */
export type Step<Seat extends string = string> = Menu<Seat>[] | (() => Flow | void);

/** Something that a seat may do without being asked. */
export interface FreeAction {
  prompt: PromptSpec;
  /** The most unfinished state of affairs that it may interrupt. */
  interrupts: Pause;
  run(answer: Answer): Flow | void;
}

export function* askAll<Seat extends string>(
  seats: readonly Seat[],
  prompt: (seat: Seat) => PromptSpec,
  pause: Pause = 'paused',
): Flow<Record<Seat, Answer>> {
  return yield { seats, prompt, pause };
}

export function* ask(seat: string, prompt: () => PromptSpec, pause: Pause = 'paused'): Flow<Answer> {
  const answers = yield* askAll([seat], prompt, pause);
  return answers[seat] as Answer;
}

/** Lets a handler that never asks anything be a plain function. */
export function* flowOf(started: Flow | void): Flow {
  if (started) yield* started;
}
