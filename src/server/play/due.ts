import { type FactionId, say } from '../../rules';
import { breakLongHold, openClock } from '../clocks';
import { clearStaleLesson } from '../learn/lessons';
import { dueNotices } from '../notify/summons';
import { holderOf, isStopped } from '../record';
import type { Room } from '../room';
import type { History } from '../storage/history';
import { standIn } from './stand-ins';
import { TIMEOUTS_ALLOWED } from './timing';
import { settleVote } from './votes';
import { deadlineOf, endWait } from './waits';

/** Far more than one deadline can cause. */
const MOST_STEPS = 100;

/** Answers a seat's prompt, after any free actions that its promises need first. */
function fallBack(room: Room, seat: FactionId | undefined, now: number): void {
  const game = room.requireRunning();
  const open = (): string | undefined => seat && game.prompt(seat)?.id;
  const late = open();
  do {
    const input = seat && game.fallback(seat);
    if (!input || room.added.steps.length > MOST_STEPS) throw new Error('The prompts whose time is up do not end.');
    room.play(input, 'clock', now);
  } while (open() === late);
}

function expireClock(room: Room, now: number): void {
  const clock = openClock(room.record);
  while (clock?.open && clock.deadline !== null && clock.deadline <= now) {
    const game = room.requireRunning();
    const seat = game.waiting.find((each) => game.prompt(each)?.clock?.key === clock.key);
    fallBack(room, seat, now);
  }
}

function expireWaits(room: Room, now: number): void {
  const { record } = room;
  while (!isStopped(record)) {
    const late = record.waits.find((wait) => (deadlineOf(record, wait) ?? Infinity) <= now);
    const member = late && holderOf(record, late.faction);
    if (!member) return;
    endWait(record, late.faction, now);
    room.note(`${say.faction(late.faction)} ran out of time.`, now);
    fallBack(room, late.faction, now);
    if (++member.timeouts >= TIMEOUTS_ALLOWED && room.status === 'playing') standIn(room, member, 'timeouts', now);
    room.sync(now);
  }
}

/** Carries out all whose time has come. */
export async function runDue(room: Room, history: History, now: number): Promise<void> {
  clearStaleLesson(room.record, now);
  if (room.record.standing !== 'open') return;
  await settleVote(room, history, now);
  breakLongHold(room.record, now);
  room.sync(now);
  expireClock(room, now);
  expireWaits(room, now);
  // A time-out may have put a bot in the seat of a voter, or in the one that the vote is about.
  await settleVote(room, history, now);
  room.sync(now);
  room.added.notices.push(...dueNotices(room, now));
}
