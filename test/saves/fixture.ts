// What one set of formats stored, and what its users saw. Later releases read these files, so their layout only grows.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { REPLAY_VERSION } from '../../src/protocol';
import { stateFormat } from '../../src/rules';
import { FORMAT } from '../../src/server/storage/migrations';
import type { Host } from '../server/harness';

export const FIXTURES = fileURLToPath(new URL('stored', import.meta.url));
export const PRESENT = `tables${FORMAT}-state${stateFormat()}-replay${REPLAY_VERSION}`;
export const FILES = { database: 'kanly.sqlite', backup: 'backup.kanly', replay: 'replay.json', seen: 'seen.json' };

/** A POST if it has a body. */
export interface Request {
  url: string;
  headers?: Record<string, string>;
  body?: object;
}

export interface Exchange extends Request {
  status: number;
  answer: any;
}

export interface SeenRoom {
  name: string;
  code: string;
  inBackup: boolean;
  /** What everyone was shown. */
  readings: Exchange[];
  /** What they could do next, in order, and how it was taken. None of it is in the database. */
  moves: Exchange[];
}

export interface Seen {
  now: number;
  /** Lists, keys and the admin's log. */
  readings: Exchange[];
  rooms: SeenRoom[];
  /** The frames of the game in the replay file, by their query. */
  frames: Record<string, unknown>;
  /** As the library saved and showed them. */
  games: { saved: object; views: { seat: any }[] }[];
}

export function fixtureNames(): string[] {
  return readdirSync(FIXTURES);
}

export function unpack(fixture: string, file: string): Buffer {
  return brotliDecompressSync(readFileSync(join(FIXTURES, fixture, `${file}.br`)));
}

export function pack(folder: string, file: string, bytes: Buffer | string): void {
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(join(folder, `${file}.br`), brotliCompressSync(bytes, { params }), { flag: 'wx' });
}

export async function exchange(host: Host, { url, headers, body }: Request): Promise<Exchange> {
  const response = await host.app.inject({ method: body ? 'POST' : 'GET', url, headers, payload: body });
  return { url, headers, body, status: response.statusCode, answer: response.json() };
}
