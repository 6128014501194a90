import { timingSafeEqual } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { AdminActBody, AdminActName, Backup, Standing } from '../protocol';
import { ApiError, Miss, reach } from './errors';
import { findMember } from './lobby/members';
import { setPause } from './play/pause';
import { standIn } from './play/stand-ins';
import { settleVote } from './play/votes';
import type { Room } from './room';
import { hash, randomCode, randomSecret } from './secrets';
import { backUp } from './storage/backup';
import type { Office } from './storage/office';
import type { Store } from './storage/store';

const KEY = 'admin-key';

/** Gives the key if there was none. Only its hash is kept, so it can never be shown again. */
export async function firstAdminKey(office: Office): Promise<string | null> {
  const key = randomSecret();
  return (await office.keepFirst(KEY, hash(key))) === hash(key) ? key : null;
}

export async function resetAdminKey(office: Office, now: number): Promise<string> {
  const key = randomSecret();
  await office.replace(KEY, hash(key), { at: now, act: 'new-key', room: null, details: {}, address: null });
  return key;
}

export async function checkAdminKey(office: Office, given: string): Promise<void> {
  const stored = await office.secret(KEY);
  if (!stored || !timingSafeEqual(Buffer.from(stored), Buffer.from(hash(given.trim()))))
    throw new Miss('forbidden', 'That is not the admin key.');
}

function setStanding(standing: Standing): (room: Room) => void {
  return ({ record }) => {
    if (record.standing === standing) throw new ApiError('conflict', `The room is already ${standing}.`);
    record.standing = standing;
    record.vote = null;
  };
}

const ACTS: { [Name in AdminActName]: (room: Room, body: AdminActBody<Name>, now: number) => void } = {
  pause: (room, { paused }, now) => setPause(room, null, paused, now),
  close: setStanding('closed'),
  archive: setStanding('archived'),
  remove: setStanding('removed'),
  restore: setStanding('open'),
  mute({ record }, { member, muted }) {
    findMember(record, member).muted = muted;
  },
  bot: (room, { member, level }, now) => standIn(room, findMember(room.record, member), 'admin', now, level),
};

/** Who acts, and when. */
export interface Admin {
  store: Store;
  /** The data folder. */
  data: string;
  address: string;
  now: number;
}

/** The act and its entry in the log are one commit. */
export async function runAct<Name extends AdminActName>(
  { store, address, now }: Admin,
  room: Room,
  act: Name,
  details: AdminActBody<Name>,
): Promise<void> {
  ACTS[act](room, details, now);
  await settleVote(room, store.history, now);
  // A seat can change hands, so the log keeps the name that it had.
  const named = 'member' in details && { name: findMember(room.record, String(details.member)).name };
  room.added.acts.push({ at: now, act, room: room.code, details: { ...details, ...named }, address });
}

/** The copy holds every hand, so it stays on the server's disk. */
export async function takeBackup({ store, data, address, now }: Admin): Promise<Backup> {
  const stamp = new Date(now).toISOString().replace(/[-:]|\.\d+/g, '');
  const file = join('backups', `kanly-${stamp}-${randomCode(4)}.sqlite`);
  await reach(mkdir(join(data, 'backups'), { recursive: true, mode: 0o700 }));
  const backup = { file, bytes: (await reach(backUp(store.database, join(data, file)))).bytes };
  await store.office.log({ at: now, act: 'backup', room: null, details: backup, address });
  return backup;
}
