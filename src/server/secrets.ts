import { hash as digest, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET } from '../protocol';

/** Every secret is long and random, so a fast hash keeps it safe. */
export function hash(text: string): string {
  return digest('sha256', text, 'base64url');
}

export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}
