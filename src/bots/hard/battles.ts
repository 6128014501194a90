// The decisions of a battle, each made from the same game of hidden types.
import { CARDS, foresights, isCard, isLeader, type Plan, type PlanElement, voiceKinds } from '../../rules/reference';
import { offered, type Policy } from '../heuristics/answering';
import { knownHand } from '../heuristics/beliefs';
import { type Fight, fightOf } from '../heuristics/fight';
import { bestOf, type Mind, sumOf } from '../heuristics/mind';
import { leadersFor, usualPlans } from '../heuristics/opponent';
import { NONE } from '../heuristics/planner';
import { expectedDials, expectedLoadouts, openPlans, planAnswer } from '../heuristics/plans';
import { mayAddGap } from '../heuristics/powers/leader-gap';
import type { Play } from './corner';
import { type Choices, Duel, elementOf, TEMPER, withTypes } from './duel';
import { drawByWeight } from './hands';
import { addTo, bestValue, type Mix, mixOf, softly } from './solver';
import { obeying, type Order, standIn } from './suspects';

/** A move that the solver makes less than this part as often as its favourite is a leftover of its first rounds. */
const LEFTOVER = 0.12;
/** Enough to compare one order or answer with another. */
const FEW_MOODS = 2;

/** The game takes the higher total to win. It leaves a Stone Burner and Ecaz's special Karama to the usual planner. */
function duelOf(mind: Mind, fight: Fight, choices: Choices | null): Duel | undefined {
  const told = foresights(fight.enemy).flatMap(({ value }) => (value && isCard(value) ? [value] : []));
  const cards = [...told, ...knownHand(mind, fight.own.faction), ...knownHand(mind, fight.enemy.faction)];
  if (fight.enemy.plan || mayAddGap(mind) || cards.some((card) => CARDS[card].countsUndialed)) return undefined;
  const duel = new Duel(mind, fight, choices);
  return duel.isSound ? duel : undefined;
}

/** The game as it looks before the plans are asked for. The fighter may be the bot's ally. */
export function comingDuel(mind: Mind, fight = fightOf(mind)): Duel | undefined {
  if (!fight) return undefined;
  if (fight.own.faction !== mind.seat) return duelOf(mind, fight, null);
  const escort = fight.own.escorts[0]?.id ?? NONE;
  const led = expectedLoadouts(mind, fight, leadersFor(mind, fight.own, fight.area));
  const loadouts = led.map((each) => ({ ...each, escort }));
  if (loadouts.length === 0) loadouts.push({ leader: NONE, escort: NONE, weapon: NONE, defense: NONE });
  return duelOf(mind, fight, { loadouts, dials: expectedDials(mind, fight) });
}

export const plan: Policy = (mind, prompt) => {
  const fight = fightOf(mind);
  const duel = fight && duelOf(mind, fight, openPlans(mind, prompt));
  if (!duel) return undefined;
  const strategy = duel.strategy();
  const least = LEFTOVER * strategy.reduce((most, chance) => Math.max(most, chance));
  const chances = strategy.map((chance) => (chance < least ? 0 : chance));
  const play = duel.own.types[0]?.moves[drawByWeight(mind, chances)];
  return play && planAnswer({ ...play.loadout, dial: play.wager.dial, spice: play.wager.spice });
};

/** For Truthtrance and Leader Skills, which want plain samples. */
export function habitualPlans(mind: Mind, fight: Fight): Plan[] {
  const duel = comingDuel(mind, fight);
  if (!duel) return usualPlans(mind, fight);
  const { enemy } = duel;
  const [habit, weights] = [duel.habit(), enemy.types.map(({ weight }) => weight)];
  return Array.from({ length: mind.weights.planSamples }, () => {
    const type = drawByWeight(mind, weights);
    return enemy.planOf(enemy.types[type]?.moves[drawByWeight(mind, habit[type] ?? [])] as Play);
  });
}

/** Tries each order on every hand that the other side could have. */
export const voice: Policy = (mind, prompt) => {
  const duel = comingDuel(mind);
  if (!duel) return undefined;
  const worth = (order: Order): number => {
    const enemy = withTypes(
      duel.enemy,
      duel.enemy.types.map(({ weight, moves }) => ({ weight, moves: obeying(moves, order, (play) => play.loadout) })),
    );
    return bestValue(duel.own, mixOf(enemy, duel.habit(enemy, duel.guesses, FEW_MOODS)));
  };
  const held = new Set(
    duel.enemy.types.flatMap(({ moves }) => moves.flatMap(({ loadout }) => [loadout.weapon, loadout.defense])),
  );
  const orders = voiceKinds(mind.view.setup)
    .filter(({ cards }) => cards.some((card) => held.has(card)))
    .flatMap((kind) => ['forbid', 'play'].map((action) => ({ ...kind, action, play: action === 'play' })))
    .filter(({ id, action }) => offered(prompt, 'cards', { action }).includes(id));
  const best = bestOf(orders, worth);
  return best && { action: best.action, cards: best.id };
};

/** Asks for the element whose answer would most improve its side's plan. */
export const prescience: Policy = (mind, prompt) => {
  const duel = comingDuel(mind);
  if (!duel) return undefined;
  const habit = duel.habit();
  const worth = (element: PlanElement): number => {
    const byAnswer = new Map<string, Mix>();
    duel.enemy.types.forEach(({ weight, moves }, type) => {
      moves.forEach((play, at) => {
        const chance = weight * (habit[type]?.[at] ?? 0);
        if (chance === 0) return;
        const answer = elementOf(play, element);
        const mix: Mix = byAnswer.get(answer) ?? new Map<number, Float64Array>();
        addTo(mix, duel.enemy.steps, play, chance);
        byAnswer.set(answer, mix);
      });
    });
    return sumOf([...byAnswer.values()], (mix) => bestValue(duel.own, mix));
  };
  const element = bestOf(offered<PlanElement>(prompt, 'element'), worth);
  return element && { element };
};

function foretelling(guess: Plan, element: PlanElement, value: string): Plan {
  if (element === 'dial') return { ...guess, dial: Number(value) };
  const card = isCard(standIn(value)) && isCard(value) ? value : null;
  return element === 'leader'
    ? { ...guess, leader: isLeader(value) ? value : null, hero: card }
    : { ...guess, [element]: card };
}

/** Shows what leaves it best off once the other side has made use of the answer. */
export const foresee: Policy = (mind, prompt) => {
  const fight = fightOf(mind);
  const element = fight && foresights(fight.own).find(({ value }) => value === null)?.element;
  const duel = element && comingDuel(mind, fight);
  if (!duel) return undefined;
  const plays = duel.own.types[0]?.moves ?? [];
  const values = offered(prompt, 'value');
  const worths = Float64Array.from(values, (value) => {
    const moves = plays.filter(
      ({ loadout, wager }) => (element === 'dial' ? String(wager.dial) : loadout[element]) === value,
    );
    if (moves.length === 0) return -Infinity;
    const guesses = duel.guesses.map((guess) => foretelling(guess, element, value));
    return bestValue(
      withTypes(duel.own, [{ weight: 1, moves }]),
      mixOf(duel.enemy, duel.habit(duel.enemy, guesses, FEW_MOODS)),
    );
  });
  const value = worths.some(Number.isFinite) && values[drawByWeight(mind, softly(worths, TEMPER.blur * duel.stakes))];
  return value ? { value } : undefined;
};
