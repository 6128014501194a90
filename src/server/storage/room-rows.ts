import type { Kysely } from 'kysely';
import type { ChatMessage } from '../../protocol';
import type { SavedGame } from '../../rules';
import { Damaged } from '../errors';
import { EventLog } from '../event-log';
import { type RoomRecord, type Seating, seatingOf } from '../record';
import type { Position } from '../steps';
import { eraseRoom } from './bundles';
import { checksumOf, checkUnbroken, verify } from './checksum';
import { endsChapter, readEvents, writeSteps } from './history';
import { writeAct } from './office';
import { writeNotices } from './outbox';
import { prepared } from './prepared';
import { checkLatestReceipts, dropOldReceipts, writeReceipt } from './receipts';
import type { Tables } from './schema';
import type { Commit, KnownRoom, RoomHead, StoredRoom } from './store';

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

/** A room's own row, which does not grow with its age. */
export async function readHead(db: Kysely<Tables>, code: string): Promise<RoomHead | null> {
  const row = await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
  if (!row) return null;
  verify('The room', row.checksum, roomChecksum(row));
  return {
    code,
    version: row.version,
    record: JSON.parse(row.record) as RoomRecord,
    game: row.game === null ? null : (JSON.parse(row.game) as SavedGame),
    savedAt: row.saved_at,
    restoredAt: row.restored_at,
    keeper: row.keeper,
  };
}

/** Throws `Damaged` rather than give anything but what was written. */
export async function readRoom(db: Kysely<Tables>, code: string, earlier?: KnownRoom): Promise<StoredRoom | null> {
  const head = await readHead(db, code);
  if (!head) return null;
  const { version, restoredAt, record } = head;
  const known = earlier?.restoredAt === restoredAt && earlier.version < version ? earlier : undefined;
  await checkSeats(db, code, seatingOf(record));
  await checkLatestReceipts(db, code, version, known?.version);
  const log = known?.log.copy() ?? new EventLog();
  await readEvents(db, code, known?.record.steps ?? 0, record.steps, log);
  const chat = [...(known?.chat ?? []), ...(await readChat(db, code, known?.chat.length ?? 0, record.messages))];
  return { ...head, log, chat };
}

/** A commit with its large parts as text, which is quick to hand to another thread. */
export interface Write extends Omit<Commit, 'record' | 'position' | 'game' | 'summary' | 'dueAt' | 'savedAt'> {
  row: Omit<Tables['rooms'], 'code' | 'version' | 'checksum' | 'summary_checksum' | 'keeper' | 'restored_at'>;
  /** Null unless the steps end a chapter. */
  ending: Position | null;
  erases: boolean;
}

export function writeOf(commit: Commit): Write {
  const { code, version, record, summary, position, steps, chapters, chat, notices, acts, seating, receipt } = commit;
  const { status, standing, waits, members } = summary;
  const row = {
    status,
    standing,
    listed: Number(record.settings.public && standing === 'open' && status !== 'over' && record.host !== null),
    due_at: commit.dueAt && Math.ceil(commit.dueAt),
    saved_at: commit.savedAt,
    moved_at: record.movedAt,
    waiting_since: waits.length > 0 && record.stoppedAt === null ? Math.min(...waits.map((wait) => wait.since)) : null,
    search: [code, ...members.map((member) => member.name)].join('\n').toLowerCase(),
    summary: JSON.stringify(summary),
    record: JSON.stringify(record),
    game: commit.game,
  };
  const ending = position && endsChapter(steps, position) ? position : null;
  // Every try at a lesson makes a room, and nobody can want one back.
  const erases = Boolean(record.lesson) && record.standing === 'removed';
  return { code, version, row, ending, erases, steps, chapters, chat, notices, acts, seating, receipt };
}

type Swap = Omit<Tables['rooms'], 'restored_at'>;

const insertRoom = prepared((db, row: Swap) =>
  db
    .insertInto('rooms')
    .values({ ...row, restored_at: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .returning('code'),
);

const updateRoom = prepared((db, { code, from, ...row }: Swap & { from: number }) =>
  db.updateTable('rooms').set(row).where('code', '=', code).where('version', '=', from).returning('code'),
);

async function swap(db: Kysely<Tables>, { code, version, row: given }: Write, keeper: string): Promise<boolean> {
  const row = {
    ...given,
    code,
    version: version + 1,
    checksum: roomChecksum({ code, record: given.record, game: given.game }),
    summary_checksum: checksumOf(given.summary),
    keeper,
  };
  return (await (version === 0 ? insertRoom(db, row) : updateRoom(db, { ...row, from: version }))).length > 0;
}

/** False if the room is no longer at the write's version. */
export async function writeRoom(db: Kysely<Tables>, write: Write, keeper: string): Promise<boolean> {
  if (!(await swap(db, write, keeper))) return false;
  const { code: room, version, row, seating, receipt } = write;
  await writeSteps(db, room, write.steps, write.ending);
  for (const chapter of write.chapters)
    await db
      .insertInto('chapters')
      .values({ room, ...chapter })
      .execute();
  for (const { number, message: said } of write.chat) {
    const message = JSON.stringify(said);
    await db
      .insertInto('chat')
      .values({ room, number, message, checksum: checksumOf(room, number, message) })
      .execute();
  }
  for (const act of write.acts) await writeAct(db, act);
  await writeNotices(db, write.notices, row.saved_at);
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
  if (row.status === 'over') await dropOldReceipts(db, room, version);
  if (write.erases) await eraseRoom(db, room);
  return true;
}
