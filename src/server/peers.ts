import type { Feed } from './feed';
import type { Roll } from './storage/roll';
import type { Time } from './world';

const BEAT_MS = 1000;

/** This server's dealings with the others on its database. */
export class Peers {
  private alive: string[] = [];
  /** The rooms whose sockets here are not as the database has them. */
  private readonly unreported = new Set<string>();

  constructor(
    private readonly roll: Roll,
    private readonly feed: Feed,
    private readonly time: Time,
  ) {}

  /**
   * Whether a room's clocks and bots can be left to its keeper. This only saves work: where two servers both try, one
   * loses the swap.
   */
  isAlive(keeper: string | null): boolean {
    return keeper !== null && this.alive.includes(keeper);
  }

  noteSockets(code: string): void {
    this.unreported.add(code);
  }

  /** Gives the time of the next beat. */
  async beat(): Promise<number> {
    const { others, isNew } = await this.roll.answer(this.time.now());
    this.alive = others;
    if (isNew) for (const code of this.feed.watched()) this.unreported.add(code);
    const codes = [...this.unreported];
    this.unreported.clear();
    try {
      await this.roll.report(codes.map((code) => [code, this.feed.owners(code)]));
    } catch (error) {
      for (const code of codes) this.unreported.add(code);
      throw error;
    }
    return this.time.now() + BEAT_MS;
  }
}
