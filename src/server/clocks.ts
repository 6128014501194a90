import type { ClockView } from '../protocol';
import type { FactionId, Game } from '../rules';
import { holdLimitMs } from './play/timing';
import { holderOf, isStopped, type RoomRecord } from './record';

export interface ClockRecord {
  key: string;
  totalMs: number;
  /** Its prompts are the open ones. */
  open: boolean;
  holdable: boolean;
  /** Null while it is stopped or held. Then `remainingMs` is what it will resume with. */
  deadline: number | null;
  remainingMs: number;
  holders: FactionId[];
  /** When the present hold is broken, so that someone who has left cannot stall the table unseen. */
  heldUntil: number | null;
  /** A hold was broken, and there can be no other. */
  spent: boolean;
  /** The prompts whose standing order has been read, so that a release lasts and a later order shows nobody anything. */
  met: string[];
}

/** Enough for a clock to outlast the windows that interrupt it. */
const CLOCKS_KEPT = 8;

export function openClock({ clocks }: RoomRecord): ClockRecord | undefined {
  return clocks.find((clock) => clock.open);
}

function remaining(clock: ClockRecord, now: number): number {
  return clock.deadline === null ? clock.remainingMs : Math.max(0, clock.deadline - now);
}

function runOrStop(record: RoomRecord, clock: ClockRecord, now: number): void {
  const live = clock.open && !isStopped(record);
  const runs = live && clock.holders.length === 0;
  clock.heldUntil = live && !runs ? (clock.heldUntil ?? now + holdLimitMs(record.settings.timing)) : null;
  if (runs === (clock.deadline !== null)) return;
  clock.remainingMs = remaining(clock, now);
  clock.deadline = runs ? now + clock.remainingMs : null;
}

function readOrders(record: RoomRecord, game: Game, clock: ClockRecord): void {
  for (const faction of game.waiting) {
    const prompt = game.prompt(faction);
    if (!prompt?.reacting || prompt.clock?.key !== clock.key || clock.spent) continue;
    clock.holdable = true;
    const name = `${faction}/${prompt.id}`;
    if (clock.met.includes(name)) continue;
    clock.met.push(name);
    const stops = prompt.reacting.stance === 'stop' && !holderOf(record, faction)?.bot;
    if (stops && !clock.holders.includes(faction)) clock.holders.push(faction);
  }
}

/** Starts, stops and resumes clocks to match the game's open prompts. */
export function syncClocks(record: RoomRecord, game: Game, now: number): void {
  const limit = game.clock;
  for (const clock of record.clocks) clock.open = false;
  if (limit) {
    const totalMs = Math.round(limit.seconds * 1000);
    const clock = record.clocks.find((each) => each.key === limit.key) ?? {
      key: limit.key,
      totalMs,
      open: true,
      holdable: false,
      deadline: null,
      remainingMs: totalMs,
      holders: [],
      heldUntil: null,
      spent: false,
      met: [],
    };
    clock.open = true;
    readOrders(record, game, clock);
    record.clocks = [...record.clocks.filter((each) => each !== clock), clock].slice(-CLOCKS_KEPT);
  }
  for (const clock of record.clocks) runOrStop(record, clock, now);
}

/** `syncClocks` then stops or resumes it. */
export function setHold(clock: ClockRecord, faction: FactionId, held: boolean): void {
  clock.holders = clock.holders.filter((each) => each !== faction).concat(held ? [faction] : []);
}

export function breakLongHold(record: RoomRecord, now: number): void {
  const clock = openClock(record);
  if (clock && clock.heldUntil !== null && clock.heldUntil <= now)
    Object.assign(clock, { holders: [], holdable: false, spent: true });
}

/** Lets a running clock last at least until then. */
export function extendClock(record: RoomRecord, until: number): void {
  const clock = openClock(record);
  if (clock && clock.deadline !== null) clock.deadline = Math.max(clock.deadline, until);
  if (clock && clock.heldUntil !== null) clock.heldUntil = Math.max(clock.heldUntil, until);
}

/** Nobody learns who else holds the clock. */
export function clockView(record: RoomRecord, own: readonly FactionId[], now: number): ClockView | null {
  const clock = openClock(record);
  if (!clock) return null;
  const remainingMs = remaining(clock, now);
  return {
    remainingMs,
    totalMs: Math.max(clock.totalMs, remainingMs),
    holdable: clock.holdable,
    held: clock.holders.length > 0,
    holding: own.filter((faction) => clock.holders.includes(faction)),
  };
}
