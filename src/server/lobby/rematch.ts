import { copy } from '../../engine';
import { ApiError } from '../errors';
import { memberOwnedBy, type RoomRecord } from '../record';
import type { Room } from '../room';
import { admit } from './members';

/** What a rematch is made from, and which member asks for it. */
export function rematchFrom(room: Room, owner: string): { record: RoomRecord; by: string } {
  const member = memberOwnedBy(room.record, owner);
  if (!member) throw new ApiError('forbidden', 'Only those who played can ask for a rematch.');
  if (room.record.standing !== 'open') throw new ApiError('conflict', "The server's admin has closed this room.");
  if (room.status !== 'over' || room.record.lesson)
    throw new ApiError('conflict', 'Only a game that has been played to its end can have a rematch.');
  return { record: copy(room.record), by: member.id };
}

/** Everyone's place is kept, and the game cannot start until each person has said that they are ready or has left. */
export function seatAgain(fresh: RoomRecord, old: RoomRecord, host: string): void {
  fresh.settings = copy(old.settings);
  for (const { id, name, bot, standIn, owners, muted } of old.members) {
    const member = admit(fresh, { name, bot: standIn ? null : bot, owners: [...owners] });
    member.muted = muted;
    if (id === host) fresh.host = member.id;
  }
}
