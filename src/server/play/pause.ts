import { ApiError } from '../errors';
import type { MemberRecord } from '../record';
import type { Room } from '../room';
import { factionNames } from './stand-ins';

/** `by` is null for the admin. Any player can end another's pause, so that nobody is kept waiting by one. */
export function setPause(room: Room, by: MemberRecord | null, paused: boolean, now: number): void {
  room.requireRunning();
  const { pause } = room.record;
  if (by && pause?.by === null) throw new ApiError('conflict', "The server's admin has paused this game.");
  if (!paused && !pause) throw new ApiError('conflict', 'The game is not paused.');
  if (paused && pause && (by || pause.by === null)) throw new ApiError('conflict', 'The game is already paused.');
  room.record.pause = paused ? { by: by?.id ?? null } : null;
  room.note(`${by ? factionNames(by) : "The server's admin"} ${paused ? 'paused' : 'resumed'} the game.`, now);
}

export function requireUnstopped({ record }: Room): void {
  if (record.pause) throw new ApiError('conflict', 'The game is paused.');
  if (record.vote?.kind === 'undo') throw new ApiError('conflict', 'The table is voting on an undo.');
}
