import type { Timing, Wait } from '../../protocol';
import { say } from '../../rules/reference';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

export const WHEN = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

/** As on a clock's face: 0:42, 3 h 5 min, 2 d 4 h. */
export function timeLeft(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export function roughly(ms: number): string {
  if (ms < MINUTE_MS) return 'under a minute';
  if (ms < HOUR_MS) return say.count(Math.floor(ms / MINUTE_MS), 'minute');
  return ms < 2 * DAY_MS ? say.count(Math.floor(ms / HOUR_MS), 'hour') : say.count(Math.floor(ms / DAY_MS), 'day');
}

export interface Reading {
  /** What is left of the decision's free time, and then of the bank. */
  freeMs: number;
  bankMs: number;
}

/** Null where the decision has no time limit. */
export function readingOf({ bankFrom, deadline }: Wait, now: number): Reading | null {
  if (bankFrom === null || deadline === null) return null;
  return { freeMs: Math.max(0, bankFrom - now), bankMs: Math.max(0, deadline - Math.max(now, bankFrom)) };
}

export const TIMING_CHOICES = [
  { value: 'none', label: 'No clock' },
  { value: 'live', label: 'Live' },
  { value: 'days', label: 'Days' },
] as const;

export const USUAL_TIMINGS: Record<Timing['mode'], Timing> = {
  none: { mode: 'none' },
  live: { mode: 'live', moveSeconds: 60, bankMinutes: 20 },
  days: { mode: 'days', days: 1 },
};

export function secondsText(seconds: number): string {
  return seconds % 60 === 0 ? say.count(seconds / 60, 'minute') : say.count(seconds, 'second');
}

export function timingName(timing: Timing): string {
  if (timing.mode === 'none') return 'No clock';
  return `${timing.mode === 'live' ? secondsText(timing.moveSeconds) : say.count(timing.days, 'day')} a move`;
}

export function describeTiming(timing: Timing): string {
  if (timing.mode === 'none') return 'Everyone takes as long as they like.';
  const bank = timing.mode === 'live' && timing.bankMinutes > 0;
  const limit = `${timingName(timing)}${bank ? `, then a bank of ${say.count(timing.bankMinutes, 'minute')} for the whole game` : ''}`;
  return `${limit}. When time runs out, a default move is played.`;
}
