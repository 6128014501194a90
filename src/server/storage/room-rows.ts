import type { Kysely } from 'kysely';
import type { ChatMessage } from '../../protocol';
import type { SavedGame } from '../../rules';
import { Damaged } from '../errors';
import { EventLog } from '../event-log';
import { type RoomRecord, type Seating, seatingOf } from '../record';
import { eraseRoom } from './bundles';
import { checksumOf, checkUnbroken, verify } from './checksum';
import { readEvents, writeSteps } from './history';
import { writeAct } from './office';
import { writeNotices } from './outbox';
import { checkLatestReceipts, dropOldReceipts, writeReceipt } from './receipts';
import type { Tables } from './schema';
import type { Commit, KnownRoom, StoredRoom } from './store';

export function roomChecksum({ code, record, game }: Pick<Tables['rooms'], 'code' | 'record' | 'game'>): number {
  return checksumOf(code, record, game);
}

/**
 * A room in memory is not read again, so its next write would hide any damage. This runs before the write's
 * transaction, because SQLite does not wait for the lock in one that began by reading.
 */
export async function checkRooms(db: Kysely<Tables>, codes: string[]): Promise<void> {
  const query = db.selectFrom('rooms').select(['code', 'record', 'game', 'checksum']).where('code', 'in', codes);
  for (const row of await query.execute()) verify('The room', row.checksum, roomChecksum(row));
}

/** The seats' rows repeat part of the record, whose checksum so covers them. */
async function checkSeats(db: Kysely<Tables>, room: string, seating: Seating): Promise<void> {
  const rows = await db.selectFrom('seats').select(['owner', 'member']).where('room', '=', room).execute();
  const isStored = (seat: Seating[number]): boolean =>
    rows.some(({ owner, member }) => owner === seat.owner && member === seat.member);
  if (rows.length !== seating.length || !seating.every(isStored))
    throw new Damaged(new Error("The seats do not match the room's record."));
}

async function readChat(db: Kysely<Tables>, room: string, known: number, total: number): Promise<ChatMessage[]> {
  const query = db.selectFrom('chat').selectAll().where('room', '=', room).where('number', '>', known);
  const rows = await query.orderBy('number').execute();
  checkUnbroken(
    'messages',
    rows.map(({ number }) => ({ first: number, last: number })),
    known,
    total,
  );
  return rows.map(({ number, message, checksum }) => {
    verify(`Message ${number}`, checksum, checksumOf(room, number, message));
    return JSON.parse(message) as ChatMessage;
  });
}

/** Throws `Damaged` rather than give anything but what was written. */
export async function readRoom(db: Kysely<Tables>, code: string, earlier?: KnownRoom): Promise<StoredRoom | null> {
  const row = await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
  if (!row) return null;
  verify('The room', row.checksum, roomChecksum(row));
  const record = JSON.parse(row.record) as RoomRecord;
  const known = earlier?.restoredAt === row.restored_at && earlier.version < row.version ? earlier : undefined;
  await checkSeats(db, code, seatingOf(record));
  await checkLatestReceipts(db, code, row.version, known?.version);
  const log = known?.log.copy() ?? new EventLog();
  await readEvents(db, code, known?.record.steps ?? 0, record.steps, log);
  return {
    code,
    version: row.version,
    record,
    game: row.game === null ? null : (JSON.parse(row.game) as SavedGame),
    log,
    chat: [...(known?.chat ?? []), ...(await readChat(db, code, known?.chat.length ?? 0, record.messages))],
    savedAt: row.saved_at,
    restoredAt: row.restored_at,
    keeper: row.keeper,
  };
}

async function swap(db: Kysely<Tables>, commit: Commit, keeper: string): Promise<boolean> {
  const { code, version, record, summary } = commit;
  const { status, standing, waits, members } = summary;
  const json = {
    summary: JSON.stringify(summary),
    record: JSON.stringify(record),
    game: commit.position && JSON.stringify(commit.position.saved),
  };
  const row = {
    version: version + 1,
    status,
    standing,
    listed: Number(record.settings.public && standing === 'open' && status !== 'over' && record.host !== null),
    due_at: commit.dueAt && Math.ceil(commit.dueAt),
    saved_at: commit.savedAt,
    moved_at: record.movedAt,
    waiting_since: waits.length > 0 && record.stoppedAt === null ? Math.min(...waits.map((wait) => wait.since)) : null,
    search: [code, ...members.map((member) => member.name)].join('\n').toLowerCase(),
    ...json,
    checksum: roomChecksum({ code, ...json }),
    summary_checksum: checksumOf(json.summary),
    keeper,
  };
  const query =
    version === 0
      ? db
          .insertInto('rooms')
          .values({ code, ...row, restored_at: 0 })
          .onConflict((conflict) => conflict.doNothing())
          .returning('code')
      : db.updateTable('rooms').set(row).where('code', '=', code).where('version', '=', version).returning('code');
  return (await query.execute()).length > 0;
}

/** False if the room is no longer at the commit's version. */
export async function writeRoom(db: Kysely<Tables>, commit: Commit, keeper: string): Promise<boolean> {
  if (!(await swap(db, commit, keeper))) return false;
  const { code: room, version, position, seating, receipt } = commit;
  if (position) await writeSteps(db, room, commit.steps, position);
  for (const chapter of commit.chapters)
    await db
      .insertInto('chapters')
      .values({ room, ...chapter })
      .execute();
  for (const { number, message: said } of commit.chat) {
    const message = JSON.stringify(said);
    await db
      .insertInto('chat')
      .values({ room, number, message, checksum: checksumOf(room, number, message) })
      .execute();
  }
  for (const act of commit.acts) await writeAct(db, act);
  await writeNotices(db, commit.notices, commit.savedAt);
  if (seating) {
    await checkSeats(db, room, seating.before);
    await db.deleteFrom('seats').where('room', '=', room).execute();
    for (const seat of seating.after)
      await db
        .insertInto('seats')
        .values({ room, ...seat })
        .execute();
  }
  if (receipt) await writeReceipt(db, room, version, receipt);
  if (commit.summary.status === 'over') await dropOldReceipts(db, room, version);
  // Every try at a lesson makes a room, and nobody can want one back.
  if (commit.record.lesson && commit.record.standing === 'removed') await eraseRoom(db, room);
  return true;
}
