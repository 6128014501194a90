import { newChance, shuffled, stream } from '../../engine';
import type { Setup } from '../../rules';
import { dealSetup } from '../simulate/deal';
import type { SetupFlags } from '../simulate/setup-flags';

export type Contestant = 'a' | 'b';

export interface Pairing {
  /** Games 1 and 2 are deal 1, games 3 and 4 are deal 2, and so on. */
  deal: number;
  seed: string;
  setup: Setup;
  /** Who plays each of `setup.seats`. */
  seating: Contestant[];
}

/** The two games of a deal have the same table and shuffles, with every seat changing sides. */
export function pairingOf(flags: SetupFlags & { seed: string }, game: number): Pairing {
  const deal = Math.ceil(game / 2);
  const seed = `${flags.seed}/${deal}`;
  const setup = dealSetup(flags, seed);
  const order = shuffled(stream(newChance(seed), 'seating'), [...setup.seats.keys()]);
  return { deal, seed, setup, seating: order.map((place) => ((place + game) % 2 === 0 ? 'a' : 'b')) };
}
