import type { Kysely } from 'kysely';
import { Piscina } from 'piscina';
import { rootOf } from '../errors';
import { type WorkerFile, workerFile } from '../worker-file';
import type { Database } from './database';
import { checkRooms, type Write, writeRoom } from './room-rows';
import type { Tables } from './schema';

/** Nothing outlives a batch, so a small heap for new objects is enough. */
const YOUNG_MB = 6;

/** Whether a write won its swap, or why it failed. */
export type Outcome = boolean | { error: unknown };

/** An error on its way out of a thread, where it would lose its code. Its type decides whether its message is logged. */
type PackedError = Pick<NodeJS.ErrnoException, 'name' | 'message' | 'stack' | 'code'>;
export type PackedOutcome = boolean | PackedError;

export function packOutcome(outcome: Outcome): PackedOutcome {
  if (typeof outcome === 'boolean') return outcome;
  const root = rootOf(outcome.error);
  const { name, message, stack, code }: PackedError = root instanceof Error ? root : new Error(String(root));
  return { name, message, stack, code };
}

function unpackOutcome(packed: PackedOutcome): Outcome {
  return typeof packed === 'boolean' ? packed : { error: Object.assign(new Error(), packed) };
}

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
    // Each write on its own would wait for the lock all over again.
    const isLocked = (error as { code?: unknown }).code === 'SQLITE_BUSY';
    if (writes.length === 1 || isLocked) return writes.map(() => ({ error }));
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
  private readonly thread: Piscina<Batch, PackedOutcome[]>;
  private latest?: AbortController;

  constructor(file: string, worker: WorkerFile = workerFile('write-worker', import.meta.url)) {
    this.thread = new Piscina({
      ...worker,
      workerData: file,
      recordTiming: false,
      minThreads: 1,
      maxThreads: 1,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB },
    });
    // A worker that dies is replaced, and rejects its batch. One that cannot start would leave it waiting for ever.
    this.thread.on('error', (error) => this.latest?.abort(error));
  }

  write(batch: Batch): Promise<Outcome[]> {
    this.latest = new AbortController();
    const written = this.thread.run(batch, { signal: this.latest.signal });
    this.free = written.catch(() => undefined);
    return written.then((outcomes) => outcomes.map(unpackOutcome));
  }

  async close(): Promise<void> {
    await this.free;
    await this.thread.destroy();
  }
}
