import type { Kysely } from 'kysely';
import { Piscina } from 'piscina';
import { workerFile } from '../worker-file';
import type { Database } from './database';
import { checkRooms, type Write, writeRoom } from './room-rows';
import type { Tables } from './schema';

/** Nothing outlives a batch, so a small heap for new objects is enough. */
const YOUNG_MB = 6;

/** Whether a write won its swap, or why it failed. */
export type Outcome = boolean | { error: unknown };

export interface Batch {
  writes: Write[];
  /** The server that makes them. */
  keeper: string;
}

/** Carries out the writes that have waited together. */
export interface Writer {
  /** Resolves once it can take another batch. */
  readonly free: Promise<unknown>;
  write(batch: Batch): Promise<Outcome[]>;
  close(): Promise<void>;
}

/** In one transaction, if none of them fails. */
export async function writeBatch(
  database: Pick<Database, 'db' | 'news'>,
  { writes, keeper }: Batch,
): Promise<Outcome[]> {
  const writeAll = async (db: Kysely<Tables>): Promise<boolean[]> => {
    const won: boolean[] = [];
    for (const write of writes) won.push(await writeRoom(db, write, keeper));
    const codes = writes.filter((_, at) => won[at]).map(({ code }) => code);
    await database.news?.announce(db, keeper, codes);
    return won;
  };
  try {
    await checkRooms(
      database.db,
      writes.map(({ code }) => code),
    );
    return await database.db.transaction().execute(writeAll);
  } catch (error) {
    if (writes.length === 1) return [{ error }];
    // One room's bad write must not fail the others.
    return (await Promise.all(writes.map((write) => writeBatch(database, { writes: [write], keeper })))).flat();
  }
}

export function directWriter(database: Database): Writer {
  return { free: Promise.resolve(), write: (batch) => writeBatch(database, batch), close: () => Promise.resolve() };
}

/** SQLite holds up the thread that writes until the disk has flushed, so a busy server gives it one of its own. */
export class ThreadWriter implements Writer {
  free: Promise<unknown> = Promise.resolve();
  private readonly thread: Piscina<Batch, Outcome[]>;

  constructor(file: string) {
    const options = { ...workerFile('write-worker', import.meta.url), workerData: file, recordTiming: false };
    this.thread = new Piscina({
      ...options,
      minThreads: 1,
      maxThreads: 1,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB },
    });
    // A worker that dies while idle is replaced, and one that dies at work rejects its task.
    this.thread.on('error', () => undefined);
  }

  write(batch: Batch): Promise<Outcome[]> {
    const written = this.thread.run(batch);
    this.free = written.catch(() => undefined);
    return written;
  }

  async close(): Promise<void> {
    await this.free;
    await this.thread.destroy();
  }
}
