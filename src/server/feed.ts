import type { Presence, ServerMessage } from '../protocol';
import { logFor } from '../rules';
import { Aside } from './aside';
import { chatFor } from './chat';
import { clockView, openClock } from './clocks';
import { patchBetween, type Worked } from './patch';
import { memberOwnedBy } from './record';
import type { Room } from './room';
import { type Common, ownFactions, roomView, type Shown, shownTo, snapshotOf } from './snapshot';
import type { Owners } from './storage/roll';
import type { World } from './world';

export interface Line {
  send(message: ServerMessage): void;
  /** The client then reconnects, and starts again from a snapshot. */
  drop(): void;
  /** The room is gone, so the client should not come back. */
  dismiss(): void;
}

/** One connection. It is sent the difference from what it was last sent, and nothing if there is none. */
class Watcher {
  private seq = 0;
  private aside = new Aside();
  private last?: { shown: Shown; chapter: string; clock: string; events: number; chat: number };

  constructor(
    readonly owner: string | null,
    readonly line: Line,
  ) {}

  update(room: Room, common: Common, worked: Worked, now: number): void {
    const { last, owner } = this;
    const shown = shownTo(room, owner, common, now);
    const clock = clockView(room.record, ownFactions(room, owner), now);
    const deadline = openClock(room.record)?.deadline;
    const next = (this.last = {
      shown,
      chapter: [room.status, shown.you, room.restoredAt].join(),
      clock: JSON.stringify(clock && [deadline ?? clock.remainingMs, clock.holdable, clock.held, clock.holding]),
      events: room.log.length,
      chat: room.chat.length,
    });
    if (last?.chapter !== next.chapter) {
      const snapshot = snapshotOf(room, owner, common.presence, now);
      this.aside = new Aside();
      this.line.send({ type: 'snapshot', seq: ++this.seq, now, snapshot });
      return;
    }
    const { edits, views } = this.aside.lineUp(last.shown.views, shown.views);
    const patch = edits.concat(patchBetween({ ...last.shown, views }, shown, worked));
    const fresh = room.log.events(last.events);
    const lines = shown.views.map((view) => logFor(fresh, view.seat));
    const chat = chatFor(room, owner, last.chat);
    if ([patch, chat, ...lines].some((each) => each.length > 0) || last.clock !== next.clock)
      this.line.send({ type: 'change', seq: ++this.seq, patch, lines, clock, ...(chat.length > 0 && { chat }) });
  }
}

/** Who is connected to each room. */
export class Feed {
  private readonly watchers = new Map<string, Set<Watcher>>();
  private readonly shown = new WeakMap<Room, Common['room']>();

  constructor(
    private readonly world: World,
    /** Hears of each room to which a socket opens or closes. */
    private readonly onSockets: (code: string) => void,
  ) {}

  /** Sends a snapshot now and changes from then on. Gives the function that ends it. */
  watch(room: Room, owner: string | null, line: Line): () => void {
    const { code } = room;
    const watcher = new Watcher(owner, line);
    this.watchers.set(code, (this.watchers.get(code) ?? new Set()).add(watcher));
    this.onSockets(code);
    this.publish(room);
    return () => {
      const all = this.watchers.get(code);
      if (all?.delete(watcher) && all.size === 0) this.watchers.delete(code);
      this.onSockets(code);
    };
  }

  isWatched(code: string): boolean {
    return this.watchers.has(code);
  }

  watched(): string[] {
    return [...this.watchers.keys()];
  }

  owners(code: string): Owners {
    return [...(this.watchers.get(code) ?? [])].map(({ owner }) => owner);
  }

  dropAll(code: string): void {
    for (const { line } of this.watchers.get(code) ?? []) line.drop();
  }

  /** On every server. */
  presence({ code, record, elsewhere }: Room): Presence {
    const seated = [...this.owners(code), ...elsewhere].map((owner) => memberOwnedBy(record, owner));
    return {
      members: record.members.filter((member) => seated.includes(member)).map(({ id }) => id),
      spectators: seated.filter((member) => !member).length,
    };
  }

  publish(room: Room): void {
    let common: Common | undefined;
    const worked: Worked = new Map();
    for (const watcher of this.watchers.get(room.code) ?? []) {
      try {
        if (room.record.standing === 'removed') watcher.line.dismiss();
        else watcher.update(room, (common ??= this.commonOf(room)), worked, this.world.time.now());
      } catch (err) {
        this.world.log.error({ err, room: room.code }, 'A connection could not be updated.');
        watcher.line.drop();
      }
    }
  }

  private commonOf(room: Room): Common {
    const view = roomView(room, this.shown.get(room));
    this.shown.set(room, view);
    return { room: view, presence: this.presence(room) };
  }
}
