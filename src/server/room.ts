import { wantsToAct } from '../bots';
import { copy, isSame, Refusal } from '../engine';
import { type ChatMessage, operationOf, type Room as RoomView } from '../protocol';
import { type FactionId, Game, type GameEvent, type GameInput, type Setup, type View } from '../rules';
import { openClock, setHold, syncClocks } from './clocks';
import { ApiError } from './errors';
import { EventLog } from './event-log';
import { syncSummons } from './notify/summons';
import { patchBetween } from './patch';
import { nextDeadline } from './play/deadlines';
import { endWait, syncWaits } from './play/waits';
import { factionsOf, isStopped, type RoomRecord, type Seating, seatingOf } from './record';
import { Sights } from './sights';
import type { Step } from './steps';
import type { Owners } from './storage/roll';
import type { Additions, Commit, KnownRoom, StoredRoom } from './storage/store';
import { summaryOf } from './summary';

export interface BotSeat {
  view: View;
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

function noAdditions(): Additions {
  return { steps: [], chapters: [], chat: [], notices: [], acts: [] };
}

/** One room in memory. `Rooms` lets nobody look at it between a change and that change's commit. */
export class Room {
  readonly code: string;
  readonly log: EventLog;
  readonly chat: ChatMessage[];
  readonly restoredAt: number;
  version: number;
  savedAt: number;
  /** The server that wrote it last. */
  keeper: string | null;
  /** The sockets that other servers have open to it. */
  elsewhere: Owners = [];
  record: RoomRecord;
  game: Game | null;
  /** Not yet stored. */
  added = noAdditions();
  private storedSeating: Seating;
  private readonly sights = new Sights();

  constructor(stored: Pick<StoredRoom, 'code' | 'version' | 'record' | 'game'> & Partial<StoredRoom>) {
    this.code = stored.code;
    this.log = stored.log ?? new EventLog();
    this.chat = stored.chat ?? [];
    this.restoredAt = stored.restoredAt ?? 0;
    this.version = stored.version;
    this.savedAt = stored.savedAt ?? 0;
    this.keeper = stored.keeper ?? null;
    this.record = stored.record;
    this.game = stored.game && Game.load(stored.game);
    this.storedSeating = stored.version === 0 ? [] : seatingOf(stored.record);
  }

  get status(): RoomView['status'] {
    if (!this.game) return 'lobby';
    return this.game.result ? 'over' : 'playing';
  }

  requireRunning(): Game {
    if (!this.game) throw new ApiError('conflict', 'The game has not started.');
    if (this.game.result) throw new ApiError('conflict', 'The game is over.');
    return this.game;
  }

  get hasAdditions(): boolean {
    return Object.values(this.added).some((list: unknown[]) => list.length > 0);
  }

  /** A null faction is a spectator. The view outlasts the next step, and must never be changed. */
  sight(faction: FactionId | null): View {
    return this.sights.view(this.game ?? this.requireRunning(), faction);
  }

  /** The bots' factions that have something to do. */
  restlessBots(): BotSeat[] {
    if (this.status !== 'playing' || isStopped(this.record) || this.record.lesson) return [];
    return this.record.members
      .flatMap((member) => {
        const level = member.bot;
        return level ? factionsOf(member).map((faction) => ({ faction, level, view: this.sight(faction) })) : [];
      })
      .filter(({ view }) => view.prompt !== null || wantsToAct(view));
  }

  start(setup: Setup, seed: string, now: number): void {
    const game = Game.start(setup, seed);
    this.restate(game, { cause: 'start', events: game.opening }, now);
    this.record.movedAt = now;
  }

  /** Tells the players that the game went back to its last rest when it was loaded. */
  reportRewind(game: Game, now: number): void {
    const { turn, phase } = game.state;
    const text = 'The server was updated in the middle of an action, so the table has gone back to just before it.';
    Object.assign(this.record, { clocks: [], takeBacks: [], movedAt: now });
    this.restate(game, { cause: 'rewind', events: [{ turn, phase, text }] }, now);
    this.sync(now);
  }

  /** Later steps are patches of the upgraded state, so the history must hold it too. */
  reportUpgrade(game: Game, now: number): void {
    this.restate(game, { cause: 'upgrade', events: [] }, now);
  }

