// The numbers that `npm run tune` fits to self-play. But for the odds, each group is the coefficients of a linear sum.
import type { FactionId } from '../../rules/reference';
import fitted from './model.json';

/** The odds of winning a battle: see `bouts.ts`. */
export const ODDS = [
  'point',
  'busy',
  'upset',
  'kill',
  'blindKill',
  'sureKill',
  'voice',
  'enemyVoice',
  'prescience',
  'karama',
  'leader',
  'understudy',
  'escort',
  'falseLeader',
  'falseUnderstudy',
] as const;
/** What a battle uses up, from 0 to 1: see `wear`. */
export const WEAR = ['base', 'chance', 'doubt', 'pressure', 'few', 'stronghold'] as const;
/** What a side has between turns, as the log of its odds to win the game: see `meansWorth`, `kitWorth` and `sideWorth`. */
export const WORTHS = [
  'held',
  'oneShort',
  'allied',
  'heir',
  'city',
  'garrisons',
  'inside',
  'outside',
  'poised',
  'advisors',
  'reserves',
  'spice',
  'wealth',
  'ready',
  'backed',
  'tokens',
  'bestLeader',
  'leaders',
  'weapon',
  'weapons',
  'defense',
  'defenses',
  'lasgun',
  'karama',
  'worthless',
] as const;

export type OddsModel = Record<(typeof ODDS)[number], number>;
export type WearModel = Record<(typeof WEAR)[number], number>;
export type Worths = Record<(typeof WORTHS)[number] | FactionId, number>;

export interface Model {
  odds: OddsModel;
  /** The chance that a winner has no force left, the part that it loses otherwise, and the part of its spice that a side spends. */
  wipeout: WearModel;
  losses: WearModel;
  support: WearModel;
  worths: Worths;
  /** Added to `worths` as the end comes near. */
  lateWorths: Worths;
  /** Added for the side that wins by default, which needs to block more than to hold. */
  heirWorths: Worths;
}

export const MODEL: Model = fitted;

/** 1 with one turn still to play, and less with each further one. */
export function lateness(turnsLeft: number): number {
  return 0.7 ** Math.max(0, turnsLeft - 1);
}

export function worthsWith({ worths, lateWorths, heirWorths }: Model, turnsLeft: number, isHeir: boolean): Worths {
  const blend = { ...worths };
  for (const key of Object.keys(blend) as (keyof Worths)[])
    blend[key] += lateness(turnsLeft) * lateWorths[key] + (isHeir ? heirWorths[key] : 0);
  return blend;
}
