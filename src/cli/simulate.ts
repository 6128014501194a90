import { type Command, Option } from 'commander';
import { BOT_LEVELS, type BotLevel } from '../bots';
import { idFrom } from './names';
import { progressBar } from './progress';
import { dealSetup } from './simulate/deal';
import type { Match } from './simulate/play';
import { playAll } from './simulate/pool';
import { addSetupFlags, listIn, type SetupFlags, setupWords, tableSizes } from './simulate/setup-flags';
import { addGame, describeFailure, describeLog, describeSummary, emptySummary, missedBy } from './simulate/summary';
import { wholeNumber } from './usage';

export interface SimulateFlags extends SetupFlags {
  games: number;
  seed: string;
  first: number;
  bots: BotLevel[];
  workers: number;
  check?: boolean;
  json?: boolean;
  log?: boolean;
}

const MOST_GAMES = 1_000_000_000;

function shellWord(text: string): string {
  return /^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

export function replayCommand(flags: SimulateFlags, game: number): string {
  const own = [`--games 1 --first ${game}`, `--seed ${shellWord(flags.seed)}`];
  const bots = [`--bots ${flags.bots.join(',')}`, ...(flags.check ? ['--check'] : [])];
  return ['kanly simulate', ...own, ...setupWords(flags), ...bots].join(' ');
}

function matchOf(flags: SimulateFlags, game: number): Match {
  const { bots, check = false, log = false } = flags;
  const seed = `${flags.seed}/${game}`;
  // The levels move round the table from game to game, so that none keeps a faction that --factions names.
  const shift = (game - 1) % bots.length;
  return { setup: dealSetup(flags, seed), seed, bots: [...bots.slice(shift), ...bots.slice(0, shift)], check, log };
}

async function simulate(flags: SimulateFlags): Promise<void> {
  // Flags that contradict each other are refused before anything is drawn.
  tableSizes(flags);
  const began = performance.now();
  const summary = emptySummary();
  const progress = progressBar(flags.games);
  progress.show(0);
  await playAll(
    flags.games,
    flags.workers,
    (at) => matchOf(flags, flags.first + at),
    (played, at) => {
      const game = flags.first + at;
      addGame(summary, played);
      if (flags.log || played.failure) progress.clear();
      if (flags.log) console.log(`Game ${game}\n${describeLog(played.log)}\n`);
      if (played.failure) {
        const failed = { game, ...played.failure, replay: replayCommand(flags, game) };
        summary.failures.push(failed);
        console.error(describeFailure(failed));
      }
      progress.show(at + 1);
    },
  );
  progress.clear();
  summary.seconds = Math.round((performance.now() - began) / 10) / 100;
  console.log(flags.json ? JSON.stringify({ ...summary, missed: missedBy(summary) }) : describeSummary(summary));
  if (summary.failures.length > 0) process.exitCode = 1;
}

export function registerSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('Play whole games with bots in every seat.')
    .option('--games <number>', 'how many games to play', wholeNumber(1, MOST_GAMES), 100)
    .option('--seed <text>', 'the same seed and flags give the same games', '1')
    .option('--first <number>', "the first game's number, to replay one game of a run", wholeNumber(1, MOST_GAMES), 1);
  addSetupFlags(command)
    .addOption(
      new Option('--bots <level>', `${BOT_LEVELS.join(' or ')}, or a list that is dealt round the table`)
        .argParser((text) => listIn(text).map((each) => idFrom(each, 'level of bot', BOT_LEVELS)))
        .default(['medium'], 'medium'),
    )
    .option('--check', 'test the invariants after every input, and saving after some')
    .option('--workers <number>', 'how many games to play at once', wholeNumber(1, 256), 1)
    .option('--json', 'print the summary as JSON')
    .addOption(new Option('--log', "print each game's log, secrets included").conflicts('json'))
    .action(simulate);
}
