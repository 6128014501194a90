import { type Logger, pino } from 'pino';
import { ApiError, StorageError } from './errors';

export type LogLevel = 'silent' | 'error' | 'warn' | 'info';

export interface LogOptions {
  /** Takes one JSON object a line. */
  log?: { write(line: string): void };
  logLevel?: LogLevel;
  /** Keep the messages of all errors, though they can name a card. */
  logSecrets?: boolean;
}

/** All that is logged of an error. Its other fields can hold a row, a packet or a hand. */
interface Told {
  type: string;
  code?: string;
  message?: string;
  /** Places in the code, without the names of functions, which are often those of cards. */
  at: string[];
  cause?: Told;
}

const MOST_CAUSES = 5;
const CODE = /^(?:[A-Z][A-Z\d_]+|[\dA-Z]{5})$/;
/** PostgreSQL quotes the values that these errors are about. */
const BAD_DATA = /^2[23]/;
/** Ours and the drivers'. The language's own, such as a `SyntaxError`, quote what they tripped on. */
const PLAIN_TYPES = ['Error', 'ApiError', 'SqliteError', 'error'];

function codeOf(error: Error): string | undefined {
  const { code } = error as { code?: unknown };
  return typeof code === 'string' && (error instanceof ApiError || CODE.test(code)) ? code : undefined;
}

function isOfStorage(error: Error): boolean {
  if (error instanceof ApiError) return error.code === 'unavailable' || error.code === 'damaged';
  return error instanceof StorageError || error.name === 'SqliteError' || 'syscall' in error;
}

function placesOf({ stack = '', message }: Error): string[] {
  const frames = stack.replace(message, '').matchAll(/^ +at .*?([^/\\( ]+:\d+:\d+)\)?$/gm);
  return [...frames].flatMap(([, place]) => place ?? []);
}

/** Only the storage's messages are kept, since those of a rule or a bot can name a card. */
function tell(thrown: unknown, keepsAll: boolean, underStorage = false, depth = 0): Told {
  if (!(thrown instanceof Error)) return { type: typeof thrown, at: [] };
  const code = codeOf(thrown);
  const inStorage = underStorage || isOfStorage(thrown);
  const isSafe = inStorage && PLAIN_TYPES.includes(thrown.name) && !BAD_DATA.test(code ?? '');
  const cause: unknown = thrown instanceof AggregateError ? thrown.errors[0] : thrown.cause;
  return {
    type: thrown.name,
    code,
    message: keepsAll || isSafe ? thrown.message.replace(/\b[a-z]+:\/\/\S+/gi, '[address]') : undefined,
    at: placesOf(thrown),
    cause: cause !== undefined && depth < MOST_CAUSES ? tell(cause, keepsAll, inStorage, depth + 1) : undefined,
  };
}

interface Request {
  method: string;
  routeOptions?: { url?: string };
}

/** Log a request as `req` and an error as `err`, and no more of them is written than is listed here. */
export function createLog({ log = process.stderr, logLevel = 'warn', logSecrets = false }: LogOptions): Logger {
  return pino(
    {
      level: logLevel,
      serializers: {
        err: (error: unknown) => tell(error, logSecrets),
        // The route's pattern, since a path, a query and a header can each hold a key.
        req: ({ method, routeOptions }: Request) => ({ method, route: routeOptions?.url }),
        res: ({ statusCode }: { statusCode: number }) => ({ status: statusCode }),
      },
      hooks: {
        // Libraries let an error's own message stand as the line's.
        logMethod(given, write) {
          const [first, message] = given as unknown[];
          const details = first instanceof Error ? { err: first } : (first as { err?: Partial<Error> } | undefined);
          if (details?.err && (!message || message === details.err.message)) write.call(this, details, 'An error.');
          else write.apply(this, given);
        },
      },
    },
    log,
  );
}
