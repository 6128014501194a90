import jsonPatch, { type Operation } from 'fast-json-patch';
import { z } from 'zod';
import type { LogLine, View } from '../rules/reference';
import { Faction, Id } from './basics';
import { Room } from './room';

/** A socket that is silent for much longer than this is dead. */
export const HEARTBEAT_MS = 20_000;
/** A socket that is closed with this code names no room, and should not reconnect. */
export const CLOSE_NO_ROOM = 4404;

/** A shape that the rules define and that only the server writes. */
function written<T>(description: string): z.ZodType<T> {
  return z.looseObject({}).describe(description) as unknown as z.ZodType<T>;
}

const Logs = z.array(z.array(written<LogLine>('A `LogLine`.')));

/** The time limit on the open prompts, as it stood when the message was sent. */
export const ClockView = z.object({
  remainingMs: z.number(),
  totalMs: z.number(),
  holdable: z.boolean().describe("It is a reaction window's clock."),
  held: z.boolean().describe('Someone holds it, so `remainingMs` stands still.'),
  holding: z.array(Faction).describe('Those of your own factions that hold it.'),
});
export type ClockView = z.infer<typeof ClockView>;

/** All that one person may know of a room. */
export const Snapshot = z.object({
  room: Room,
  you: Id.nullable().describe('Your member id, or null for a spectator.'),
  views: z
    .array(written<View>('A `View`.'))
    .describe('None in the lobby. In play one for each faction that you hold, or the public one for a spectator.'),
  logs: Logs.describe('The whole log of each view, in the same order.'),
  clock: ClockView.nullable(),
});
export type Snapshot = z.infer<typeof Snapshot>;

const seq = z.int().describe('Counts the snapshots and changes of this connection, from 1.');

export const ServerMessage = z.discriminatedUnion('type', [
  z
    .object({ type: z.literal('snapshot'), seq, snapshot: Snapshot })
    .describe('Replaces everything. Sent on connecting, at the start of the game and at its end.'),
  z.object({
    type: z.literal('change'),
    seq,
    patch: z.array(written<Operation>('An RFC 6902 operation on `{ room, you, views }`.')),
    lines: Logs.describe('The new lines of each log.'),
    clock: ClockView.nullable(),
  }),
  z.object({ type: z.literal('heartbeat') }),
]);
export type ServerMessage = z.infer<typeof ServerMessage>;
export type Change = Extract<ServerMessage, { type: 'change' }>;

/** The snapshot after a change. The old one is left as it was. */
export function applyChange({ room, you, views, logs }: Snapshot, { patch, lines, clock }: Change): Snapshot {
  return {
    ...jsonPatch.applyPatch({ room, you, views }, patch, false, false).newDocument,
    logs: logs.map((log, index) => (lines[index]?.length ? [...log, ...lines[index]] : log)),
    clock,
  };
}
