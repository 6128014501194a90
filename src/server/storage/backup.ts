import { setImmediate as nextTick } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { Damaged } from '../errors';
import { writeBackupFile } from './backup-file';
import { addBundle, allCodes, copyOffice, readBundles, ROOMS_AT_ONCE } from './bundles';
import type { Database } from './database';
import { inParts } from './reading';
import { readRoom } from './room-rows';
import type { Tables } from './schema';

export interface BackedUp {
  rooms: number;
  bytes: number;
  /** The rooms that would not open. They are copied as they are. */
  damaged: string[];
}

function opens(db: Kysely<Tables>, code: string): Promise<boolean> {
  return readRoom(db, code).then(
    () => true,
    (error: Error) => (error instanceof Damaged ? false : Promise.reject(error)),
  );
}

/** `from` must be a transaction in which these rooms do not change. */
export async function backUpRooms(from: Kysely<Tables>, codes: string[], path: string): Promise<BackedUp> {
  const damaged: string[] = [];
  const bytes = await writeBackupFile(path, async (to) => {
    await copyOffice(from, to);
    for (const part of inParts(codes, ROOMS_AT_ONCE))
      for (const bundle of await readBundles(from, part)) {
        await addBundle(to, bundle);
        if (!(await opens(to, bundle.room.code))) damaged.push(bundle.room.code);
        // SQLite's queries never wait, so without this the server's games would stand still.
        await nextTick();
      }
  });
  return { rooms: codes.length, bytes, damaged };
}

/** Writes all rooms as they stood at one moment, while games go on. */
export function backUp(database: Database, path: string): Promise<BackedUp> {
  return database.snapshot(async (from) => backUpRooms(from, await allCodes(from), path));
}
