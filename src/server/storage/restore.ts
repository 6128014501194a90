import type { Kysely } from 'kysely';
import { StorageError } from '../errors';
import { backUpRooms } from './backup';
import {
  addBundle,
  allCodes,
  type Bundle,
  copyOffice,
  isSameRoom,
  readBundles,
  replaceBundle,
  ROOMS_AT_ONCE,
} from './bundles';
import type { Database } from './database';
import { writeAct } from './office';
import { consistently, inParts } from './reading';
import type { Tables } from './schema';

export interface RestorePlan {
  /** All in the backup, unless some are named. */
  rooms?: string[];
  /** What to do with a room that is there and differs. One that is replaced is first backed up to `saveTo`. */
  differing: 'refuse' | 'keep' | { saveTo: string };
  now: number;
}

/** Room codes, by what became of them. */
export interface Restored {
  added: string[];
  same: string[];
  kept: string[];
  replaced: string[];
  /** The names of secrets that the database has with another value. It keeps its own. */
  ownSecrets: string[];
}

const CODES_SHOWN = 5;

export function listCodes(codes: readonly string[]): string {
  const more = codes.length - CODES_SHOWN;
  return codes.slice(0, CODES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Sorts the backup's rooms by how they stand in the database. */
async function compare(
  backup: Kysely<Tables>,
  db: Kysely<Tables>,
  codes: string[],
): Promise<Record<'missing' | 'same' | 'differing', string[]>> {
  const [same, differing] = [new Set<string>(), new Set<string>()];
  for (const part of inParts(codes, ROOMS_AT_ONCE)) {
    const present = await consistently(db, (within) => readBundles(within, part));
    const saved = present.length > 0 ? await readBundles(backup, part) : [];
    for (const bundle of present)
      (saved.some((each) => isSameRoom(each, bundle)) ? same : differing).add(bundle.room.code);
  }
  const missing = codes.filter((code) => !same.has(code) && !differing.has(code));
  return { missing, same: [...same].sort(), differing: [...differing].sort() };
}

/** The stamp gives the players their time to come back, and has connected ones sent the whole room afresh. */
async function stamped(backup: Kysely<Tables>, codes: string[], now: number): Promise<Bundle[]> {
  const bundles = await readBundles(backup, codes);
  return bundles.map(({ room, parts }) => ({ room: { ...room, keeper: null, restored_at: now }, parts }));
}

/** The rooms are locked from before they are saved until they are replaced, so no move can fall between the two. */
function replace(
  backup: Kysely<Tables>,
  db: Kysely<Tables>,
  codes: string[],
  saveTo: string,
  now: number,
): Promise<void> {
  return db.transaction().execute(async (within) => {
    for (const code of codes)
      await within
        .updateTable('rooms')
        .set((row) => ({ version: row.ref('version') }))
        .where('code', '=', code)
        .execute();
    await backUpRooms(within, codes, saveTo);
    for (const part of inParts(codes, ROOMS_AT_ONCE))
      for (const bundle of await stamped(backup, part, now)) await replaceBundle(within, bundle);
  });
}

async function ownSecrets(backup: Kysely<Tables>, db: Kysely<Tables>): Promise<string[]> {
  const saved = await backup.selectFrom('secrets').selectAll().execute();
  const own = await db.selectFrom('secrets').selectAll().execute();
  return own
    .filter(({ name, value }) => saved.some((each) => each.name === name && each.value !== value))
    .map(({ name }) => name);
}

/** Brings a backup's rooms into a database, while games go on. Each room arrives whole, and no other is touched. */
export async function restore(backup: Kysely<Tables>, { db, name }: Database, plan: RestorePlan): Promise<Restored> {
  const { now } = plan;
  const all = await allCodes(backup);
  const absent = plan.rooms?.filter((code) => !all.includes(code)) ?? [];
  if (absent.length > 0) throw new StorageError(`The backup has no room ${listCodes(absent)}.`);
  const { missing, same, differing } = await compare(backup, db, plan.rooms ? [...new Set(plan.rooms)] : all);
  if (differing.length > 0 && plan.differing === 'refuse')
    throw new StorageError(
      `Nothing was restored, because ${name} has another state of ${listCodes(differing)}. ` +
        'Add --keep to restore only missing rooms, or --replace to go back to the backup.',
    );

  const done: Restored = { added: [], same, kept: [], replaced: [], ownSecrets: [] };
  if (typeof plan.differing === 'object' && differing.length > 0) {
    await replace(backup, db, differing, plan.differing.saveTo, now);
    done.replaced = differing;
  } else done.kept = differing;
  for (const part of inParts(missing, ROOMS_AT_ONCE)) {
    const bundles = await stamped(backup, part, now);
    await db.transaction().execute(async (within) => {
      for (const bundle of bundles) done[(await addBundle(within, bundle)) ? 'added' : 'kept'].push(bundle.room.code);
    });
  }
  if (!plan.rooms) {
    await copyOffice(backup, db);
    done.ownSecrets = await ownSecrets(backup, db);
  }
  const details = { added: done.added.length, replaced: done.replaced.length };
  await writeAct(db, { at: now, act: 'restore-backup', room: null, details, address: null });
  return done;
}
