import { isDeepStrictEqual } from 'node:util';
import { copy } from '../engine';
import { CODE_LENGTH } from '../protocol';
import { ApiError, noSuchRoom, reach, Repeated, unavailable } from './errors';
import { newRecord } from './lobby/settings';
import { giveGrace } from './play/deadlines';
import { Room } from './room';
import { randomCode } from './secrets';
import type { Receipt, Store } from './storage/store';
import type { World } from './world';

export const IDLE_MS = 5 * 60_000;
const ATTEMPTS = 3;

type Edit<T> = (room: Room) => T | Promise<T>;

/** The cache of stored rooms. Work on one room is done in turn, and sees only what is on disk. */
export class Rooms {
  private readonly cache = new Map<string, { room: Room; usedAt: number }>();
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly listeners: ((room: Room) => void)[] = [];
  private readonly startedAt: number;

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

  isCached(code: string): boolean {
    return this.cache.has(code);
  }

  read<T>(code: string, look: (room: Room) => T): Promise<T> {
    return this.inTurn(code, async () => look(await this.open(code)));
  }

  /** Resolves once the edit is on disk. The edit runs again, on a fresh copy, if the write is lost or fails. */
  change<T>(code: string, edit: Edit<T>, receipt?: Receipt): Promise<T> {
    return this.inTurn(code, () => this.attempt(() => this.open(code), edit, receipt));
  }

  create(edit: (room: Room) => void, receipt: Receipt): Promise<string> {
    const blank = (): Promise<Room> => {
      const record = { ...newRecord(), movedAt: this.world.time.now() };
      return Promise.resolve(new Room({ code: randomCode(CODE_LENGTH), version: 0, record, game: null, events: [] }));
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

  evictIdle(isWatched: (code: string) => boolean): void {
    const limit = this.world.time.now() - IDLE_MS;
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
    let cause: unknown;
    for (let tries = 0; tries < ATTEMPTS; tries++) {
      const room = await open();
      if (receipt) await this.refuseRepeat(receipt);
      const before = copy(room.record);
      let result: T;
      try {
        result = await edit(room);
        room.sync(this.world.time.now());
      } catch (error) {
        if (error instanceof ApiError && !room.hasAdditions) room.record = before;
        else this.cache.delete(room.code);
        throw error;
      }
      if (!receipt && !room.hasAdditions && isDeepStrictEqual(before, room.record)) return result;
      cause = await this.save(room, receipt);
      if (!cause) return result;
    }
    throw unavailable(cause);
  }

  private async refuseRepeat({ keys, fingerprint }: Receipt): Promise<void> {
    const done = await reach(this.store.findRequest(keys));
    if (done?.fingerprint === fingerprint) throw new Repeated(done.room);
    if (done) throw new ApiError('id-reused', 'That request id was already used for a different request.');
  }

  /** Gives the reason if the room was not stored. It is out of the cache unless it was. */
  private async save(room: Room, receipt?: Receipt): Promise<Error | undefined> {
    try {
      const commit = { ...room.toCommit(this.world.time.now()), receipt };
      const failure = await this.store.commit(commit).then(
        (won) => (won ? undefined : new Error('Another writer changed the room first.')),
        (cause: unknown) => new Error('The write failed.', { cause }),
      );
      if (failure) {
        this.cache.delete(room.code);
        this.world.log.warn({ err: failure, room: room.code }, 'A room was not stored.');
        return failure;
      }
    } catch (error) {
      this.cache.delete(room.code);
      throw error;
    }
    room.committed();
    this.publish(room);
    return undefined;
  }

  private async open(code: string): Promise<Room> {
    const { time } = this.world;
    const cached = this.cache.get(code);
    if (cached) {
      cached.usedAt = time.now();
      return cached.room;
    }
    const stored = await this.store.load(code);
    if (!stored) throw noSuchRoom();
    // A room that was stored before a setting existed gets its default.
    stored.record.settings = { ...newRecord().settings, ...stored.record.settings };
    const room = new Room(stored);
    const before = copy(room.record);
    if (stored.savedAt < this.startedAt) giveGrace(room.record, this.startedAt);
    if (room.game?.rewound) room.reportRewind(room.game, time.now());
    // Stored at once, so that the lists show the new deadlines and another restart does not move them again.
    if (!isDeepStrictEqual(before, room.record)) {
      const failure = await this.save(room);
      if (failure) throw unavailable(failure);
    } else this.publish(room);
    return room;
  }

  private publish(room: Room): void {
    this.cache.set(room.code, { room, usedAt: this.world.time.now() });
    for (const listener of this.listeners) listener(room);
  }
}
