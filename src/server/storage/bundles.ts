import { isDeepStrictEqual } from 'node:util';
import type { Kysely } from 'kysely';
import { inParts } from './reading';
import type { Tables } from './schema';

/** The tables that hold a part of a room, each with the column that tells one room's rows apart. */
const PARTS = { seats: 'owner', steps: 'number', chapters: 'last', chat: 'number', requests: 'key' };
const ROWS_A_QUERY = 500;
/** Few enough to hold in memory, and to write without holding up the games. */
export const ROOMS_AT_ONCE = 20;

type Row = Record<string, unknown>;

/** Every row of one room, as it is stored. Nothing is parsed, so a damaged room is carried as it is. */
export interface Bundle {
  room: Tables['rooms'];
  parts: Record<string, Row[]>;
}

function untyped(db: Kysely<Tables>): Kysely<Record<string, Row>> {
  return db as unknown as Kysely<Record<string, Row>>;
}

/** A row whose key is taken is left out. */
export async function addRows(db: Kysely<Tables>, table: string, rows: readonly Row[]): Promise<void> {
  for (const part of inParts(rows, ROWS_A_QUERY))
    await untyped(db)
      .insertInto(table)
      .values(part)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export async function allCodes(db: Kysely<Tables>): Promise<string[]> {
  return (await db.selectFrom('rooms').select('code').execute()).map(({ code }) => code).sort();
}

export async function readBundles(db: Kysely<Tables>, codes: string[]): Promise<Bundle[]> {
  const rooms = await db.selectFrom('rooms').selectAll().where('code', 'in', codes).execute();
  const bundles = rooms.map((room): Bundle => ({ room, parts: {} }));
  for (const [table, key] of Object.entries(PARTS)) {
    const rows = await untyped(db).selectFrom(table).selectAll().where('room', 'in', codes).execute();
    // Sorted here, because the two databases order text differently.
    rows.sort((a, b) => (String(a[key]) < String(b[key]) ? -1 : 1));
    for (const { room, parts } of bundles) parts[table] = rows.filter((row) => row.room === room.code);
  }
  return bundles;
}

/** Leaves aside what a restore itself changes. */
export function isSameRoom(a: Bundle, b: Bundle): boolean {
  const aside = { version: 0, keeper: null, restored_at: 0 };
  return isDeepStrictEqual([{ ...a.room, ...aside }, a.parts], [{ ...b.room, ...aside }, b.parts]);
}

async function addParts(db: Kysely<Tables>, { parts }: Bundle): Promise<void> {
  for (const [table, rows] of Object.entries(parts)) await addRows(db, table, rows);
}

/** False if there is a room with that code already. */
export async function addBundle(db: Kysely<Tables>, bundle: Bundle): Promise<boolean> {
  const insert = db
    .insertInto('rooms')
    .values(bundle.room)
    .onConflict((conflict) => conflict.doNothing());
  if (!(await insert.returning('code').executeTakeFirst())) return false;
  await addParts(db, bundle);
  return true;
}

/** The version moves on, so that no server can write from its copy of the room that was there. */
export async function replaceBundle(db: Kysely<Tables>, bundle: Bundle): Promise<void> {
  const { code, version, ...rest } = bundle.room;
  const there = await db.selectFrom('rooms').select('version').where('code', '=', code).executeTakeFirstOrThrow();
  const row = { ...rest, version: Math.max(version, there.version) + 1 };
  await db.updateTable('rooms').set(row).where('code', '=', code).execute();
  for (const table of Object.keys(PARTS)) await untyped(db).deleteFrom(table).where('room', '=', code).execute();
  await addParts(db, bundle);
}

export async function eraseRoom(db: Kysely<Tables>, code: string): Promise<void> {
  for (const table of [...Object.keys(PARTS), 'presence'])
    await untyped(db).deleteFrom(table).where('room', '=', code).execute();
  await db.deleteFrom('rooms').where('code', '=', code).execute();
}

/** Adds the secrets and the admin's acts that `to` lacks. Notifications are not copied, since they may have gone. */
export async function copyOffice(from: Kysely<Tables>, to: Kysely<Tables>): Promise<void> {
  for (const table of ['secrets', 'admin_log'] as const)
    await addRows(to, table, await from.selectFrom(table).selectAll().execute());
}
