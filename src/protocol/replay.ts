import { z } from 'zod';
import type { View } from '../rules/reference';
import { Faction, Id, Level, Name, written } from './basics';

export const FrameQuery = z.strictObject({
  line: z.coerce.number().int().min(0).describe("An index into the snapshot's log."),
  seat: Id.optional().describe('A faction, or `all` for every secret. Left out, it is the public view.'),
});
export type FrameQuery = z.infer<typeof FrameQuery>;

/** The table just after one action. */
export const Frame = z.object({
  view: written<View>('A `View`, with no prompt, actions or waiting list.'),
  first: z.int().describe('The first line that the action wrote. The frame before is at `first - 1`.'),
  last: z.int().describe('Its last line. The next frame is at `last + 1`.'),
  lines: z.int().describe('The length of the log.'),
});
export type Frame = z.infer<typeof Frame>;

export const REPLAY_FORMAT = 'kanly-replay';
export const REPLAY_VERSION = 1;

const path = z.string().max(300);
const Change = z.discriminatedUnion('op', [
  z.strictObject({ op: z.enum(['add', 'replace']), path, value: z.unknown() }),
  z.strictObject({ op: z.literal('remove'), path }),
]);

const sentence = z.string().max(5000);
const Event = z.looseObject({
  turn: z.int().min(0).max(1000),
  phase: Id,
  text: sentence,
  fleeting: sentence.optional(),
  quote: sentence.optional(),
  rule: Id.optional(),
  cue: z.looseObject({ type: Id }).optional(),
  audience: z.array(Faction).max(6).optional(),
});

/** A finished game, with every secret and without its chat. */
export const ReplayFile = z.strictObject({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  players: z
    .array(z.strictObject({ name: Name, bot: Level.nullable(), factions: z.array(Faction).min(1).max(2) }))
    .min(2)
    .max(6),
  steps: z
    .array(z.strictObject({ patch: z.array(Change), events: z.array(Event) }))
    .min(1)
    .max(50_000)
    .describe('Each is an RFC 6902 patch of the state, from nothing, and the lines that it wrote.'),
  checksum: z.string().max(64).describe('The SHA-256 of `[players, steps]` as compact JSON with sorted keys, in NFC.'),
});
export type ReplayFile = z.infer<typeof ReplayFile>;
