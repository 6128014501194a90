import type { Kysely } from 'kysely';
import { workerData } from 'piscina';
import { reasonOf } from '../errors';
import type { Tables } from './schema';
import { connectAgain } from './sqlite';
import { type Batch, type Outcome, writeBatch } from './writing';

let db: Kysely<Tables> | undefined;

export default async function write(batch: Batch): Promise<Outcome[]> {
  db ??= connectAgain(workerData as string);
  const outcomes = await writeBatch({ db, news: null }, batch);
  // Only a plain error keeps its message on the way out of a thread.
  return outcomes.map((each) => (typeof each === 'boolean' ? each : { error: new Error(reasonOf(each.error)) }));
}
