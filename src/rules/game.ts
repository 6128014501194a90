import { type Clock, type Input, type Pause, type Prompt, type Saved, Session } from '../engine';
import { BindingReferee } from './binding-referee';
import { upgradeSaved } from './formats';
import type { FactionId } from './ids';
import { type Setup, setupFault } from './setup';
import { newState } from './new-state';
import type { Result, State } from './table/state';
import type { Table } from './table/table';
import type { GameEvent, LogLine, View } from './view/types';
import { type Decisions, glanceOf, type Looker, viewerOf, viewOf } from './view/view';

export type GameInput = Input<FactionId>;
/** Plain JSON, holding every secret. */
export type SavedGame = Saved<State, FactionId>;

export interface GameSettings {
  /** How many inputs may pass before the state is copied. Above 1, the default, playing is faster and saving slower. */
  checkpointEvery?: number;
  /** Whether the lines of the log get their reasons. On by default. */
  explains?: boolean;
}

/** For a game that nobody saves or reads the reasons of. */
export const UNWATCHED: GameSettings = { checkpointEvery: 200, explains: false };

/** One game of Dune. It does no I/O and reads no clock. */
export class Game {
  private readonly session: Session<State, GameEvent, FactionId, BindingReferee>;

  private constructor(saved: SavedGame, { checkpointEvery, explains = true }: GameSettings) {
    const bind = (state: State, record: (event: GameEvent) => void): BindingReferee => {
      const referee = new BindingReferee(state, record);
      referee.table.explains = explains;
      return referee;
    };
    this.session = new Session(bind, saved, checkpointEvery);
  }

  /** For real play the seed must be secret and hold at least 128 random bits. */
  static start(setup: Setup, seed: string, settings: GameSettings = {}): Game {
    const fault = setupFault(setup);
    if (fault) throw new Error(fault);
    return new Game({ rest: newState(setup, seed), inputs: [] }, settings);
  }

  /** A game in an older format is upgraded, and one in a newer format throws `NewerFormat`. */
  static load(saved: SavedGame, settings: GameSettings = {}): Game {
    return new Game(upgradeSaved(saved), settings);
  }

  /** What happened between the start and the first decision. Read it only from a game that has just been started. */
  get opening(): GameEvent[] {
    return this.session.opening;
  }

  /** The inputs saved since the last rest replayed differently, so the game has gone back to that rest. */
  get rewound(): boolean {
    return this.session.rewound;
  }

  /** Every secret. Never send it to a player. */
  get state(): Readonly<State> {
    return this.session.state;
  }

  /** A copy of the state that shares all it can with the last one. It must never be changed. */
  get mirrored(): State {
    return this.session.mirrored;
  }

  /** For checks that need the rules' own questions. */
  get table(): Table {
    return this.session.referee.table;
  }

  get atRest(): boolean {
    return this.session.machine.atRest;
  }

  get result(): Result | null {
    return this.state.result;
  }

  /** The seats that have a prompt. This can be a secret: players get `View.waiting`. */
  get waiting(): FactionId[] {
    return this.session.machine.waiting;
  }

  /** The time limit on the open prompts. When it runs out, the host answers each with its fallback. */
  get clock(): Clock | null {
    return this.session.machine.menus[0]?.prompt.clock ?? null;
  }

  prompt(seat: FactionId): Prompt | null {
    const prompt = this.session.machine.prompt(seat);
    const keeping = prompt && this.keeping(seat);
    return keeping && keeping.prompt === prompt.id ? { ...prompt, fallback: keeping.answer } : prompt;
  }

  /** What the table does for a seat whose time is up: its prompt's fallback, unless a promise needs a free action first. */
  fallback(seat: FactionId): GameInput | null {
    const prompt = this.session.machine.prompt(seat);
    return prompt && (this.keeping(seat) ?? { seat, prompt: prompt.id, answer: prompt.fallback });
  }

  /** Whether the seat has a promise open. */
  isBound(seat: FactionId): boolean {
    return this.session.referee.keeper.binds(seat);
  }

  /** Whether the table knows no answer to the seat's prompt that keeps its promises. */
  isCornered(seat: FactionId): boolean {
    return this.session.vetting(seat)?.cornered ?? false;
  }

  actions(seat: FactionId, lazily = false): Prompt[] {
    const [actions, vetting] = [this.session.machine.actions(seat, lazily), this.session.vetting(seat)];
    return vetting
      ? actions.map((each) => (each.awaited ? { ...each, fallback: vetting.keepingAnswer(each) } : each))
      : actions;
  }

  /** Gives the events that the input caused, or throws a `Refusal` and changes nothing. */
  submit(input: GameInput): GameEvent[] {
    return this.session.submit(input);
  }

  /** A null seat is a spectator. */
  view(seat: FactionId | null): View {
    return viewOf(this.table, this.decisions(false), seat);
  }

  /** What `VIEW_PARTS` are built from. Given the spectator's present view, a seat's parts take from it what they can. */
  looker(seat: FactionId | null, common?: View): Looker {
    return viewerOf(this.table, this.decisions(false), seat, common);
  }

  /** All that the seat's free actions rest on beside the state, or null if they need more. */
  offering(seat: FactionId): Pause | null {
    return this.isBound(seat) ? null : this.session.machine.pause;
  }

  /** Shows the rules and the kernel a stand-in for the state while `read` runs. */
  through<T>(standIn: State, read: () => T): T {
    return this.table.through(standIn, () => this.session.machine.through(standIn, read));
  }

  /** A view that costs only what is read of it. It holds until the next input, and cannot be copied or sent. */
  glance(seat: FactionId | null): View {
    return glanceOf(this.table, this.decisions(true), seat);
  }

  save(): SavedGame {
    return this.session.save();
  }

  /** What `save` would copy. It must not be changed, and holds until the next input. */
  get saved(): SavedGame {
    return this.session.peekSaved();
  }

  /** The JSON of `save`. From one input to the next, only what has changed is written anew. */
  savedJson(): string {
    return this.session.savedJson();
  }

  private keeping(seat: FactionId): GameInput | null {
    return this.session.vetting(seat)?.keeping() ?? null;
  }

  private decisions(lazily: boolean): Decisions {
    return {
      atRest: this.atRest,
      menus: this.session.machine.menus,
      prompt: (seat) => this.prompt(seat),
      actions: (seat) => this.actions(seat, lazily),
      awaited: (seat) => this.session.machine.awaited(seat),
      keeping: (seat) => this.keeping(seat),
    };
  }
}

/**
 * The events that a seat may read. `live` ones have just happened, `past` ones are being looked up again, and once the
 * game is `over` everyone reads everything (SECRET-10).
 */
export function logFor(
  events: readonly GameEvent[],
  seat: FactionId | null,
  when: 'live' | 'past' | 'over' = 'live',
): LogLine[] {
  return events
    .filter(({ audience }) => !audience || when === 'over' || (seat !== null && audience.includes(seat)))
    .map((event): LogLine => {
      if (!event.audience && event.fleeting === undefined) return event;
      const { audience, fleeting, ...line } = event;
      return audience ? { ...line, text: when === 'past' ? (fleeting ?? line.text) : line.text, private: true } : line;
    });
}
