import { type Command, Option } from 'commander';
import { BOT_LEVELS, type BotLevel } from '../bots';
import { idFrom } from './names';
import { dealSetup } from './simulate/deal';
import type { Match } from './simulate/play';
import { addRunFlags, commandFor, run, type RunFlags } from './simulate/run';
import { listIn } from './simulate/setup-flags';
import { addGame, describeSummary, emptySummary, missedBy } from './simulate/summary';

export interface SimulateFlags extends RunFlags {
  bots: BotLevel[];
}

export function replayCommand(flags: SimulateFlags, game: number): string {
  return commandFor('simulate', flags, game, [`--bots ${flags.bots.join(',')}`]);
}

function matchOf(flags: SimulateFlags, game: number): Match {
  const { bots, check = false, log = false } = flags;
  const seed = `${flags.seed}/${game}`;
  // The levels move round the table from game to game, so that none keeps a faction that --factions names.
  const shift = (game - 1) % bots.length;
  return { setup: dealSetup(flags, seed), seed, bots: [...bots.slice(shift), ...bots.slice(0, shift)], check, log };
}

async function simulate(flags: SimulateFlags): Promise<void> {
  const tallies = emptySummary();
  const outcome = await run(flags, {
    matchOf: (game) => matchOf(flags, game),
    replay: (game) => replayCommand(flags, game),
    receive: (played) => addGame(tallies, played),
  });
  const summary = { ...tallies, ...outcome };
  console.log(flags.json ? JSON.stringify({ ...summary, missed: missedBy(summary) }) : describeSummary(summary));
}

export function registerSimulate(program: Command): void {
  addRunFlags(program.command('simulate').description('Play whole games with bots in every seat.'))
    .addOption(
      new Option('--bots <level>', `${BOT_LEVELS.join(', ')}, or a list that is dealt round the table`)
        .argParser((text) => listIn(text).map((each) => idFrom(each, 'level of bot', BOT_LEVELS)))
        .default(['medium'], 'medium'),
    )
    .action(simulate);
}
