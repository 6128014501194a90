// Stores a room for each kind of prompt in the data folder that it is given, and prints a list of them. It runs under tsx.
import { randomUUID } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../../src/protocol';
import { Game } from '../../src/rules';
import { openSqlite } from '../../src/server/storage/sqlite';
import { Store } from '../../src/server/storage/store';
import { type Example, recordExamples } from '../../test/support/examples';
import { storeRoom } from './store-room';

export interface StoredExamples {
  /** It holds each example's seat, so that one browser can answer them all. */
  secret: string;
  rooms: (Omit<Example, 'game'> & { code: string })[];
}

function codeOf(number: number): string {
  const digits = [...number.toString(CODE_ALPHABET.length).padStart(CODE_LENGTH, '0')];
  return digits.map((digit) => CODE_ALPHABET[parseInt(digit, CODE_ALPHABET.length)]).join('');
}

const stored: StoredExamples = { secret: randomUUID(), rooms: [] };
const store = new Store(await openSqlite(process.argv[2]!));
for (const { game: saved, kind, seat, prompt, answer } of recordExamples()) {
  const [game, code] = [Game.load(saved), codeOf(stored.rooms.length)];
  const others = Object.fromEntries(game.state.order.map((faction) => [faction, randomUUID()]));
  await storeRoom(store, game, { code, secrets: { ...others, [seat]: stored.secret } });
  stored.rooms.push({ code, kind, seat, prompt, answer });
}
await store.close();
console.log(JSON.stringify(stored));
