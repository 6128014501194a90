import type { MemberRecord } from '../record';
import type { Room } from '../room';
import type { Notice } from '../storage/outbox';

/** For all but whoever asked for the rematch. */
export function invitations({ code: room, record }: Room, rematch: string, by: string, since: number): Notice[] {
  return record.members
    .filter(({ id }) => id !== by)
    .flatMap(({ id: member, channels }) =>
      channels.map(({ id: channel }) => ({ room, member, channel, since, attempts: 0, rematch })),
    );
}

/** Whether a rematch's lobby keeps a place for this player of the last game, who shows no sign of knowing it. */
export function awaits(lobby: Room, { owners }: MemberRecord, present: readonly string[]): boolean {
  const guest = lobby.record.members.find((each) => each.owners.some((owner) => owners.includes(owner)));
  return lobby.status === 'lobby' && guest !== undefined && !guest.ready && !present.includes(guest.id);
}
