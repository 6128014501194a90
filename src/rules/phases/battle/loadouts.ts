import { legalDials } from '../../battle/dial';
import { fitsSlot } from '../../battle/resolve';
import { type CardId, CARDS } from '../../cards/catalog';
import type { LeaderId } from '../../ids';
import { armyOf, currentBattle } from '../../table/armies';
import { availableLeaders } from '../../table/leaders';
import { distinct, without } from '../../table/lists';
import type { Side } from '../../table/state';
import type { Table } from '../../table/table';

export const NONE = 'none';
export const HERO = 'cheap-hero';

/** The leader and cards of a plan, as the ids of the options that choose them. */
export interface Loadout {
  leader: string;
  weapon: CardId | typeof NONE;
  defense: CardId | typeof NONE;
}

export type Dial = ReturnType<typeof legalDials>[number];

function playable(t: Table, { faction, command }: Side): CardId[] {
  return t.of(faction).hand.filter((card) => !command || command.play || !command.cards.includes(card));
}

export function heroIn(t: Table, side: Side): CardId | undefined {
  return playable(t, side)
    .sort()
    .find((card) => CARDS[card].type === 'leader');
}

function fitting(cards: readonly CardId[], slot: 'weapon' | 'defense'): (CardId | typeof NONE)[] {
  return [NONE, ...distinct(cards).filter((card) => fitsSlot(card, slot))];
}

/** Every legal leader and pair of cards under the side's command (BATTLE-7 to BATTLE-12, BG-8), before any foresight. */
export function loadouts(
  t: Table,
  side: Side,
  leaders: readonly LeaderId[] = availableLeaders(t, side.faction, currentBattle(t).area),
): Loadout[] {
  const cards = playable(t, side);
  const leads = heroIn(t, side) ? [...leaders, HERO] : leaders;
  if (leads.length === 0) return [{ leader: NONE, weapon: NONE, defense: NONE }];
  const pairs = fitting(cards, 'weapon').flatMap((weapon) =>
    fitting(without(cards, [weapon as CardId]), 'defense').map((defense) => ({ weapon, defense })),
  );
  const all = leads.flatMap((leader) => pairs.map(({ weapon, defense }): Loadout => ({ leader, weapon, defense })));
  const { command } = side;
  const obeying = command?.play
    ? all.filter((each) => Object.values(each).some((id) => command.cards.includes(id as CardId)))
    : [];
  return obeying.length > 0 ? obeying : all;
}

export function dials(t: Table, side: Side): Dial[] {
  return legalDials(armyOf(t, side).troops, t.of(side.faction).spice);
}

/** What is left of the legal plans once the foreseen element is fixed (ATR-6). */
export function plansLeft(t: Table, side: Side, leaders?: readonly LeaderId[]): { loadouts: Loadout[]; dials: Dial[] } {
  const { element, value } = side.foreseen ?? {};
  const all = { loadouts: loadouts(t, side, leaders), dials: dials(t, side) };
  if (!element || !value) return all;
  if (element === 'dial') return { ...all, dials: all.dials.filter((each) => String(each.dial) === value) };
  return { ...all, loadouts: all.loadouts.filter((each) => each[element] === value) };
}

export function hasPlan(t: Table, side: Side, leaders?: readonly LeaderId[]): boolean {
  const left = plansLeft(t, side, leaders);
  return left.loadouts.length > 0 && left.dials.length > 0;
}
