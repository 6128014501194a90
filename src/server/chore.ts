import { ApiError, Miss } from './errors';
import type { World } from './world';

interface Entry {
  running?: Promise<void>;
  /** The room changed while the work ran. */
  again?: boolean;
  cancel?: () => void;
  failures: number;
}

const LONGEST_BACKOFF_MS = 30_000;
/** Well within the grace that clocks get after the storage has failed. */
const STORAGE_BACKOFF_MS = 4000;

/** A room that is no longer there needs nothing more. */
function unlessErased(error: unknown): null {
  if (error instanceof Miss) return null;
  throw error;
}

/** Work that the server does for a room unasked, never twice at once. It gives the time when it is next due. */
export class Chore {
  private readonly entries = new Map<string, Entry>();
  private stopped = false;

  constructor(
    private readonly world: World,
    private readonly work: (code: string) => Promise<number | null>,
  ) {}

  get busy(): boolean {
    return [...this.entries.values()].some((entry) => entry.running !== undefined);
  }

  wake(code: string): void {
    const entry = this.entries.get(code) ?? { failures: 0 };
    this.entries.set(code, entry);
    if (entry.running) entry.again = true;
    // After a failure the wait is kept: a failed write reloads the room, which would wake it at once.
    else if (entry.failures === 0) this.begin(code, entry);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const entry of this.entries.values()) entry.cancel?.();
    await Promise.all([...this.entries.values()].map((entry) => entry.running ?? Promise.resolve()));
  }

  private begin(code: string, entry: Entry): void {
    if (this.stopped) return;
    entry.cancel?.();
    entry.again = false;
    entry.running = this.run(code, entry);
  }

  private async run(code: string, entry: Entry): Promise<void> {
    const { time, log } = this.world;
    let due: number | null;
    try {
      due = await this.work(code).catch(unlessErased);
      entry.failures = 0;
    } catch (err) {
      log.error({ err, room: code }, 'A room could not go on by itself. It will be tried again.');
      const isStorage = err instanceof ApiError && err.code === 'unavailable';
      due = time.now() + Math.min(isStorage ? STORAGE_BACKOFF_MS : LONGEST_BACKOFF_MS, 1000 * 2 ** entry.failures++);
    }
    entry.running = undefined;
    if (this.stopped) return;
    if (entry.again && entry.failures === 0) this.begin(code, entry);
    else if (due === null) this.entries.delete(code);
    else entry.cancel = time.after(Math.max(0, due - time.now()), () => this.begin(code, entry));
  }
}
