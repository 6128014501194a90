import { type CommandBody, KEY_LENGTH, parseKey } from '../protocol';
import { ApiError, Miss } from './errors';
import type { Limits } from './limits';
import { checkName, checkUnseated, newcomer } from './lobby/members';
import { factionNames, reclaim } from './play/stand-ins';
import { DAY_MS, MINUTE_MS } from './play/timing';
import { showUp } from './play/votes';
import type { MemberRecord } from './record';
import type { Room } from './room';
import { hash, randomCode } from './secrets';

/** A seat has at most one of each kind. */
export interface SeatKey {
  kind: 'recovery' | 'device' | 'hand-over';
  hash: string;
  expiresAt: number | null;
}

const LIFE_MS = { recovery: null, device: 10 * MINUTE_MS, 'hand-over': 7 * DAY_MS };

export function liveKeys({ keys }: MemberRecord, now: number): SeatKey[] {
  return keys.filter(({ expiresAt }) => (expiresAt ?? Infinity) > now);
}

export function dropKey(member: MemberRecord, kind: SeatKey['kind']): void {
  member.keys = member.keys.filter((each) => each.kind !== kind);
}

/** It starts with the room's code, so that it is all that its holder needs. */
export function makeKey(room: Room, member: MemberRecord, kind: SeatKey['kind'], now: number): string {
  const key = room.code + randomCode(KEY_LENGTH);
  const life = LIFE_MS[kind];
  dropKey(member, kind);
  member.keys.push({ kind, hash: hash(key), expiresAt: life && now + life });
  return key.replace(/.{4}(?!$)/g, '$&-');
}

function find({ record }: Room, typed: string, now: number): { member: MemberRecord; key: SeatKey } {
  const given = hash(parseKey(typed)?.key ?? '');
  for (const member of record.members) {
    const key = liveKeys(member, now).find((each) => each.hash === given);
    if (key) return { member, key };
  }
  throw new Miss('forbidden', 'That key does not fit. It may be mistyped, used or expired.');
}

function handOver(room: Room, member: MemberRecord, owner: string, name: string | undefined, now: number): void {
  if (name === undefined) throw new ApiError('illegal', 'This key hands a seat over to you. Give your name.');
  if (name.toLowerCase() !== member.name.toLowerCase()) checkName(room.record, name);
  room.note(`Another person took over ${factionNames(member)}.`, now);
  if (member.standIn) reclaim(room, member, now);
  delete member.notes;
  Object.assign(member, newcomer(), { name, owners: [owner], chatFrom: room.chat.length });
}

export function claim(room: Room, owner: string, body: CommandBody<'claim'>, limits: Limits, now: number): void {
  const { member, key } = find(room, body.key, now);
  // A device that is signed in may recover its own seat, to sign the others out.
  if (key.kind !== 'recovery' || !member.owners.includes(owner)) checkUnseated(room.record, owner);
  showUp(room.record, member);
  switch (key.kind) {
    case 'recovery':
      // Whoever has the lost device may have made keys or pointed notifications elsewhere.
      Object.assign(member, { owners: [owner], keys: [key], channels: [] });
      return;
    case 'device':
      if (member.owners.length >= limits.devices)
        throw new ApiError(
          'conflict',
          `A seat can have ${limits.devices} devices. Its recovery key signs the rest out.`,
        );
      member.owners.push(owner);
      return dropKey(member, 'device');
    case 'hand-over':
      return handOver(room, member, owner, body.name, now);
  }
}
