import { copy, isSame } from '../engine';
import { CODE_LENGTH } from '../protocol';
import { NewerFormat, stateFormat } from '../rules';
import { ApiError, noSuchRoom, reach, Repeated, StorageError, unavailable } from './errors';
import { newRecord } from './lobby/settings';
import { giveGrace } from './play/deadlines';
import { Room } from './room';
import { randomCode } from './secrets';
import type { Mark } from './storage/roll';
import type { Receipt, RoomHead, Store } from './storage/store';
import { Turnstile } from './turnstile';
import type { World } from './world';

export const IDLE_MS = 5 * 60_000;
const MOST_FAILURES = 3;
/** A swap is lost only to a commit that was won, so this many mean a very busy room. */
const MOST_LOST_SWAPS = 20;

/** Enough to share a flush. The work of many more would outlast a collection of the young generation. */
const CHANGES_A_ROUND = 4;

type Edit<T> = (room: Room) => T | Promise<T>;

/** Counts the tries at storing one change, and ends them with a 503. */
class Tries {
  private failures = 0;
  private lostSwaps = 0;

  note(outcome: 'lost' | Error): void {
    if (outcome !== 'lost' && ++this.failures === MOST_FAILURES) throw unavailable(outcome);
    if (outcome === 'lost' && ++this.lostSwaps === MOST_LOST_SWAPS)
      throw unavailable(new Error('Other servers kept changing the room first.'));
  }
}

/** Only a server that was left running through an upgrade meets this, and a retry may reach a newer one. */
function tooNew(format: number): ApiError {
  return new ApiError('unavailable', new NewerFormat(format).message);
}

function formatOf({ game }: RoomHead): number {
  return game?.rest.format ?? stateFormat();
}

function roomOf(stored: RoomHead): Room {
  if (formatOf(stored) > stateFormat()) throw tooNew(formatOf(stored));
  // A room that was stored before a setting existed gets its default.
  stored.record.settings = { ...newRecord().settings, ...stored.record.settings };
  return new Room(stored);
}

function isCurrent(room: Room, mark: Mark | undefined): boolean {
  return room.version === mark?.version && isSame(room.elsewhere, mark.elsewhere);
}

