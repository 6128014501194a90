import { copy, digest } from './json';
import { type Counted, Machine, type Referee, Refusal } from './machine';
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

function hashOf(state: unknown): string {
  return digest(JSON.stringify(state)).slice(0, 16);
}

/** A running game that can be saved at any prompt, and that survives a rule that throws. */
export class Session<State extends Counted, Event, Seat extends string, Bound extends Referee<Seat>> {
  /** The saved inputs no longer replay as they did, so the game went back to its last rest. */
  readonly rewound: boolean;
  /** What happened before the first decision. Empty for a game that had already reached one. */
  readonly opening: Event[];
  private running: Running<State, Seat, Bound>;
  private saved: Saved<State, Seat>;
  private events: Event[] = [];

  /** Without `checkpoints` it runs faster, cannot be saved and is lost if a rule throws. */
  constructor(
    private readonly bind: Bind<State, Event, Bound>,
    saved: Saved<State, Seat>,
    private readonly checkpoints = true,
  ) {
    const replayed = this.replay(saved);
    this.rewound = !replayed;
    this.saved = { rest: copy(saved.rest), inputs: replayed ? copy(saved.inputs) : [] };
    this.running = replayed ?? this.begin(saved.rest);
    this.opening = saved.inputs.length === 0 ? this.events : [];
    if (this.machine.atRest) this.checkpoint();
  }

  get state(): State {
    return this.running.state;
  }

  get referee(): Bound {
    return this.running.referee;
  }

  get machine(): Machine<Seat> {
    return this.running.machine;
  }

  /** Gives the events that the input caused, or throws a `Refusal` and changes nothing. */
  submit(input: Input<Seat>): Event[] {
    this.events = [];
    try {
      this.machine.submit(input);
    } catch (cause) {
      if (cause instanceof Refusal || !this.checkpoints) throw cause;
      this.running = this.replay(this.saved) ?? this.begin(this.saved.rest);
      throw new Refusal('fault', 'The table could not carry that out, and nothing has changed.', { cause });
    }
    if (this.machine.atRest) this.checkpoint();
    else if (this.checkpoints) this.saved.inputs.push(copy(input));
    return this.events;
  }

  save(): Saved<State, Seat> {
    if (!this.checkpoints) throw new Error('A game without checkpoints cannot be saved.');
    const last = this.saved.inputs.at(-1);
    if (last) last.hash ??= hashOf(this.state);
    return copy(this.saved);
  }

  private checkpoint(): void {
    if (this.checkpoints) this.saved = { rest: copy(this.state), inputs: [] };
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
      if (input.hash && hashOf(running.state) !== input.hash) return null;
    }
    return running;
  }
}
