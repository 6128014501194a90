// What a faction's cards and leaders bring to its battles, in one world that fits the view.
import { type CardId, CARDS, type FactionId, leader, type LeaderId } from '../../rules/reference';
import { traitorRisk } from '../heuristics/beliefs';
import { type Mind, remembered, sumOf } from '../heuristics/mind';
import { type Bout, boutOf, type Fighter } from './bouts';
import type { OddsModel, Worths } from './model';

/** How often a card that would serve is played. */
const PLAYED = 0.7;
/** The last turn in which the Kwisatz Haderach is usually still asleep. */
const SLUMBER = 2;

export interface Kit {
  id: FactionId;
  hand: readonly CardId[];
  /** The harms that it can do, and those that it can stop. */
  weapons: string[];
  defenses: string[];
  /** Its leaders' strengths, the highest first. */
  leaders: number[];
}

/** One faction's prospects against another, apart from their forces. */
export interface Duel {
  bout: Bout;
  /** The worth of the leader that it can expect to lose, and of the cards that a defeat would cost. */
  toll: number;
  forfeit: number;
  /** The spice that the winner can expect for dead leaders. */
  bounty: number;
}

const strongestFirst = remembered((mind, id: FactionId): LeaderId[] =>
  mind
    .leadersOf(id)
    .map((each) => each.id)
    .sort((a, b) => leader(b).strength - leader(a).strength),
);

/** For each faction, the chances that this one can call its leaders traitors. */
const treachery = remembered((mind, id: FactionId) => {
  const callers = mind.sideOf(id).filter((each) => each === id || each === 'harkonnen');
  const known = callers.map((each) => mind.faction(each).secrets?.traitors);
  const risk = (each: LeaderId): number =>
    known.some((traitors) => traitors?.includes(each)) ? 1 : known.every(Boolean) ? 0 : traitorRisk(mind, each, id);
  const against = (enemy: FactionId): Pick<Fighter, 'falseLeader' | 'falseUnderstudy'> => {
    const [falseLeader = 0, ...rest] = enemy === id ? [] : strongestFirst(mind, enemy).map(risk);
    return { falseLeader, falseUnderstudy: sumOf(rest, (each) => each / rest.length) };
  };
  return new Map(mind.view.order.map((enemy) => [enemy, against(enemy)]));
});

export function kitOf(mind: Mind, id: FactionId, hand: readonly CardId[]): Kit {
  const harms = (type: string): string[] => [
    ...new Set(hand.flatMap((card) => (CARDS[card].type === type && CARDS[card].harms) || [])),
  ];
  const leaders = strongestFirst(mind, id).map((each) => leader(each).strength);
  return { id, hand, weapons: harms('weapon'), defenses: harms('defense'), leaders };
}

function armsWorth(worths: Worths, { weapons, defenses }: Kit): number {
  return worths.weapon * Math.min(1, weapons.length) + worths.defense * Math.min(1, defenses.length);
}

export function kitWorth(worths: Worths, kit: Kit): number {
  const { id, hand, weapons, defenses, leaders } = kit;
  return (
    worths[id] +
    armsWorth(worths, kit) +
    worths.weapons * Number(weapons.length > 1) +
    worths.defenses * Number(defenses.length > 1) +
    worths.lasgun * Number(weapons.includes('lasgun')) +
    worths.karama * Number(hand.includes('karama')) +
    worths.worthless * sumOf(hand, (card) => Number(CARDS[card].type === 'worthless' && id !== 'bene-gesserit')) +
    (worths.bestLeader * (leaders[0] ?? 0)) / 5 +
    sumOf(leaders, (strength) => (worths.leaders * strength) / 20)
  );
}

export function fighterOf(mind: Mind, { id, hand, weapons, leaders }: Kit, enemy: Kit): Fighter {
  const side = mind.sideOf(id);
  const stopped = sumOf(weapons, (harm) => Number(enemy.defenses.includes(harm)));
  const isKarama = (card: CardId): boolean =>
    card === 'karama' || (mind.advanced && id === 'bene-gesserit' && CARDS[card].type === 'worthless');
  const risks = treachery(mind, enemy.id).get(id);
  return {
    blindKill: 1 - stopped / Math.max(1, weapons.length) / Math.max(1, enemy.defenses.length),
    sureKill: Number(stopped < weapons.length),
    armed: weapons.length > 0 && (leaders.length > 0 || hand.some((card) => CARDS[card].type === 'leader')),
    voice: Number(side.includes('bene-gesserit')),
    prescience: Number(side.includes('atreides')),
    karama: Number(hand.some(isKarama)),
    leader: leaders[0] ?? 0,
    understudy: leaders[1] ?? 0,
    escort: Number(mind.advanced && id === 'atreides' && mind.view.turn > SLUMBER),
    falseLeader: risks?.falseLeader ?? 0,
    falseUnderstudy: risks?.falseUnderstudy ?? 0,
  };
}

export function duelOf(mind: Mind, odds: OddsModel, worths: Worths, own: Kit, enemy: Kit): Duel {
  const [fighter, rival] = [fighterOf(mind, own, enemy), fighterOf(mind, enemy, own)];
  const bout = boutOf(odds, fighter, rival);
  const [kills, dies] = [PLAYED * bout.kills, PLAYED * bout.dies];
  return {
    bout,
    toll: dies * (worths.bestLeader / 5 + (worths.leaders * fighter.leader) / 20),
    forfeit: PLAYED * armsWorth(worths, own),
    bounty: PLAYED * (kills * rival.leader + dies * fighter.leader),
  };
}
