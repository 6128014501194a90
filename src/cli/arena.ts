import type { Command } from 'commander';
import { BOT_LEVELS } from '../bots';
import { FACTION_IDS, FACTION_NAMES } from '../rules';
import { type Contestant, pairingOf } from './arena/pairing';
import { Score, type Standing, type Times } from './arena/score';
import type { Match } from './simulate/play';
import { botName } from './simulate/plug-ins';
import { addRunFlags, commandFor, run, type RunFlags, shellWord } from './simulate/run';
import { percent, table } from './simulate/summary';

export type ArenaFlags = RunFlags & Record<Contestant, string>;

function matchOf(flags: ArenaFlags, game: number): Match {
  const { check = false, log = false } = flags;
  const { setup, seed, seating } = pairingOf(flags, game);
  return { setup, seed, bots: seating.map((who) => flags[who]), check, log, timed: true };
}

function describe({ a, b }: ArenaFlags, standing: Standing): string {
  const { games, share, low, high, wins } = standing;
  const times = ({ p50, p99, max }: Times): string[] => [p50, p99, max].map((ms) => ms.toFixed(2));
  const factions = FACTION_IDS.flatMap((id) => {
    const won = wins[id];
    return won ? [[FACTION_NAMES[id], won.a.toFixed(1), won.b.toFixed(1)]] : [];
  });
  return [
    `${a} took ${percent(share, 1)} of the wins from ${b} in ${games} games (${percent(low, 1)} to ${percent(high, 1)}, at 95%).`,
    table([['Wins', a, b], ...factions]),
    table([
      ['A decision, in ms', 'Median', '99%', 'Longest'],
      [a, ...times(standing.thinkMs)],
      [b, ...times(standing.thinkMsB)],
    ]),
  ].join('\n\n');
}

async function arena(flags: ArenaFlags): Promise<void> {
  const score = new Score();
  const outcome = await run(flags, {
    matchOf: (game) => matchOf(flags, game),
    replay: (game) => commandFor('arena', flags, game, [`--a ${shellWord(flags.a)}`, `--b ${shellWord(flags.b)}`]),
    receive: (played, game) => score.add(played, pairingOf(flags, game)),
  });
  const { standing } = score;
  for (const who of ['a', 'b'] as const) {
    const [count, first] = [standing.faults[who], score.firstFault[who]];
    if (count > 0) console.error(`Faults of ${flags[who]}, each played as the fallback: ${count}. The first: ${first}`);
  }
  console.log(flags.json ? JSON.stringify({ ...standing, ...outcome }) : describe(flags, standing));
}

export function registerArena(program: Command): void {
  const command = program
    .command('arena')
    .description('Measure one bot against another. Each deal is played twice, with the seats swapped.')
    .requiredOption('--a <bot>', `${BOT_LEVELS.join(', ')}, or the path of a module`, botName)
    .requiredOption('--b <bot>', 'its opponent, likewise', botName);
  addRunFlags(command).action(arena);
}
