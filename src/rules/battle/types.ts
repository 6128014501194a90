import type { CardId } from '../cards/catalog';
import type { FactionId, LeaderId } from '../ids';

export const ROLES = ['aggressor', 'defender'] as const;
export type Role = (typeof ROLES)[number];

export function opposite(role: Role): Role {
  return role === 'aggressor' ? 'defender' : 'aggressor';
}

/** The forces of one type in an army, with the strength that each has in this battle. */
export interface Troop {
  type: 'normal' | 'elite';
  count: number;
  strength: number;
  /** It gives only half its strength unless 1 spice supports it. */
  needsSupport: boolean;
  /** Exactly so many of them are on every dial. They belong to another faction than the army's other troops. */
  share?: Share;
}

/** One owner's fixed part in the dial of a joint army (ECAZ-41). */
export interface Share {
  owner: FactionId;
  count: number;
}

/** Goes into battle beside a leader, adds to its strength and keeps it from turning traitor. */
export interface Escort {
  id: string;
  name: string;
  bonus: number;
}

export interface Plan {
  leader: LeaderId | null;
  /** The Cheap Hero that stands in for a leader. */
  hero: CardId | null;
  escort: Escort | null;
  weapon: CardId | null;
  defense: CardId | null;
  /** Set after the reveal, for a weapon that its player may leave unused (IXCARD-9). */
  usesWeapon?: boolean;
  /** Set after the reveal, for a weapon that acts as a copy of the opposing one (RCARD-16). */
  copiedWeapon?: CardId;
  /** The defense that one of its cards acts as (SKILL-50). */
  copiedDefense?: CardId;
  /** The card that does so. */
  copiedWith?: CardId;
  /** The card in the weapon slot is only carried, and has no effect of its own (SKILL-65). */
  carriesWeapon?: true;
  /** Set after the reveal. It adds the gap between the leaders, and can take no late defense (ECAZ-64). */
  addsGap?: true;
  dial: number;
  spice: number;
  /** Spice of its player's own, beyond the support, that buys strength for the leader (SKILL-48). */
  stake?: number;
  /** How many forces the dial stands for, once its player has had to say (RCARD-44, ECARD-12). */
  pieces?: number;
}

/** What the outcome and the log call a power, and the rule behind it. */
export interface Source {
  name: string;
  rule: string;
}

export interface Item extends Source {
  amount: number;
}

export interface Bonus extends Item {
  /** It counts only if the plan's leader survives, and leaders count (SKILL-16, SKILL-17). */
  needsLeader?: boolean;
  /** It goes to the opponent's total. */
  forOpponent?: boolean;
}

/** Spice from the bank. Nobody is paid when both leaders are traitors. */
export interface Payout extends Item {
  needsWin?: boolean;
}

/** A defense that a power adds to the plan's own. */
export interface Guard extends Source {
  card: CardId;
}

/** What powers add to one side of a battle. */
export interface Effects {
  bonuses: Bonus[];
  payouts: Payout[];
  winsTies: Source | null;
  /** The most of its support that the bank pays. */
  subsidy: Item | null;
  guards: Guard[];
  /** Played cards that are discarded whatever the result. */
  spent: CardId[];
  /** Played cards that a winner may keep, whatever they say. */
  reusable: CardId[];
}

export interface Combatant {
  troops: Troop[];
  plan: Plan;
  callsTraitor: boolean;
  effects?: Effects;
}

/** How many forces of each type. */
export type Losses = Record<Troop['type'], number>;

export interface SideOutcome {
  /** What the leader or Cheap Hero died of. */
  killedBy: 'weapon' | 'traitor' | 'explosion' | null;
  /** The weapon that killed it. */
  killedWith: CardId | null;
  /** The power that saved it, and from what. */
  savedBy?: Source & { weapon: CardId };
  /** What the leader and its escort added. */
  leaderStrength: number;
  /** All else that was added to the dial. */
  bonuses: Item[];
  /** Under a weapon that counts undialed forces, their number. */
  total: number;
  /** The sets of forces that it may lose. Only a winner can have more than one. */
  losses: Losses[];
  /** All of its support, whoever pays it. */
  spicePaid: number;
  /** The part of that which the bank pays. */
  subsidy?: Item;
  /** For dead leaders. */
  spiceGained: number;
  payouts: Item[];
  discards: CardId[];
  mayKeep: CardId[];
  /** The cards that it could keep after a win on totals. */
  keepable: CardId[];
}

export interface Outcome extends Record<Role, SideOutcome> {
  winner: Role | null;
  decidedBy: 'totals' | 'tie' | 'traitor' | 'double-traitor' | 'explosion';
  /** The power that won a tie, if the aggressor's right did not decide it. */
  tieWonBy?: Source;
}
