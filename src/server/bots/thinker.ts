import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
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

/** Thinks in worker threads, so that a slow bot delays no person. */
export class PoolThinker implements Thinker {
  private readonly pool: Piscina<Question, Decision>;
  private readonly queue: (() => void)[] = [];
  private free = Math.min(4, Math.max(1, availableParallelism() - 1));
  private closed = false;

  constructor(
    file: WorkerFile = workerFile('bot-worker', import.meta.url),
    private readonly limitMs = THINKING_MS,
  ) {
    this.pool = new Piscina({ ...file, minThreads: 1, maxThreads: this.free, idleTimeout: 60_000 });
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
