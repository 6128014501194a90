// The plans that the other side of a battle might make.
import {
  type CardId,
  CARDS,
  type CardType,
  explodes,
  foresights,
  isCard,
  isLeader,
  isNamed,
  leader,
  type LeaderId,
  type Plan,
  type SideView,
  without,
} from '../../rules/reference';
import { imagineHand, imagineSpice, likelySpice } from './beliefs';
import { commitmentsOf, type Fight } from './fight';
import type { Mind } from './mind';
import { fitsAnswers } from './truths';
import { nativeBonus } from './worlds';

/** How often a plan that contradicts an answer under Truthtrance is imagined afresh. */
const RETRIES = 40;

export const EMPTY_PLAN: Plan = {
  leader: null,
  hero: null,
  escort: null,
  weapon: null,
  defense: null,
  dial: 0,
  spice: 0,
};

/** A skilled leader who lies face up fights only if nobody else can. */
export function leadersFor(mind: Mind, { faction }: SideView, area: string): LeaderId[] {
  const faceUp = mind.view.pieces.skills?.find((card) => card.owner === faction && !card.concealed)?.leader;
  const free = mind
    .leadersOf(faction)
    .filter(({ foughtIn }) => foughtIn === null || foughtIn === area)
    .map((each) => each.id);
  return free.length > 1 ? free.filter((id) => id !== faceUp) : free;
}

function strongest(leaders: readonly LeaderId[]): number {
  return Math.max(0, ...leaders.map((id) => leader(id).strength));
}

/** Draws one of the leaders, most often a strong one. */
function leaderLottery(mind: Mind, leaders: readonly LeaderId[]): () => LeaderId | null {
  const trusted = leaders.filter((id) => !mind.me.calledTraitors.includes(id));
  // Whoever gives up a skill's upper band for a battle usually means to play its leader.
  const favour = (id: LeaderId): number => (mind.view.pieces.skills?.some((card) => card.leader === id) ? 8 : 1);
  let sold = 0;
  const entrants = (trusted.length > 0 ? trusted : leaders).map((id) => ({
    id,
    upTo: (sold += favour(id) * (1 + leader(id).strength ** 2)),
  }));
  return () => {
    const ticket = sold > 0 ? mind.draw(sold) : 0;
    return entrants.find(({ upTo }) => ticket < upTo)?.id ?? null;
  };
}

function foretold(side: SideView, element: string): string | null {
  return foresights(side).find((each) => each.element === element)?.value ?? null;
}

/** Draws the card that a side would put in a slot from a given hand. */
function cardLottery(mind: Mind, side: SideView, slot: CardType): (hand: readonly CardId[]) => CardId | null {
  const { command } = side;
  const told = foretold(side, slot);
  if (told) return () => (isCard(told) ? told : null);
  return (hand) => {
    const fitting = hand.filter((card) => CARDS[card].type === slot);
    const named = command ? fitting.filter((card) => isNamed(command, card, slot)) : [];
    const forced = command?.play && named.length > 0;
    const cards = forced ? named : named.length > 0 ? without(fitting, named) : fitting;
    const plays = cards.length > 0 && (forced || mind.chance(mind.weights.playsCard));
    return plays ? (cards[mind.draw(cards.length)] ?? null) : null;
  };
}

function highestDials(mind: Mind, side: SideView): (spice: number) => number {
  const all = commitmentsOf(mind, side);
  const known = new Map<number, number>();
  return (spice) => {
    const dial =
      known.get(spice) ?? all.reduce((most, each) => (each.spice <= spice ? Math.max(most, each.dial) : most), 0);
    known.set(spice, dial);
    return dial;
  };
}

/** Equally likely plans, which agree with all that the bot has seen, heard or ordered. */
export function likelyPlans(mind: Mind, fight: Fight): Plan[] {
  return fight.enemy.plan ? [fight.enemy.plan] : (mind.style.likelyPlans ?? usualPlans)(mind, fight);
}

export function usualPlans(mind: Mind, { own, enemy, area }: Fight): Plan[] {
  const likelyLeader = leaderLottery(mind, leadersFor(mind, enemy, area));
  const [likelyWeapon, likelyDefense] = [cardLottery(mind, enemy, 'weapon'), cardLottery(mind, enemy, 'defense')];
  const [theirHighest, ownHighest] = [highestDials(mind, enemy), highestDials(mind, own)];
  const ownBest =
    ownHighest(likelySpice(mind, own.faction)) +
    strongest(leadersFor(mind, own, area)) +
    nativeBonus(mind, own.faction, area) -
    nativeBonus(mind, enemy.faction, area);
  const [told, dial] = [foretold(enemy, 'leader'), foretold(enemy, 'dial')];

  const imagine = (): Plan => {
    const hand = imagineHand(mind, enemy.faction);
    const led = told ? (isLeader(told) ? told : null) : likelyLeader();
    const hero =
      led || told === 'none'
        ? null
        : (hand.find((card) => CARDS[card].type === 'leader') ?? (told ? 'cheap-hero' : null));
    const weapon = led || hero ? likelyWeapon(hand) : null;
    const safe = hand.filter((card) => !explodes([weapon, card]));
    const defense = led || hero ? likelyDefense(safe) : null;

    const spice = imagineSpice(mind, enemy.faction);
    const most = theirHighest(spice);
    const enough = Math.max(0, Math.min(most, ownBest - (led ? leader(led).strength : 0) + 2 - mind.draw(5)));
    // Most go for the win, with all but a sentry or with what should do. A few give the battle up.
    const guess = mind.chance(mind.weights.givesUp)
      ? mind.draw(Math.floor(most) + 1)
      : mind.chance(mind.weights.goesAllIn)
        ? Math.max(0, most - mind.draw(2))
        : enough;
    return { leader: led, hero, escort: null, weapon, defense, dial: dial ? Number(dial) : guess, spice: 0 };
  };
  return Array.from({ length: mind.weights.planSamples }, () => {
    let plan = imagine();
    for (let tries = 0; tries < RETRIES && !fitsAnswers(mind, enemy.faction, plan); tries++) plan = imagine();
    return plan;
  });
}
