import { reach } from '../errors';
import type { Database } from './database';
import { inParts } from './reading';

/** A server that has not been seen for this long is taken for dead. */
export const LIFE_MS = 5000;
const FORGET_MS = 60_000;
const ROOMS_A_QUERY = 1000;

/** For each open socket, the hash of its secret or null. */
export type Owners = (string | null)[];

/** What tells whether a copy of a room is up to date. */
export interface Mark {
  version: number;
  /** The sockets on other servers. */
  elsewhere: Owners;
}

/** Which servers are alive, and who is connected to each. */
export class Roll {
  constructor(
    private readonly database: Database,
    private readonly id: string,
  ) {}

  /** Shows that this server lives, and gives the others that do. If it `isNew`, none of its sockets is on record. */
  async answer(now: number): Promise<{ others: string[]; isNew: boolean }> {
    const { db } = this.database;
    const { id } = this;
    const own = db.updateTable('servers').set({ seen_at: now }).where('id', '=', id).returning('id');
    const isNew = (await own.execute()).length === 0;
    if (isNew) await db.insertInto('servers').values({ id, seen_at: now }).execute();
    const others = await db.selectFrom('servers').selectAll().where('id', '!=', id).execute();
    if (others.some((other) => other.seen_at < now - FORGET_MS))
      await db
        .deleteFrom('servers')
        .where('seen_at', '<', now - FORGET_MS)
        .execute();
    return { isNew, others: others.filter((other) => other.seen_at > now - LIFE_MS).map((other) => other.id) };
  }

  /** Records this server's sockets to these rooms. */
  async report(rooms: [code: string, owners: Owners][]): Promise<void> {
    const { id: server, database } = this;
    for (const part of inParts(rooms, ROOMS_A_QUERY))
      await database.db.transaction().execute(async (db) => {
        const codes = part.map(([code]) => code);
        const rows = part
          .filter(([, owners]) => owners.length > 0)
          .map(([room, owners]) => ({ server, room, owners: JSON.stringify(owners) }));
        await db.deleteFrom('presence').where('server', '=', server).where('room', 'in', codes).execute();
        if (rows.length > 0) await db.insertInto('presence').values(rows).execute();
        await database.news?.announce(db, server, codes);
      });
  }

  async leave(): Promise<void> {
    await this.database.db.deleteFrom('servers').where('id', '=', this.id).execute();
  }

  async marks(codes: readonly string[], now: number): Promise<Map<string, Mark>> {
    const marks = new Map<string, Mark>();
    for (const part of inParts(codes, ROOMS_A_QUERY))
      for (const { code, version, owners } of await reach(this.markRows(part, now))) {
        const elsewhere = [...(marks.get(code)?.elsewhere ?? []), ...(JSON.parse(owners ?? '[]') as Owners)];
        marks.set(code, { version, elsewhere: elsewhere.sort() });
      }
    return marks;
  }

  private markRows(codes: string[], now: number): Promise<{ code: string; version: number; owners?: string | null }[]> {
    const { db, news } = this.database;
    const rooms = db.selectFrom('rooms').select(['code', 'version']).where('code', 'in', codes);
    if (!news) return rooms.execute();
    const others = db
      .selectFrom('servers')
      .select('id')
      .where('id', '!=', this.id)
      .where('seen_at', '>', now - LIFE_MS);
    return rooms
      .leftJoin('presence', (join) => join.onRef('presence.room', '=', 'rooms.code').on('server', 'in', others))
      .select('owners')
      .execute();
  }
}
