import { z } from 'zod';
import { Circle, Faction, Id, Level, Name, Pace, RequestId, Rules } from './basics';
import { Settings } from './room';

const request = z.strictObject({ requestId: RequestId });
const slot = z.int().min(0).max(1).optional().describe("Which of the member's seats. The first unless given.");
const Answer = z.record(Id, z.union([z.string(), z.number(), z.record(Id, z.number())]));

export const CreateRoom = request.extend({ name: Name, settings: Settings.partial().optional() });
export type CreateRoom = z.infer<typeof CreateRoom>;

export const CreateSolo = request.extend({
  name: Name.optional(),
  faction: Faction.optional(),
  rules: Rules.optional(),
  modules: Settings.shape.modules.optional(),
  level: Level.optional(),
  paceMs: Pace.optional(),
});
export type CreateSolo = z.infer<typeof CreateSolo>;

/** The answer to every request that was carried out. */
export const Done = z.object({
  code: z.string().describe("The room's code. Its page is /r/CODE."),
  secret: z.string().optional().describe('For a script that came without one: its bearer token.'),
});
export type Done = z.infer<typeof Done>;

/** The body of each `POST /api/rooms/{code}/{command}`. */
export const COMMANDS = {
  join: request.extend({ name: Name }).describe('Take a place in the lobby.'),
  leave: request.describe('Leave the lobby. The role of host passes to the next person.'),
  pick: request
    .extend({ faction: Faction.nullable(), slot })
    .describe('Pick a faction, or give it up with null. In a draft, only in your turn.'),
  exchange: request
    .extend({ take: Faction.nullable(), slot })
    .describe(
      'Offer your faction for the faction `take`. They are exchanged once its holder asks for yours; a bot agrees at once. Null withdraws your offer and declines those made to you.',
    ),
  ready: request.extend({ ready: z.boolean() }).describe('Say whether you are ready.'),

  settings: request
    .extend(Settings.partial().shape)
    .describe(
      'Host: change the given settings. Options and lists are replaced whole. In play only `paceMs` can change.',
    ),
  deal: request.describe('Host: deal the factions now (`random`), or draw the order of picking (`draft`).'),
  circle: request
    .extend({ member: Id, circle: Circle.nullable(), slot })
    .describe("Host: assign a member's circle, or leave it to be dealt with null."),
  'add-bot': request
    .extend({ level: Level.optional(), faction: Faction.nullish(), circle: Circle.nullish() })
    .describe('Host: add a bot.'),
  'configure-bot': request
    .extend({ member: Id, level: Level.optional(), faction: Faction.nullish(), circle: Circle.nullish(), slot })
    .describe('Host: change what is given of a bot. Null leaves it to be dealt.'),
  remove: request.extend({ member: Id }).describe('Host: remove a bot or a person from the lobby.'),
  start: request.describe('Host: start the game.'),

  input: request
    .extend({ faction: Faction, prompt: Id, answer: Answer })
    .describe("Answer your faction's prompt, or take one of its free actions. `prompt` is the id of either."),
  hold: request
    .extend({ faction: Faction, held: z.boolean(), prompt: Id.optional() })
    .describe(
      'Hold or release the clock of the open reaction window. Give your prompt, if you have one, so that a late request cannot hold the next window.',
    ),
};

export type CommandName = keyof typeof COMMANDS;
export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];
/** A command's body without its `requestId`. */
export type CommandBody<Name extends CommandName> = Omit<z.infer<(typeof COMMANDS)[Name]>, 'requestId'>;
