import { setImmediate as nextTick } from 'node:timers/promises';
import { BotDriver } from './bots/driver';
import type { Thinker } from './bots/thinker';
import { Chore } from './chore';
import { Feed } from './feed';
import { Courier, type Transport } from './notify/courier';
import { nextDeadline } from './play/deadlines';
import { runDue } from './play/due';
import { Rooms } from './rooms';
import type { Store } from './storage/store';
import type { World } from './world';

const SWEEP_MS = 1000;

/** The rooms and all that keeps them going, apart from HTTP. */
export class Service {
  readonly rooms: Rooms;
  readonly feed: Feed;
  private readonly driver: BotDriver;
  private readonly chores: Chore[];
  /** Work for the whole server. */
  private readonly rounds: Chore[];
  private readonly courier: Courier;

  constructor(
    readonly store: Store,
    readonly thinker: Thinker,
    transport: Transport,
    readonly world: World,
  ) {
    this.rooms = new Rooms(store, world);
    this.feed = new Feed(world);
    this.driver = new BotDriver(this.rooms, thinker, world);
    this.chores = [new Chore(world, (code) => this.runClock(code)), new Chore(world, (code) => this.driver.step(code))];
    this.courier = new Courier(this, transport);
    this.rounds = [new Chore(world, () => this.sweep()), new Chore(world, () => this.courier.round())];
    this.rooms.listen((room) => {
      this.feed.publish(room);
      if (room.game) this.wake(room.code);
    });
  }

  start(): void {
    for (const round of this.rounds) round.wake('all');
  }

  /** Resolves once nothing more will happen until a request comes or time passes. */
  async settled(): Promise<void> {
    do {
      await this.rooms.drain();
      await nextTick();
    } while ([...this.rounds, ...this.chores].some((chore) => chore.busy));
  }

  async close(): Promise<void> {
    this.courier.stop();
    await Promise.all([...[...this.rounds, ...this.chores].map((chore) => chore.stop()), this.driver.stop()]);
    await this.rooms.drain();
    await this.store.close();
  }

  private wake(code: string): void {
    for (const chore of this.chores) chore.wake(code);
  }

  /** What is due is claimed by the commit that carries it out, which only one server can win. */
  private async runClock(code: string): Promise<number | null> {
    const { time } = this.world;
    const deadline = await this.rooms.read(code, (room) => nextDeadline(room.record));
    if (deadline === null || deadline > time.now()) return deadline;
    return this.rooms.change(code, async (room) => {
      await runDue(room, this.store.history, time.now());
      return nextDeadline(room.record);
    });
  }

  /** Picks up rooms that are due but not in memory, as after a restart, and lets idle ones go. */
  private async sweep(): Promise<number> {
    const { time } = this.world;
    this.rooms.evictIdle((code) => this.feed.isWatched(code));
    for (const code of await this.store.dueRooms(time.now())) if (!this.rooms.isCached(code)) this.wake(code);
    return time.now() + SWEEP_MS;
  }
}
