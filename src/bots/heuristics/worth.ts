// What things are worth to the bot. The unit is one spice in the hands of a poor faction.
import {
  type AreaId,
  type CardId,
  CARDS,
  CITIES,
  type FactionId,
  type Forces,
  leader,
  type LeaderId,
  without,
} from '../../rules/reference';
import { endgame } from './endgame';
import { bestOf, type Mind, sumOf } from './mind';

/** Each further spice matters less, so that the rich spend (PIT-40). */
export function spiceWorth({ weights }: Mind, spice: number): number {
  return (
    Math.min(spice, 5) * weights.spiceTo5 +
    Math.min(spice, 12) * weights.spiceTo12 +
    Math.min(spice, 24) * weights.spiceTo24 +
    spice * weights.spice
  );
}

/** What is saved for later counts for little once there is no later. */
export function thrift({ isLastTurn, weights }: Mind): number {
  return isLastTurn ? weights.lastTurnThrift : 1;
}

export function forcesWorth(mind: Mind, { normal, elite }: Forces, faction: FactionId = mind.seat): number {
  if (faction === 'ixians') return mind.weights.force * (0.65 * normal + 1.8 * elite);
  return mind.weights.force * (normal + elite * (mind.advanced ? mind.weights.elite : 1));
}

export function leaderWorth(mind: Mind, id: LeaderId): number {
  return mind.weights.leader + mind.weights.leaderStrength * leader(id).strength;
}

const SIETCHES = ['sietch-tabr', 'habbanya-sietch'];

export function strongholdWorth(mind: Mind, area: AreaId): number {
  const { view } = mind;
  if (!view.strongholds.includes(area)) return 0;
  const ending = view.turn >= view.finalTurn - 1 && (mind.isFriend('fremen') || mind.isFriend('guild'));
  const city = CITIES.includes(area) ? (mind.advanced ? mind.weights.city : 2) : 0;
  // The sietches decide between the Fremen's last-turn victory and the Guild's.
  return (
    (mind.weights.stronghold + (mind.weights.lateStronghold * view.turn) / view.finalTurn + city) *
      endgame(mind).ground +
    (ending && SIETCHES.includes(area) ? mind.weights.lastSietch : 0)
  );
}

/** The Bene Gesserit play Worthless cards as Karama in the Advanced game. */
function findsUseForWorthless(mind: Mind): boolean {
  return mind.advanced && mind.seat === 'bene-gesserit';
}

const SPECIAL_WORTH: Partial<Record<CardId, number>> = {
  'nullentropy-box': 2,
  'residual-poison': 2,
  'semuta-drug': 2,
  'harass-and-withdraw': 2,
  reinforcements: 1.5,
  ornithopter: 1.5,
  'juice-of-sapho': 1.5,
  distrans: 0.5,
  'tleilaxu-ghola': 3,
  hajr: 1.5,
  'weather-control': 1.5,
  'family-atomics': 0.5,
  truthtrance: 0.5,
  harvester: 0.5,
  thumper: 0.5,
  amal: 0.5,
};

/** What a card adds to the rest of a hand. One that only takes up room is worth less than nothing. */
export function cardWorth(mind: Mind, card: CardId, others: readonly CardId[] = mind.hand): number {
  const { type, harms = [] } = CARDS[card];
  // CHOAM can sell one, or use its power.
  if (type === 'worthless' && mind.seat === 'choam') return 1.8;
  if (type === 'worthless') return findsUseForWorthless(mind) ? 2 : mind.weights.worthless;
  if (card === 'karama' || card === 'richese-karama') return mind.weights.karama;
  if (type === 'special') return mind.weights.specialCards * (SPECIAL_WORTH[card] ?? 1);
  if (CARDS[card].copiesWeapon) return 2.5;
  const alike = others.filter((each) => CARDS[each].type === type);
  if (type === 'leader') return alike.length > 0 ? 0 : mind.leadersOf(mind.seat).length < 3 ? 3 : 1;
  if (harms.every((harm) => alike.some((each) => CARDS[each].harms?.includes(harm)))) return mind.weights.spareArm;
  return (
    (alike.length === 0 ? mind.weights.firstArm : mind.weights.otherArm) +
    (card === 'lasgun' || harms.length > 1 ? 0.5 : 0)
  );
}

export function averageWorth(mind: Mind, cards: readonly CardId[], others: readonly CardId[] = mind.hand): number {
  return sumOf(cards, (card) => cardWorth(mind, card, others)) / Math.max(1, cards.length);
}

/** What the bot would lose with a card that it holds. */
export function heldWorth(mind: Mind, card: CardId, hand: readonly CardId[] = mind.hand): number {
  return cardWorth(mind, card, without(hand, [card]));
}

/** A card that adds no more than this to a hand is gladly sold or given away. */
const SPARE = 1;

/** Of these cards of its hand, the one that it would miss least, if it can spare it. */
export function spareCard(mind: Mind, cards: readonly CardId[]): CardId | undefined {
  const card = bestOf(cards, (each) => -heldWorth(mind, each));
  return card && heldWorth(mind, card) <= SPARE ? card : undefined;
}

/** What a winner's losses cost it, once the Ixians have given surviving suboids for their cyborgs. */
export function lossesWorth(mind: Mind, army: Forces, { normal, elite }: Forces): number {
  const saved = mind.seat === 'ixians' ? Math.min(elite, army.normal - normal) : 0;
  return forcesWorth(mind, { normal: normal + saved, elite: elite - saved });
}
