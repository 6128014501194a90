import type { Timing } from '../../protocol';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
/** In a row, before a bot takes the seat. */
export const TIMEOUTS_ALLOWED = 3;

/** The time for one decision before the bank is drawn on. */
export function moveMs(timing: Timing): number | null {
  if (timing.mode === 'none') return null;
  return timing.mode === 'live' ? timing.moveSeconds * 1000 : timing.days * DAY_MS;
}

export function bankMs(timing: Timing): number {
  return timing.mode === 'live' ? timing.bankMinutes * MINUTE_MS : 0;
}

export function holdLimitMs(timing: Timing): number {
  return moveMs(timing) ?? 5 * MINUTE_MS;
}

export function voteMs(timing: Timing): number {
  return timing.mode === 'days' ? DAY_MS : 5 * MINUTE_MS;
}

/** How long after a restart no clock runs out, so that people can reconnect. */
export const RESTART_GRACE_MS = 15_000;

/** The new time for a move or a vote whose deadline passed while the server was away. */
export function reprieveMs(timing: Timing): number {
  return timing.mode === 'days' ? DAY_MS / 2 : RESTART_GRACE_MS;
}
