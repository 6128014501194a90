import { z } from 'zod';
import { Id, Instant, Module, Rules } from './basics';
import { Member, Pause, Standing, Status, Timing, Wait } from './room';

export const PAGE_SIZE = 50;

export const Paging = z.strictObject({
  page: z.coerce.number().int().min(0).max(100_000).default(0).describe(`From 0. A page holds ${PAGE_SIZE}.`),
});

/** A room in a list. It holds only what a spectator sees. */
export const Summary = z.object({
  code: z.string(),
  status: Status,
  standing: Standing,
  imported: z.boolean(),
  rules: Rules,
  modules: z.array(Module),
  timing: Timing,
  host: Id.nullable(),
  members: z.array(Member),
  capacity: z.int(),
  turn: z.int().nullable(),
  phase: z.string().nullable(),
  winners: z.array(Id).describe('Factions.'),
  pause: Pause.nullable(),
  waits: z.array(Wait),
  awaited: z.array(Id).describe('The members who have a move to make or a vote to cast.'),
  movedAt: Instant,
});
export type Summary = z.infer<typeof Summary>;

export const Tables = z.object({ rooms: z.array(Summary), more: z.boolean() });
export type Tables = z.infer<typeof Tables>;

export const MyGames = z.object({
  rooms: z.array(Summary.extend({ you: Id.nullable().describe('Null in an imported replay.'), yourMove: z.boolean() })),
  more: z.boolean(),
});
export type MyGames = z.infer<typeof MyGames>;

export const PushKey = z.object({ key: z.string().describe('The `applicationServerKey` to subscribe with.') });
export type PushKey = z.infer<typeof PushKey>;
