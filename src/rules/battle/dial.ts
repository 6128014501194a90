import type { FactionId } from '../ids';
import type { Losses, Troop } from './types';

/** One way to dial: these forces, with this much support, give this strength. */
export interface Commitment {
  dial: number;
  spice: number;
  forces: Losses;
}

/** Names a set of forces, as the id of an option. */
export function lossesId({ normal, elite }: Losses): string {
  return `${normal}+${elite}`;
}

/** Every set of forces and support that an army can put on the dial (BATTLE-8, BATTLE-14, BATTLE-15). */
export function commitments(troops: readonly Troop[]): Commitment[] {
  let all: Commitment[] = [{ dial: 0, spice: 0, forces: { normal: 0, elite: 0 } }];
  for (const { type, count, strength, needsSupport, share } of troops) {
    const grown: Commitment[] = [];
    for (const { dial, spice, forces } of all) {
      for (let dialed = share?.count ?? 0; dialed <= (share?.count ?? count); dialed++) {
        for (let supported = 0; supported <= (needsSupport ? dialed : 0); supported++) {
          grown.push({
            dial: dial + (needsSupport ? ((dialed + supported) * strength) / 2 : dialed * strength),
            spice: spice + supported,
            forces: { ...forces, [type]: forces[type] + dialed },
          });
        }
      }
    }
    all = grown;
  }
  return all;
}

/** Each dial that `budget` spice allows, lowest first, with the amounts of support that fit it. */
export function legalDials(troops: readonly Troop[], budget: number): { dial: number; spice: number[] }[] {
  const byDial = new Map<number, Set<number>>();
  for (const { dial, spice } of commitments(troops)) {
    if (spice <= budget) byDial.set(dial, (byDial.get(dial) ?? new Set<number>()).add(spice));
  }
  return [...byDial]
    .map(([dial, spice]) => ({ dial, spice: [...spice].sort((a, b) => a - b) }))
    .sort((a, b) => a.dial - b.dial);
}

/** The sets of forces that a winner may lose for its dial and spice (BATTLE-23), fewest elites first. */
export function lossOptions(troops: readonly Troop[], dial: number, spice: number): Losses[] {
  const fitting = commitments(troops).filter((each) => each.dial === dial && each.spice === spice);
  const distinct = new Map(fitting.map(({ forces }) => [lossesId(forces), forces]));
  return [...distinct.values()].sort((a, b) => a.elite - b.elite || a.normal - b.normal);
}

/** One owner's part of a dialed set of forces. In an army of one faction, that is all of it. */
export function partOf(troops: readonly Troop[], dialed: Losses, owner: FactionId): Losses {
  const share = troops.find((troop) => troop.share)?.share;
  const fixed = Math.min(share?.count ?? 0, dialed.normal);
  return share?.owner === owner ? { normal: fixed, elite: 0 } : { ...dialed, normal: dialed.normal - fixed };
}

export function wholeArmy(troops: readonly Troop[]): Losses {
  const all: Losses = { normal: 0, elite: 0 };
  for (const { type, count } of troops) all[type] += count;
  return all;
}
