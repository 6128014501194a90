import type { LoggedAct, Summary, Wait } from '../../protocol';
import { capitalised } from '../home/words';
import { nameOf } from '../room/members';
import { roughly } from '../room/time';

export function stateOf({ standing, pause }: Summary): string | null {
  if (standing !== 'open') return capitalised(standing);
  return pause && 'Paused';
}

/** The waits that are running, longest first. */
export function runningWaits(room: Summary): Wait[] {
  return stateOf(room) ? [] : room.waits.toSorted((a, b) => a.since - b.since);
}

export function longestWait(room: Summary): string | null {
  const [wait] = runningWaits(room);
  return wait ? `Waiting ${roughly(Date.now() - wait.since)} for ${nameOf(room, wait.member)}` : null;
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function sentenceOf({ act, room, details }: LoggedAct): string {
  const sentences: Record<string, string> = {
    pause: `${details.paused ? 'Paused' : 'Resumed'} room ${room}`,
    close: `Closed room ${room}`,
    archive: `Archived room ${room}`,
    remove: `Removed room ${room}`,
    restore: `Restored room ${room}`,
    mute: `${details.muted ? 'Muted' : 'Unmuted'} ${details.name} in room ${room}`,
    bot: `Put a bot in for ${details.name} in room ${room}`,
    backup: `Took the backup ${details.file} (${sizeText(Number(details.bytes))})`,
    'restore-backup': `Restored a backup (rooms added: ${details.added}, replaced: ${details.replaced})`,
    'new-key': 'Made a new admin key',
  };
  return sentences[act] ?? act;
}
