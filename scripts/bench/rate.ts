import { playGame } from '../../src/cli/simulate/play';
import { newChance, stream } from '../../src/engine';
import { CLASSIC_FACTIONS, dealSeats, type Setup } from '../../src/rules';
import type { Figure } from './figures';

/** Gives the number of inputs. */
function play(seed: string): number {
  const seats = dealSeats(
    stream(newChance(seed), 'seats'),
    CLASSIC_FACTIONS.map((faction) => ({ faction })),
  );
  const setup: Setup = { rules: 'advanced', modules: [], options: {}, windows: 'quick', seats };
  const { failure, inputs } = playGame({ setup, seed, bots: ['medium'], check: false });
  if (failure) throw new Error(`The game ${seed} failed: ${failure.error}`);
  return inputs;
}

/** The loop of `kanly simulate`, in this thread, after half as many games again to warm the compiler up. */
export function benchRate(games: number): Figure[] {
  for (let game = 0; game < games / 2; game++) play(`warm-up/${game}`);
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  let inputs = 0;
  for (let game = 0; game < games; game++) inputs += play(`bench/${game}`);
  const [ms, { user, system }] = [performance.now() - began, process.cpuUsage(cpuBefore)];
  return [
    { name: 'Games', value: (games / ms) * 1000, unit: 'a second', target: { least: 20 } },
    { name: 'CPU a game, with the collector and the compiler', value: (user + system) / 1000 / games, unit: 'ms' },
    { name: 'Inputs a game', value: inputs / games, unit: '' },
  ];
}
