import { z } from 'zod';
import type { FactionId, ModuleId, Options } from '../rules/reference';

// Zod otherwise probes for `eval`, which the page's content security policy reports.
z.config({ jitless: true });

/** No 0, 1, I, L or O, so that a code can be read aloud. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 8;
/** A seat's key is its room's code and this many more characters, which hold 99 bits. */
export const KEY_LENGTH = 20;
export const MESSAGE_LENGTH = 500;
export const NAME_LENGTH = 24;
export const SLOWEST_PACE_MS = 10_000;

/** The code in what a person typed or pasted: any letter case, with spaces or dashes, or a whole link. */
export function parseCode(text: string): string | null {
  const code = (/\/r\/([^/?#]+)/.exec(text)?.[1] ?? text).replace(/[\s-]/g, '').toUpperCase();
  return code.length === CODE_LENGTH && [...code].every((each) => CODE_ALPHABET.includes(each)) ? code : null;
}

/** A recovery key, or the key of a device link or a hand-over, as typed or pasted, with the room that it opens. */
export function parseKey(text: string): { code: string; key: string } | null {
  const key = (/#key=([^&]+)/.exec(text)?.[1] ?? text).replace(/[\s-]/g, '').toUpperCase();
  const fits = key.length === CODE_LENGTH + KEY_LENGTH && [...key].every((each) => CODE_ALPHABET.includes(each));
  return fits ? { code: key.slice(0, CODE_LENGTH), key } : null;
}

/** Unlike `crypto.randomUUID`, this works over plain HTTP. */
export function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const RequestId = z
  .string()
  .regex(/^[\w-]{8,64}$/, 'A request id is 8 to 64 letters, digits, dashes or underscores.')
  .describe('New for each request, and the same when that request is sent again.');

const CONTROL = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

export const Name = z
  .string()
  .trim()
  .min(1, 'A name cannot be empty.')
  .max(NAME_LENGTH, `A name has at most ${NAME_LENGTH} characters.`)
  .refine((name) => !CONTROL.test(name), 'A name cannot hold control characters.')
  .refine((name) => VISIBLE.test(name), 'A name needs a character that can be seen.');

export const MessageText = z
  .string()
  .trim()
  .min(1, 'A message cannot be empty.')
  .max(MESSAGE_LENGTH, `A message has at most ${MESSAGE_LENGTH} characters.`)
  .refine((text) => !CONTROL.test(text.replace(/\r?\n|\t/g, '')), 'A message cannot hold control characters.');

export const NOTES_LENGTH = 4000;
export const NotesText = z
  .string()
  .max(NOTES_LENGTH, `Notes have at most ${NOTES_LENGTH} characters.`)
  .refine((text) => !CONTROL.test(text.replace(/\r?\n|\t/g, '')), 'Notes cannot hold control characters.');

export const Instant = z.number().describe("Milliseconds since 1970, by the server's clock.");

/** A shape that the rules define and that only the server writes. */
export function written<T>(description: string): z.ZodType<T> {
  return z.looseObject({}).describe(description) as unknown as z.ZodType<T>;
}

export const Id = z.string().min(1).max(80);

// The server checks faction, module, option and level ids, so that each list lives in one place.
export const Faction = Id.describe('A faction id.') as unknown as z.ZodType<FactionId, FactionId>;
export const Module = Id.describe('A module id.') as unknown as z.ZodType<ModuleId, ModuleId>;
export const Level = Id.describe("One of the room's `botLevels`.");
export const TableOptions = z
  .record(Id, z.union([z.literal(true), z.number()]))
  .describe('By option id. One that is left out is off.') as unknown as z.ZodType<Options, Options>;

export const Circle = z.int().describe('The sector of a player circle.');
export const Rules = z.enum(['basic', 'advanced']);
export const Pace = z.int().min(0).max(SLOWEST_PACE_MS).describe('The pause before a bot moves, in milliseconds.');

/** Each reason for which a request is turned down, with its HTTP status. */
export const ERROR_STATUS = {
  malformed: 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  /** The room is not in a state that allows it. */
  conflict: 409,
  /** The prompt is no longer open. */
  stale: 409,
  /** This very request has already been carried out. After a retry, that is success. */
  repeated: 409,
  /** The request id was already used for a different request. */
  'id-reused': 409,
  'too-large': 413,
  'not-json': 415,
  illegal: 422,
  'too-many': 429,
  fault: 500,
  /** What is stored of this room does not match its checksum. */
  damaged: 500,
  /** Storage failed. Send the same request again. */
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** The body of every answer that is not a 2xx. */
export const ErrorBody = z.object({
  error: z.enum(Object.keys(ERROR_STATUS) as [ErrorCode]),
  message: z.string().describe('A sentence that can be shown to the player.'),
  code: z.string().optional().describe('With `repeated`: the room in which the request was carried out.'),
});
export type ErrorBody = z.infer<typeof ErrorBody>;
