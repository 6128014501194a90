import { buildAnswer, checkAnswer, onlyValue } from './answers';
import { type Ask, type Flow, type FreeAction, type Menu, type Pause, type Step } from './flow';
import { fallbackOf, issue, issueLazily } from './issuing';
import type { Answer, Field, Input, Prompt, PromptSpec } from './prompt';

/** The part of a game's state that the kernel keeps: how many prompts of each kind each seat has answered. */
export interface Counted {
  answered: Record<string, number>;
}

/** A game's rules, bound to one state. */
export interface Referee<Seat extends string> {
  /** What follows from the state at rest, or null once the game is over. It must not change the state. */
  step(): Step<Seat> | null;
  /** It may leave out those that cannot interrupt this `pause`. */
  actions(seat: Seat, pause: Pause): FreeAction[];
  /** The free actions for which another seat is waiting. They are asked for apart, because every decision looks for them. */
  requests?(seat: Seat): FreeAction[];
  /** Whether, for all that the others know, the seat has a promise open. Its standing orders then wait to be vetted. */
  mayBind?(seat: Seat): boolean;
}

/** An input that was turned down and changed nothing. */
export class Refusal extends Error {
  constructor(
    readonly code: 'stale' | 'illegal' | 'promised' | 'fault',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'Refusal';
  }
}

interface Frame<Seat extends string> {
  flow: Flow;
  ask: Ask | null;
  sealed: Record<string, Answer>;
  /** The menus of the seats that have yet to answer. Null until they are built, and again after an interruption. */
  unanswered: Menu<Seat>[] | null;
}

const DEPTH: Record<Pause, number> = { between: 0, paused: 1, solid: 2 };
/** Far more than any turn needs: rules that go round without asking anyone fail instead of hanging. */
const MOST_STEPS = 20_000;

function checked(spec: PromptSpec, given: Answer): Answer {
  const result = checkAnswer(spec.fields, given);
  if (!result.ok) throw new Refusal('illegal', result.reason);
  const fault = spec.check?.(result.answer);
  if (fault) throw new Refusal('illegal', fault);
  return result.answer;
}

export function standingAnswer({ fields, standing }: PromptSpec): Answer | undefined {
  const result = standing && checkAnswer(fields, standing);
  return result?.ok ? result.answer : undefined;
}

function automaticAnswer(spec: PromptSpec, bound: boolean): Answer | undefined {
  const standing = !bound && standingAnswer(spec);
  if (standing) return standing;
  return spec.discreet ? undefined : buildAnswer(spec.fields, onlyValue);
}

function seal<Seat extends string>(frame: Frame<Seat>, seat: Seat, answer: Answer): void {
  frame.sealed[seat] = answer;
  frame.unanswered &&= frame.unanswered.filter((menu) => menu.seat !== seat);
}

/** Drives a game's flows. There is one stack: a free action that interrupts a flow runs on top of it. */
export class Machine<Seat extends string> {
  private readonly frames: Frame<Seat>[] = [];
  private open: Menu<Seat>[] = [];

  constructor(
    private state: Counted,
    private readonly referee: Referee<Seat>,
  ) {
    this.settle();
  }

  /** No flow is alive, so everything that follows can be worked out from the state. */
  get atRest(): boolean {
    return this.frames.length === 0;
  }

  /** Equal at two rests that differ only in how many prompts have been answered. Null away from a rest. */
  get position(): string | null {
    return this.atRest ? JSON.stringify({ ...this.state, answered: null }) : null;
  }

  /** The decisions that are open, each with its seat. */
  get menus(): readonly Readonly<Pick<Menu<Seat>, 'seat' | 'prompt'>>[] {
    return this.open;
  }

  get waiting(): Seat[] {
    return this.open.map((menu) => menu.seat);
  }

  /** How deep an interruption a free action would be. Null once the game is over. */
  get pause(): Pause | null {
    return this.open.length === 0 ? null : (this.frames.at(-1)?.ask?.pause ?? 'between');
  }

  /** Reads a stand-in for the state while `read` runs. */
  through<T>(standIn: Counted, read: () => T): T {
    const { state } = this;
    this.state = standIn;
    try {
      return read();
    } finally {
      this.state = state;
    }
  }

  prompt(seat: Seat): Prompt | null {
    const menu = this.open.find((each) => each.seat === seat);
    return menu ? issue(this.idOf(seat, menu.prompt), menu.prompt) : null;
  }

  /** Those that are awaited come first. With `lazily`, the others cost little until read, and cannot be copied or sent. */
  actions(seat: Seat, lazily = false): Prompt[] {
    const issuing = lazily ? issueLazily : issue;
    return [
      ...this.requests(seat).map(({ prompt }) => ({ ...issue(this.idOf(seat, prompt), prompt), awaited: true })),
      ...this.unasked(seat).map(({ prompt }) => issuing(this.idOf(seat, prompt), prompt)),
    ];
  }

  /** The id of a free action for which another seat is waiting. */
  awaited(seat: Seat): string | null {
    const [action] = this.requests(seat);
    return action ? this.idOf(seat, action.prompt) : null;
  }

