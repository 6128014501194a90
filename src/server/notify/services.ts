import { generateRequestDetails } from 'web-push';
import { version } from '../../../package.json';
import { DAY_MS } from '../play/timing';
import { hash } from '../secrets';
import type { Channel, DiscordChannel, PushChannel } from './channels';

/** All that a notification says. It holds no player's words and nothing that a spectator could not see. */
export interface Message {
  code: string;
  title: string;
  body: string;
}

export interface Post {
  headers: Record<string, string>;
  body: string | Uint8Array<ArrayBuffer>;
}

/** What a service's answer asks of us. */
export interface Verdict {
  /** `gone`: the address will never work again. */
  outcome: 'sent' | 'gone' | 'again' | 'failed';
  backoff?: { bucket: string; ms: number };
}

const USUAL_BACKOFF_MS = 60_000;
/** They ask for a wait, and say for certain that nothing was delivered. Microsoft's push service throttles with 406. */
const TRY_LATER = { push: [406, 429, 503], discord: [429, 503] };
const GONE = { push: [404, 410], discord: [401, 403, 404] };
/** Failures that come before any of the request has left. */
const UNREACHED = ['ENOTFOUND', 'EAI_AGAIN', 'ECONNREFUSED', 'UND_ERR_CONNECT_TIMEOUT'];

export function pushPost({ url, keys }: PushChannel, message: Message, authorization: string): Post {
  const { headers, body } = generateRequestDetails({ endpoint: url, keys }, JSON.stringify(message), {
    TTL: DAY_MS / 1000,
    urgency: 'high',
    // A newer notice replaces one that is still waiting for the device. The push service can read this header.
    topic: hash(`${keys.auth}/${message.code}`).slice(0, 32),
  });
  const { 'Content-Length': _length, ...rest } = headers;
  const texts = Object.fromEntries(Object.entries(rest).map(([name, value]) => [name, String(value)]));
  return { headers: { ...texts, authorization }, body };
}

export function discordPost({ user, origin }: DiscordChannel, { code, title, body }: Message): Post {
  return {
    headers: { 'content-type': 'application/json', 'user-agent': `DiscordBot (${origin}, ${version})` },
    body: JSON.stringify({
      content: `${user ? `<@${user}> ` : ''}${title}. ${body} <${origin}/r/${code}>`,
      allowed_mentions: { parse: [], users: user ? [user] : [] },
    }),
  };
}

/** Discord limits each webhook and the whole sender. A push service is taken to limit the whole sender. */
export function bucketsOf({ kind, url }: Channel): { own: string; shared: string } {
  const { host, pathname } = new URL(url);
  return { own: kind === 'discord' ? hash(pathname) : host, shared: host };
}

/** From a number of seconds or an HTTP date. */
function delayIn(value: unknown, now: number): number | undefined {
  if (typeof value !== 'number' && (typeof value !== 'string' || value === '')) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(String(value)) - now : Number(value) * 1000;
  return Number.isFinite(ms) ? Math.ceil(Math.min(Math.max(0, ms), 7 * DAY_MS)) : undefined;
}

export async function verdictOn(channel: Channel, response: Response, now: number): Promise<Verdict> {
  const { status, headers } = response;
  const { own, shared } = bucketsOf(channel);
  const body = (await response.json().catch(() => null)) as { retry_after?: unknown; global?: unknown } | null;
  if (TRY_LATER[channel.kind].includes(status)) {
    const asked = [headers.get('retry-after'), body?.retry_after].flatMap((value) => delayIn(value, now) ?? []);
    // A refusal without Discord's own body comes from the proxy in front of it, and is for the whole address.
    const isShared = headers.has('x-ratelimit-global') || body?.global !== false;
    const ms = asked.length > 0 ? Math.max(...asked) : USUAL_BACKOFF_MS;
    return { outcome: 'again', backoff: { bucket: isShared ? shared : own, ms } };
  }
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  const ms = isSpent ? delayIn(headers.get('x-ratelimit-reset-after'), now) : undefined;
  const backoff = ms === undefined ? undefined : { bucket: own, ms };
  if (response.ok) return { outcome: 'sent', backoff };
  return { outcome: GONE[channel.kind].includes(status) ? 'gone' : 'failed', backoff };
}

/** For a post that got no answer. It goes again only if it cannot have arrived. */
export function verdictOnSilence(channel: Channel, error: unknown): Verdict {
  const code = error instanceof Error && (error.cause as NodeJS.ErrnoException | undefined)?.code;
  if (!code || !UNREACHED.includes(code)) return { outcome: 'failed' };
  return { outcome: 'again', backoff: { bucket: bucketsOf(channel).shared, ms: USUAL_BACKOFF_MS } };
}
