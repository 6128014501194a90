import { factionsOf, isStopped, type MemberRecord, type RoomRecord, votersOf } from '../record';
import type { Room } from '../room';
import type { Notice } from '../storage/outbox';

/** Someone who moves within this time is not told at all. */
export const NOTICE_DELAY_MS = 10_000;

export function owesVote(record: RoomRecord, { id }: MemberRecord): boolean {
  const { vote } = record;
  return vote !== null && votersOf(record).includes(id) && ![...vote.yes, ...vote.no].includes(id);
}

/** Since when the table has needed a move or a vote of this person. It rests on public facts alone. */
export function neededSince(record: RoomRecord, member: MemberRecord): number | null {
  if (record.vote && owesVote(record, member)) return record.vote.openedAt;
  const waits = isStopped(record) ? [] : record.waits.filter(({ faction }) => factionsOf(member).includes(faction));
  return waits.length > 0 ? Math.min(...waits.map(({ since }) => since)) : null;
}

export function syncSummons(record: RoomRecord): void {
  for (const member of record.members) {
    const since = member.channels.length > 0 ? neededSince(record, member) : null;
    if (since === null) member.summons = null;
    else if (member.summons?.since !== since) member.summons = { since, at: since + NOTICE_DELAY_MS };
  }
}

/** Marks the summons that are due as told, in the commit that puts their notices in the outbox. */
export function dueNotices({ code: room, record }: Room, now: number): Notice[] {
  return record.members.flatMap(({ id: member, summons, channels }) => {
    if (!summons || summons.at === null || summons.at > now) return [];
    summons.at = null;
    return channels.map(({ id: channel }) => ({ room, member, channel, since: summons.since, attempts: 0 }));
  });
}
