import { extendClock, openClock } from '../clocks';
import { isStopped, type RoomRecord } from '../record';
import { deadlineOf } from './waits';

/** When the room next has something to do by itself, bots aside. */
export function nextDeadline(record: RoomRecord): number | null {
  if (record.standing !== 'open') return null;
  const clock = openClock(record);
  const times = [
    clock?.deadline,
    clock?.heldUntil,
    record.vote?.deadline,
    ...record.members.map(({ summons }) => summons?.at),
    ...(isStopped(record) ? [] : record.waits.map((wait) => deadlineOf(record, wait))),
  ].filter((time) => typeof time === 'number');
  return times.length > 0 ? Math.min(...times) : null;
}

/** After a restart nothing runs out before `until`, and the time that the server was away costs nobody's bank. */
export function giveGrace(record: RoomRecord, until: number): void {
  extendClock(record, until);
  if (record.vote) record.vote.deadline = Math.max(record.vote.deadline, until);
  if (isStopped(record)) return;
  for (const wait of record.waits) if (wait.bankFrom !== null) wait.bankFrom = Math.max(wait.bankFrom, until);
}
