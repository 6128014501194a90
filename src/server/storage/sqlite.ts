import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import { reasonOf, StorageError } from '../errors';
import type { Database, Opening } from './database';
import { checkCurrent, migrate } from './migrations';
import type { Tables } from './schema';

export const DATABASE_FILE = 'kanly.sqlite';
/** Each connection must ask for this: a commit ends only once the disk has it. */
const DURABLE = 'synchronous = FULL';
const BUSY_TRIES = 50;
const STATEMENTS_KEPT = 200;

/** Kysely would have SQLite compile each query anew. */
function remembering(database: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(text) {
      const statement = statements.get(text) ?? database.prepare(text);
      if (statements.size === STATEMENTS_KEPT) statements.clear();
      // A pragma does its work as it is compiled.
      if (!text.startsWith('pragma')) statements.set(text, statement);
      return statement;
    },
  };
}

export function queriesOn(database: Sqlite.Database): Kysely<Tables> {
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: remembering(database) }) });
}

/** If this fails, closing the file rolls it back. */
export async function migrateFile(database: Sqlite.Database): Promise<void> {
  database.exec('begin immediate');
  await migrate(queriesOn(database));
  database.exec('commit');
}

/** SQLite does not wait here for another process that is making the same new file. */
async function useLog(database: Sqlite.Database): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      database.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (tries === BUSY_TRIES || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
      await sleep(100);
    }
  }
}

async function snapshotOf<T>(path: string, read: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
  const database = new Sqlite(path, { readonly: true });
  try {
    return await queriesOn(database).transaction().execute(read);
  } finally {
    database.close();
  }
}

/** For another thread. `openSqlite` must have opened the file first. */
export function connectAgain(path: string): Kysely<Tables> {
  const database = new Sqlite(path, { fileMustExist: true });
  database.pragma(DURABLE);
  return queriesOn(database);
}

/** Opens the database in a data folder, making either if need be. */
export async function openSqlite(folder: string, { asItIs }: Opening = {}): Promise<Database> {
  const path = join(folder, DATABASE_FILE);
  if (asItIs && !existsSync(path))
    throw new StorageError(`No server keeps its games in ${folder}. Name its folder with --data.`);
  let database: Sqlite.Database | undefined;
  try {
    // The folder holds every hand.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    database = new Sqlite(path);
    await useLog(database);
    database.pragma(DURABLE);
    const db = queriesOn(database);
    if (!asItIs) await migrateFile(database);
    await checkCurrent(db);
    return {
      db,
      name: folder,
      file: path,
      news: null,
      snapshot: (read) => snapshotOf(path, read),
      close: () => db.destroy(),
    };
  } catch (cause) {
    database?.close();
    throw new StorageError(`Cannot keep games in ${folder}: ${reasonOf(cause)}`, { cause });
  }
}
