import { randomUUID } from 'node:crypto';
import { constants, createReadStream } from 'node:fs';
import { copyFile, mkdtemp, open, rename, rm, stat, chmod, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import type { Kysely } from 'kysely';
import { reasonOf, StorageError } from '../errors';
import type { Tables } from './schema';
import { migrateFile, queriesOn } from './sqlite';

// A backup is a SQLite file. Its header has two fields for an application's use: `application_id` marks it as a
// backup, and `user_version` holds the CRC-32 of the whole file, with that field taken as zero.
const HEADER = { bytes: 100, pageSize: 16, pages: 28, checksum: 60, mark: 68 };
const SQLITE = Buffer.from('SQLite format 3\0');
const MARK = Buffer.from('Knly');

async function headerOf(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEADER.bytes), 0, HEADER.bytes, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

function isMarked(header: Buffer): boolean {
  return header.subarray(HEADER.mark, HEADER.mark + MARK.length).equals(MARK);
}

async function checksumOfFile(path: string, header: Buffer): Promise<number> {
  let sum = crc32(Buffer.from(header).fill(0, HEADER.checksum, HEADER.checksum + 4));
  for await (const chunk of createReadStream(path, { start: HEADER.bytes })) sum = crc32(chunk as Buffer, sum);
  return sum;
}

async function seal(path: string): Promise<void> {
  const header = await headerOf(path);
  MARK.copy(header, HEADER.mark);
  header.writeUInt32BE(await checksumOfFile(path, header), HEADER.checksum);
  const file = await open(path, 'r+');
  try {
    await file.write(header, 0, header.length, 0);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

async function checkSealed(path: string): Promise<void> {
  const [header, { size }] = [await headerOf(path), await stat(path)];
  if (size === 0) throw new Error('it is empty.');
  if (header[0] === 0x1f && header[1] === 0x8b) throw new Error('it is compressed. Unpack it with gunzip first.');
  if (!header.subarray(0, SQLITE.length).equals(SQLITE.subarray(0, size))) throw new Error('it is not a Kanly backup.');
  if (size < HEADER.bytes) throw new Error(`it is cut short, at ${size} bytes.`);
  if (!isMarked(header)) throw new Error('it is a SQLite database, but not one that `kanly backup` wrote.');
  if (header.readUInt32BE(HEADER.checksum) === (await checksumOfFile(path, header))) return;
  const whole = header.readUInt16BE(HEADER.pageSize) * header.readUInt32BE(HEADER.pages);
  throw new Error(size < whole ? `it is cut short, at ${size} of ${whole} bytes.` : 'it has been damaged or changed.');
}

/** Whether the file is there, and whether it was written as a backup, sound or not. */
export async function kindOfFile(path: string): Promise<'none' | 'backup' | 'other'> {
  try {
    return isMarked(await headerOf(path)) ? 'backup' : 'other';
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(String((error as NodeJS.ErrnoException).code)) ? 'none' : 'other';
  }
}

/** The file appears whole and flushed, or not at all. Gives its size. */
export async function writeBackupFile(path: string, fill: (db: Kysely<Tables>) => Promise<void>): Promise<number> {
  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  // It holds every hand.
  await writeFile(partial, '', { mode: 0o600, flag: 'wx' });
  try {
    const database = new Sqlite(partial);
    try {
      database.pragma('journal_mode = MEMORY');
      database.pragma('synchronous = OFF');
      await migrateFile(database);
      await queriesOn(database).transaction().execute(fill);
    } finally {
      database.close();
    }
    await seal(partial);
    await rename(partial, path);
    await syncFolder(dirname(path));
    return (await stat(path)).size;
  } finally {
    await rm(partial, { force: true });
  }
}

/** Checks every byte first. `read` gets a copy in the present format, so the file itself is never changed. */
export async function readBackupFile<T>(path: string, read: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
  let folder: string | undefined;
  let database: Sqlite.Database | undefined;
  try {
    try {
      await checkSealed(path);
      folder = await mkdtemp(join(tmpdir(), 'kanly-restore-'));
      const copy = join(folder, 'backup.sqlite');
      await copyFile(path, copy, constants.COPYFILE_FICLONE);
      await chmod(copy, 0o600);
      database = new Sqlite(copy);
      await migrateFile(database);
    } catch (cause) {
      throw new StorageError(`Cannot restore from ${path}: ${reasonOf(cause)}`, { cause });
    }
    return await read(queriesOn(database));
  } finally {
    database?.close();
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
