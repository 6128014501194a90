import type { z } from 'zod';
import { createStore } from 'zustand';
import {
  type CommandBody,
  type CommandName,
  type CreateRoom,
  type CreateSolo,
  Done,
  ErrorBody,
  type ErrorCode,
  newRequestId,
} from '../../protocol';

/** The pauses before each new attempt. Together they outlast a restart of the server. */
const RETRY_MS = [250, 500, 1000, 2000, 3000, 4000, 5000];
/** A server that says that it cannot save is asked for longer: its host may have to make room on a disk. */
const STORAGE_RETRY = { pauseMs: 5000, times: 120 };
const TIMEOUT_MS = 10_000;
/** For a whole game or a whole database. */
const LONG_TIMEOUT_MS = 120_000;
const UNREACHABLE = 'The server is not answering. Check your connection and try again.';
const JSON_BODY = { 'content-type': 'application/json' };

/** How many requests are waiting for the server's storage to come back. */
export const heldUp = createStore(() => 0);

export type RequestHeaders = Record<string, string>;

/** Its message is fit to show. The reason is `open` when nobody knows whether the request was carried out. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly reason: ErrorCode | 'open' | 'proxy',
    /** With `repeated`: the room in which it was carried out. */
    readonly room?: string,
  ) {
    super(message);
  }
}

export function failedWith(error: unknown, ...reasons: RequestError['reason'][]): error is RequestError {
  return error instanceof RequestError && reasons.includes(error.reason);
}

async function attempt<T>(path: string, schema: z.ZodType<T>, init: RequestInit): Promise<T> {
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS), ...init }).catch(() => null);
  if (!response) throw new RequestError(UNREACHABLE, 'open');
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) {
    const parsed = schema.safeParse(answer);
    if (parsed.success) return parsed.data;
    throw new RequestError(UNREACHABLE, 'open');
  }
  const refusal = ErrorBody.safeParse(answer).data;
  if (refusal) throw new RequestError(refusal.message, refusal.error, refusal.code);
  // An answer in another shape comes from a proxy.
  if (response.status >= 500) throw new RequestError(UNREACHABLE, 'open');
  throw new RequestError(`The request was refused (${response.status}).`, 'proxy');
}

function doneAlready(error: unknown): Done {
  if (failedWith(error, 'repeated') && error.room) return { code: error.room };
  throw error;
}

export function get<T>(path: string, schema: z.ZodType<T>, headers?: RequestHeaders): Promise<T> {
  return attempt(path, schema, { headers });
}

/** Every attempt has the same id, so at most one counts. */
export async function post(path: string, fields: object, headers?: RequestHeaders): Promise<Done> {
  const body = JSON.stringify({ ...fields, requestId: newRequestId() });
  const send = (): Promise<Done> =>
    attempt(path, Done, { method: 'POST', headers: { ...JSON_BODY, ...headers }, body }).catch(doneAlready);
  let isHeldUp = false;
  try {
    for (let tries = 0; ; tries++) {
      try {
        return await send();
      } catch (error) {
        const isStorage = failedWith(error, 'unavailable');
        if (!isStorage && !failedWith(error, 'open')) throw error;
        if (isStorage && !isHeldUp) heldUp.setState((count) => count + 1);
        isHeldUp ||= isStorage;
        if (tries >= RETRY_MS.length + (isHeldUp ? STORAGE_RETRY.times : 0)) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[tries] ?? STORAGE_RETRY.pauseMs));
    }
  } finally {
    if (isHeldUp) heldUp.setState((count) => count - 1);
  }
}

/** For slow work that has no request id, and so is not sent again. */
export function postOnce<T>(path: string, schema: z.ZodType<T>, body: BodyInit, headers?: RequestHeaders): Promise<T> {
  const signal = AbortSignal.timeout(LONG_TIMEOUT_MS);
  return attempt(path, schema, { method: 'POST', headers: { ...JSON_BODY, ...headers }, body, signal });
}

export async function createRoom(body: Omit<CreateRoom, 'requestId'>): Promise<string> {
  return (await post('/api/rooms', body)).code;
}

export async function createSolo(body: Omit<CreateSolo, 'requestId'>): Promise<string> {
  return (await post('/api/solo', body)).code;
}

export async function importReplay(file: Blob): Promise<string> {
  return (await postOnce('/api/replays', Done, file).catch(doneAlready)).code;
}

/** Gives the key, if the command makes one. */
export type Command = <Name extends CommandName>(name: Name, body: CommandBody<Name>) => Promise<string | undefined>;

/** Commands go one at a time, so that a retry cannot overtake a later one. Those that wait behind a failure still go. */
export function commandsFor(code: string): Command {
  let last: Promise<unknown> = Promise.resolve();
  return async (name, body) => {
    const sent = last.then(() => post(`/api/rooms/${code}/${name}`, body));
    last = sent.catch(() => undefined);
    return (await sent).key;
  };
}

/** A key is shown only once, so one whose answer was lost is replaced. */
export async function makeKey(command: Command, kind: 'recovery-key' | 'device-link' | 'hand-over'): Promise<string> {
  const key = (await command(kind, {})) ?? (await command(kind, {}));
  if (!key) throw new RequestError(UNREACHABLE, 'open');
  return key;
}
