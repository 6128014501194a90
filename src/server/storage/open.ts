import { resolve } from 'node:path';
import type { Database, Opening, Place } from './database';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

/** Throws a `StorageError` if it cannot. */
export function openDatabase({ data, databaseUrl }: Place, opening: Opening = {}): Promise<Database> {
  return databaseUrl ? openPostgres(databaseUrl, opening) : openSqlite(resolve(data), opening);
}
