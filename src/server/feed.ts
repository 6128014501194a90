import jsonPatch from 'fast-json-patch';
import { BOT_LEVELS } from '../bots';
import { copy } from '../engine';
import type { Room as RoomView, ServerMessage, Snapshot } from '../protocol';
import { type FactionId, logFor } from '../rules';
import { clockView, openClock } from './clocks';
import { capacity } from './lobby/members';
import { startFault, windowMode } from './lobby/settings';
import { factionsOf, memberOwnedBy } from './record';
import type { Room } from './room';
import type { World } from './world';

type Shown = Pick<Snapshot, 'room' | 'you' | 'views'>;

/** Lists what may be shown, so that nothing added to the record later goes out by accident. */
function roomView({ code, status, record, game }: Room): RoomView {
  return copy({
    code,
    status,
    host: record.host,
    settings: record.settings,
    windows: game?.state.setup.windows ?? windowMode(record),
    members: record.members.map(({ id, name, bot, ready, seats }) => ({ id, name, bot, ready, seats })),
    capacity: capacity(record.settings),
    botLevels: [...BOT_LEVELS],
    draft: record.draft,
    exchanges: record.exchanges,
    startFault: game ? null : (startFault(record) ?? null),
  });
}

function ownFactions(room: Room, owner: string | null): FactionId[] {
  const member = memberOwnedBy(room.record, owner);
  return member ? factionsOf(member) : [];
}

function shownTo(room: Room, owner: string | null): Shown {
  const own = ownFactions(room, owner);
  const seats = own.length > 0 ? own : [null];
  return {
    room: roomView(room),
    you: memberOwnedBy(room.record, owner)?.id ?? null,
    views: room.game ? seats.map((seat) => room.sight(seat).view) : [],
  };
}

export function snapshotOf(room: Room, owner: string | null, now: number): Snapshot {
  const shown = shownTo(room, owner);
  return {
    ...shown,
    logs: shown.views.map((view) => logFor(room.events, view.seat, room.status === 'over' ? 'over' : 'past')),
    clock: clockView(room.record, ownFactions(room, owner), now),
  };
}

export interface Line {
  send(message: ServerMessage): void;
  /** The client then reconnects, and starts again from a snapshot. */
  drop(): void;
}

/** One connection. It is sent the difference from what it was last sent, and nothing if there is none. */
class Watcher {
  private seq = 0;
  private last?: { shown: Shown; chapter: string; clock: string; events: number };

  constructor(
    private readonly owner: string | null,
    readonly line: Line,
  ) {}

  update(room: Room, now: number): void {
    const last = this.last;
    const shown = shownTo(room, this.owner);
    const clock = clockView(room.record, ownFactions(room, this.owner), now);
    const deadline = openClock(room.record)?.deadline;
    const next = (this.last = {
      shown,
      chapter: [room.status, ...shown.views.map((view) => view.seat)].join(),
      clock: JSON.stringify(clock && [deadline ?? clock.remainingMs, clock.holdable, clock.held, clock.holding]),
      events: room.events.length,
    });
    if (last?.chapter !== next.chapter) {
      this.line.send({ type: 'snapshot', seq: ++this.seq, snapshot: snapshotOf(room, this.owner, now) });
      return;
    }
    const patch = jsonPatch.compare(last.shown, shown);
    const fresh = room.events.slice(last.events);
    const lines = shown.views.map((view) => logFor(fresh, view.seat));
    if (patch.length > 0 || lines.some((each) => each.length > 0) || last.clock !== next.clock)
      this.line.send({ type: 'change', seq: ++this.seq, patch, lines, clock });
  }
}

/** Who is connected to each room. */
export class Feed {
  private readonly watchers = new Map<string, Set<Watcher>>();

  constructor(private readonly world: World) {}

  /** Sends a snapshot now and changes from then on. Gives the function that ends it. */
  watch(room: Room, owner: string | null, line: Line): () => void {
    const { code } = room;
    const watcher = new Watcher(owner, line);
    watcher.update(room, this.world.time.now());
    this.watchers.set(code, (this.watchers.get(code) ?? new Set()).add(watcher));
    return () => {
      const all = this.watchers.get(code);
      if (all?.delete(watcher) && all.size === 0) this.watchers.delete(code);
    };
  }

  isWatched(code: string): boolean {
    return this.watchers.has(code);
  }

  publish(room: Room): void {
    for (const watcher of this.watchers.get(room.code) ?? []) {
      try {
        watcher.update(room, this.world.time.now());
      } catch (err) {
        this.world.log.error({ err, room: room.code }, 'A connection could not be updated.');
        watcher.line.drop();
      }
    }
  }
}
