import { z } from 'zod';
import { Circle, Faction, Id, Level, Module, Pace, Rules, TableOptions } from './basics';

/** What the host fixes before the start. */
export const Settings = z.strictObject({
  rules: Rules,
  options: TableOptions,
  modules: z.array(Module).max(32).describe('The modules in play.'),
  windows: z.enum(['automatic', 'timed', 'quick']).describe('`automatic` is timed where two or more people play.'),
  offered: z.array(Faction).max(32).describe('The factions on offer, to be picked or dealt.'),
  onRequest: z.array(Faction).max(32).describe('Further factions, which can be picked but are never dealt.'),
  choosing: z
    .enum(['free', 'random', 'draft'])
    .describe('Factions are picked freely, dealt at random, or picked one by one in a random order.'),
  paceMs: Pace,
});
export type Settings = z.infer<typeof Settings>;

/** Whatever is still null at the start is dealt. */
export const Seat = z.object({ faction: Faction.nullable(), circle: Circle.nullable() });
export type Seat = z.infer<typeof Seat>;

export const Member = z.object({
  id: Id,
  name: z.string(),
  bot: Level.nullable().describe("A bot's level, or null for a person."),
  ready: z.boolean().describe('Bots are always ready, and the host need not be.'),
  seats: z.array(Seat).describe('One, or two under `two-factions-each`. Commands call the index `slot`.'),
});
export type Member = z.infer<typeof Member>;

/** `from` offers to give its faction `give` for the faction `take`. */
export const Exchange = z.object({ from: Id, to: Id, give: Faction, take: Faction });
export type Exchange = z.infer<typeof Exchange>;

/** The same for everyone who has the link. */
export const Room = z.object({
  code: z.string(),
  status: z.enum(['lobby', 'playing', 'over']),
  host: Id.nullable().describe('Null while no person is in the room. The next to join becomes host.'),
  settings: Settings,
  windows: z.enum(['timed', 'quick']).describe('The mode that `settings.windows` comes to at this table.'),
  members: z.array(Member),
  capacity: z.int().describe('How many members fit.'),
  botLevels: z.array(Level),
  draft: z.array(Id).nullable().describe('Who has yet to pick, next first. Null until the host draws the order.'),
  exchanges: z.array(Exchange),
  startFault: z.string().nullable().describe('Why the game cannot start yet.'),
});
export type Room = z.infer<typeof Room>;
