import { Option } from 'commander';
import { reasonOf, StorageError } from '../server/errors';
import type { Database, Opening, Place } from '../server/storage/database';
import { Failure, UsageError } from './usage';

export function dataOption(): Option {
  return new Option('--data <folder>', 'where games are kept, unless DATABASE_URL is set')
    .env('KANLY_DATA')
    .default('data');
}

export function placeOf({ data }: { data: string }): Place {
  const databaseUrl = process.env.DATABASE_URL || undefined;
  // The address is not quoted, since it may hold a password.
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new UsageError('DATABASE_URL must look like postgres://user:password@host/database.');
  return { data, databaseUrl };
}

/** `failure` starts the message if the work throws. */
export async function withDatabase(
  place: Place,
  opening: Opening,
  failure: string,
  work: (database: Database) => Promise<void>,
): Promise<void> {
  // Loaded only now, so that the other commands start quickly and need no driver.
  const { openDatabase } = await import('../server/storage/open');
  const database = await openDatabase(place, opening);
  try {
    await work(database);
  } catch (error) {
    throw error instanceof StorageError ? error : new Failure(`${failure}: ${reasonOf(error)}`);
  } finally {
    await database.close();
  }
}
