// What each faction has committed and so cannot spend, play or lose. Every prompt is limited by this.
import { legalDials } from '../battle/dial';
import { planCards } from '../battle/resolve';
import { fitsSlot, isNamed } from '../battle/slots';
import type { Item } from '../battle/types';
import { type CardId, CARDS, isCard } from '../cards/catalog';
import type { FactionId } from '../ids';
import { armyOf, foresights, undecidedSide } from './armies';
import { without } from './lists';
import type { Bid, Foreseen, Side } from './state';
import type { Table } from './table';

export function isBeyondMeans(bid: Bid): boolean {
  return bid.own + bid.pledged < bid.amount;
}

function sealedBid(t: Table, faction: FactionId | null): Bid | undefined {
  return t.state.auction?.lot?.sealed.find((bid) => bid.by === faction);
}

/** Its bid that may yet win. */
export function standingBid(t: Table, faction: FactionId | null): Bid | undefined {
  const bid = t.state.auction?.lot?.bid;
  return bid?.by === faction ? bid : sealedBid(t, faction);
}

/** The most of its support that the bank will pay in the present battle. */
export function subsidyOf(t: Table, faction: FactionId): Item | null {
  const { battle } = t.state;
  return battle && t.query('subsidy', { faction, area: battle.area }, null);
}

/** How much of its support others will pay, before its own spice is touched: the bank, and its ally's pledge (CHOAM-50). */
export function supportGiven(t: Table, faction: FactionId): number {
  const ally = t.allyOf(faction);
  return (subsidyOf(t, faction)?.amount ?? 0) + (ally ? t.of(ally).pledge : 0);
}

/** The most support that a faction's plan can hold. */
export function supportMeans(t: Table, faction: FactionId): number {
  return t.of(faction).spice + supportGiven(t, faction);
}

/** What is left of its own spice after a plan with this much support. */
export function spiceBeside(t: Table, faction: FactionId, support: number): number {
  return t.of(faction).spice - Math.max(0, support - supportGiven(t, faction));
}

function spiceInBattle(t: Table, side: Side): number {
  if (side.plan) return side.plan.spice;
  const told = foresights(side).find(({ element }) => element === 'dial')?.value;
  if (!told) return 0;
  const dial = Number(told);
  const affordable = legalDials(armyOf(t, side).troops, supportMeans(t, side.faction));
  return affordable.find((each) => each.dial === dial)?.spice[0] ?? 0;
}

export function spendable(t: Table, faction: FactionId): number {
  const side = undecidedSide(t, faction);
  const left = side ? spiceBeside(t, faction, spiceInBattle(t, side)) - (side.plan?.stake ?? 0) : t.of(faction).spice;
  return left - (standingBid(t, faction)?.own ?? 0);
}

/** How much of its pledge backs its ally's standing bid. A sealed one holds all of it, so that the pledge tells nothing. */
export function pledgeInUse(t: Table, faction: FactionId): number {
  const ally = t.allyOf(faction);
  return sealedBid(t, ally) ? t.of(faction).pledge : (standingBid(t, ally)?.pledged ?? 0);
}

/** The card that an answer to Prescience names. Any copy of either name will do for a Cheap Hero (CARD-14). */
function foreseenCards(t: Table, faction: FactionId, value: string | null | undefined): CardId[] {
  if (!value || !isCard(value)) return [];
  if (CARDS[value].type !== 'leader') return [value];
  const heroes = t.of(faction).hand.filter((card) => CARDS[card].type === 'leader');
  return heroes.sort().slice(0, 1);
}

/** The only card that lets a foreseen one fill the slot that it was promised for (IXCARD-15). */
function companions(t: Table, faction: FactionId, { element, value }: Foreseen): CardId[] {
  if (!value || !isCard(value) || (element !== 'weapon' && element !== 'defense') || fitsSlot(value, element))
    return [];
  const fitting = without(t.of(faction).hand, [value]).filter((card) => fitsSlot(value, element, card));
  return fitting.length === 1 ? fitting : [];
}

function cardsInBattle(t: Table, side: Side): CardId[] {
  const { faction, plan, command } = side;
  if (plan) return planCards(plan);
  const named = foresights(side).flatMap(({ value }) => foreseenCards(t, faction, value));
  const needed = foresights(side).flatMap((each) => companions(t, faction, each));
  const promised = [...named, ...without(needed, named)];
  const obeying = command?.play ? t.of(faction).hand.filter((card) => isNamed(command, card, CARDS[card].type)) : [];
  return obeying.length === 1 ? [...promised, ...without(obeying, promised)] : promised;
}

/** The commitments that everyone has seen. */
export function openlyCommitted(t: Table, faction: FactionId): CardId[] {
  const cards = t.state.declared.filter((each) => each.by === faction).map((each) => each.card);
  const offer = t.state.shipping?.go?.karamaOffer;
  if (offer?.by === faction) cards.push(offer.card);
  const side = undecidedSide(t, faction);
  return side && t.state.battle?.revealed ? [...cards, ...cardsInBattle(t, side)] : cards;
}

export function committedCards(t: Table, faction: FactionId): CardId[] {
  const cards = openlyCommitted(t, faction);
  const consigned = t.state.auction?.lot?.consigned;
  if (consigned?.source === 'hand' && consigned.seller === faction) cards.push(consigned.card);
  const bid = standingBid(t, faction);
  if (bid?.karama && isBeyondMeans(bid)) cards.push(bid.karama);
  const side = undecidedSide(t, faction);
  return side && !t.state.battle?.revealed ? [...cards, ...cardsInBattle(t, side)] : cards;
}

export function freeCards(t: Table, faction: FactionId): CardId[] {
  return without(t.of(faction).hand, committedCards(t, faction));
}

export function canPlay(t: Table, faction: FactionId, card: CardId): boolean {
  return t.of(faction).hand.includes(card) && freeCards(t, faction).includes(card);
}
