import jsonPatch, { type Operation } from 'fast-json-patch';
import { wantsToAct } from '../bots';
import { copy, Refusal } from '../engine';
import type { Room as RoomView } from '../protocol';
import { type FactionId, Game, type GameEvent, type GameInput, type Setup, type View } from '../rules';
import { openClock, setHold, syncClocks } from './clocks';
import { ApiError } from './errors';
import { factionsOf, type RoomRecord } from './record';
import type { Commit, Step, StoredRoom } from './storage/store';

/** A view, and the JSON by which two views are told apart. */
export interface Sight {
  view: View;
  json: string;
}

export interface BotSeat extends Sight {
  faction: FactionId;
  level: string;
}

/** Whether everyone sees that something happened: a public line, or the turn passing to someone. */
function isVisible(events: readonly GameEvent[], before: View, after: View): boolean {
  const passed = after.waiting.some(
    ({ faction, kind }) => !before.waiting.some((each) => each.faction === faction && each.kind === kind),
  );
  return passed || events.some((event) => !event.audience);
}

/** One room in memory. `Rooms` lets nobody look at it between a change and that change's commit. */
export class Room {
  readonly code: string;
  readonly events: GameEvent[];
  version: number;
  record: RoomRecord;
  game: Game | null;
  /** Played, but not yet stored. */
  steps: Step[] = [];
  private readonly sights = new Map<FactionId | null, Sight>();

  constructor(stored: Omit<StoredRoom, 'savedAt'>) {
    this.code = stored.code;
    this.events = stored.events;
    this.version = stored.version;
    this.record = stored.record;
    this.game = stored.game && Game.load(stored.game);
  }

  get status(): RoomView['status'] {
    if (!this.game) return 'lobby';
    return this.game.result ? 'over' : 'playing';
  }

  get running(): Game {
    if (!this.game) throw new ApiError('conflict', 'The game has not started.');
    if (this.game.result) throw new ApiError('conflict', 'The game is over.');
    return this.game;
  }

  get deadline(): number | null {
    return openClock(this.record)?.deadline ?? null;
  }

  /** A null faction is a spectator. */
  sight(faction: FactionId | null): Sight {
    let sight = this.sights.get(faction);
    if (!sight) {
      const json = JSON.stringify((this.game ?? this.running).view(faction));
      sight = { json, view: JSON.parse(json) as View };
      this.sights.set(faction, sight);
    }
    return sight;
  }

  /** The bots' factions that have something to do. */
  restlessBots(): BotSeat[] {
    if (this.status !== 'playing') return [];
    return this.record.members
      .flatMap((member) => {
        const level = member.bot;
        return level ? factionsOf(member).map((faction) => ({ faction, level, ...this.sight(faction) })) : [];
      })
      .filter(({ view }) => view.prompt !== null || wantsToAct(view));
  }

  start(setup: Setup, seed: string, now: number): void {
    const game = (this.game = Game.start(setup, seed));
    this.restate(game, 'start', game.opening, now);
  }

  /** Tells the players that the game went back to its last rest when it was loaded. */
  reportRewind(game: Game, now: number): void {
    const { turn, phase } = game.state;
    const text = 'The server was updated in the middle of an action, so the table has gone back to just before it.';
    this.record.clocks = [];
    this.restate(game, 'rewind', [{ turn, phase, text }], now);
  }

  play(input: GameInput, cause: Step['cause'], now: number): void {
    const game = this.running;
    const before = { state: copy(game.state), view: this.sight(null).view };
    const answersPrompt = game.prompt(input.seat)?.id === input.prompt;
    let events: GameEvent[];
    try {
      events = game.submit(input);
    } catch (error) {
      throw error instanceof Refusal ? new ApiError(error.code, error.message, { cause: error.cause }) : error;
    }
    this.append(cause, input, events, jsonPatch.compare(before.state, game.state));
    if (isVisible(events, before.view, this.sight(null).view)) this.record.movedAt = now;
    const clock = openClock(this.record);
    if (clock && answersPrompt) setHold(clock, input.seat, false, now);
    syncClocks(this.record, game, now);
  }

  /** Tries the input on a copy of the game. */
  wouldBeVisible(input: GameInput): boolean {
    const trial = Game.load(this.running.save());
    try {
      return isVisible(trial.submit(input), this.sight(null).view, trial.view(null));
    } catch {
      return true;
    }
  }

  /** Answers every prompt whose time is up with its fallback. */
  expire(now: number): void {
    const clock = openClock(this.record);
    while (clock?.open && clock.deadline !== null && clock.deadline <= now) {
      const game = this.running;
      const seat = game.waiting.find((each) => game.prompt(each)?.clock?.key === clock.key);
      const prompt = seat && game.prompt(seat);
      if (!prompt || this.steps.length > 100) throw new Error(`The prompts on the clock "${clock.key}" do not end.`);
      this.play({ seat, prompt: prompt.id, answer: prompt.fallback }, 'clock', now);
    }
  }

  toCommit(now: number): Commit {
    // A state that some seat cannot be shown must fail here, before it is stored.
    if (this.game) for (const faction of this.record.members.flatMap(factionsOf)) this.sight(faction);
    return {
      code: this.code,
      version: this.version,
      status: this.status,
      record: this.record,
      game: this.game?.save() ?? null,
      steps: this.steps,
      // A bot starts to think at once. `record.movedAt` says how long it then waits.
      dueAt: this.restlessBots().length > 0 ? now : this.deadline,
      savedAt: now,
    };
  }

  private restate(game: Game, cause: Step['cause'], events: GameEvent[], now: number): void {
    this.append(cause, null, events, [{ op: 'replace', path: '', value: copy(game.state) }]);
    this.record.movedAt = now;
    syncClocks(this.record, game, now);
  }

  private append(cause: Step['cause'], input: GameInput | null, caused: GameEvent[], patch: Operation[]): void {
    // A cue may share objects with the state, which later steps change.
    const events = copy(caused);
    this.steps.push({ number: ++this.record.steps, cause, input, events, patch });
    this.events.push(...events);
    this.sights.clear();
  }
}
