import { legalDials } from '../../battle/dial';
import { cardPairs, fitsSlot, isNamed, SLOTS } from '../../battle/slots';
import { type CardId, CARDS, isCard, type Slot } from '../../cards/catalog';
import type { LeaderId } from '../../ids';
import { armyOf, currentBattle, foresights } from '../../table/armies';
import type { Liberties } from '../../table/battle-hooks';
import { availableLeaders } from '../../table/leaders';
import { supportMeans } from '../../table/ledger';
import { distinct, without } from '../../table/lists';
import type { Command, Side } from '../../table/state';
import type { Table } from '../../table/table';

export const NONE = 'none';
export const HERO = 'cheap-hero';

/** The leader and cards of a plan, as the ids of the options that choose them. */
export interface Loadout {
  leader: string;
  weapon: CardId | typeof NONE;
  defense: CardId | typeof NONE;
  /** The weapon slot's card is only carried. */
  carried?: true;
}

export type Dial = ReturnType<typeof legalDials>[number];

function forbids({ command }: Side, card: CardId | null, place: string): boolean {
  return command !== null && !command.play && isNamed(command, card, place);
}

export function heroIn(t: Table, side: Side): CardId | undefined {
  return t
    .of(side.faction)
    .hand.toSorted()
    .find((card) => CARDS[card].type === 'leader' && !forbids(side, card, 'leader'));
}

/** The loadouts that obey an order to play, or all if no card can be forced in its usual role (BG-8, IXCARD-14). */
function obeying(all: Loadout[], command: Command): Loadout[] {
  const named = (loadout: Loadout): CardId[] =>
    Object.entries(loadout).flatMap(([place, id]) => (isNamed(command, id as CardId, place) ? [id as CardId] : []));
  const forced = all.some((each) => named(each).some((card) => isNamed(command, card, CARDS[card].type)));
  return forced ? all.filter((each) => named(each).length > 0) : all;
}

export function libertiesOf(t: Table, leader: string): Liberties {
  return t.query('liberties', { leader }, { carries: [], mostStake: 0 });
}

/** A carried card is no weapon, so no command speaks of it and no defense can lean on it (SKILL-66). */
function carrying(t: Table, side: Side, leader: string, playable: readonly CardId[]): Loadout[] {
  const { carries } = libertiesOf(t, leader);
  return distinct(t.of(side.faction).hand)
    .filter((card) => carries.includes(card))
    .flatMap((weapon) => {
      const defenses = distinct(without(playable, [weapon])).filter(
        (card) => fitsSlot(card, 'defense') && !forbids(side, card, 'defense'),
      );
      return [null, ...defenses].map((defense): Loadout => ({
        leader,
        weapon,
        defense: defense ?? NONE,
        carried: true,
      }));
    });
}

/** Every legal leader and pair of cards under the side's command (BATTLE-7 to BATTLE-12, BG-8), before any foresight. */
export function loadouts(
  t: Table,
  side: Side,
  leaders: readonly LeaderId[] = availableLeaders(t, side.faction, currentBattle(t).area),
): Loadout[] {
  const willing = without(leaders, t.query('leadersHeldBack', { faction: side.faction }, []));
  const leads = heroIn(t, side) ? [...willing, HERO] : willing.length > 0 ? willing : leaders;
  if (leads.length === 0) return [{ leader: NONE, weapon: NONE, defense: NONE }];
  const unplayable = t.query('unplayableCards', { faction: side.faction, area: currentBattle(t).area }, []);
  const playable = t.of(side.faction).hand.filter((card) => !unplayable.includes(card));
  const pairs = cardPairs(playable).filter((pair) => !SLOTS.some((slot) => forbids(side, pair[slot], slot)));
  const all = leads.flatMap((leader) => [
    ...pairs.map(({ weapon, defense }): Loadout => ({ leader, weapon: weapon ?? NONE, defense: defense ?? NONE })),
    ...carrying(t, side, leader, playable),
  ]);
  return side.command?.play ? obeying(all, side.command) : all;
}

export function dials(t: Table, side: Side): Dial[] {
  return legalDials(armyOf(t, side).troops, supportMeans(t, side.faction));
}

/** What Prescience hears of an element. A card that is neither weapon nor defense goes unsaid (ECARD-3). */
export function toldAs(loadout: Loadout, element: 'leader' | Slot): string {
  const id = loadout[element];
  return isCard(id) && CARDS[id].tactic && !(element === 'weapon' && loadout.carried) ? NONE : id;
}

/** What is left of the legal plans once the foreseen element is fixed (ATR-6). */
export function plansLeft(t: Table, side: Side, leaders?: readonly LeaderId[]): { loadouts: Loadout[]; dials: Dial[] } {
  const left = { loadouts: loadouts(t, side, leaders), dials: dials(t, side) };
  for (const { element, value } of foresights(side)) {
    if (!value) continue;
    if (element === 'dial') left.dials = left.dials.filter((each) => String(each.dial) === value);
    else left.loadouts = left.loadouts.filter((each) => toldAs(each, element) === value);
  }
  return left;
}

export function hasPlan(t: Table, side: Side, leaders?: readonly LeaderId[]): boolean {
  const left = plansLeft(t, side, leaders);
  return left.loadouts.length > 0 && left.dials.length > 0;
}
