import { statSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE } from '../../src/server/storage/sqlite';
import { storeCopies } from './copies';
import { type Figure, quantile } from './figures';
import { type Recording, SECRETS } from './recording';
import { headersOf, withServer } from './served';

const WARM_UP = 100;
const OPENED = 100;
/** Of the rooms that only fill the database, one in this many is a finished game, and the rest have just begun. */
const FINISHED_ODDS = 50;

/** Each room is opened once, by a server that has never had it in memory, to the last byte of a seat's snapshot. */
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
  const times = ages.map((): number[] => []);
  await withServer(data, async (served) => {
    for (let at = 0; at < opened; at++) {
      const began = performance.now();
      await served.call(`/api/rooms/${codes[at * spacing]}`, headersOf(served, at, SECRETS[at % SECRETS.length]!));
      if (at >= WARM_UP) times[at % ages.length]!.push(performance.now() - began);
    }
  });
  return [
    { name: 'Rooms stored', value: codes.length, unit: '' },
    { name: 'Database', value: statSync(join(data, DATABASE_FILE)).size / 1e6, unit: 'MB' },
    ...ages.flatMap(({ name, stop }, at) =>
      Object.entries({ median: 0.5, p95: 0.95 }).map(([label, share]) => ({
        name: `${name} (${stop.moves} moves), ${label}`,
        value: quantile(times[at]!, share),
        unit: 'ms',
        target: { under: 20 },
      })),
    ),
  ];
}
