import type { Kysely } from 'kysely';
import { PAGE_SIZE } from '../../protocol';
import { reach } from '../errors';
import type { Tables } from './schema';

/** Runs several reads against one state of the database, since another server may commit between them. */
export function consistently<T>(db: Kysely<Tables>, read: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
  return reach(db.transaction().setIsolationLevel('repeatable read').execute(read));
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
