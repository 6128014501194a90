// Hands and purses that fit what the bot knows.
import { imagineHand, imagineSpice } from '../heuristics/beliefs';
import type { Judge } from './judge';
import { type Duel, duelOf, kitOf, kitWorth } from './kits';
import type { Player, Sketch } from './sketch';

/** For each player in turn. */
export type World = readonly { spice: number; kitWorth: number; duels: Duel[] }[];

export function imagineWorld({ mind, players }: Sketch, judge: Judge): World {
  const kits = players.map(({ id }) => kitOf(mind, id, imagineHand(mind, id)));
  return kits.map((kit, at) => {
    const worths = judge.worthsOf((players[at] as Player).side);
    return {
      spice: imagineSpice(mind, kit.id),
      kitWorth: kitWorth(worths, kit),
      duels: kits.map((enemy) => duelOf(mind, judge.model.odds, worths, kit, enemy)),
    };
  });
}

export function dealHands({ players }: Sketch, world: World): void {
  world.forEach(({ kitWorth, duels }, at) => {
    const player = players[at] as Player;
    player.kitWorth = kitWorth;
    player.duels = duels;
  });
}

/** Only for a sketch on which nothing is being tried. */
export function enter(sketch: Sketch, world: World): void {
  dealHands(sketch, world);
  world.forEach(({ spice }, at) => ((sketch.players[at] as Player).spice = spice));
}
