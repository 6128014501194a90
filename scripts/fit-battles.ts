// Plays `hard` against `medium`, and fits what `hard` expects of battles and of hidden cards to what really came.
// Usage: tsx scripts/fit-battles.ts [games] [seed]. It rewrites src/bots/hard/fitted.json.
import { writeFileSync } from 'node:fs';
import { HARD } from '../src/bots/hard';
import fitted from '../src/bots/hard/fitted.json';
import { sigmoid, type Traits, traitsOf } from '../src/bots/hard/forecast';
import { isUnwanted, unknownsOf } from '../src/bots/hard/hands';
import { type Fight, fightOf } from '../src/bots/heuristics/fight';
import { Mind, sumOf } from '../src/bots/heuristics/mind';
import { type Army, facing, highestDial, Odds } from '../src/bots/heuristics/odds';
import { pairingOf } from '../src/cli/arena/pairing';
import { playGame } from '../src/cli/simulate/play';
import type { Game } from '../src/rules';
import {
  type CardId,
  CARDS,
  type CardType,
  type FactionId,
  opposite,
  ROLES,
  SLOTS,
  wholeArmy,
  without,
} from '../src/rules/reference';

const [games = '300', seed = 'dev-fit'] = process.argv.slice(2);
const TABLE = {
  rules: 'advanced',
  players: 6,
  factions: 'classic',
  modules: 'none',
  options: {},
  windows: 'timed',
  seed,
} as const;
const KEYS = Object.keys(fitted.chance) as (keyof Traits)[];

interface Sample {
  traits: Traits;
  /** What `medium` would have said. */
  rough: number;
  highest: number;
  won: number;
  effort: number;
}

const samples: Sample[] = [];
/** For each kind of card, how many were in the unknown parts of hands, and how many were expected there. */
const cards = Object.fromEntries(Object.keys(fitted.cards).map((kind) => [kind, { held: 0, expected: 0 }]));

function countCards(mind: Mind, id: FactionId, hand: readonly CardId[]): void {
  const spurned: string[] = SLOTS.filter((slot) => mind.view.tracker.cards.hands[id]?.wentWithout?.[slot] === 0);
  const add = (type: CardType, key: 'held' | 'expected', amount: number): void => {
    const count = cards[spurned.includes(type) ? 'spurned' : isUnwanted(id, type) ? 'unwanted' : type];
    if (count) count[key] += amount;
  };
  for (const card of without(hand, mind.faction(id).knownCards)) add(CARDS[card].type, 'held', 1);
  for (const { cards: possible, weights } of unknownsOf(mind, id)) {
    const all = sumOf(weights, Number);
    possible.forEach((card, at) => add(CARDS[card].type, 'expected', (weights[at] ?? 0) / all));
  }
}

function armiesOf(mind: Mind, { own, enemy }: Fight): [Army, Army] {
  const odds = new Odds(mind);
  return [odds.armyOf(own.faction, wholeArmy(own.troops)), odds.armyOf(enemy.faction, wholeArmy(enemy.troops))];
}

/** Notes each battle of a `hard` seat when it is asked for its plan, and takes the results from the log. */
function playOne(number: number): void {
  const { setup, seed: dealt, seating } = pairingOf(TABLE, number);
  const bots = seating.map((who) => (who === 'a' ? 'hard' : 'medium'));
  const seats = setup.seats.map(({ faction }) => faction).filter((_, at) => bots[at] === 'hard');
  const noted = new Map<string, Omit<Sample, 'won' | 'effort'>>();
  const watch = (game: Game): void => {
    for (const seat of game.state.battle ? seats : []) {
      const mind = game.prompt(seat)?.kind === 'plan' && new Mind(game.glance(seat), () => 0, HARD);
      const fight = mind && fightOf(mind);
      const key = fight && [game.state.turn, fight.area, seat, fight.enemy.faction].join();
      if (!key || noted.has(key)) continue;
      const [armies, plain] = [armiesOf(mind, fight), new Mind(mind.view, () => 0)];
      const rough = new Odds(plain).forecast(...armiesOf(plain, fight)).chance;
      noted.set(key, { traits: traitsOf(mind, ...armies), rough, highest: highestDial(mind, facing(...armies)) });
      countCards(mind, fight.enemy.faction, game.table.of(fight.enemy.faction).hand);
    }
  };
  const { log, failure } = playGame({ setup, seed: dealt, bots, check: false, log: true, watch });
  if (failure) throw new Error(failure.stack);
  for (const report of log.flatMap(({ cue }) => (cue?.type === 'battle' ? [cue.report] : []))) {
    for (const role of ROLES) {
      const { faction, plan } = report[role];
      const sample = noted.get([report.turn, report.area, faction, report[opposite(role)].faction].join());
      const won = Number(report.outcome.winner === role);
      if (sample) samples.push({ ...sample, won, effort: Math.min(1, plan.dial / Math.max(0.5, sample.highest)) });
    }
  }
}

function predict(weights: Traits, traits: Traits): number {
  return sigmoid(sumOf(KEYS, (key) => weights[key] * traits[key]));
}

/** Holds small weights near 0 where the battles say little. */
const RIDGE = 2;
const SWEEPS = 300;

/** Logistic regression, by Newton's method on one weight at a time. Those in `fixed` stay at 0. */
function regress(data: readonly Sample[], target: 'won' | 'effort', fixed: readonly string[]): Traits {
  const weights = Object.fromEntries(KEYS.map((key) => [key, 0])) as Traits;
  const rows = data.map((sample) => ({ sample, sum: 0 }));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const key of KEYS.filter((each) => !fixed.includes(each))) {
      let [slope, curve] = [-RIDGE * weights[key], RIDGE];
      for (const { sample, sum } of rows) {
        const [x, guess] = [sample.traits[key], sigmoid(sum)];
        slope += (sample[target] - guess) * x;
        curve += guess * (1 - guess) * x * x;
      }
      weights[key] += slope / curve;
      for (const row of rows) row.sum += (slope / curve) * row.sample.traits[key];
    }
  }
  return weights;
}

function logLoss(data: readonly Sample[], guess: (sample: Sample) => number): string {
  const surprise = (each: Sample): number => -Math.log(Math.max(0.01, each.won ? guess(each) : 1 - guess(each)));
  return (sumOf(data, surprise) / data.length).toFixed(3);
}

for (let number = 1; number <= Number(games); number++) playOne(number);

// The two sides' chances must add up to 1, so that model has no constant.
const split = Math.floor(samples.length * 0.75);
const [trial, unseen] = [regress(samples.slice(0, split), 'won', ['constant']), samples.slice(split)];
const losses = [logLoss(unseen, ({ traits }) => predict(trial, traits)), logLoss(unseen, ({ rough }) => rough)];
console.log(`hard won ${sumOf(samples, ({ won }) => won)} of ${samples.length} battles.`);
console.log(`Log loss on the last quarter, fitted to the rest: ${losses[0]}. With medium's odds: ${losses[1]}.`);

const kinds = Object.entries(fitted.cards).map(([kind, weight]): [string, number] => {
  const { held = 0, expected = 0 } = cards[kind] ?? {};
  return [kind, (weight * (held + 1)) / (expected + 1)];
});
const model = {
  cards: Object.fromEntries(kinds),
  chance: regress(samples, 'won', ['constant']),
  effort: regress(
    samples.filter(({ won }) => won),
    'effort',
    [],
  ),
};
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;
writeFileSync('src/bots/hard/fitted.json', `${JSON.stringify(model, rounded, 2)}\n`);
