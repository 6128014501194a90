// A beginner: it knows what the game is about, and makes the mistakes of a first evening.
import { type Plan, size } from '../rules/reference';
import type { Policy } from './heuristics/answering';
import type { Fight } from './heuristics/fight';
import { type Mind, sumOf } from './heuristics/mind';
import { EMPTY_PLAN, leadersFor } from './heuristics/opponent';
import type { Style } from './heuristics/style';
import { WEIGHTS } from './heuristics/weights';

/** Even a beginner sits up when somebody is about to win (PIT-37). */
function isAlarmed(mind: Mind): boolean {
  return mind.enemies.some(({ id }) => mind.shortOfVictory(id) <= 1);
}

/** Lets a chance go by, this often. */
function overlooks(probability: number): Policy {
  return (mind, prompt) => (!isAlarmed(mind) && mind.chance(probability) ? prompt.fallback : undefined);
}

/** It makes one guess at the other plan, and forgets that cards could be in it. */
function oneGuess(mind: Mind, { enemy, area }: Fight): Plan[] {
  const leaders = leadersFor(mind, enemy, area);
  const forces = sumOf(enemy.troops, (troop) => troop.count);
  return [{ ...EMPTY_PLAN, leader: leaders[mind.draw(leaders.length || 1)] ?? null, dial: mind.draw(forces + 1) }];
}

/** It takes what is free, and seldom thinks of paying for more. */
const revive: Policy = (mind, prompt) =>
  size(mind.me.reserves) > 0 && mind.leadersOf(mind.seat).length > 1 ? prompt.fallback : undefined;

export const EASY: Style = {
  weights: {
    ...WEIGHTS,
    // Auctions are fun, and it keeps nothing back for the rest of the turn.
    shipmentReserve: 0,
    battleReserve: 0,
    bidShare: 1.4,
    worthless: 0,
    // It picks fights at poor odds, and expects nobody to pick one with it.
    boldOdds: 0.4,
    spread: 4,
    relief: 0,
    attackChance: 0.05,
    thinGarrison: 0.15,
    // It is glad of any ally.
    tolerance: Infinity,
    // It ships without a thought for the move that follows, or for worms and traitors.
    landing: 1,
    wormChance: 0,
    traitorFear: 0,
  },
  policies: { react: overlooks(0.7), move: overlooks(0.25), revive },
  likelyPlans: oneGuess,
};
