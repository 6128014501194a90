// What a side stands to gain and lose by each dial, whoever leads it.
import { effectsInView, type Forces, size, wholeArmy } from '../../rules/reference';
import { commitmentsOf, type Fight, type Stakes, stakesOf } from './fight';
import { holdsCity } from './geography';
import type { Mind } from './mind';
import { EMPTY_PLAN } from './opponent';
import { forcesWorth, lossesWorth, spiceWorth, thrift } from './worth';

export type Dial = Record<'dial' | 'spice', number>;

/** What a dial brings if the battle is won, and if it is lost. */
export interface Wager extends Dial {
  undialed: number;
  won: number;
  lost: number;
}

/** How much of the bot's support the bank and its ally would pay. */
export function supportGiven(mind: Mind, { role }: Fight): number {
  return (effectsInView(mind.view, role, EMPTY_PLAN, EMPTY_PLAN).subsidy?.amount ?? 0) + mind.secrets.allyPledge;
}

/** Whether `one` is the same dial as `other`, paid for in a way that is at least as good whatever happens. */
function beats(one: Wager, other: Wager, burning: boolean): boolean {
  const outlasts = !burning || one.undialed >= other.undialed;
  return one.dial === other.dial && one.won >= other.won && one.lost >= other.lost && outlasts;
}

function dialKey(dial: number, spice: number): number {
  return 2 * dial * 100 + spice;
}

/** What every wager in a battle is reckoned from. */
export interface Terms {
  stakes: Stakes;
  army: Forces;
  /** By `dialKey`, the forces that the bot would miss least. */
  cheapest: Map<number, Forces>;
  /** The bot's other battles, which make spice dearer. */
  others: number;
  given: number;
  /** The spice that each survivor collects. */
  load: number;
}

export function termsOf(mind: Mind, fight: Fight): Terms {
  const army = wholeArmy(fight.own.troops);
  const cheapest = new Map<number, Forces>();
  for (const { dial, spice, forces } of commitmentsOf(mind, fight.own)) {
    const rival = cheapest.get(dialKey(dial, spice));
    if (!rival || lossesWorth(mind, army, forces) < lossesWorth(mind, army, rival))
      cheapest.set(dialKey(dial, spice), forces);
  }
  const others = mind.view.conflicts.filter(
    (area) => area !== fight.area && mind.stacksIn(area).some((stack) => stack.faction === mind.seat),
  ).length;
  const load = holdsCity(mind.ownStacks) ? 3 : 2;
  return { stakes: stakesOf(mind, fight), army, cheapest, others, given: supportGiven(mind, fight), load };
}

/** What each dial brings, without those that another way of paying beats. */
export function wagersOf(
  mind: Mind,
  terms: Terms,
  dials: readonly Dial[],
  { stake = 0, withdrawing = false, burning = false } = {},
): Wager[] {
  const { weights } = mind;
  const { stakes, army, cheapest, others, given, load } = terms;
  const wagers: Wager[] = [];
  for (const { dial, spice } of dials) {
    const spiceLeft = mind.spice - stake - Math.max(0, spice - given);
    if (spiceLeft < 0) continue;
    const losses = cheapest.get(dialKey(dial, spice)) ?? army;
    const left = withdrawing ? 0 : size(army) - size(losses);
    const spent = spiceWorth(mind, mind.spice) - spiceWorth(mind, spiceLeft);
    const paid = (thrift(mind) + weights.supportElsewhere * others) * spent;
    const harvest = weights.battleHarvest * Math.min(stakes.spice, left * load);
    const saved = forcesWorth(mind, army) - lossesWorth(mind, army, losses);
    const survivors = (withdrawing ? 1 : weights.survivors) * saved;
    wagers.push({
      dial,
      spice,
      undialed: left,
      won: stakes.win + (left > 0 ? stakes.hold : 0) + thrift(mind) * (harvest + survivors) - paid,
      lost: (withdrawing ? thrift(mind) * survivors : 0) - paid,
    });
  }
  return wagers.filter(
    (wager, at) =>
      !wagers.some((other, place) => beats(other, wager, burning) && (place < at || !beats(wager, other, burning))),
  );
}
