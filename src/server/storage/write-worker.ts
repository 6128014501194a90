import type { Kysely } from 'kysely';
import { workerData } from 'piscina';
import type { Tables } from './schema';
import { connectAgain } from './sqlite';
import { type Batch, type PackedOutcome, packOutcome, writeBatch } from './writing';

let db: Kysely<Tables> | undefined;

export default async function write(batch: Batch): Promise<PackedOutcome[]> {
  db ??= connectAgain(workerData as string);
  return (await writeBatch({ db, news: null }, batch)).map(packOutcome);
}
