import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import { checksumOf } from './checksum';
import type { Tables } from './schema';

/** A person is to be told, on one channel, that the table has needed them `since` then. */
export interface Notice {
  room: string;
  member: string;
  channel: string;
  since: number;
  attempts: number;
  /** The code of the rematch that needs them, if it is not a move or a vote. */
  rematch?: string;
}

export async function writeNotices(db: Kysely<Tables>, notices: readonly Notice[], dueAt: number): Promise<void> {
  const rows = notices
    .map((each) => JSON.stringify(each))
    .map((notice) => ({ id: randomUUID(), due_at: Math.ceil(dueAt), notice, checksum: checksumOf(notice) }));
  if (rows.length > 0) await db.insertInto('outbox').values(rows).execute();
}

export class Outbox {
  constructor(private readonly db: Kysely<Tables>) {}

  async due(now: number, most: number): Promise<{ id: string; notice: Notice }[]> {
    const query = this.db.selectFrom('outbox').selectAll().where('due_at', '<=', now);
    const rows = await query.orderBy('due_at').limit(most).execute();
    const sound = rows.filter((row) => checksumOf(row.notice) === row.checksum);
    // Nobody can tell whom a damaged notice was for, and left in place it would hold up the others.
    for (const row of rows) if (!sound.includes(row)) await this.claim(row.id);
    return sound.map(({ id, notice }) => ({ id, notice: JSON.parse(notice) as Notice }));
  }

  /** True for just one caller, on whichever server. A notice is claimed before it is sent, so it never goes twice. */
  async claim(id: string): Promise<boolean> {
    return (await this.db.deleteFrom('outbox').where('id', '=', id).returning('id').execute()).length > 0;
  }

  async postpone(id: string, dueAt: number): Promise<void> {
    await this.db
      .updateTable('outbox')
      .set({ due_at: Math.ceil(dueAt) })
      .where('id', '=', id)
      .execute();
  }

  add(notice: Notice, dueAt: number): Promise<void> {
    return writeNotices(this.db, [notice], dueAt);
  }

  /** When all of these buckets may be used again. */
  async freeAt(buckets: string[]): Promise<number> {
    const rows = await this.db.selectFrom('backoffs').select('until').where('bucket', 'in', buckets).execute();
    return Math.max(0, ...rows.map((row) => row.until));
  }

  async backOff(bucket: string, time: number, now: number): Promise<void> {
    const until = Math.ceil(time);
    await this.db.deleteFrom('backoffs').where('until', '<', now).execute();
    await this.db
      .insertInto('backoffs')
      .values({ bucket, until })
      .onConflict((conflict) => conflict.column('bucket').doUpdateSet({ until }).where('backoffs.until', '<', until))
      .execute();
  }
}
