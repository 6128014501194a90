import { setImmediate as nextTick } from 'node:timers/promises';
import { BotDriver } from './bots/driver';
import type { Thinker } from './bots/thinker';
import { Chore } from './chore';
import { Damaged, Miss, reach } from './errors';
import { Feed } from './feed';
import { Courier, type Transport } from './notify/courier';
import { Peers } from './peers';
import { nextDeadline } from './play/deadlines';
import { runDue } from './play/due';
import type { Room } from './room';
import { Rooms } from './rooms';
import type { Store } from './storage/store';
import type { World } from './world';

const SWEEP_MS = 1000;

/** The rooms and all that keeps them going, apart from HTTP. */
export class Service {
  readonly rooms: Rooms;
  readonly feed: Feed;
  private readonly driver: BotDriver;
  private readonly clocks: Chore;
  private readonly bots: Chore;
  /** Work for the whole server. */
  private readonly rounds: Chore[];
  private readonly courier: Courier;
  /** Null on SQLite. */
  private readonly peers: Peers | null;
  /** The rooms that are about to catch up with another process. */
  private readonly follower: Chore;

  constructor(
    readonly store: Store,
    readonly thinker: Thinker,
    transport: Transport,
    readonly world: World,
  ) {
    this.rooms = new Rooms(store, world);
    const beat = new Chore(world, () => this.beat());
    this.feed = new Feed(world, (code) => {
      if (!this.peers) return;
      this.peers.noteSockets(code);
      beat.wake('all');
    });
    this.peers = store.database.news && new Peers(store.roll, this.feed, world.time);
    this.follower = new Chore(world, (code) => this.follow(code));
    this.driver = new BotDriver(this.rooms, thinker, world, (room) => this.keeps(room));
    this.clocks = new Chore(world, (code) => this.runClock(code));
    this.bots = new Chore(world, (code) => this.driver.step(code));
    this.courier = new Courier(this, transport);
    this.rounds = [beat, new Chore(world, () => this.sweep()), new Chore(world, () => this.courier.round())];
    this.rooms.listen((room) => {
      this.feed.publish(room);
      if (!room.game || !this.keeps(room)) return;
      if (nextDeadline(room.record) !== null) this.clocks.wake(room.code);
      if (room.record.members.some(({ bot }) => bot)) this.bots.wake(room.code);
    });
  }

  start(): void {
    for (const round of this.rounds) round.wake('all');
    this.store.database.news?.listen((from, code) => {
      if (from !== this.store.id && this.feed.isWatched(code)) this.follower.wake(code);
    });
  }

  /** Resolves once nothing more will happen until a request comes or time passes. */
  async settled(): Promise<void> {
    do {
      await this.rooms.drain();
      await nextTick();
    } while (this.allChores.some((chore) => chore.busy));
  }

  async close(): Promise<void> {
    this.courier.stop();
    await Promise.all([...this.allChores.map((chore) => chore.stop()), this.driver.stop()]);
    await this.rooms.drain();
    // So that the others take over at once. If this fails, they find out in a few seconds.
    if (this.peers) await this.store.roll.leave().catch(() => undefined);
    await this.store.close();
  }

  private get allChores(): Chore[] {
    return [...this.rounds, this.clocks, this.bots, this.follower];
  }

  /** Whether it falls to this server to run a room's clocks and bots. */
  private keeps({ keeper }: Pick<Room, 'keeper'>): boolean {
    return !this.peers?.isAlive(keeper);
  }

  private wake(code: string): void {
    this.clocks.wake(code);
    this.bots.wake(code);
  }

  /** What is due is claimed by the commit that carries it out, which only one server can win. */
  private async runClock(code: string): Promise<number | null> {
    const { time } = this.world;
    const deadline = await this.rooms.read(code, (room) => (this.keeps(room) ? nextDeadline(room.record) : null));
    if (deadline === null || deadline > time.now()) return deadline;
    return this.rooms.change(code, async (room) => {
      await runDue(room, this.store.history, time.now());
      return nextDeadline(room.record);
    });
  }

  private async follow(code: string): Promise<null> {
    await this.rooms.refresh(code).catch((error: unknown) => {
      if (!(error instanceof Damaged || error instanceof Miss)) throw error;
      // They are told why when they reconnect.
      this.feed.dropAll(code);
    });
    return null;
  }

  private async beat(): Promise<number | null> {
    return this.peers && this.orOutage(reach(this.peers.beat()));
  }

  /** Picks up due rooms that nobody is running, heals whatever news was missed, and lets idle rooms go. */
  private async sweep(): Promise<number> {
    const { rooms, feed, store, world } = this;
    rooms.evictIdle((code) => feed.isWatched(code));
    for (const code of await this.orOutage(rooms.outdated(feed.watched()))) this.follower.wake(code);
    for (const due of await this.orOutage(store.dueRooms(world.time.now()))) {
      const isRunning = due.keeper === store.id && rooms.isCached(due.code);
      if (!isRunning && this.keeps(due)) this.wake(due.code);
    }
    return world.time.now() + SWEEP_MS;
  }

  private orOutage<T>(query: Promise<T>): Promise<T> {
    return query.catch((error: Error) => {
      this.rooms.noteOutage();
      throw error;
    });
  }
}
