// What a faction's cards and leaders bring to its battles, in one world that fits the view.
import { type CardId, CARDS, type FactionId, leader, type LeaderId } from '../../rules/reference';
import { traitorRisk } from '../heuristics/beliefs';
import { type Mind, remembered, sumOf } from '../heuristics/mind';
import type { OddsModel, Worths } from './model';

/** How often a card that would serve is played. */
const PLAYED = 0.7;
/** How often a battle is led by a given leader who is not the strongest. */
const UNDERSTUDY = 0.15;

export interface Kit {
  id: FactionId;
  hand: readonly CardId[];
  /** The harms that it can do, and those that it can stop. */
  weapons: string[];
  defenses: string[];
  bestLeader: number;
  leaders: number;
}

/** One faction's prospects against another, apart from their forces. */
export interface Duel {
  /** In log-odds. */
  edge: number;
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

/** For each faction, the chance that this one can call the leader whom it sends a traitor. */
const treachery = remembered((mind, id: FactionId) => {
  const known = mind.faction(id).secrets?.traitors;
  const risk = (each: LeaderId): number => (known ? Number(known.includes(each)) : traitorRisk(mind, each, id));
  const against = (enemy: FactionId): number =>
    sumOf([...strongestFirst(mind, enemy).entries()], ([rank, each]) => (rank === 0 ? 1 : UNDERSTUDY) * risk(each));
  return new Map(mind.view.order.map((enemy) => [enemy, enemy === id ? 0 : against(enemy)]));
});

export function kitOf(mind: Mind, id: FactionId, hand: readonly CardId[]): Kit {
  const harms = (type: string): string[] => [
    ...new Set(hand.flatMap((card) => (CARDS[card].type === type && CARDS[card].harms) || [])),
  ];
  const strengths = strongestFirst(mind, id).map((each) => leader(each).strength);
  return {
    id,
    hand,
    weapons: harms('weapon'),
    defenses: harms('defense'),
    bestLeader: strengths[0] ?? 0,
    leaders: sumOf(strengths, (each) => each),
  };
}

function armsWorth(worths: Worths, { weapons, defenses }: Kit): number {
  return worths.weapon * Math.min(1, weapons.length) + worths.defense * Math.min(1, defenses.length);
}

export function kitWorth(worths: Worths, kit: Kit): number {
  const { id, hand, weapons, defenses } = kit;
  return (
    worths[id] +
    armsWorth(worths, kit) +
    worths.weapons * Number(weapons.length > 1) +
    worths.defenses * Number(defenses.length > 1) +
    worths.karama * Number(hand.includes('karama')) +
    worths.worthless * sumOf(hand, (card) => Number(CARDS[card].type === 'worthless' && id !== 'bene-gesserit')) +
    (worths.bestLeader * kit.bestLeader) / 5 +
    (worths.leaders * kit.leaders) / 20
  );
}

/** If each picks one of its weapons and defenses blindly. */
function killChance(own: Kit, enemy: Kit): number {
  if (own.weapons.length === 0 || own.leaders === 0) return 0;
  const stopped = sumOf(own.weapons, (harm) => Number(enemy.defenses.includes(harm)));
  return 1 - stopped / own.weapons.length / Math.max(1, enemy.defenses.length);
}

function advantage(mind: Mind, odds: OddsModel, own: Kit, enemy: Kit): number {
  const { order } = mind.view;
  const side = mind.sideOf(own.id);
  return (
    (odds.leader * own.bestLeader) / 5 +
    odds.leaderless * Number(own.leaders === 0) +
    odds.armed * Math.min(1, own.weapons.length) +
    odds.guarded * Math.min(1, own.defenses.length) +
    (odds.kill * killChance(own, enemy) * enemy.bestLeader) / 5 +
    odds.traitor * (treachery(mind, own.id).get(enemy.id) ?? 0) +
    odds.aggressor * Number(order.indexOf(own.id) < order.indexOf(enemy.id)) +
    odds.voice * Number(side.includes('bene-gesserit')) +
    odds.prescience * Number(side.includes('atreides'))
  );
}

export function edge(mind: Mind, odds: OddsModel, own: Kit, enemy: Kit): number {
  return advantage(mind, odds, own, enemy) - advantage(mind, odds, enemy, own);
}

export function duelOf(mind: Mind, odds: OddsModel, worths: Worths, own: Kit, enemy: Kit): Duel {
  const [kills, dies] = [PLAYED * killChance(own, enemy), PLAYED * killChance(enemy, own)];
  return {
    edge: edge(mind, odds, own, enemy),
    toll: dies * (worths.bestLeader / 5 + (worths.leaders * own.bestLeader) / 20),
    forfeit: PLAYED * armsWorth(worths, own),
    bounty: PLAYED * (kills * enemy.bestLeader + dies * own.bestLeader),
  };
}
