import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { wholeNumber } from '../../src/cli/usage';
import { describe, type Figure, isMet } from './figures';
import { benchLoad, type LoadSizes } from './load';
import { benchOpening } from './opening';
import { benchRate } from './rate';
import { type Recording, recordGames } from './recording';
import { diskFigures, pushFigures } from './sizes';

interface Flags extends LoadSizes {
  games: number;
  recorded: number;
  stored: number;
  folder: string;
  json?: boolean;
}

interface Means extends Flags {
  data: string;
  recordings(): Promise<Recording[]>;
}

const PARTS = {
  rate: { title: 'Six medium bots, Advanced, one thread', run: ({ games }) => benchRate(games) },
  load: {
    title: 'Six-seat rooms on WebSockets, on SQLite',
    run: async (means) => benchLoad(means.data, await means.recordings(), means),
  },
  push: { title: 'Bytes pushed to a seat for a move', run: async (means) => pushFigures(await means.recordings()) },
  open: {
    title: 'Opening a stored room',
    run: async (means) => benchOpening(means.data, await means.recordings(), means.stored),
  },
  disk: { title: 'A finished game on disk', run: async (means) => diskFigures(await means.recordings()) },
} satisfies Record<string, { title: string; run(means: Means): Figure[] | Promise<Figure[]> }>;

type Part = keyof typeof PARTS;
const ALL = Object.keys(PARTS) as Part[];

async function bench(named: Part[], flags: Flags): Promise<void> {
  const parts = ALL.filter((part) => named.length === 0 || named.includes(part));
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  const machine = `${hardware}, ${process.platform}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`;
  const folder = mkdtempSync(join(flags.folder, 'kanly-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true })).on('SIGINT', () => process.exit(130));
  const toTheEnd = parts.some((part) => part !== 'load');
  let recorded: Promise<Recording[]> | undefined;
  const recordings = (): Promise<Recording[]> =>
    (recorded ??= recordGames(join(folder, 'games'), flags.recorded, toTheEnd));

  if (!flags.json) console.log(machine);
  const results: Partial<Record<Part, object[]>> = {};
  for (const part of parts) {
    if (!flags.json) console.log(`\n${PARTS[part].title}`);
    const figures = await PARTS[part].run({ ...flags, data: join(folder, part), recordings });
    results[part] = figures.map((figure) => ({ ...figure, met: isMet(figure) }));
    if (!flags.json) console.log(figures.map(describe).join('\n'));
  }
  if (flags.json) console.log(JSON.stringify({ machine, flags, results }));
}

const count = wholeNumber(1, 10_000_000);
await new Command('npm run bench --')
  .description('Measure what docs/performance.md reports.')
  .addArgument(new Argument('[parts...]', 'all, if none is named').choices(ALL))
  .option('--games <number>', 'rate: how many games are timed', count, 200)
  .option('--recorded <number>', 'how many games are recorded for the other parts', count, 10)
  .option('--rooms <number>', 'load: how many rooms play', count, 1000)
  .option('--every <ms>', "load: the time between one room's moves", count, 3000)
  .option('--warm-up <seconds>', 'load: how long they play before it counts', wholeNumber(0, 3600), 30)
  .option('--seconds <number>', 'load: how long it counts', count, 120)
  .option('--profile <file>', "load: write the server's CPU profile, which slows it")
  .option('--stored <number>', 'open: how many rooms the database holds', count, 100_000)
  .option('--folder <path>', 'where the databases go for the time being: choose a real disk', tmpdir())
  .option('--json', 'print the figures as JSON')
  .action(bench)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exit(1);
  });
