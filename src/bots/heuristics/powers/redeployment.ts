// The Emperor's move from one of its worlds to the other.
import type { Answer, Counts, Forces, ForceType } from '../../../rules/reference';
import { type Offer, offers } from '../answering';
import { bestOf, type Mind } from '../mind';
import { Odds } from '../odds';
import { WorldOutlook, worldsOf } from '../worlds';

function upTo(most: number): number[] {
  return Array.from({ length: most + 1 }, (_, count) => count);
}

function added(forces: Forces, { normal, elite }: Forces, sign: 1 | -1): Forces {
  return { normal: forces.normal + sign * normal, elite: forces.elite + sign * elite };
}

/** The best such move, if it gains more than `floor`. */
export function redeployment(mind: Mind, actions: readonly Offer[], floor: number): Answer | undefined {
  const option = actions.find(({ id }) => id === 'redeploy');
  if (!option) return undefined;
  const outlook = new WorldOutlook(mind, new Odds(mind));
  const homes = worldsOf(mind).filter(({ native }) => native === mind.seat);
  const moves = offers(option, 'to').flatMap(({ id }) => {
    const [from, to] = [homes.find(({ place }) => place !== id), homes.find(({ place }) => place === id)];
    if (!from || !to) return [];
    const score = (group: Forces): number =>
      outlook.scoreOn(from, added(from.natives, group, -1), mind.spice) +
      outlook.scoreOn(to, added(to.natives, group, 1), mind.spice);
    const counts = (group: Record<ForceType, number>): Counts =>
      Object.fromEntries(
        Object.entries(group).flatMap(([type, count]) => (count > 0 ? [[`${from.place}/${type}`, count]] : [])),
      );
    const staying = score({ normal: 0, elite: 0 });
    return upTo(from.natives.normal)
      .flatMap((normal) => upTo(from.natives.elite).map((elite) => ({ normal, elite })))
      .map((group) => ({ gain: score(group) - staying, answer: { action: option.id, to: id, forces: counts(group) } }));
  });
  return bestOf(moves, ({ gain }) => gain, floor)?.answer;
}