  /** Checks the input and plays on to the next decision. A `Refusal` leaves everything as it was. */
  submit(input: Input<Seat>): void {
    this.accept(input);
    this.settle();
  }

  /** Whether the input could break a promise. Throws a `Refusal` if it is illegal anyway. */
  isVetted(input: Input<Seat>): boolean {
    const target = this.targetOf(input);
    checked(target.prompt, input.answer);
    return !target.prompt.harmless && !('interrupts' in target && target.interrupts === 'solid');
  }

  /**
   * For a copy of the game: plays the input and all that is unfinished to the next rest, and no further. Every question
   * gets its fallback, whatever others have sealed. The first that is put to the seat gets `followUp`, and is given back.
   */
  playOut(seat: Seat, input: Input<Seat> | null, followUp?: Answer): readonly Field[] | undefined {
    for (const { sealed } of this.frames) for (const other in sealed) if (other !== seat) delete sealed[other];
    this.interrupt();
    if (input) this.accept(input);
    let asked: readonly Field[] | undefined;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const frame = this.frames.at(-1);
      if (!frame) return asked;
      const [menu] = this.unanswered(frame);
      if (!menu) {
        this.resume(frame);
        continue;
      }
      const first = !asked && menu.seat === seat && !menu.prompt.reacting && !menu.prompt.harmless;
      if (first) asked = menu.prompt.fields;
      this.start(menu.run(checked(menu.prompt, (first && followUp) || fallbackOf(menu.prompt))));
    }
    throw new Error('The rules went round without reaching a rest.');
  }

  private targetOf({ seat, prompt }: Input<Seat>): Menu<Seat> | FreeAction {
    const named = (each: { prompt: PromptSpec }): boolean => this.idOf(seat, each.prompt) === prompt;
    const target =
      this.open.find((each) => each.seat === seat && named(each)) ??
      this.requests(seat).find(named) ??
      this.unasked(seat).find(named);
    if (!target) throw new Refusal('stale', 'That decision is not open to you now.');
    return target;
  }

  private accept(input: Input<Seat>): void {
    const target = this.targetOf(input);
    const answer = checked(target.prompt, input.answer);
    const counter = `${input.seat}/${target.prompt.kind}`;
    this.state.answered[counter] = (this.state.answered[counter] ?? 0) + 1;
    if ('interrupts' in target) this.interrupt();
    this.start(target.run(answer));
  }

  private idOf(seat: Seat, spec: PromptSpec): string {
    const id = `${spec.kind}-${(this.state.answered[`${seat}/${spec.kind}`] ?? 0) + 1}`;
    return spec.subject ? `${id}-${spec.subject}` : id;
  }

  private requests(seat: Seat): FreeAction[] {
    return this.offered(() => this.referee.requests?.(seat) ?? []);
  }

  private unasked(seat: Seat): FreeAction[] {
    return this.offered((pause) => this.referee.actions(seat, pause));
  }

  /** The free actions that may interrupt the game as it stands. */
  private offered(actions: (pause: Pause) => FreeAction[]): FreeAction[] {
    const { pause } = this;
    return pause ? actions(pause).filter((action) => DEPTH[action.interrupts] >= DEPTH[pause]) : [];
  }

  private start(started: Flow | void): void {
    if (started) this.frames.push({ flow: started, ask: null, sealed: {}, unanswered: null });
  }

  /** The seats that have yet to answer a flow. An interruption may have made a sealed answer illegal. */
  private unanswered(frame: Frame<Seat>): Menu<Seat>[] {
    if (frame.unanswered) return frame.unanswered;
    const menus: Menu<Seat>[] = [];
    for (const seat of (frame.ask?.seats ?? []) as Seat[]) {
      const prompt = (frame.ask as Ask).prompt(seat);
      const sealed = frame.sealed[seat];
      if (sealed && checkAnswer(prompt.fields, sealed).ok) continue;
      menus.push({ seat, prompt, run: (answer) => seal(frame, seat, answer) });
    }
    return (frame.unanswered = menus);
  }

  /** The state is about to change under the flows, so their prompts must be built afresh. */
  private interrupt(): void {
    for (const frame of this.frames) frame.unanswered = null;
  }

  private resume(frame: Frame<Seat>): void {
    const next = frame.flow.next(frame.sealed);
    frame.sealed = {};
    frame.unanswered = null;
    if (next.done) this.frames.pop();
    else frame.ask = next.value;
  }

  private answersItself(menus: Menu<Seat>[]): boolean {
    for (const menu of menus) {
      const answer = automaticAnswer(menu.prompt, this.referee.mayBind?.(menu.seat) ?? false);
      if (!answer) continue;
      this.start(menu.run(answer));
      return true;
    }
    return false;
  }

  private settle(): void {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const frame = this.frames.at(-1);
      const step = frame ? this.unanswered(frame) : this.referee.step();
      if (typeof step === 'function') this.start(step());
      else if (frame && step?.length === 0) this.resume(frame);
      else if (step?.length === 0) throw new Error('The game is not over, but nobody has a decision.');
      else if (!step || !this.answersItself(step)) {
        this.open = step ?? [];
        return;
      }
    }
    throw new Error('The rules went round without reaching a decision.');
  }
}
