import { type FactionId, TECH_TOKEN_IDS } from '../../rules/reference';
import type { Mind } from './mind';
import { thrift } from './worth';

const INCOME_WORTH = 2.5;
export const SET_WORTH = 13;

export function tokensOf({ view }: Mind, id: FactionId): number {
  return view.pieces.techTokens?.filter(({ owner }) => owner === id).length ?? 0;
}

/** What hangs on the Tech Token that `winner` would take from `loser`: income, a set made or broken, or the game. */
export function tokenStake(mind: Mind, winner: FactionId, loser: FactionId): number {
  const [all, held] = [TECH_TOKEN_IDS.length, tokensOf(mind, loser)];
  if (held === 0) return 0;
  const income = INCOME_WORTH * thrift(mind);
  const completes = tokensOf(mind, winner) === all - 1;
  if (!completes && held < all) return income;
  const decisive = completes ? mind.shortOfVictory(winner) === 1 : mind.shortOfVictory(loser) === 0;
  return income + SET_WORTH + (decisive ? mind.weights.victory / 2 : 0);
}
