import { ECDH } from 'node:crypto';
import type { PushSubscription } from '../../protocol';
import { ApiError } from '../errors';
import type { MemberRecord } from '../record';
import { hash } from '../secrets';

interface Address {
  id: string;
  /** Whoever has it can post there, so it is never shown or logged. */
  url: string;
  /** Where its owner reaches this server. */
  origin: string;
}

export type PushChannel = Address & { kind: 'push'; owner: string; keys: PushSubscription['keys'] };
export type DiscordChannel = Address & { kind: 'discord'; user?: string };
export type Channel = PushChannel | DiscordChannel;

/** Those of Chrome, Firefox, Safari and Edge. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|([a-z\d-]+\.)+(push\.apple\.com|notify\.windows\.com))$/;
/** Chromium's, on every channel but the stable one. The host serves other things too, so the path counts. */
const CHROMIUM_STAGING = 'https://jmt17.google.com/fcm/send/';
const DISCORD_HOSTS = /^((canary|ptb)\.)?discord(app)?\.com$/;
const WEBHOOK_PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d+\/[\w-]+)\/?$/;

function plainHttps(text: string): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url?.protocol === 'https:' && !url.port && !url.username && !url.password ? url : null;
}

/** The address to post to, or null if it is not that service's own. */
export function serviceUrl(kind: Channel['kind'], text: string): string | null {
  const url = plainHttps(text);
  if (!url) return null;
  if (kind === 'push') return PUSH_HOSTS.test(url.hostname) || url.href.startsWith(CHROMIUM_STAGING) ? url.href : null;
  const webhook = DISCORD_HOSTS.test(url.hostname) && WEBHOOK_PATH.exec(url.pathname)?.[1];
  if (!webhook) return null;
  const thread = url.searchParams.get('thread_id') ?? '';
  return `https://discord.com/api/v10/webhooks/${webhook}${/^\d+$/.test(thread) ? `?thread_id=${thread}` : ''}`;
}

function canEncryptFor({ p256dh, auth }: PushSubscription['keys']): boolean {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    return false;
  }
  return Buffer.from(p256dh, 'base64url').length === 65 && Buffer.from(auth, 'base64url').length === 16;
}

export function setPush(
  member: MemberRecord,
  owner: string,
  origin: string,
  subscription: PushSubscription | null,
): void {
  member.channels = member.channels.filter((channel) => channel.kind !== 'push' || channel.owner !== owner);
  if (!subscription) return;
  const { keys } = subscription;
  const url = serviceUrl('push', subscription.endpoint);
  if (!url) throw new ApiError('illegal', 'Kanly sends only to the push services of Chrome, Firefox, Safari and Edge.');
  if (!canEncryptFor(keys)) throw new ApiError('illegal', "The subscription's keys are not valid.");
  member.channels = member.channels.filter((channel) => channel.url !== url);
  member.channels.push({ kind: 'push', id: hash(url), url, origin, owner, keys });
}

export function setDiscord(member: MemberRecord, origin: string, webhook: string | null, user?: string): void {
  member.channels = member.channels.filter(({ kind }) => kind !== 'discord');
  if (webhook === null) return;
  const url = serviceUrl('discord', webhook.trim());
  if (!url) throw new ApiError('illegal', 'A Discord webhook looks like https://discord.com/api/webhooks/ID/TOKEN.');
  member.channels.push({ kind: 'discord', id: hash(url), url, origin, ...(user && { user }) });
}
