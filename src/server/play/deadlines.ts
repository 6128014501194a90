import { extendClock, openClock } from '../clocks';
import { isStopped, type RoomRecord } from '../record';
import { reprieveMs, RESTART_GRACE_MS } from './timing';
import { deadlineOf } from './waits';

/** When the room next has something to do by itself, bots aside. */
export function nextDeadline(record: RoomRecord): number | null {
  if (record.standing !== 'open') return null;
  const clock = openClock(record);
  const times = [
    clock?.deadline,
    clock?.heldUntil,
    record.vote?.deadline,
    record.lesson?.until,
    ...record.members.map(({ summons }) => summons?.at),
    ...(isStopped(record) ? [] : record.waits.map((wait) => deadlineOf(record, wait))),
  ].filter((time) => typeof time === 'number');
  return times.length > 0 ? Math.min(...times) : null;
}

/** After a restart nothing runs out at once, and the time that the server was away costs nobody's bank. */
export function giveGrace(record: RoomRecord, startedAt: number): void {
  const until = startedAt + RESTART_GRACE_MS;
  const spared = (time: number): number => (time < until ? startedAt + reprieveMs(record.settings.timing) : time);
  extendClock(record, until);
  if (record.vote) record.vote.deadline = spared(record.vote.deadline);
  if (isStopped(record)) return;
  for (const wait of record.waits) if (wait.bankFrom !== null) wait.bankFrom = spared(wait.bankFrom);
}
