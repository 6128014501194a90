// What `simulate` and `arena` share: a numbered run of games, its flags, and how it reports as it goes.
import { type Command, Option } from 'commander';
import { progressBar } from '../progress';
import { wholeNumber } from '../usage';
import type { Match, Played } from './play';
import { playAll } from './pool';
import { addSetupFlags, type SetupFlags, setupWords, tableSizes } from './setup-flags';
import { describeFailure, describeLog, type Failed } from './summary';

export interface RunFlags extends SetupFlags {
  games: number;
  seed: string;
  first: number;
  workers: number;
  check?: boolean;
  json?: boolean;
  log?: boolean;
}

export interface Run {
  matchOf(game: number): Match;
  /** The command that plays this game alone. */
  replay(game: number): string;
  receive(played: Played, game: number): void;
}

export interface Outcome {
  failures: Failed[];
  seconds: number;
}

const MOST_GAMES = 1_000_000_000;

export function addRunFlags(command: Command): Command {
  command
    .option('--games <number>', 'how many games to play', wholeNumber(1, MOST_GAMES), 100)
    .option('--seed <text>', 'the same seed and flags give the same games', '1')
    .option('--first <number>', "the first game's number, to replay one game of a run", wholeNumber(1, MOST_GAMES), 1);
  return addSetupFlags(command)
    .option('--check', 'test the invariants after every input, and saving after some')
    .option('--workers <number>', 'how many games to play at once', wholeNumber(1, 256), 1)
    .option('--json', 'print the summary as JSON')
    .addOption(new Option('--log', "print each game's log, secrets included").conflicts('json'));
}

export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** The command line that plays one game of a run. */
export function commandFor(name: string, flags: RunFlags, game: number, bots: string[]): string {
  const own = [`--games 1 --first ${game}`, `--seed ${shellWord(flags.seed)}`];
  return [`kanly ${name}`, ...own, ...setupWords(flags), ...bots, ...(flags.check ? ['--check'] : [])].join(' ');
}

/** Plays the games. If one fails, the process will exit with 1. */
export async function run(flags: RunFlags, games: Run): Promise<Outcome> {
  // Flags that contradict each other are refused before anything is drawn.
  tableSizes(flags);
  const began = performance.now();
  const failures: Failed[] = [];
  const progress = progressBar(flags.games);
  progress.show(0);
  const receive = (played: Played, at: number): void => {
    const game = flags.first + at;
    games.receive(played, game);
    if (flags.log || played.failure) progress.clear();
    if (flags.log) console.log(`${heading(played, game)}\n${describeLog(played.log)}\n`);
    if (played.failure) {
      const failed = { game, ...played.failure, replay: games.replay(game) };
      failures.push(failed);
      console.error(describeFailure(failed));
    }
    progress.show(at + 1);
  };
  try {
    await playAll(flags.games, flags.workers, (at) => games.matchOf(flags.first + at), receive);
  } finally {
    progress.clear();
  }
  if (failures.length > 0) process.exitCode = 1;
  return { failures, seconds: Math.round((performance.now() - began) / 10) / 100 };
}

function heading({ levels }: Played, game: number): string {
  const seats = Object.entries(levels).map(([faction, level]) => `${faction} ${level}`);
  return new Set(Object.values(levels)).size > 1 ? `Game ${game}: ${seats.join(', ')}` : `Game ${game}`;
}
