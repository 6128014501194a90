// `npm run saves:write` stores a fixture of the present formats. It never replaces one.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Game } from '../../src/library';
import { backUp } from '../../src/server/storage/backup';
import { Host, plainly, thinker } from '../server/harness';
import { recordExamples } from '../support/examples';
import { type Exchange, exchange, FILES, FIXTURES, pack, PRESENT, type Request, type Seen } from './fixture';
import { finished, imported, livedIn, type Made, pausedAt } from './rooms';

const LIBRARY_SAVES = ['plan', 'reply', 'react'];

async function inOrder(host: Host, requests: Request[]): Promise<Exchange[]> {
  const done = [];
  for (const request of requests) {
    const each = await exchange(host, request);
    if (each.status >= 300 && each.answer.error !== 'repeated') throw new Error(JSON.stringify(each));
    done.push(each);
  }
  return done;
}

/** The queries for the first, a middle and the last frame of a log. */
function frameQueries(lines: number, seat: string): string[] {
  return [0, lines >> 1, lines - 1].map((line) => `line=${line}&seat=${seat}`);
}

async function readingsOf({ people }: Made, withHistory: boolean): Promise<Request[]> {
  const [first] = people;
  const url = `/api/rooms/${first.code}`;
  const snapshots = people.map(({ headers }) => ({ url, headers }));
  const { room, logs } = await first.see();
  if (!withHistory || room.lesson) return snapshots;
  const queries = room.status === 'lobby' ? [] : frameQueries(logs[0].length, first.faction ?? 'all');
  return [
    ...snapshots,
    { url },
    ...queries.map((query) => ({ url: `${url}/replay?${query}`, headers: first.headers })),
  ];
}

async function write(data: string, folder: string): Promise<void> {
  const examples = recordExamples();
  const host = Object.assign(new Host({}), { now: Date.UTC(2026, 0, 1), data });
  await host.start();
  const over = await finished(host);
  const [{ code, headers }] = over.people;
  const { answer: file } = await exchange(host, { url: `/api/rooms/${code}/export` });
  const lived = [over, await imported(host, file), ...(await livedIn(host))];
  const general = [
    { url: '/api/push-key' },
    { url: '/api/tables' },
    { url: '/api/admin/log', headers: { 'x-admin-key': host.adminKey } },
    ...lived.map(({ people }) => ({ url: '/api/games', headers: people[0].headers })),
  ];
  const seen: Seen = { now: host.now, readings: await inOrder(host, general), rooms: [], frames: {}, games: [] };
  await backUp(host.service.store.database, join(data, FILES.backup));

  const all = [...lived];
  for (const example of examples) all.push(...(await pausedAt(host, example)));
  for (const made of all) {
    const inBackup = lived.includes(made);
    const readings = await inOrder(host, await readingsOf(made, inBackup));
    seen.rooms.push({ name: made.name, code: made.people[0].code, inBackup, readings, moves: [] });
  }
  for (const query of frameQueries((await over.people[0].log()).length, 'all'))
    seen.frames[query] = (await exchange(host, { url: `/api/rooms/${code}/replay?${query}`, headers })).answer;
  for (const example of examples.filter(({ kind }) => LIBRARY_SAVES.includes(kind))) {
    const game = Game.load(example.game);
    seen.games.push({ saved: game.save(), views: example.game.rest.order.map((seat) => game.view(seat)) });
  }

  await host.app.close();
  const database = readFileSync(join(data, FILES.database));
  const later = Object.assign(new Host({ thinker: thinker(plainly) }), { now: host.now, data });
  await later.start();
  for (const [at, { moves }] of all.entries()) seen.rooms[at].moves = await inOrder(later, moves);
  await later.app.close();

  mkdirSync(folder, { recursive: true });
  pack(folder, FILES.database, database);
  pack(folder, FILES.backup, readFileSync(join(data, FILES.backup)));
  pack(folder, FILES.replay, JSON.stringify(file));
  pack(folder, FILES.seen, JSON.stringify(seen));
  console.log(`Stored ${all.length} rooms in ${folder}.`);
}

const folder = join(FIXTURES, PRESENT);
if (existsSync(folder)) {
  console.error(`${folder} is there already. The saves of a released format are never replaced.`);
  process.exit(1);
}
const data = mkdtempSync(join(tmpdir(), 'kanly-saves-'));
await write(data, folder).finally(() => rmSync(data, { recursive: true, force: true }));