/** The cache of stored rooms. Work on one room is done in turn, and sees only what is on disk. */
export class Rooms {
  private readonly cache = new Map<string, { room: Room; usedAt: number }>();
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly listeners: ((room: Room) => void)[] = [];
  private readonly turnstile = new Turnstile(CHANGES_A_ROUND);
  private readonly startedAt: number;
  /** When the storage last failed: for all rooms, and for single ones. */
  private outageAt = 0;
  private readonly failedAt = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly world: World,
  ) {
    this.startedAt = world.time.now();
  }

  /** The listener hears of each room that has been loaded or changed. */
  listen(listener: (room: Room) => void): void {
    this.listeners.push(listener);
  }

  get cached(): number {
    return this.cache.size;
  }

  isCached(code: string): boolean {
    return this.cache.has(code);
  }

  read<T>(code: string, look: (room: Room) => T): Promise<T> {
    return this.inTurn(code, async () => look(await this.open(code)));
  }

  /** As `read`, but a room that is not in memory comes without its log and chat, and is not kept. */
  glance<T>(code: string, look: (room: Room) => T): Promise<T> {
    return this.inTurn(code, async () => {
      if (this.cache.has(code)) return look(await this.open(code));
      const head = await this.store.loadHead(code);
      if (!head) throw noSuchRoom();
      const room = roomOf(head);
      this.welcomeBack(room);
      return look(room);
    });
  }

  /** Resolves once the edit is on disk. The edit runs again, on a fresh copy, if the write is lost or fails. */
  change<T>(code: string, edit: Edit<T>, receipt?: Receipt): Promise<T> {
    return this.inTurn(code, () => this.attempt(() => this.open(code), edit, receipt));
  }

  create(edit: (room: Room) => void, receipt: Receipt): Promise<string> {
    const blank = (): Promise<Room> => {
      const record = { ...newRecord(), movedAt: this.world.time.now() };
      return Promise.resolve(new Room({ code: randomCode(CODE_LENGTH), version: 0, record, game: null }));
    };
    return this.inTurn(`new/${receipt.fingerprint}`, () =>
      this.attempt(
        blank,
        (room) => {
          edit(room);
          return room.code;
        },
        receipt,
      ),
    );
  }

  /** Catches up with what other processes have done to a room. */
  async refresh(code: string): Promise<void> {
    await this.inTurn(code, () => this.open(code, true));
  }

  /** Which of the watched rooms, and of those that would be served unchecked, are not in memory as they are stored. */
  async outdated(watched: string[]): Promise<string[]> {
    const codes = [...new Set([...watched, ...(this.store.database.news ? [] : this.cache.keys())])];
    const marks = await this.store.roll.marks(codes, this.world.time.now());
    return codes.filter((code) => {
      const cached = this.cache.get(code);
      return !cached || !isCurrent(cached.room, marks.get(code));
    });
  }

  /** Nobody could move just now, so no clock may run out for a while. */
  noteOutage(): void {
    this.outageAt = this.world.time.now();
  }

  evictIdle(isWatched: (code: string) => boolean): void {
    const limit = this.world.time.now() - IDLE_MS;
    for (const [code, at] of this.failedAt) if (at <= limit) this.failedAt.delete(code);
    for (const [code, { usedAt }] of this.cache)
      if (usedAt <= limit && !this.queues.has(code) && !isWatched(code)) this.cache.delete(code);
  }

  async drain(): Promise<void> {
    while (this.queues.size > 0) await Promise.all(this.queues.values());
  }

  private inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.queues.get(key) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.queues.get(key) === tail) this.queues.delete(key);
    };
    const tail: Promise<void> = result.then(leave, leave);
    this.queues.set(key, tail);
    return result;
  }

  private async attempt<T>(open: () => Promise<Room>, edit: Edit<T>, receipt?: Receipt): Promise<T> {
    await this.turnstile.pass();
    for (const tries = new Tries(); ;) {
      const room = await open();
      if (receipt) await this.refuseRepeat(receipt);
      const before = copy(room.record);
      const troubledAt = Math.max(this.outageAt, this.failedAt.get(room.code) ?? 0);
      if (room.savedAt < troubledAt) giveGrace(room.record, troubledAt);
      let result: T;
      try {
        result = await edit(room);
        room.sync(this.world.time.now());
      } catch (error) {
        if (error instanceof ApiError && !room.hasAdditions) room.record = before;
        else this.cache.delete(room.code);
        throw error;
      }
      if (!receipt && !room.hasAdditions && isSame(before, room.record)) return result;
      if (await this.save(room, tries, receipt)) return result;
    }
  }

  private async refuseRepeat({ keys, fingerprint }: Receipt): Promise<void> {
    const done = await reach(this.store.findRequest(keys));
    if (done?.fingerprint === fingerprint) throw new Repeated(done.room);
    if (done) throw new ApiError('id-reused', 'That request id was already used for a different request.');
  }

  /** False if it is worth another try. The room is out of the cache unless it was stored. */
  private async save(room: Room, tries: Tries, receipt?: Receipt): Promise<boolean> {
    const { time, log, metrics } = this.world;
    const now = time.now();
    try {
      const commit = { ...room.toCommit(now), receipt };
      const endTimer = metrics.commits.startTimer();
      const outcome = await this.store.commit(commit).then(
        (won) => (won ? 'won' : 'lost'),
        (cause: unknown) => new StorageError('The write failed.', { cause }),
      );
      endTimer({ outcome: outcome instanceof Error ? 'failed' : outcome });
      if (outcome !== 'won') {
        if (outcome !== 'lost') log.warn({ err: outcome, room: room.code }, 'A room was not stored.');
        tries.note(outcome);
        this.cache.delete(room.code);
        return false;
      }
    } catch (error) {
      if (error instanceof ApiError) this.failedAt.set(room.code, time.now());
      this.cache.delete(room.code);
      throw error;
    }
    for (const { cause } of room.added.steps) metrics.steps.inc({ cause });
    room.committed(this.store.id, now);
    this.publish(room);
    return true;
  }

  /** Where other servers write too, the copy in memory is checked at each use: their news may be late or lost. */
  private async open(code: string, check = this.store.database.news !== null): Promise<Room> {
    const { time } = this.world;
    const mark = check ? (await this.store.roll.marks([code], time.now())).get(code) : undefined;
    const cached = this.cache.get(code);
    if (!cached || (check && cached.room.version !== mark?.version))
      return this.load(code, mark?.elsewhere ?? [], cached?.room);
    const { room } = cached;
    cached.usedAt = time.now();
    if (mark && !isCurrent(room, mark)) {
      room.elsewhere = mark.elsewhere;
      this.publish(room);
    }
    return room;
  }

  private async load(code: string, elsewhere: Mark['elsewhere'], earlier?: Room): Promise<Room> {
    this.cache.delete(code);
    for (const tries = new Tries(); ;) {
      const stored = await this.store.load(code, earlier?.toKnown());
      if (!stored) throw noSuchRoom();
      const room = roomOf(stored);
      room.elsewhere = elsewhere;
      const before = copy(room.record);
      this.welcomeBack(room);
      if (room.game?.rewound) room.reportRewind(room.game, this.world.time.now());
      else if (room.game && !room.game.result && formatOf(stored) < stateFormat())
        room.reportUpgrade(room.game, this.world.time.now());
      if (isSame(before, room.record)) {
        this.publish(room);
        return room;
      }
      // Stored at once, so that the lists show the new deadlines and another restart does not move them again.
      if (await this.save(room, tries)) return room;
    }
  }

  private welcomeBack({ record, savedAt, restoredAt }: Room): void {
    const backAt = Math.max(this.startedAt, restoredAt);
    if (savedAt < backAt) giveGrace(record, backAt);
  }

  private publish(room: Room): void {
    this.cache.set(room.code, { room, usedAt: this.world.time.now() });
    for (const listener of this.listeners) listener(room);
  }
}
