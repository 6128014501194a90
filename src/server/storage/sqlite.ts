import { accessSync, constants, mkdirSync } from 'node:fs';
import { mkdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, Migrator, SqliteDialect } from 'kysely';
import { StartupError } from '../errors';
import { type Database, MIGRATIONS, type Tables } from './schema';

export const DATABASE_FILE = 'kanly.sqlite';

async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  throw /previously executed migration/.test(String(error)) ? new Error('it was written by a newer Kanly') : error;
}

async function backUp(database: Sqlite.Database, folder: string, name: string): ReturnType<Database['backup']> {
  const file = join('backups', `${name}.sqlite`);
  const path = join(folder, file);
  // A copy that was cut short must not look like a backup.
  const partial = `${path}.partial`;
  await mkdir(join(folder, 'backups'), { recursive: true, mode: 0o700 });
  try {
    await database.backup(partial);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return { file, bytes: (await stat(path)).size };
}

/** Opens the database in a data folder, making either if need be. */
export async function openSqlite(folder: string): Promise<Database> {
  let database: Sqlite.Database | undefined;
  try {
    // The folder holds every hand.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    database = new Sqlite(join(folder, DATABASE_FILE));
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
    await migrate(db);
    // SQLite opens a read-only file without complaint, so try a write now.
    await db.deleteFrom('requests').where('key', '=', '').execute();
    return { db, backup: backUp.bind(null, database, folder) };
  } catch (cause) {
    database?.close();
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new StartupError(`Cannot keep games in ${folder}: ${reason}`, { cause });
  }
}
