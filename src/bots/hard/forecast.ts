// The odds of a battle that has not begun, from a model fitted to real ones by `scripts/fit-battles.ts`.
import { type FactionId, leader, size } from '../../rules/reference';
import { chanceHolds, isOfKind, traitorRisk } from '../heuristics/beliefs';
import { bestOf, type Mind, remembered } from '../heuristics/mind';
import { type Army, facing, type Forecast, highestDial } from '../heuristics/odds';
import fitted from './fitted.json';

export type Traits = Record<keyof typeof fitted.chance, number>;
/** What depends only on who fights whom. */
type Matchup = Omit<Traits, 'lead' | 'ratio' | 'forces' | 'constant'>;

const KINDS = {
  projectile: isOfKind('weapon', 'projectile'),
  poison: isOfKind('weapon', 'poison'),
  lasgun: isOfKind('weapon', 'lasgun'),
  shield: isOfKind('defense', 'projectile'),
  snooper: isOfKind('defense', 'poison'),
};

const armsOf = remembered((mind, id: FactionId) => {
  const led = Number(mind.leadersOf(id).length > 0);
  const chance = (kind: keyof typeof KINDS): number => led * chanceHolds(mind, id, KINDS[kind]);
  return {
    projectile: chance('projectile'),
    poison: chance('poison'),
    lasgun: chance('lasgun'),
    shield: chance('shield'),
    snooper: chance('snooper'),
  };
});

/** One side's half of a matchup. */
function edges(mind: Mind, id: FactionId, enemy: FactionId): Matchup {
  const best = (of: FactionId): ReturnType<typeof leader> | undefined =>
    bestOf(
      mind.leadersOf(of).map((each) => leader(each.id)),
      (each) => each.strength,
    );
  const [champion, rival] = [best(id), best(enemy)?.strength ?? 0];
  const mirrors = mind.leadersOf(id).some((each) => leader(each.id).mirrors);
  const [own, theirs] = [armsOf(mind, id), armsOf(mind, enemy)];
  const armed = 1 - (1 - own.projectile) * (1 - own.poison) * (1 - own.lasgun);
  const sure =
    1 - (1 - own.projectile * (1 - theirs.shield)) * (1 - own.poison * (1 - theirs.snooper)) * (1 - own.lasgun);
  const side = mind.sideOf(id);
  return {
    leader: Math.max(champion?.strength ?? 0, mirrors ? rival : 0),
    sureKill: sure * rival,
    guessedKill: (armed - sure) * rival,
    voice: Number(side.includes('bene-gesserit')),
    prescience: Number(side.includes('atreides')),
    traitor: champion ? -traitorRisk(mind, champion.id, enemy) : 0,
    first: Number(mind.view.order.indexOf(id) < mind.view.order.indexOf(enemy)),
    self: Number(id === mind.seat),
  };
}

function matchupOf(mind: Mind, id: FactionId, enemy: FactionId): Matchup {
  const [own, theirs] = [edges(mind, id, enemy), edges(mind, enemy, id)];
  for (const key of Object.keys(own) as (keyof Matchup)[]) own[key] -= theirs[key];
  return own;
}

function strengthOf(mind: Mind, army: Army, enemy: Army): number {
  return highestDial(mind, facing(army, enemy.faction)) + (army.bonus ?? 0);
}

/** Keeps the ratio of two small dials from saying too much. */
const CUSHION = 2;

/** All that the model reads. But for the constant, each changes sign when the sides change places. */
export function traitsOf(mind: Mind, army: Army, enemy: Army): Traits {
  const [own, theirs] = [strengthOf(mind, army, enemy), strengthOf(mind, enemy, army)];
  return {
    ...matchupOf(mind, army.faction, enemy.faction),
    lead: own - theirs,
    ratio: Math.log((own + CUSHION) / (theirs + CUSHION)),
    forces: size(army.forces) - size(enemy.forces),
    constant: 1,
  };
}

export function sigmoid(sum: number): number {
  return 1 / (1 + Math.exp(-sum));
}

/** The same sums as over `traitsOf`, with each matchup's part worked out once. */
export function fittedForecaster(mind: Mind): (army: Army, enemy: Army) => Forecast {
  const { chance, effort } = fitted;
  const { order } = mind.view;
  const bases: [chance: number, effort: number][] = [];
  const baseOf = (id: FactionId, enemy: FactionId): [number, number] => {
    const traits = Object.entries(matchupOf(mind, id, enemy)) as [keyof Matchup, number][];
    const sum = (weights: Traits): number => traits.reduce((all, [key, x]) => all + weights[key] * x, weights.constant);
    return [sum(chance), sum(effort)];
  };
  return (army, enemy) => {
    const pair = order.indexOf(army.faction) * order.length + order.indexOf(enemy.faction);
    const base = (bases[pair] ??= baseOf(army.faction, enemy.faction));
    const [own, theirs] = [strengthOf(mind, army, enemy), strengthOf(mind, enemy, army)];
    const ratio = Math.log((own + CUSHION) / (theirs + CUSHION));
    const forces = size(army.forces) - size(enemy.forces);
    return {
      chance: sigmoid(base[0] + chance.lead * (own - theirs) + chance.ratio * ratio + chance.forces * forces),
      effort: sigmoid(base[1] + effort.lead * (own - theirs) + effort.ratio * ratio + effort.forces * forces),
    };
  };
}
