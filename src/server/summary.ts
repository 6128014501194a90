import type { Member, Summary } from '../protocol';
import { capacity } from './lobby/members';
import { neededSince } from './notify/summons';
import { waitViews } from './play/waits';
import type { RoomRecord } from './record';
import type { Room } from './room';

export function memberViews({ members }: RoomRecord): Member[] {
  return members.map(({ id, name, bot, standIn, muted, ready, seats }) => ({
    id,
    name,
    bot,
    standIn,
    muted,
    ready,
    seats,
  }));
}

export function summaryOf({ code, status, record, game }: Room): Summary {
  const { settings } = record;
  return {
    code,
    status,
    standing: record.standing,
    imported: record.importer !== null,
    rules: settings.rules,
    modules: settings.modules,
    timing: settings.timing,
    host: record.host,
    members: memberViews(record),
    capacity: capacity(settings),
    turn: game?.state.turn ?? null,
    phase: game?.state.phase ?? null,
    winners: game?.result?.winners ?? [],
    pause: record.pause,
    waits: waitViews(record),
    awaited: record.members.filter((member) => neededSince(record, member) !== null).map(({ id }) => id),
    movedAt: record.movedAt,
  };
}
