import type { Kysely } from 'kysely';
import { PAGE_SIZE } from '../../protocol';
import { Damaged, reach } from '../errors';
import type { Tables } from './schema';

/** How SQLite and PostgreSQL say that a page is damaged. */
const CORRUPT = /^(SQLITE_CORRUPT|XX001|XX002)/;

function rethrow(error: { code?: unknown }): never {
  throw CORRUPT.test(String(error.code)) ? new Damaged(error) : error;
}

/** Tells a damaged page from storage that is away. */
export function reading<T>(read: Promise<T>): Promise<T> {
  return reach(read.catch(rethrow));
}

/** Runs several reads against one state of the database, since another server may commit between them. */
export function consistently<T>(db: Kysely<Tables>, read: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
  return reading(db.transaction().setIsolationLevel('repeatable read').execute(read));
}

/** A list in parts, each short enough for one query. */
export function inParts<T>(list: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(list.length / size) }, (_, part) => list.slice(part * size, (part + 1) * size));
}

interface Pageable<Row> {
  limit(count: number): Pageable<Row>;
  offset(count: number): Pageable<Row>;
  execute(): Promise<Row[]>;
}

export async function pageOf<Row>(query: Pageable<Row>, page: number): Promise<{ rows: Row[]; more: boolean }> {
  const rows = await reach(
    query
      .limit(PAGE_SIZE + 1)
      .offset(page * PAGE_SIZE)
      .execute(),
  );
  return { rows: rows.slice(0, PAGE_SIZE), more: rows.length > PAGE_SIZE };
}
