import { z } from 'zod';
import { Circle, Faction, Id, Instant, Level, Module, Pace, Rules, TableOptions } from './basics';

/** How long a person may take over a decision. */
export const Timing = z.discriminatedUnion('mode', [
  z.strictObject({ mode: z.literal('none') }),
  z.strictObject({
    mode: z.literal('live'),
    moveSeconds: z.int().min(10).max(600).describe('Free for each decision.'),
    bankMinutes: z.int().min(0).max(180).describe('For the whole game. Longer decisions draw on it.'),
  }),
  z.strictObject({ mode: z.literal('days'), days: z.int().min(1).max(14) }),
]);
export type Timing = z.infer<typeof Timing>;

/** How long a seat must have kept the table waiting before a bot can be voted into it. */
export function abandonedMs({ mode }: Timing): number {
  return (mode === 'days' ? 12 * 60 : 2) * 60_000;
}

/** What the host fixes before the start. */
export const Settings = z.strictObject({
  rules: Rules,
  options: TableOptions,
  modules: z.array(Module).max(32).describe('The modules in play.'),
  windows: z
    .enum(['automatic', 'timed', 'quick'])
    .describe('`automatic` is timed where two or more people play, unless they have days to move.'),
  offered: z.array(Faction).max(32).describe('The factions on offer, to be picked or dealt.'),
  onRequest: z.array(Faction).max(32).describe('Further factions, which can be picked but are never dealt.'),
  choosing: z
    .enum(['free', 'random', 'draft'])
    .describe('Factions are picked freely, dealt at random, or picked one by one in a random order.'),
  paceMs: Pace,
  timing: Timing,
  suggestions: z.boolean().describe('Anyone may ask a bot for a move. A lone person always may.'),
  public: z.boolean().describe('The table is listed for anyone to join or watch.'),
});
export type Settings = z.infer<typeof Settings>;

/** Whatever is still null at the start is dealt. */
export const Seat = z.object({ faction: Faction.nullable(), circle: Circle.nullable() });
export type Seat = z.infer<typeof Seat>;

export const Member = z.object({
  id: Id,
  name: z.string(),
  bot: Level.nullable().describe('The level of the bot that plays the seat, or null while a person does.'),
  standIn: z
    .enum(['chosen', 'timeouts', 'vote', 'admin'])
    .nullable()
    .describe("Why a bot plays a person's seat, which that person can reclaim."),
  muted: z.boolean(),
  ready: z.boolean().describe('Bots are always ready, and the host need not be.'),
  seats: z.array(Seat).describe('One, or two under `two-factions-each`. Commands call the index `slot`.'),
});
export type Member = z.infer<typeof Member>;

/** `from` offers to give its faction `give` for the faction `take`. */
export const Exchange = z.object({ from: Id, to: Id, give: Faction, take: Faction });
export type Exchange = z.infer<typeof Exchange>;

/** A person's faction that the table is known to be waiting for. */
export const Wait = z.object({
  faction: Faction,
  member: Id,
  since: Instant,
  bankFrom: Instant.nullable().describe('When it starts to draw on its bank. Null without a time limit.'),
  deadline: Instant.nullable(),
});
export type Wait = z.infer<typeof Wait>;

export const Vote = z.object({
  id: z.int(),
  kind: z.enum(['undo', 'bot']),
  by: Id,
  member: Id.nullable().describe('Whose seat a bot is to take.'),
  revealed: z.array(z.string()).describe('For an undo: what has come out since, as sentences with mentions.'),
  voters: z.array(Id),
  yes: z.array(Id),
  no: z.array(Id),
  deadline: Instant,
});
export type Vote = z.infer<typeof Vote>;

export const Status = z.enum(['lobby', 'playing', 'over']);
export const Standing = z
  .enum(['open', 'closed', 'archived', 'removed'])
  .describe('Set by the admin. Any but an open room can only be looked at.');
export type Standing = z.infer<typeof Standing>;
export const Pause = z.object({ by: Id.nullable().describe('Null for the admin, who alone can then resume.') });

/** The same for everyone who has the link. */
export const Room = z.object({
  code: z.string(),
  status: Status,
  standing: Standing,
  imported: z.boolean().describe('It is a replay from a file, which this server cannot vouch for.'),
  lesson: z.object({ id: Id, answers: z.int().describe('How many the learner has given.') }).nullable(),
  firstGame: z.boolean().describe('The client gives a hint at each new phase.'),
  suggests: z.boolean().describe('Its players may ask for a suggestion.'),
  host: Id.nullable().describe('Null while no person is in the room. The next to join becomes host.'),
  settings: Settings,
  windows: z.enum(['timed', 'quick']).describe('The mode that `settings.windows` comes to at this table.'),
  members: z.array(Member),
  capacity: z.int().describe('How many members fit.'),
  botLevels: z.array(Level),
  draft: z.array(Id).nullable().describe('Who has yet to pick, next first. Null until the host draws the order.'),
  exchanges: z.array(Exchange),
  startFault: z.string().nullable().describe('Why the game cannot start yet.'),
  pause: Pause.nullable(),
  vote: Vote.nullable(),
  stoppedAt: Instant.nullable().describe('Since when play and all clocks have stood still.'),
  waits: z.array(Wait),
  banks: z.array(z.object({ faction: Faction, ms: z.number() })).describe('Live games: before any present wait.'),
});
export type Room = z.infer<typeof Room>;
