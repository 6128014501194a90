import { z } from 'zod';
import { Circle, Faction, Id, Level, MessageText, Name, NotesText, Pace, RequestId, Rules } from './basics';
import { Settings } from './room';

const request = z.strictObject({ requestId: RequestId });
const slot = z.int().min(0).max(1).optional().describe("Which of the member's seats. The first unless given.");
export const Answer = z.record(Id, z.union([z.string(), z.number(), z.record(Id, z.number())]));

const Address = z.string().max(2000);
const Base64Url = z.string().regex(/^[\w-]{16,128}={0,2}$/, 'It must be base64url.');

/** What `PushSubscription.toJSON()` gives. */
export const PushSubscription = z.object({ endpoint: Address, keys: z.object({ p256dh: Base64Url, auth: Base64Url }) });
export type PushSubscription = z.infer<typeof PushSubscription>;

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

export const Rematch = request;

/** The answer to every request that was carried out. */
export const Done = z.object({
  code: z.string().describe("The room's code. Its page is /r/CODE."),
  secret: z.string().optional().describe('For a script that came without one: its bearer token.'),
  key: z.string().optional().describe('From `recovery-key`, `device-link` and `hand-over`. It is shown only now.'),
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
      'Host: change the given settings. Options and lists are replaced whole. In play only `paceMs` and `public` can change.',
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

  say: request
    .extend({ channel: z.enum(['table', 'ally', 'private']), to: Id.optional(), text: MessageText })
    .describe('Send a message. A private one names the member that it goes `to`.'),
  notes: request
    .extend({ text: NotesText })
    .describe('Replace your private notes. Only your own seat is ever sent them.'),
  pause: request.extend({ paused: z.boolean() }).describe('Stop play, the bots and every clock, or resume them.'),
  'stand-in': request.extend({ level: Level.optional() }).describe('Let a bot play your seat until you reclaim it.'),
  reclaim: request.describe('Take your seat back from a bot.'),
  undo: request.extend({ faction: Faction }).describe("Take back your faction's last action, while that is free."),
  'propose-undo': request
    .extend({ faction: Faction, line: z.int().min(0).optional() })
    .describe("Ask to go back to just before a line of your faction's log, or else before its last action."),
  'propose-bot': request.extend({ member: Id }).describe('Ask to put a bot in a seat that keeps the table waiting.'),
  vote: request
    .extend({ vote: z.int(), agree: z.boolean() })
    .describe('Vote on the open proposal. A no from its proposer withdraws it.'),

  'recovery-key': request.describe("Make your seat's recovery key, in place of any earlier one."),
  'device-link': request.describe('Make a key that signs one more device in to your seat.'),
  'hand-over': request
    .extend({ cancel: z.boolean().optional() })
    .describe('Make a key that gives your seat to another person, or cancel it.'),
  claim: request
    .extend({ key: z.string().max(300), name: Name.optional() })
    .describe('Use any of those three keys. A hand-over needs your `name`.'),

  push: request
    .extend({ subscription: PushSubscription.nullable() })
    .describe('Have this device told of your moves by Web Push, or stop it with null.'),
  discord: request
    .extend({
      webhook: Address.nullable(),
      user: z
        .string()
        .regex(/^\d{15,22}$/, 'A Discord user id is a long number.')
        .optional(),
    })
    .describe('Have your moves posted to a Discord webhook, mentioning `user`, or stop it with null.'),
};

export type CommandName = keyof typeof COMMANDS;
export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];
/** A command's body without its `requestId`. */
export type CommandBody<Name extends CommandName> = Omit<z.infer<(typeof COMMANDS)[Name]>, 'requestId'>;
