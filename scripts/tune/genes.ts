// The weights that are tuned, each on a scale where one step is a noticeable change and any value is sensible.
import type { Draw } from '../../src/engine';
import { WEIGHTS, type Weights } from '../../src/bots/heuristics/weights';

export type Genes = Partial<Record<keyof Weights, number>>;

/** Those that may be multiplied by anything. */
const AMOUNTS = `victory force elite spice spiceTo24 spiceTo12 spiceTo5 leader leaderStrength firstArm otherArm spareArm
  worthless karama specialCards stronghold lateStronghold city lastSietch shipmentReserve battleReserve bidShare
  bidWealth revivalReserve reserveReadiness firstReserves poise usualAttack kill battleRisk relief spread harvestBonus
  nextHarvest pledge oneShort lastEagerness eagerness dread lastDread heirDread heirEagerness loneEagerness lastGround
  lastTurnThrift clearing holding slain survivors supportElsewhere battleHarvest loyalty allyStronghold allyLeader
  allyCard allyDefault allyHeir`.split(/\s+/);
/** Those that stay between 0 and 1. */
const CHANCES =
  `thinGarrison attackChance exposureLoss boldOdds attrition landing unblocked countsBlockers grab secondGrab
  otherBattle`.split(/\s+/);

export const GENES = [...AMOUNTS, ...CHANCES] as (keyof Weights)[];

/** Where tuning starts: `medium`'s weights, with the strategy that it lacks switched on. */
export const STARTING: Weights = {
  ...WEIGHTS,
  lastGround: 0.25,
  lastDread: 0.25,
  heirDread: 2,
  heirEagerness: 0.4,
  loneEagerness: 1.4,
  countsBlockers: 0.5,
  allyHeir: 14,
  allyCard: 0.7,
};

const STEP = { amount: 0.4, chance: 0.7 };

/** A weight, so many steps from where it was. */
export function stepped(gene: keyof Weights, weight: number, steps: number): number {
  if (!CHANCES.includes(gene)) return weight * Math.exp(STEP.amount * steps);
  return 1 / (1 + (1 / weight - 1) * Math.exp(-STEP.chance * steps));
}

export function stepsBetween(gene: keyof Weights, from: number, to: number): number {
  if (!CHANCES.includes(gene)) return Math.log(to / from) / STEP.amount;
  return Math.log((1 / from - 1) / (1 / to - 1)) / STEP.chance;
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** Each weight moved by up to a step and a half. With the same draws, the other `sign` gives the mirror image. */
export function mutated(centre: Weights, draw: Draw, sign: 1 | -1): Genes {
  const moved = GENES.map((gene) => [gene, rounded(stepped(gene, centre[gene], (sign * (draw(31) - 15)) / 10))]);
  return Object.fromEntries(moved);
}
