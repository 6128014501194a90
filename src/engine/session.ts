import { copy, digest } from './json';
import { type Copy, type Keeper, Vetting } from './keeping';
import { type Counted, Machine, type Referee, Refusal, standingAnswer } from './machine';
import { mirror, Scribe } from './mirror';
import type { Input } from './prompt';

export interface Recorded<Seat extends string> extends Input<Seat> {
  /** Of the state that the input led to. The last input of a saved game always has one. */
  hash?: string;
}

/** The last state at rest, and the few inputs since. */
export interface Saved<State, Seat extends string> {
  rest: State;
  inputs: Recorded<Seat>[];
}

export type Bind<State, Event, Bound> = (state: State, record: (event: Event) => void) => Bound;

interface Running<State, Seat extends string, Bound> {
  state: State;
  referee: Bound;
  machine: Machine<Seat>;
}

function hashOf(json: string): string {
  return digest(json).slice(0, 16);
}

/** A running game that can be saved at any prompt, and that survives a rule that throws. */
export class Session<
  State extends Counted,
  Event,
  Seat extends string,
  Bound extends Referee<Seat> & { keeper?: Keeper<Seat> },
> {
  /** The saved inputs no longer replay as they did, so the game went back to its last rest. */
  readonly rewound: boolean;
  /** What happened before the first decision. Empty for a game that had already reached one. */
  readonly opening: Event[];
  private running: Running<State, Seat, Bound>;
  private saved: Saved<State, Seat>;
  /** How many of the saved inputs came before the latest rest. */
  private behind = 0;
  private events: Event[] = [];
  private readonly vettings = new Map<Seat, Vetting<Seat>>();
  private lastMirror?: State;
  private isMirrored = false;
  private readonly scribe = new Scribe();
  /** The scribe moves on with a flow, while the rest before it is saved again and again. */
  private written?: { rest: State; json: string };

  /** A rest is copied only `checkpointEvery` so many inputs. Whatever needs a later one replays its way there. */
  constructor(
    private readonly bind: Bind<State, Event, Bound>,
    saved: Saved<State, Seat>,
    private readonly checkpointEvery = 1,
  ) {
    const replayed = this.replay(saved);
    this.rewound = !replayed;
    this.running = replayed ?? this.begin(saved.rest);
    this.saved = this.machine.atRest
      ? { rest: this.mirrored, inputs: [] }
      : { rest: mirror(saved.rest), inputs: replayed ? copy(saved.inputs) : [] };
    this.opening = saved.inputs.length === 0 ? this.events : [];
  }

  get state(): State {
    return this.running.state;
  }

  /** A mirror of the state, which outlasts the next input and must never be changed. */
  get mirrored(): State {
    if (!this.isMirrored || !this.lastMirror) this.lastMirror = mirror(this.state, this.lastMirror);
    this.isMirrored = true;
    return this.lastMirror;
  }

  get referee(): Bound {
    return this.running.referee;
  }

  get machine(): Machine<Seat> {
    return this.running.machine;
  }

  /** Gives the events that the input caused, or throws a `Refusal` and changes nothing. */
  submit(input: Input<Seat>): Event[] {
    const { rest, inputs } = this.saved;
    const [count, behind] = [inputs.length, this.behind];
    this.events = [];
    try {
      const objection = this.vetting(input.seat)?.objection(input);
      if (objection) throw new Refusal('promised', objection);
      for (let next: Input<Seat> | undefined = input; next; next = this.standingOrder()) this.play(next);
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
      this.saved = { rest, inputs: inputs.slice(0, count) };
      this.behind = behind;
      this.running = this.replay(this.saved) ?? this.begin(this.saved.rest);
      this.vettings.clear();
      this.isMirrored = false;
      throw new Refusal('fault', 'The table could not carry that out, and nothing has changed.', { cause });
    }
    return this.events;
  }

  /** What the seat's promises allow now, if it has any open. It holds until the next input. */
  vetting(seat: Seat): Vetting<Seat> | undefined {
    const { keeper } = this.referee;
    if (!keeper?.binds(seat)) return undefined;
    const vetting =
      this.vettings.get(seat) ?? new Vetting(seat, { machine: this.machine, keeper }, () => this.copyGame());
    this.vettings.set(seat, vetting);
    return vetting;
  }

  save(): Saved<State, Seat> {
    return copy(this.peekSaved());
  }

  /** The session's own copy, which must not be changed, and holds until the next input. */
  peekSaved(): Saved<State, Seat> {
    this.catchUp();
    const last = this.saved.inputs.at(-1);
    if (last) last.hash ??= hashOf(this.scribe.json(this.mirrored));
    return this.saved;
  }

  savedJson(): string {
    this.catchUp();
    const { rest } = this.saved;
    if (this.written?.rest !== rest) this.written = { rest, json: this.scribe.json(rest) };
    return `{"rest":${this.written.json},"inputs":${JSON.stringify(this.peekSaved().inputs)}}`;
  }

  private play(input: Input<Seat>): void {
    this.machine.submit(input);
    this.vettings.clear();
    this.isMirrored = false;
    const count = this.saved.inputs.push(copy(input));
    if (!this.machine.atRest) return;
    this.behind = count;
    if (count >= this.checkpointEvery) this.checkpoint();
  }

  /** A bound seat's standing order, or what keeps its promises where that would be refused. */
  private standingOrder(): Input<Seat> | undefined {
    for (const { seat, prompt } of this.machine.menus) {
      const answer = standingAnswer(prompt);
      if (!answer) continue;
      const vetting = this.vetting(seat);
      const input = { seat, prompt: this.machine.prompt(seat)?.id ?? '', answer };
      return (vetting?.objection(input) && vetting.keeping()) || input;
    }
    return undefined;
  }

  private checkpoint(): void {
    this.saved = { rest: this.mirrored, inputs: [] };
    this.behind = 0;
  }

  /** Brings the saved rest up to the latest one. */
  private catchUp(): void {
    if (this.behind === 0) return;
    if (this.machine.atRest) return this.checkpoint();
    const { rest, inputs } = this.saved;
    const { state } = this.rerun(rest, inputs.slice(0, this.behind));
    this.saved = { rest: mirror(state, rest), inputs: inputs.slice(this.behind) };
    this.behind = 0;
  }

  private copyGame(): Copy<Seat> {
    this.catchUp();
    const { machine, referee } = this.rerun(this.saved.rest, this.saved.inputs);
    return { machine, keeper: referee.keeper as Keeper<Seat> };
  }

  /** Plays inputs on a copy of a state, whose events go nowhere. */
  private rerun(rest: State, inputs: readonly Input<Seat>[]): Running<State, Seat, Bound> {
    const state = copy(rest);
    const referee = this.bind(state, () => undefined);
    const machine = new Machine(state, referee);
    for (const input of inputs) machine.submit(input);
    return { state, referee, machine };
  }

  private begin(rest: State): Running<State, Seat, Bound> {
    this.events = [];
    const state = copy(rest);
    const referee = this.bind(state, (event) => this.events.push(event));
    return { state, referee, machine: new Machine(state, referee) };
  }

  private replay({ rest, inputs }: Saved<State, Seat>): Running<State, Seat, Bound> | null {
    const running = this.begin(rest);
    for (const input of inputs) {
      try {
        running.machine.submit(input);
      } catch {
        return null;
      }
      if (input.hash && hashOf(JSON.stringify(running.state)) !== input.hash) return null;
    }
    return running;
  }
}
