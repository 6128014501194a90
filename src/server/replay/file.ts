import { createHash } from 'node:crypto';
import { REPLAY_FORMAT, REPLAY_VERSION, type ReplayFile } from '../../protocol';
import { ApiError } from '../errors';
import { factionsOf } from '../record';
import type { Room } from '../room';
import type { History } from '../storage/history';

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** It finds damage, and survives a tool that lays the JSON out afresh. It proves nothing about who wrote the file. */
export function checksumOf({ players, steps }: { players: unknown; steps: unknown }): string {
  return createHash('sha256')
    .update(JSON.stringify([players, steps], withSortedKeys).normalize())
    .digest('hex');
}

export async function exportGame(room: Room, history: History): Promise<ReplayFile> {
  if (room.status !== 'over') throw new ApiError('conflict', 'A game can be exported only once it is over.');
  const players = room.record.members.map((member) => ({
    name: member.name,
    bot: member.standIn ? null : member.bot,
    factions: factionsOf(member),
  }));
  const stored = await history.stepsFrom(room.code, 1);
  const steps = stored.map(({ patch, events }) => ({ patch, events })) as ReplayFile['steps'];
  return { format: REPLAY_FORMAT, version: REPLAY_VERSION, players, steps, checksum: checksumOf({ players, steps }) };
}
