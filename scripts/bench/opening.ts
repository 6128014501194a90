import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import WebSocket from 'ws';
import { DATABASE_FILE } from '../../src/server/storage/sqlite';
import { storeCopies } from './copies';
import { type Figure, quantile } from './figures';
import { type Recording, SECRETS } from './recording';
import { headersOf, type Served, withServer } from './served';

const WARM_UP = 100;
const OPENED = 100;
/** Of the rooms that only fill the database, one in this many is a finished game, and the rest have just begun. */
const FINISHED_ODDS = 50;

/** How long a browser waits for the table, and for the log and chat as well. */
interface Waits {
  table: number;
  whole: number;
}

async function open(served: Served, code: string, number: number): Promise<Waits> {
  const began = performance.now();
  const headers = headersOf(served, number, SECRETS[number % SECRETS.length]!);
  const socket = new WebSocket(`ws://${served.address}/api/rooms/${code}/socket?preview=true`, { headers });
  const times: number[] = [];
  try {
    await new Promise<void>((done, fail) => {
      socket.on('message', () => times.push(performance.now() - began) === 2 && done());
      socket.on('error', fail).on('close', (status) => fail(new Error(`A socket was closed with ${status}.`)));
    });
  } finally {
    socket.close();
  }
  await once(socket, 'close');
  return { table: times[0]!, whole: times[1]! };
}

/** Each room is opened once, as a browser does it, by a server that has never had it in memory. */
export async function benchOpening(data: string, games: Recording[], stored: number): Promise<Figure[]> {
  const { stops } = games.reduce((longest, game) => (game.moves.length > longest.moves.length ? game : longest));
  const ages = [
    { name: 'Just begun', stop: stops[0]! },
    { name: 'Half played', stop: stops[stops.length >> 1]! },
    { name: 'Near its end', stop: stops.at(-2)! },
    { name: 'Finished', stop: stops.at(-1)! },
  ];
  const opened = WARM_UP + OPENED * ages.length;
  const spacing = Math.max(1, Math.floor(stored / opened));
  const bundles = Array.from({ length: Math.max(stored, opened) }, (_, at) => {
    const isOpened = at % spacing === 0 && at / spacing < opened;
    return (isOpened ? ages[(at / spacing) % ages.length]!.stop : stops.at(at % FINISHED_ODDS === 1 ? -1 : 0)!).bundle;
  });
  const codes = await storeCopies(data, bundles);
  const times = ages.map((): Waits[] => []);
  await withServer(data, async (served) => {
    for (let at = 0; at < opened; at++) {
      const waits = await open(served, codes[at * spacing]!, at);
      if (at >= WARM_UP) times[at % ages.length]!.push(waits);
    }
  });
  const figures = (until: keyof Waits, what: string, target?: Figure['target']): Figure[] =>
    ages.flatMap(({ name, stop }, at) =>
      Object.entries({ median: 0.5, p95: 0.95 }).map(([label, share]) => ({
        name: `${name} (${stop.moves} moves), ${what}, ${label}`,
        value: quantile(
          times[at]!.map((waits) => waits[until]),
          share,
        ),
        unit: 'ms',
        target,
      })),
    );
  return [
    { name: 'Rooms stored', value: codes.length, unit: '' },
    { name: 'Database', value: statSync(join(data, DATABASE_FILE)).size / 1e6, unit: 'MB' },
    ...figures('table', 'the table', { under: 20 }),
    ...figures('whole', 'log and chat too'),
  ];
}
