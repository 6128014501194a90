import type { ClockView } from '../protocol';
import type { FactionId, Game } from '../rules';
import { holderOf, type RoomRecord } from './record';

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

function runOrStop(clock: ClockRecord, now: number): void {
  const runs = clock.open && clock.holders.length === 0;
  if (runs === (clock.deadline !== null)) return;
  clock.remainingMs = remaining(clock, now);
  clock.deadline = runs ? now + clock.remainingMs : null;
}

function readOrders(record: RoomRecord, game: Game, clock: ClockRecord): void {
  for (const faction of game.waiting) {
    const prompt = game.prompt(faction);
    if (!prompt?.reacting || prompt.clock?.key !== clock.key) continue;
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
      met: [],
    };
    clock.open = true;
    readOrders(record, game, clock);
    record.clocks = [...record.clocks.filter((each) => each !== clock), clock].slice(-CLOCKS_KEPT);
  }
  for (const clock of record.clocks) runOrStop(clock, now);
}

export function setHold(clock: ClockRecord, faction: FactionId, held: boolean, now: number): void {
  clock.holders = clock.holders.filter((each) => each !== faction).concat(held ? [faction] : []);
  runOrStop(clock, now);
}

/** Lets a running clock last at least until then. */
export function extendClock(record: RoomRecord, until: number): void {
  const clock = openClock(record);
  if (clock && clock.deadline !== null) clock.deadline = Math.max(clock.deadline, until);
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
