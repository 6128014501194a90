import { type Kysely, sql } from 'kysely';
import { type MyGames, parseCode, type RoomSearch, type Summary, type Tables as Listing } from '../../protocol';
import { reach } from '../errors';
import { DAY_MS } from '../play/timing';
import { checksumOf } from './checksum';
import { pageOf } from './reading';
import type { Tables } from './schema';

/** Rooms are never deleted, so those that everyone has walked away from would fill the public list. */
const DESERTED_MS = 14 * DAY_MS;

const SUMMARY = ['summary', 'summary_checksum'] as const;

/** None if it is damaged, so that one room cannot spoil a list. */
function summaryIn(row: Pick<Tables['rooms'], (typeof SUMMARY)[number]>): Summary[] {
  return checksumOf(row.summary) === row.summary_checksum ? [JSON.parse(row.summary) as Summary] : [];
}

/** Lists of rooms, read from their summaries. */
export class Directory {
  constructor(private readonly db: Kysely<Tables>) {}

  /** Unfinished games first, and then the latest. */
  async gamesOf(owner: string, page: number): Promise<MyGames> {
    const query = this.db
      .selectFrom('seats')
      .innerJoin('rooms', 'rooms.code', 'seats.room')
      .select([...SUMMARY, 'member'])
      .where('owner', '=', owner)
      .where('standing', 'in', ['open', 'closed'])
      .orderBy(sql`status = 'over' or standing = 'closed'`)
      .orderBy('moved_at', 'desc')
      .orderBy('code');
    const { rows, more } = await pageOf(query, page);
    const rooms = rows.flatMap(({ member, ...row }) =>
      summaryIn(row).map((summary) => ({
        ...summary,
        you: member,
        yourMove: summary.awaited.some((id) => id === member),
      })),
    );
    return { rooms, more };
  }

  async unfinishedCount(owner: string): Promise<number> {
    const query = this.db
      .selectFrom('seats')
      .innerJoin('rooms', 'rooms.code', 'seats.room')
      .select(({ fn }) => fn.countAll().as('count'))
      .where('owner', '=', owner)
      .where('standing', '=', 'open')
      .where('status', '!=', 'over');
    return Number((await reach(query.executeTakeFirstOrThrow())).count);
  }

  /** Lobbies first, and then games to watch. */
  async publicTables(page: number, now: number): Promise<Listing> {
    const query = this.db
      .selectFrom('rooms')
      .select(SUMMARY)
      .where('listed', '=', 1)
      .where('saved_at', '>', now - DESERTED_MS);
    const { rows, more } = await pageOf(query.orderBy('status').orderBy('moved_at', 'desc').orderBy('code'), page);
    return { rooms: rows.flatMap(summaryIn), more };
  }

  async search({ q, status, standing, stalledMinutes, page }: RoomSearch, now: number): Promise<Listing> {
    let query = this.db.selectFrom('rooms').select(SUMMARY);
    if (q) {
      // PostgreSQL refuses a NUL in text, and no name has one.
      const pattern = `%${q.trim().toLowerCase().replaceAll('\0', '\x01').replace(/[!%_]/g, '!$&')}%`;
      query = query.where(({ or, eb }) =>
        or([sql<boolean>`search like ${pattern} escape '!'`, eb('code', '=', parseCode(q) ?? '')]),
      );
    }
    if (status) query = query.where('status', '=', status);
    if (standing) query = query.where('standing', '=', standing);
    if (stalledMinutes !== undefined)
      query = query.where('waiting_since', '<=', Math.round(now - stalledMinutes * 60_000)).orderBy('waiting_since');
    const { rows, more } = await pageOf(query.orderBy('moved_at', 'desc').orderBy('code'), page);
    return { rooms: rows.flatMap(summaryIn), more };
  }
}
