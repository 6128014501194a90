import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { ChatMessage, LoggedAct, Summary } from '../../protocol';
import type { SavedGame } from '../../rules';
import { reach } from '../errors';
import type { EventLog } from '../event-log';
import type { RoomRecord, Seating } from '../record';
import type { Position, Step } from '../steps';
import type { Database } from './database';
import { Directory } from './directory';
import { type Chapter, History } from './history';
import { Office } from './office';
import { type Notice, Outbox } from './outbox';
import { consistently, reading } from './reading';
import { Roll } from './roll';
import { findReceipt } from './receipts';
import { readHead, readRoom, type Write, writeOf } from './room-rows';
import type { Tables } from './schema';
import { directWriter, type Outcome, type Writer } from './writing';

/** Recognises a request that comes again. It is found under any of its keys. */
export interface Receipt {
  keys: string[];
  fingerprint: string;
}

/** A room without its past. */
export interface RoomHead {
  code: string;
  version: number;
  record: RoomRecord;
  game: SavedGame | null;
  savedAt: number;
  restoredAt: number;
  keeper: string | null;
}

export interface StoredRoom extends RoomHead {
  log: EventLog;
  chat: ChatMessage[];
}

/** An earlier copy of a room, whose history need not be read again. */
export type KnownRoom = Pick<StoredRoom, 'version' | 'restoredAt' | 'record' | 'log' | 'chat'>;

/** What a change adds beside the room's own row. It is all written together or not at all. */
export interface Additions {
  steps: Step[];
  /** Of an imported game, which comes already packed. */
  chapters: Chapter[];
  chat: { number: number; message: ChatMessage }[];
  notices: Notice[];
  acts: LoggedAct[];
}

/** It is written only if the room is still at `version`, which is 0 for a new room. */
export interface Commit extends Additions {
  code: string;
  version: number;
  record: RoomRecord;
  position: Position | null;
  /** The JSON of the position's saved game. */
  game: string | null;
  summary: Summary;
  /** Null if it has not changed. */
  seating: { before: Seating; after: Seating } | null;
  dueAt: number | null;
  savedAt: number;
  receipt?: Receipt;
}

interface Queued {
  write: Write;
  settle(outcome: Outcome): void;
}

/** The way to every query that the server makes. */
export class Store {
  /** This server's name among those that share the database. It is new at each start. */
  readonly id = randomUUID();
  readonly history: History;
  readonly directory: Directory;
  readonly outbox: Outbox;
  readonly office: Office;
  readonly roll: Roll;
  private readonly db: Kysely<Tables>;
  private queued: Queued[] = [];

  constructor(
    readonly database: Database,
    private readonly writer: Writer = directWriter(database),
  ) {
    const { db } = database;
    this.db = db;
    this.history = new History(db);
    this.directory = new Directory(db);
    this.outbox = new Outbox(db);
    this.office = new Office(db);
    this.roll = new Roll(database, this.id);
  }

  load(code: string, earlier?: KnownRoom): Promise<StoredRoom | null> {
    return consistently(this.db, (db) => readRoom(db, code, earlier));
  }

  loadHead(code: string): Promise<RoomHead | null> {
    return reading(readHead(this.db, code));
  }

  /** Resolves once the commit is on disk, or to false if the room has moved on. Commits that wait together share a flush. */
  async commit(commit: Commit): Promise<boolean> {
    const write = writeOf(commit);
    const outcome = await new Promise<Outcome>((settle) => {
      if (this.queued.push({ write, settle }) === 1) setImmediate(() => void this.flush());
    });
    if (typeof outcome !== 'boolean') throw outcome.error;
    return outcome;
  }

  findRequest(keys: string[]): Promise<{ fingerprint: string; room: string } | undefined> {
    return findReceipt(this.db, keys);
  }

  dueRooms(now: number): Promise<{ code: string; keeper: string | null }[]> {
    return reach(this.db.selectFrom('rooms').select(['code', 'keeper']).where('due_at', '<=', now).execute());
  }

  async ping(): Promise<void> {
    await this.db.selectFrom('rooms').select('code').limit(1).execute();
  }

  async close(): Promise<void> {
    await this.writer.close();
    await this.database.close();
  }

  private async flush(): Promise<void> {
    await this.writer.free;
    // Every writer locks rooms in this order, so no two can deadlock.
    const batch = this.queued.splice(0).sort((a, b) => (a.write.code < b.write.code ? -1 : 1));
    const outcomes = await this.writer
      .write({ writes: batch.map(({ write }) => write), keeper: this.id })
      .catch((error: unknown) => batch.map(() => ({ error })));
    outcomes.forEach((outcome, at) => batch[at]?.settle(outcome));
  }
}
