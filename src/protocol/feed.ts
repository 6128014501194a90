import jsonPatch, { type Operation } from 'fast-json-patch';
import { z } from 'zod';
import type { LogLine, View } from '../rules/reference';
import { Faction, Id, Instant, written } from './basics';
import { Room } from './room';

/** A socket that is silent for much longer than this is dead. */
export const HEARTBEAT_MS = 20_000;
/** A socket that is closed with this code names no room, and should not reconnect. */
export const CLOSE_NO_ROOM = 4404;
/** The room is `damaged`. It opens again once it has been restored. */
export const CLOSE_DAMAGED = 4500;

const Logs = z.array(z.array(written<LogLine>('A `LogLine`.')));

const Pointer = z.string().describe('A JSON pointer.');

/** The four operations of RFC 6902 that a change needs, in half the bytes. */
export const Edit = z.union([
  z.tuple([z.literal('+'), Pointer, z.unknown()]).describe("RFC 6902's `add`."),
  z.tuple([z.literal('='), Pointer, z.unknown()]).describe("RFC 6902's `replace`."),
  z.tuple([z.literal('-'), Pointer]).describe("RFC 6902's `remove`."),
  z.tuple([z.literal('>'), Pointer, Pointer]).describe("RFC 6902's `move`, to the first pointer from the second."),
]);
export type Edit = z.infer<typeof Edit>;

export function operationOf([sign, path, value]: Edit): Operation {
  if (sign === '>') return { op: 'move', path, from: value };
  return sign === '-' ? { op: 'remove', path } : { op: sign === '+' ? 'add' : 'replace', path, value };
}

/** The time limit on the open prompts, as it stood when the message was sent. */
export const ClockView = z.object({
  remainingMs: z.number(),
  totalMs: z.number(),
  holdable: z.boolean().describe("It is a reaction window's clock."),
  held: z.boolean().describe('Someone holds it, so `remainingMs` stands still.'),
  holding: z.array(Faction).describe('Those of your own factions that hold it.'),
});
export type ClockView = z.infer<typeof ClockView>;

export const ChatMessage = z.object({
  channel: z.enum(['table', 'ally', 'private']),
  from: Id,
  name: z.string().describe("The sender's name at the time."),
  to: z.array(Id).describe('Who reads it beside the sender. Empty for the table.'),
  text: z.string().describe('Plain text, never markup or mentions.'),
  at: Instant,
});
export type ChatMessage = z.infer<typeof ChatMessage>;

export const Presence = z.object({ members: z.array(Id), spectators: z.int() }).describe('Who has a socket open.');
export type Presence = z.infer<typeof Presence>;

/** What only a seat's owner is told of it. */
export const Mine = z.object({
  freeUndo: z.array(Faction).describe('Your factions whose last action can be taken back without asking.'),
  devices: z.int(),
  hasRecoveryKey: z.boolean(),
  handingOver: z.boolean().describe('A hand-over key has been made and not yet used.'),
  push: z.boolean().describe('This device is sent Web Push.'),
  discord: z.boolean(),
  notes: z.string(),
  rematch: z.object({ code: z.string(), by: Id }).nullable().describe('The room of the rematch, and who asked for it.'),
});
export type Mine = z.infer<typeof Mine>;

/** All that one person may know of a room. */
export const Snapshot = z.object({
  room: Room,
  you: Id.nullable().describe('Your member id, or null for a spectator.'),
  views: z
    .array(written<View>('A `View`.'))
    .describe('None in the lobby. In play one for each faction that you hold, or the public one for a spectator.'),
  logs: Logs.describe('The whole log of each view, in the same order.'),
  clock: ClockView.nullable(),
  mine: Mine.nullable(),
  presence: Presence,
  undoFrom: z.array(z.int()).nullable().describe('In a vote on an undo: the first line of each log that it undoes.'),
  chat: z.array(ChatMessage).describe('All that you may read, oldest first.'),
  aside: z
    .record(z.string(), z.unknown())
    .describe('Empty at first. Patches move here what they may want again, such as the form for a deal.'),
});
export type Snapshot = z.infer<typeof Snapshot>;

/** A snapshot without the room's past, so that it costs the same however old the room is. */
export const Preview = Snapshot.omit({ logs: true, chat: true, undoFrom: true, aside: true });
export type Preview = z.infer<typeof Preview>;

export const SocketQuery = z.object({
  preview: z.stringbool().default(false).describe('Send a `preview` before the first snapshot.'),
});

const seq = z.int().describe('Counts the snapshots and changes of this connection, from 1.');

export const ServerMessage = z.discriminatedUnion('type', [
  z
    .object({ type: z.literal('preview'), now: Instant, preview: Preview })
    .describe('The table, to be shown until the first snapshot comes. Sent only if it was asked for.'),
  z
    .object({ type: z.literal('snapshot'), seq, now: Instant, snapshot: Snapshot })
    .describe('Replaces everything. Sent on connecting, when your seat changes, and at the start and the end.'),
  z.object({
    type: z.literal('change'),
    seq,
    patch: z.array(Edit).describe('Applied in order to the snapshot, apart from `logs`, `chat` and `clock`.'),
    lines: Logs.describe('The new lines of each log.'),
    chat: z.array(ChatMessage).optional().describe('New messages.'),
    clock: ClockView.nullable(),
  }),
  z.object({ type: z.literal('heartbeat') }),
]);
export type ServerMessage = z.infer<typeof ServerMessage>;
export type Change = Extract<ServerMessage, { type: 'change' }>;

/** The snapshot after a change. The old one is left as it was. */
export function applyChange({ logs, chat, clock: _clock, ...patched }: Snapshot, change: Change): Snapshot {
  const { patch, lines, clock } = change;
  return {
    ...jsonPatch.applyPatch(patched, patch.map(operationOf), false, false).newDocument,
    logs: logs.map((log, index) => (lines[index]?.length ? [...log, ...lines[index]] : log)),
    chat: change.chat ? [...chat, ...change.chat] : chat,
    clock,
  };
}
