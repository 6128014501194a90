import type { Member } from '../../protocol';
import { say } from '../../rules';
import { ApiError } from '../errors';
import { checkLevel } from '../lobby/members';
import { factionsOf, type MemberRecord } from '../record';
import type { Room } from '../room';

type Reason = NonNullable<Member['standIn']>;

const WHY: Record<Reason, string> = {
  chosen: "at their player's wish",
  timeouts: 'after repeated time-outs',
  vote: 'by a vote of the table',
  admin: "by order of the server's admin",
};

export function factionNames(member: Member): string {
  return say.factions(factionsOf(member));
}

/** The person keeps the seat, its view and its chat. */
export function standIn(room: Room, member: MemberRecord, reason: Reason, now: number, level?: string): void {
  room.requireRunning();
  if (member.bot) throw new ApiError('conflict', 'A bot already plays that seat.');
  Object.assign(member, { bot: checkLevel(level), standIn: reason });
  room.note(`A bot took over ${factionNames(member)}, ${WHY[reason]}.`, now);
}

export function reclaim(room: Room, member: MemberRecord, now: number): void {
  if (!member.standIn) throw new ApiError('conflict', 'No bot is playing your seat.');
  Object.assign(member, { bot: null, standIn: null, timeouts: 0 });
  room.note(`A person plays ${factionNames(member)} again.`, now);
}
