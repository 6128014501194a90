import type { Operation } from 'fast-json-patch';
import type { Kysely } from 'kysely';
import type { GameEvent, GameInput, SavedGame } from '../../rules';
import type { RoomRecord } from '../record';
import type { Tables } from './schema';

export interface Step {
  number: number;
  cause: 'start' | 'player' | 'bot' | 'clock' | 'rewind';
  input: GameInput | null;
  events: GameEvent[];
  patch: Operation[];
}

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
  events: GameEvent[];
  savedAt: number;
}

/** It is written only if the room is still at `version`, which is 0 for a new room. */
export interface Commit extends Omit<StoredRoom, 'events'> {
  status: string;
  dueAt: number | null;
  steps: Step[];
  receipt?: Receipt;
}

interface Pending {
  commit: Commit;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

async function swap(db: Kysely<Tables>, commit: Commit): Promise<boolean> {
  const { code, version } = commit;
  const row = {
    version: version + 1,
    status: commit.status,
    record: JSON.stringify(commit.record),
    game: commit.game && JSON.stringify(commit.game),
    due_at: commit.dueAt,
    saved_at: commit.savedAt,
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
  const { code: room, receipt } = commit;
  for (const { number, cause, input, events, patch } of commit.steps) {
    await db
      .insertInto('steps')
      .values({
        room,
        number,
        cause,
        at: commit.savedAt,
        input: input && JSON.stringify(input),
        events: events.length > 0 ? JSON.stringify(events) : null,
        patch: JSON.stringify(patch),
      })
      .execute();
  }
  if (receipt) {
    const rows = receipt.keys.map((key) => ({ key, fingerprint: receipt.fingerprint, room }));
    await db.insertInto('requests').values(rows).execute();
  }
  return true;
}

/** Every query that the server makes. */
export class Store {
  private pending: Pending[] = [];

  constructor(private readonly db: Kysely<Tables>) {}

  load(code: string): Promise<StoredRoom | null> {
    return this.db.transaction().execute(async (db) => {
      const row = await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
      if (!row) return null;
      const steps = await db
        .selectFrom('steps')
        .select('events')
        .where('room', '=', code)
        .where('events', 'is not', null)
        .orderBy('number')
        .execute();
      return {
        code,
        version: row.version,
        record: JSON.parse(row.record) as RoomRecord,
        game: row.game === null ? null : (JSON.parse(row.game) as SavedGame),
        events: steps.flatMap((step) => JSON.parse(step.events ?? '[]') as GameEvent[]),
        savedAt: Number(row.saved_at),
      };
    });
  }

  /** Resolves once the commit is on disk, or to false if the room has moved on. Commits that wait together share a flush. */
  commit(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.pending.push({ commit, resolve, reject }) === 1)
        setImmediate(() => void this.flush(this.pending.splice(0)));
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

  private async flush(batch: Pending[]): Promise<void> {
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
