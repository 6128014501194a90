import type { Effects, Plan } from '../../battle/types';
import { defenseUsed, hasHarm, mirrored, weaponPlayed, worthlessCards } from '../../battle/weapons';
import type { AreaId } from '../../board/location';
import type { FactionId } from '../../ids';
import { say } from '../../text';

export interface StrongholdCardInfo {
  name: string;
  /** Where it works. */
  area: AreaId;
  text: string;
  rule: string;
}

const CATALOG = {
  arrakeen: {
    name: 'Arrakeen',
    area: 'arrakeen',
    text: 'The bank pays the first 2 spice of your support.',
    rule: 'HOLD-9',
  },
  carthag: {
    name: 'Carthag',
    area: 'carthag',
    text: 'If you play no poison weapon, your projectile defense is also a Snooper.',
    rule: 'HOLD-11',
  },
  'habbanya-sietch': { name: 'Habbanya Sietch', area: 'habbanya-sietch', text: 'You win a tie.', rule: 'HOLD-14' },
  'sietch-tabr': {
    name: 'Sietch Tabr',
    area: 'sietch-tabr',
    text: "If you win, the bank pays you your opponent's dial in spice.",
    rule: 'HOLD-15',
  },
  'tueks-sietch': {
    name: "Tuek's Sietch",
    area: 'tueks-sietch',
    text: 'Win or lose, the bank pays you 2 spice for each Worthless card that you play.',
    rule: 'HOLD-17',
  },
  'hidden-mobile-stronghold': {
    name: 'Hidden Mobile Stronghold',
    area: 'mobile-stronghold:hidden-mobile-stronghold',
    text: 'You have the benefit of one other Stronghold Card that you hold.',
    rule: 'HOLD-19',
  },
} satisfies Record<string, StrongholdCardInfo>;

export type StrongholdCardId = keyof typeof CATALOG;
export const STRONGHOLD_CARDS: Record<StrongholdCardId, StrongholdCardInfo> = CATALOG;
export const STRONGHOLD_CARD_IDS = Object.keys(STRONGHOLD_CARDS) as StrongholdCardId[];

/** The card whose benefit a side has in the present battle. */
export interface Edge {
  faction: FactionId;
  card: StrongholdCardId;
}

const FREE_SUPPORT = 2;
const SPICE_PER_WORTHLESS = 2;

export function strongholdCardName(id: StrongholdCardId): string {
  return say.power('stronghold', id, `the ${STRONGHOLD_CARDS[id].name} card`);
}

function sourceOf(id: StrongholdCardId): { name: string; rule: string } {
  return { name: `the ${STRONGHOLD_CARDS[id].name} card`, rule: STRONGHOLD_CARDS[id].rule };
}

export function strongholdSubsidy(id: StrongholdCardId): Effects['subsidy'] {
  return id === 'arrakeen' ? { ...sourceOf(id), amount: FREE_SUPPORT } : null;
}

/** What a card adds to its holder's side, from public facts alone. */
export function strongholdEffects(id: StrongholdCardId, plan: Plan, opposing: Plan): Partial<Effects> {
  const source = sourceOf(id);
  switch (id) {
    case 'carthag': {
      const poisons = hasHarm(weaponPlayed(mirrored(plan, opposing)), 'poison');
      return { guards: !poisons && hasHarm(defenseUsed(plan), 'projectile') ? [{ ...source, card: 'snooper' }] : [] };
    }
    case 'habbanya-sietch':
      return { winsTies: source };
    case 'sietch-tabr':
      return { payouts: [{ ...source, amount: Math.floor(opposing.dial), needsWin: true }] };
    case 'tueks-sietch':
      return { payouts: [{ ...source, amount: SPICE_PER_WORTHLESS * worthlessCards(plan).length }] };
    default:
      return { subsidy: strongholdSubsidy(id) };
  }
}
