import {
  type CommandBody,
  type CommandName,
  type CreateRoom,
  type CreateSolo,
  Done,
  ErrorBody,
  newRequestId,
} from '../../protocol';

/** The pauses before each new attempt. Together they outlast a restart of the server. */
const RETRY_MS = [250, 500, 1000, 2000, 3000, 4000, 5000];
const TIMEOUT_MS = 10_000;
const UNREACHABLE = 'The server is not answering. Check your connection and try again.';

/** `open` means that nobody knows whether the request was carried out. */
type Outcome = { done: string } | { refused: string } | { open: string };

async function attempt(path: string, body: string): Promise<Outcome> {
  let response: Response;
  try {
    const headers = { 'content-type': 'application/json' };
    response = await fetch(path, { method: 'POST', headers, body, signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch {
    return { open: UNREACHABLE };
  }
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) {
    const done = Done.safeParse(answer).data;
    return done ? { done: done.code } : { open: UNREACHABLE };
  }
  const refusal = ErrorBody.safeParse(answer).data;
  // An answer in another shape comes from a proxy.
  if (!refusal)
    return response.status >= 500
      ? { open: UNREACHABLE }
      : { refused: `The request was refused (${response.status}).` };
  if (refusal.error === 'repeated' && refusal.code) return { done: refusal.code };
  return refusal.error === 'unavailable' ? { open: refusal.message } : { refused: refusal.message };
}

/** Gives the room's code, or rejects with a message fit to show. Every attempt has the same id, so at most one counts. */
async function post(path: string, fields: object): Promise<string> {
  const body = JSON.stringify({ ...fields, requestId: newRequestId() });
  let outcome = await attempt(path, body);
  for (const pause of RETRY_MS) {
    if (!('open' in outcome)) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
    outcome = await attempt(path, body);
  }
  if ('done' in outcome) return outcome.done;
  throw new Error('refused' in outcome ? outcome.refused : outcome.open);
}

export function createRoom(body: Omit<CreateRoom, 'requestId'>): Promise<string> {
  return post('/api/rooms', body);
}

export function createSolo(body: Omit<CreateSolo, 'requestId'>): Promise<string> {
  return post('/api/solo', body);
}

export type Command = <Name extends CommandName>(name: Name, body: CommandBody<Name>) => Promise<void>;

/** Commands go one at a time, so that a retry cannot overtake a later one. Those that wait behind a failure still go. */
export function commandsFor(code: string): Command {
  let last: Promise<unknown> = Promise.resolve();
  return async (name, body) => {
    const sent = last.then(() => post(`/api/rooms/${code}/${name}`, body));
    last = sent.catch(() => undefined);
    await sent;
  };
}
