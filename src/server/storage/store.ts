import type { Kysely } from 'kysely';
import type { ChatMessage, LoggedAct, Summary } from '../../protocol';
import type { SavedGame } from '../../rules';
import type { RoomRecord } from '../record';
import type { Position, Step, Told } from '../steps';
import { Directory } from './directory';
import { type Chapter, History, readEvents, writeSteps } from './history';
import { Office, writeAct } from './office';
import { type Notice, Outbox, writeNotices } from './outbox';
import { consistently } from './reading';
import type { Database, Tables } from './schema';

/** Recognises a request that comes again. It is found under any of its keys. */
export interface Receipt {
  keys: string[];
  fingerprint: string;
}

export interface StoredRoom {
  code: string;
  version: number;
  record: RoomRecord;
  game: SavedGame | null;
  events: Told[];
  chat: ChatMessage[];
  savedAt: number;
}

/** What a change adds beside the room's own row. It is all written together or not at all. */
export interface Additions {
  steps: Step[];
  /** Of an imported game, which comes already packed. */
  chapters: Chapter[];
  chat: { number: number; message: ChatMessage }[];
  notices: Notice[];
  acts: LoggedAct[];
}

export type Seating = Omit<Tables['seats'], 'room'>[];

/** It is written only if the room is still at `version`, which is 0 for a new room. */
export interface Commit extends Additions {
  code: string;
  version: number;
  record: RoomRecord;
  position: Position | null;
  summary: Summary;
  /** Null if it has not changed. */
  seating: Seating | null;
  dueAt: number | null;
  savedAt: number;
  receipt?: Receipt;
}

interface Queued {
  commit: Commit;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** A finished game keeps the receipts of its making and of this many last commits. No retry comes later than that. */
const RECEIPTS_KEPT = 100;

async function swap(db: Kysely<Tables>, commit: Commit): Promise<boolean> {
  const { code, version, record, summary } = commit;
  const { status, standing, waits, members } = summary;
  const row = {
    version: version + 1,
    status,
    standing,
    listed: Number(record.settings.public && standing === 'open' && status !== 'over' && record.host !== null),
    due_at: commit.dueAt,
    saved_at: commit.savedAt,
    moved_at: record.movedAt,
    waiting_since: waits.length > 0 && record.stoppedAt === null ? Math.min(...waits.map((wait) => wait.since)) : null,
    search: [code, ...members.map((member) => member.name)].join('\n').toLowerCase(),
    summary: JSON.stringify(summary),
    record: JSON.stringify(record),
    game: commit.position && JSON.stringify(commit.position.saved),
  };
  const query =
    version === 0
      ? db
          .insertInto('rooms')
          .values({ code, ...row })
          .onConflict((conflict) => conflict.doNothing())
          .returning('code')
      : db.updateTable('rooms').set(row).where('code', '=', code).where('version', '=', version).returning('code');
  return (await query.execute()).length > 0;
}

async function write(db: Kysely<Tables>, commit: Commit): Promise<boolean> {
  if (!(await swap(db, commit))) return false;
  const { code: room, version, position, seating, receipt } = commit;
  if (position) await writeSteps(db, room, commit.steps, position);
  for (const chapter of commit.chapters)
    await db
      .insertInto('chapters')
      .values({ room, ...chapter })
      .execute();
  for (const { number, message } of commit.chat)
    await db
      .insertInto('chat')
      .values({ room, number, message: JSON.stringify(message) })
      .execute();
  for (const act of commit.acts) await writeAct(db, act);
  await writeNotices(db, commit.notices, commit.savedAt);
  if (seating) {
    await db.deleteFrom('seats').where('room', '=', room).execute();
    for (const seat of seating)
      await db
        .insertInto('seats')
        .values({ room, ...seat })
        .execute();
  }
  if (receipt) {
    const rows = receipt.keys.map((key) => ({ key, fingerprint: receipt.fingerprint, room, version }));
    await db.insertInto('requests').values(rows).execute();
  }
  if (commit.summary.status === 'over') {
    const receipts = db.deleteFrom('requests').where('room', '=', room);
    await receipts
      .where('version', '>', 0)
      .where('version', '<', version - RECEIPTS_KEPT)
      .execute();
  }
  return true;
}

/** The way to every query that the server makes. */
export class Store {
  readonly history: History;
  readonly directory: Directory;
  readonly outbox: Outbox;
  readonly office: Office;
  readonly backup: Database['backup'];
  private readonly db: Kysely<Tables>;
  private queued: Queued[] = [];

  constructor({ db, backup }: Database) {
    this.db = db;
    this.backup = backup;
    this.history = new History(db);
    this.directory = new Directory(db);
    this.outbox = new Outbox(db);
    this.office = new Office(db);
  }

  load(code: string): Promise<StoredRoom | null> {
    return consistently(this.db, async (db) => {
      const row = await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
      if (!row) return null;
      const chat = await db.selectFrom('chat').select('message').where('room', '=', code).orderBy('number').execute();
      return {
        code,
        version: row.version,
        record: JSON.parse(row.record) as RoomRecord,
        game: row.game === null ? null : (JSON.parse(row.game) as SavedGame),
        events: await readEvents(db, code),
        chat: chat.map(({ message }) => JSON.parse(message) as ChatMessage),
        savedAt: Number(row.saved_at),
      };
    });
  }

  /** Resolves once the commit is on disk, or to false if the room has moved on. Commits that wait together share a flush. */
  commit(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.queued.push({ commit, resolve, reject }) === 1)
        setImmediate(() => void this.flush(this.queued.splice(0)));
    });
  }

  findRequest(keys: string[]): Promise<{ fingerprint: string; room: string } | undefined> {
    return this.db.selectFrom('requests').select(['fingerprint', 'room']).where('key', 'in', keys).executeTakeFirst();
  }

  async dueRooms(now: number): Promise<string[]> {
    const rows = await this.db.selectFrom('rooms').select('code').where('due_at', '<=', now).execute();
    return rows.map((row) => row.code);
  }

  async ping(): Promise<void> {
    await this.db.selectFrom('rooms').select('code').limit(1).execute();
  }

  close(): Promise<void> {
    return this.db.destroy();
  }

  private async flush(batch: Queued[]): Promise<void> {
    try {
      const won = await this.db.transaction().execute(async (db) => {
        const results: boolean[] = [];
        for (const { commit } of batch) results.push(await write(db, commit));
        return results;
      });
      batch.forEach((each, index) => each.resolve(won[index] === true));
    } catch (error) {
      // One room's bad write must not fail the others.
      if (batch.length === 1) batch[0]?.reject(error);
      else for (const each of batch) await this.flush([each]);
    }
  }
}
