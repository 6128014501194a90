import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { maySearch } from '../../bots';
import type { Answer, View } from '../../rules';
import { type WorkerFile, workerFile } from '../worker-file';

export interface Question {
  level: string;
  view: View;
  seed: string;
}

export interface Decision {
  prompt: string;
  answer: Answer;
}

export interface Thinker {
  think(question: Question): Promise<Decision>;
  close(): Promise<void>;
}

const THINKING_MS = 15_000;

/** Threads that take questions in turn. A room asks one at a time, so no room can get ahead of another. */
class Lane implements Thinker {
  private readonly pool: Piscina<Question, Decision>;
  private readonly queue: (() => void)[] = [];
  private free = Math.min(4, Math.max(1, availableParallelism() - 1));
  private closed = false;

  constructor(
    options: WorkerFile & { minThreads: number },
    private readonly limitMs: number,
  ) {
    this.pool = new Piscina({ ...options, maxThreads: this.free, idleTimeout: 60_000 });
    // A worker that dies while idle is replaced, and one that dies at work rejects its task.
    this.pool.on('error', () => undefined);
  }

  async think(question: Question): Promise<Decision> {
    // Waiting here, not in the pool, keeps one bot's endless loop from using up the others' time.
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.queue.push(resolve));
    try {
      if (this.closed) throw new Error('The server is stopping.');
      return await this.pool.run(question, { signal: AbortSignal.timeout(this.limitMs) });
    } finally {
      const next = this.queue.shift();
      if (next) next();
      else this.free++;
    }
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }
}

/** Thinks in worker threads, so that no bot delays a person. Searches have their own, and delay only each other. */
export class PoolThinker implements Thinker {
  private readonly quick: Lane;
  private readonly slow: Lane;

  constructor(file: WorkerFile = workerFile('bot-worker', import.meta.url), limitMs = THINKING_MS) {
    this.quick = new Lane({ ...file, minThreads: 1 }, limitMs);
    this.slow = new Lane({ ...file, minThreads: 0 }, limitMs);
  }

  think(question: Question): Promise<Decision> {
    return (maySearch(question.level, question.view) ? this.slow : this.quick).think(question);
  }

  async close(): Promise<void> {
    await Promise.all([this.quick.close(), this.slow.close()]);
  }
}
