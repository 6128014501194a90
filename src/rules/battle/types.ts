import type { CardId } from '../cards/catalog';
import type { LeaderId } from '../ids';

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
  dial: number;
  spice: number;
}

export interface Combatant {
  troops: Troop[];
  plan: Plan;
  callsTraitor: boolean;
}

/** How many forces of each type. */
export type Losses = Record<Troop['type'], number>;

export interface SideOutcome {
  /** What the leader or Cheap Hero died of. */
  killedBy: 'weapon' | 'traitor' | 'explosion' | null;
  /** What the leader and its escort added. */
  leaderStrength: number;
  total: number;
  /** The sets of forces that it may lose. Only a winner can have more than one. */
  losses: Losses[];
  spicePaid: number;
  spiceGained: number;
  discards: CardId[];
  mayKeep: CardId[];
}

export interface Outcome extends Record<Role, SideOutcome> {
  winner: Role | null;
  decidedBy: 'totals' | 'tie' | 'traitor' | 'double-traitor' | 'explosion';
}