  /** Puts another game in this one's place, as one step. */
  restate(game: Game, step: Pick<Step, 'cause' | 'events' | 'undid'>, now: number): void {
    const before = this.game && step.cause === 'undo' && this.game.mirrored;
    this.game = game;
    this.sights.lapse();
    const patch: Step['patch'] = before
      ? patchBetween(before, game.mirrored).map(operationOf)
      : [{ op: 'replace', path: '', value: copy(game.state) }];
    this.append({ ...step, patch, ...(!game.atRest && { saved: game.save() }) }, now);
  }

  /** Writes a public line in the game's log. It must not hold a player's name or words. */
  note(text: string, now: number): void {
    if (this.status !== 'playing') return;
    const { turn, phase } = this.requireRunning().state;
    this.append({ cause: 'note', events: [{ turn, phase, text }], patch: [] }, now);
  }

  play(input: GameInput, cause: Step['cause'], now: number): Step {
    const game = this.requireRunning();
    const { record } = this;
    const before = { state: game.mirrored, view: this.sight(null) };
    const watching = record.takeBacks.map((takeBack) => ({ takeBack, view: this.sight(takeBack.faction) }));
    const answersPrompt = this.sight(input.seat).prompt?.id === input.prompt;
    let events: GameEvent[];
    try {
      events = game.submit(input);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new ApiError(error.code === 'promised' ? 'illegal' : error.code, error.message, { cause: error.cause });
    }
    this.sights.lapse();
    const patch = patchBetween(before.state, game.mirrored).map(operationOf);
    const step = this.append({ cause, input, events, patch, ...(!game.atRest && { midFlow: true }) }, now);
    if (isVisible(events, before.view, this.sight(null))) {
      record.movedAt = now;
      if (answersPrompt) endWait(record, input.seat, now);
    }
    // A free undo that lapsed at an act which its owner cannot see would give that act away.
    const isUnaware = (faction: FactionId, view: View): boolean =>
      faction !== input.seat &&
      events.every(({ audience }) => audience && !audience.includes(faction)) &&
      isSame(this.sight(faction), view);
    record.takeBacks = watching.flatMap(({ takeBack, view }) => (isUnaware(takeBack.faction, view) ? [takeBack] : []));
    const clock = openClock(record);
    if (clock && answersPrompt) setHold(clock, input.seat, false);
    this.sync(now);
    return step;
  }

  /** Tries the input on a copy of the game. */
  wouldBeVisible(input: GameInput): boolean {
    const trial = Game.load(this.requireRunning().save());
    try {
      return isVisible(trial.submit(input), this.sight(null), trial.view(null));
    } catch {
      return true;
    }
  }

  /** Brings all that runs on time into line with the game and the record. */
  sync(now: number): void {
    const { game, record } = this;
    if (!game) return;
    if (game.result) Object.assign(record, { pause: null, vote: null, takeBacks: [] });
    syncClocks(record, game, now);
    syncWaits(record, game, this.sight(null), now);
    syncSummons(record);
  }

  toCommit(now: number): Commit {
    const { code, version, record, game } = this;
    // A state that some seat cannot be shown must fail here, before it is stored.
    if (game) for (const faction of record.members.flatMap(factionsOf)) this.sight(faction);
    const seating = seatingOf(record);
    return {
      ...this.added,
      code,
      version,
      record,
      position: game && { state: game.state, saved: game.saved },
      game: game && game.savedJson(),
      summary: summaryOf(this),
      seating: isSame(seating, this.storedSeating) ? null : { before: this.storedSeating, after: seating },
      // A bot starts to think at once. `record.movedAt` says how long it then waits.
      dueAt: this.restlessBots().length > 0 ? now : nextDeadline(record),
      savedAt: now,
    };
  }

  toKnown(): KnownRoom {
    const { version, restoredAt, record, chat, log } = this;
    return { version, restoredAt, record, chat, log };
  }

  committed(keeper: string, savedAt: number): void {
    this.version++;
    this.keeper = keeper;
    this.savedAt = savedAt;
    this.added = noAdditions();
    this.storedSeating = seatingOf(this.record);
  }

  private append(made: Omit<Step, 'number' | 'at'>, at: number): Step {
    // A cue may share objects with the state, which later steps change.
    const step = { number: ++this.record.steps, at, ...made, events: copy(made.events) };
    this.added.steps.push(step);
    this.log.add(step.events.map((event) => [step.number, event]));
    return step;
  }
}
