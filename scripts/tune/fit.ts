// Fits the model that `brutal` searches with.
import { boutOf, chanceIn } from '../../src/bots/brutal/bouts';
import {
  type Model,
  MODEL,
  ODDS,
  type OddsModel,
  WEAR,
  type WearModel,
  type Worths,
} from '../../src/bots/brutal/model';
import { sumOf } from '../../src/bots/heuristics/mind';
import type { FactionId } from '../../src/rules';
import { type Fought, named, type Standing, type Wear, wornIn, WORTH_KEYS } from './examples';
import { rounded } from './genes';
import { type Fortunes, LUCK_REMOVED } from './luck';
import { chances, type Contest, improved, leastSquares, likelier } from './regression';

/** How much of a position's target is the later course of the game, the rest being the value of the next position. */
const LAMBDA = 0.6;
const NEWTON_STEPS = { odds: 4, worths: 8 };
/** What the worths are taken to be before any game. */
const PRIOR: Partial<Worths> = {
  held: 0.08,
  oneShort: 0.05,
  city: 0.06,
  garrisons: 0.15,
  inside: 0.14,
  outside: 0.09,
  poised: 0.04,
  advisors: 0.12,
  reserves: 0.1,
  spice: 0.12,
  wealth: 0.15,
  ready: 0.12,
  backed: 0.1,
  tokens: 0.08,
  bestLeader: 0.15,
  leaders: 0.15,
  weapon: 0.12,
  weapons: 0.05,
  defense: 0.12,
  defenses: 0.05,
  lasgun: 0.1,
  karama: 0.08,
  worthless: -0.02,
};
/** How hard a worth is pulled towards that. The heir's default and a pair's strength are large, and need no pull. */
const RIDGE = { usual: 40, added: 60, free: 0.5 };

export interface Course extends Fortunes {
  standings: Standing[];
}

/** Each position, with the shares that what followed it gives its sides. */
function contestsOf({ standings, luck, final }: Course, coefficients: readonly number[], lambda: number): Contest[] {
  const ahead = new Map(final);
  const add = (id: FactionId, kept: number, more: number): unknown => ahead.set(id, kept * (ahead.get(id) ?? 0) + more);
  return [...standings.entries()].toReversed().map(([turn, { sides, features }]) => {
    for (const [id, swing] of luck[turn]) add(id, 1, -LUCK_REMOVED * swing);
    const shares = sides.map((side) => sumOf(side, (id) => ahead.get(id) ?? 0));
    chances(coefficients, features).forEach((chance, at) => {
      for (const id of sides[at]) add(id, lambda, ((1 - lambda) * chance) / sides[at].length);
    });
    return { features, shares };
  });
}

function fitWorths(courses: readonly Course[]): Pick<Model, 'worths' | 'lateWorths' | 'heirWorths'> {
  const ridges = [RIDGE.usual, RIDGE.added, RIDGE.added].flatMap((ridge) =>
    WORTH_KEYS.map((key) => (key === 'heir' || key === 'allied' ? RIDGE.free : ridge)),
  );
  const priors = WORTH_KEYS.map((key) => PRIOR[key] ?? 0);
  let fitted = ridges.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS.worths; step++) {
    const contests = courses.flatMap((course) => contestsOf(course, fitted, step < 3 ? 1 : LAMBDA));
    fitted = improved(fitted, contests, ridges, priors);
  }
  const group = (at: number): Worths => named(WORTH_KEYS, fitted.slice(at * WORTH_KEYS.length).map(rounded));
  return { worths: group(0), lateWorths: group(1), heirWorths: group(2) };
}

/** The aggressor's. */
function chanceOf(odds: OddsModel, { fighters, sides: [{ dial, against }], busier }: Fought): number {
  return chanceIn(odds, boutOf(odds, ...fighters), dial - against, busier);
}

/** The odds are not linear, so their fit starts from the last one. */
function fitOdds(battles: readonly Fought[]): OddsModel {
  const outcomes = battles.map(({ won }) => won);
  const forecast = (values: readonly number[]): number[] => {
    const odds = named(ODDS, values);
    return battles.map((each) => chanceOf(odds, each));
  };
  let fitted = ODDS.map((key) => MODEL.odds[key]);
  for (let step = 0; step < NEWTON_STEPS.odds; step++) fitted = likelier(fitted, forecast, outcomes);
  return named(ODDS, fitted.map(rounded));
}

function fitBattles(battles: readonly Fought[]): Pick<Model, 'odds' | Wear> {
  const odds = fitOdds(battles);
  const fit = (kind: Wear): WearModel => {
    const examples = battles.flatMap((each) => wornIn(each, kind, chanceOf(odds, each)));
    return named(
      WEAR,
      leastSquares(
        examples,
        WEAR.map(() => 1),
      ).map(rounded),
    );
  };
  return {
    odds,
    wipeout: fit('wipeout'),
    losses: fit('losses'),
    support: fit('support'),
  };
}

export function fitModel(courses: readonly Course[], battles: readonly Fought[]): Model {
  return { ...fitBattles(battles), ...fitWorths(courses) };
}
