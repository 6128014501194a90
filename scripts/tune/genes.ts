// What is tuned. One weight alone changes too few games to be measured, so those that act together move together.
import type { Draw } from '../../src/engine';
import { WEIGHTS, type Weights } from '../../src/bots/heuristics/weights';

type Weight = keyof Weights;

const TRAITS = {
  ground: ['stronghold', 'lateStronghold'],
  cities: ['city'],
  garrisons: ['thinGarrison', 'attackChance', 'exposureLoss'],
  poise: ['poise'],
  reserves: ['reserveReadiness', 'firstReserves'],
  forces: ['force'],
  spice: ['spice', 'spiceTo24', 'spiceTo12', 'spiceTo5'],
  harvests: ['harvestBonus', 'nextHarvest', 'battleHarvest'],
  arms: ['firstArm', 'otherArm', 'spareArm'],
  karama: ['karama'],
  leaders: ['leader', 'leaderStrength'],
  bids: ['bidShare'],
  savings: ['shipmentReserve', 'battleReserve'],
  revivals: ['revivalReserve'],
  caution: ['battleRisk', 'boldOdds'],
  attrition: ['attrition', 'relief'],
  kills: ['kill', 'slain'],
  survivors: ['survivors'],
  stakes: ['clearing', 'holding'],
  eagerness: ['eagerness', 'lastEagerness'],
  dread: ['dread'],
  nearness: ['oneShort'],
  blockers: ['unblocked'],
  grabs: ['grab', 'secondGrab'],
  loyalty: ['loyalty'],
  allyGround: ['allyStronghold', 'allyVictory'],
  allyKit: ['allyLeader', 'allyCard'],
  allyDefault: ['allyDefault'],
} satisfies Record<string, Weight[]>;

export type Gene = keyof typeof TRAITS;
export const GENES = Object.keys(TRAITS) as Gene[];
/** For each of `GENES`, its steps from `STARTING`. */
export type Steps = readonly number[];

/** Those that stay between 0 and 1. Any other may be multiplied by anything. */
const CHANCES = 'thinGarrison attackChance exposureLoss boldOdds attrition unblocked grab secondGrab'.split(' ');
/** In the logarithm of an amount, and in the log-odds of a chance. */
const STEP = { amount: 0.45, chance: 0.7 };

/** The strategy that `medium` lacks. */
const SWITCHED_ON = {
  lastGround: 0.25,
  lastDread: 0.25,
  heirDread: 2,
  heirEagerness: 0.4,
  foresight: 1,
  loneEagerness: 1.4,
  countsBlockers: 0.5,
  tolerance: 1.5,
  allyHeir: 20,
  allyCard: 0.7,
  allyVictory: 8,
};
export const STARTING: Weights = { ...WEIGHTS, ...SWITCHED_ON };

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

function stepped(weight: Weight, steps: number): number {
  if (!CHANCES.includes(weight)) return STARTING[weight] * Math.exp(STEP.amount * steps);
  return 1 / (1 + (1 / STARTING[weight] - 1) * Math.exp(-STEP.chance * steps));
}

/** All the weights that are not `medium`'s. */
export function weightsAt(steps: Steps): Partial<Weights> {
  const moved = GENES.flatMap((gene, at) =>
    TRAITS[gene].map((weight) => [weight, rounded(stepped(weight, steps[at]))]),
  );
  return { ...SWITCHED_ON, ...Object.fromEntries(moved) };
}

/** Each gene a step up or down. With the same draws, the other `sign` gives the mirror image. */
export function mutated(centre: Steps, draw: Draw, sign: 1 | -1): Steps {
  return centre.map((steps) => rounded(steps + sign * (2 * draw(2) - 1)));
}
