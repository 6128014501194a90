import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Tables } from './schema';

/** A person is to be told, on one channel, that the table has needed them `since` then. */
export interface Notice {
  room: string;
  member: string;
  channel: string;
  since: number;
  attempts: number;
}

export async function writeNotices(db: Kysely<Tables>, notices: readonly Notice[], dueAt: number): Promise<void> {
  const rows = notices.map((notice) => ({ id: randomUUID(), due_at: dueAt, notice: JSON.stringify(notice) }));
  if (rows.length > 0) await db.insertInto('outbox').values(rows).execute();
}

export class Outbox {
  constructor(private readonly db: Kysely<Tables>) {}

  async due(now: number, most: number): Promise<{ id: string; notice: Notice }[]> {
    const query = this.db.selectFrom('outbox').select(['id', 'notice']).where('due_at', '<=', now);
    const rows = await query.orderBy('due_at').limit(most).execute();
    return rows.map(({ id, notice }) => ({ id, notice: JSON.parse(notice) as Notice }));
  }

  /** True for just one caller, on whichever server. A notice is claimed before it is sent, so it never goes twice. */
  async claim(id: string): Promise<boolean> {
    return (await this.db.deleteFrom('outbox').where('id', '=', id).returning('id').execute()).length > 0;
  }

  async postpone(id: string, dueAt: number): Promise<void> {
    await this.db.updateTable('outbox').set({ due_at: dueAt }).where('id', '=', id).execute();
  }

  add(notice: Notice, dueAt: number): Promise<void> {
    return writeNotices(this.db, [notice], dueAt);
  }

  /** When all of these buckets may be used again. */
  async freeAt(buckets: string[]): Promise<number> {
    const rows = await this.db.selectFrom('backoffs').select('until').where('bucket', 'in', buckets).execute();
    return Math.max(0, ...rows.map((row) => Number(row.until)));
  }

  async backOff(bucket: string, until: number, now: number): Promise<void> {
    await this.db.deleteFrom('backoffs').where('until', '<', now).execute();
    await this.db
      .insertInto('backoffs')
      .values({ bucket, until })
      .onConflict((conflict) => conflict.column('bucket').doUpdateSet({ until }).where('backoffs.until', '<', until))
      .execute();
  }
}
