import { BOT_LEVELS } from '../bots';
import { mirror } from '../engine';
import type { Mine, Presence, Preview, Room as RoomView, Snapshot, Vote } from '../protocol';
import { type FactionId, logFor } from '../rules';
import { chatFor } from './chat';
import { clockView } from './clocks';
import { liveKeys } from './keys';
import { offersSuggestions } from './learn/suggestions';
import { capacity } from './lobby/members';
import { startFault, windowMode } from './lobby/settings';
import { bankViews, waitViews } from './play/waits';
import { factionsOf, memberOwnedBy, type MemberRecord, type RoomRecord, votersOf } from './record';
import { stepsOfLines } from './replay/frames';
import type { Room } from './room';
import { memberViews } from './summary';

export type Shown = Omit<Snapshot, 'logs' | 'chat' | 'clock' | 'aside'>;
/** What everyone in a room is shown alike. */
export type Common = Pick<Shown, 'room' | 'presence'>;

function voteView(record: RoomRecord): Vote | null {
  if (!record.vote) return null;
  const { id, kind, by, member, revealed, yes, no, deadline } = record.vote;
  return { id, kind, by, member, revealed, voters: votersOf(record), yes, no, deadline };
}

/** Lists what may be shown, so that nothing added to the record later goes out by accident. */
export function roomView({ code, status, record, game }: Room, earlier?: RoomView): RoomView {
  const live: RoomView = {
    code,
    status,
    standing: record.standing,
    imported: record.importer !== null,
    lesson: record.lesson ? { id: record.lesson.id, answers: record.lesson.answers } : null,
    firstGame: record.firstGame ?? false,
    suggests: offersSuggestions(record),
    host: record.host,
    settings: record.settings,
    windows: game?.state.setup.windows ?? windowMode(record),
    members: memberViews(record),
    capacity: capacity(record.settings),
    botLevels: [...BOT_LEVELS],
    draft: record.draft,
    exchanges: record.exchanges,
    startFault: game ? null : (startFault(record) ?? null),
    pause: record.pause,
    vote: voteView(record),
    stoppedAt: record.stoppedAt,
    waits: waitViews(record),
    banks: game ? bankViews(record) : [],
  };
  return mirror(live, earlier);
}

function mineOf({ takeBacks, rematch }: RoomRecord, member: MemberRecord, owner: string | null, now: number): Mine {
  const { owners, channels, bot } = member;
  const keys = liveKeys(member, now);
  return {
    freeUndo: factionsOf(member).filter((faction) => !bot && takeBacks.some((each) => each.faction === faction)),
    devices: owners.length,
    hasRecoveryKey: keys.some(({ kind }) => kind === 'recovery'),
    handingOver: keys.some(({ kind }) => kind === 'hand-over'),
    push: channels.some((channel) => channel.kind === 'push' && channel.owner === owner),
    discord: channels.some(({ kind }) => kind === 'discord'),
    notes: member.notes ?? '',
    rematch: rematch ? { ...rematch } : null,
  };
}

export function ownFactions(room: Room, owner: string | null): FactionId[] {
  const member = memberOwnedBy(room.record, owner);
  return member ? factionsOf(member) : [];
}

export function shownTo(room: Room, owner: string | null, common: Common, now: number): Shown {
  const { record } = room;
  const member = memberOwnedBy(record, owner);
  const seats = member ? factionsOf(member) : [null];
  const undone = record.vote?.step ?? null;
  return {
    room: common.room,
    you: member?.id ?? null,
    views: room.game ? seats.map((seat) => room.sight(seat)) : [],
    mine: member ? mineOf(record, member, owner, now) : null,
    presence: common.presence,
    undoFrom:
      undone === null ? null : seats.map((seat) => stepsOfLines(room, seat).filter((step) => step < undone).length),
  };
}

/** It reads neither log nor chat. Null where there is no table to show, or none that makes sense without the log. */
export function previewOf(room: Room, owner: string | null, presence: Presence, now: number): Preview | null {
  const { game, record } = room;
  if (!game || game.rewound || record.vote?.kind === 'undo') return null;
  const { undoFrom: _undoFrom, ...shown } = shownTo(room, owner, { room: roomView(room), presence }, now);
  return { ...shown, clock: clockView(record, ownFactions(room, owner), now) };
}

export function snapshotOf(room: Room, owner: string | null, presence: Presence, now: number): Snapshot {
  const shown = shownTo(room, owner, { room: roomView(room), presence }, now);
  const events = room.log.events();
  return {
    ...shown,
    logs: shown.views.map((view) => logFor(events, view.seat, room.status === 'over' ? 'over' : 'past')),
    chat: chatFor(room, owner),
    clock: clockView(room.record, ownFactions(room, owner), now),
    aside: {},
  };
}
