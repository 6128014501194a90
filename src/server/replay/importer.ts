import { Piscina } from 'piscina';
import type { ReplayFile } from '../../protocol';
import { Game } from '../../rules';
import { admit } from '../lobby/members';
import type { Room } from '../room';
import type { State, Told } from '../steps';
import type { Chapter } from '../storage/history';
import { workerFile } from '../worker-file';

export interface Imported extends Pick<ReplayFile, 'players' | 'checksum'> {
  state: State;
  chapters: Chapter[];
  events: Told[];
}

export type Reading = { imported: Imported } | { fault: string };
export type Importer = (body: unknown) => Promise<Reading>;

const READING_MS = 30_000;

async function readApart(body: unknown): Promise<Reading> {
  const file = workerFile('import-worker', import.meta.url);
  const pool = new Piscina<unknown, Reading>({
    ...file,
    minThreads: 1,
    maxThreads: 1,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  pool.on('error', () => undefined);
  try {
    return await pool.run(body, { signal: AbortSignal.timeout(READING_MS) });
  } catch {
    return { fault: 'The file could not be read within the time and memory that an import may take.' };
  } finally {
    await pool.destroy();
  }
}

/** Reads one file at a time, each in a thread of its own, so that no file can stall or crash the games. */
export function importInWorker(): Importer {
  let last: Promise<unknown> = Promise.resolve();
  return (body) => {
    const reading = last.then(() => readApart(body));
    last = reading.catch(() => undefined);
    return reading;
  };
}

/** Makes a new room into a finished game that nobody sits at. */
export function adopt(room: Room, owner: string, { players, state, chapters, events }: Imported): void {
  const { record } = room;
  const { rules, options, modules = [], windows, seats } = state.setup;
  Object.assign(record.settings, { rules, modules, windows });
  for (const { name, bot, factions } of players)
    admit(record, { name, bot, owners: [] }).seats = seats
      .filter(({ faction }) => factions.includes(faction))
      .map(({ faction, circle }) => ({ faction, circle }));
  record.settings.options = options;
  record.importer = owner;
  record.steps = chapters.at(-1)?.last ?? 0;
  room.game = Game.load({ rest: state, inputs: [] });
  room.added.chapters = chapters;
  room.log.add(events);
}
