import { generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push';
import { MINUTE_MS } from '../play/timing';
import type { Office } from '../storage/office';
import type { PushChannel } from './channels';

/** A signature is good for twelve hours, and Apple asks that it be renewed at most once an hour. */
const RENEW_MS = 6 * 60 * MINUTE_MS;

export async function vapidKeys(office: Office): Promise<VapidKeys> {
  const stored =
    (await office.secret('vapid')) ?? (await office.keepFirst('vapid', JSON.stringify(generateVAPIDKeys())));
  return JSON.parse(stored) as VapidKeys;
}

/** Tells push services who is sending (RFC 8292). */
export class Signer {
  private readonly signed = new Map<string, { authorization: string; at: number }>();

  constructor(private readonly office: Office) {}

  async authorization({ url, origin }: PushChannel, now: number): Promise<string> {
    const { publicKey, privateKey } = await vapidKeys(this.office);
    for (const [name, { at }] of this.signed) if (now - at >= RENEW_MS) this.signed.delete(name);
    const [audience, subject] = [new URL(url).origin, origin.replace(/^http:/, 'https:')];
    const name = `${audience} ${subject}`;
    const signature = this.signed.get(name) ?? {
      authorization: getVapidHeaders(audience, subject, publicKey, privateKey, 'aes128gcm').Authorization,
      at: now,
    };
    this.signed.set(name, signature);
    return signature.authorization;
  }
}
