// The battle in hand, as a game in which neither side knows what the other holds.
import {
  type CardId,
  explodes,
  type FactionId,
  foresights,
  opposite,
  type Plan,
  type PlanElement,
  reinforces,
  type SideView,
  size,
  wholeArmy,
} from '../../rules/reference';
import { dealHand, imagineHand, knownHand } from '../heuristics/beliefs';
import { type Fight, stakesOf, weightOf } from '../heuristics/fight';
import { Mind, sumOf } from '../heuristics/mind';
import { leadersFor, usualPlans } from '../heuristics/opponent';
import { type Loadout, NONE, planOf } from '../heuristics/planner';
import { expectedDials } from '../heuristics/plans';
import { fitsAnswers } from '../heuristics/truths';
import type { Dial } from '../heuristics/wagers';
import { WEIGHTS } from '../heuristics/weights';
import { nativeBonus } from '../heuristics/worlds';
import { Corner, loadoutOf, type Play } from './corner';
import { likelyPurses } from './purses';
import { inShoesOf } from './shoes';
import {
  addTo,
  bestValue,
  blend,
  type ByMove,
  type Mix,
  mixOf,
  type Move,
  type Player,
  softly,
  solve,
  type Type,
  valuesAgainst,
} from './solver';
import { likelyArms, loadoutsWith, obeying, standIn } from './suspects';
import { dancerRisk } from './traitors';

export const TEMPER = {
  /** How often the other side is taken to play by habit, rather than to see through the bot. */
  trust: 0.6,
  rounds: 10,
  /** How many sets of guesses a habit is averaged over. */
  moods: 5,
  /** How loosely habit picks its best move, and how loosely the solver does, as parts of what is at stake. */
  habitBlur: 0.003,
  blur: 0.002,
  /** How often habit gives way to a far looser choice, and how loose that is. */
  whim: 0.15,
  whimBlur: 0.06,
  /** The weight of the bot's real hand among those that the other side must reckon with. */
  realHand: 0.3,
};

/** How many guesses at the bot's plan stand for an ordinary opponent's. */
const GUESSES = 160;
/** The chance that a side says what habit would not have it say. */
const SURPRISE = 0.03;
/** The chances of winning at which the ways to pay for a dial are compared: for a side that is guessed at, and the bot. */
const USUAL_CHANCE = [0.75];
const OWN_CHANCES = [0.3, 0.7, 0.95];

export interface Choices {
  loadouts: readonly Loadout[];
  dials: readonly Dial[];
}

/** What Prescience would hear of a play, as far as it matters to the other side. */
export function elementOf({ loadout, wager }: Play, element: PlanElement): string {
  return element === 'dial' ? String(wager.dial) : standIn(loadout[element]);
}

function scaled(types: Type<Play>[], total: number): Type<Play>[] {
  const left = types.filter(({ moves }) => moves.length > 0);
  const sum = sumOf(left, ({ weight }) => weight);
  return left.map(({ weight, moves }) => ({ weight: (total * weight) / sum, moves }));
}

export function withTypes(corner: Corner, types: Type<Play>[]): Player<Play> {
  return { steps: corner.steps, types, row: (row) => corner.row(row) };
}

export class Duel {
  /** Its types are what the fighter on the bot's side really holds, as far as the bot knows. */
  readonly own: Corner;
  readonly enemy: Corner;
  /** What an ordinary opponent expects of the bot's side. */
  readonly guesses: Plan[];
  readonly stakes: number;

  /** `choices` are the bot's own, when it is the one who fights. */
  constructor(
    private readonly mind: Mind,
    private readonly fight: Fight,
    choices: Choices | null,
  ) {
    const { own, enemy, area, role } = fight;
    const leaders = [own, enemy].flatMap((side) => leadersFor(mind, side, area));
    const shoesOf = (id: FactionId): Mind => inShoesOf(mind, id, Math.max(...likelyPurses(mind, id)));
    const [fighter, rival] = [choices ? mind : shoesOf(own.faction), shoesOf(enemy.faction)];
    this.own = new Corner(fighter, fight, leaders, (leader) => dancerRisk(mind, leader));
    this.enemy = new Corner(rival, { area, role: opposite(role), own: enemy, enemy: own }, leaders);
    [this.own.opponent, this.enemy.opponent] = [this.enemy, this.own];
    this.stakes = weightOf(stakesOf(rival, this.enemy.fight)) + size(wholeArmy(enemy.troops));

    const patient = new Mind(rival.view, mind.draw, { weights: { ...rival.weights, planSamples: GUESSES } });
    this.guesses = usualPlans(patient, this.enemy.fight);
    this.own.types = choices ? [this.realType(choices)] : scaled(this.suspected(this.own), 1);
    this.enemy.types = scaled(this.suspected(this.enemy), 1);
    this.heed();
  }

  /** False if what has been foretold fits nothing that the bot can imagine. */
  get isSound(): boolean {
    return [this.own, this.enemy].every(({ types }) => types.length > 0 && types.every(({ moves }) => moves[0]));
  }

  /** What the other side does if it simply answers a few of these guesses at the bot's plan, whichever come to mind. */
  habit(enemy: Player = this.enemy, guesses = this.guesses, moods = TEMPER.moods): ByMove {
    const { own } = this;
    const plays = guesses.map((plan) => ({ row: this.rowOf(plan), step: Math.min(own.steps - 1, 2 * plan.dial) }));
    const habit = enemy.types.map(({ moves }) => new Float64Array(moves.length));
    for (let mood = 0; mood < moods; mood++) {
      const mix: Mix = new Map();
      const first = Math.floor((mood * plays.length) / moods);
      for (let at = first; at < first + WEIGHTS.planSamples; at++)
        addTo(mix, own.steps, plays[at % plays.length] as Move, 1 / WEIGHTS.planSamples);
      const values = valuesAgainst(enemy, mix);
      const answer = (blur: number): ByMove => values.map((each) => softly(each, blur * this.stakes));
      blend(habit, answer(TEMPER.habitBlur), 1 / (mood + 1));
      if (mood === moods - 1) blend(habit, answer(TEMPER.whimBlur), TEMPER.whim);
    }
    return habit;
  }

  /** The chance with which the bot should make each of its moves. */
  strategy(): Float64Array {
    const { own } = this;
    if (this.fight.own.watchedBy === this.fight.enemy.faction) return this.watchedStrategy();
    const real = scaled(own.types, TEMPER.realHand);
    const players = withTypes(own, scaled([...real, ...scaled(this.decoys(), 1 - TEMPER.realHand)], 1));
    const { trust, rounds } = TEMPER;
    const [strategy] = solve(players, this.enemy, {
      habit: this.habit(),
      trust,
      rounds,
      blur: TEMPER.blur * this.stakes,
    });
    return strategy as Float64Array;
  }

  /** The other side will see the whole plan, so each is judged against its best answer. */
  private watchedStrategy(): Float64Array {
    const { own, enemy } = this;
    const blur = TEMPER.blur * this.stakes;
    const worths = Float64Array.from(own.types[0]?.moves ?? [], (play) => {
      const seen: Mix = new Map();
      addTo(seen, own.steps, play, 1);
      const answer = valuesAgainst(enemy, seen).map((values) => softly(values, blur));
      return bestValue(withTypes(own, [{ weight: 1, moves: [play] }]), mixOf(enemy, answer));
    });
    return softly(worths, blur);
  }

  private rowOf(plan: Plan): number {
    const loadout = loadoutOf(plan);
    return this.own.numberOf({ ...loadout, weapon: standIn(loadout.weapon), defense: standIn(loadout.defense) });
  }

  private realType({ loadouts, dials }: Choices): Type<Play> {
    const { mind } = this;
    // At home, the forces that pay for Reinforcements would come out of the army itself.
    const atHome = nativeBonus(mind, mind.seat, this.fight.area) > 0;
    const harmless = loadouts.filter((each) => {
      const plan = planOf(each);
      return !explodes([plan.weapon, plan.defense]) && !(atHome && reinforces(plan));
    });
    return { weight: 1, moves: this.own.mover(mind, dials, OWN_CHANCES)(harmless.length > 0 ? harmless : loadouts) };
  }

  private typesOf(corner: Corner, minds: readonly Mind[], deal: () => readonly CardId[]): Type<Play>[] {
    const { own: side, area } = corner.fight;
    const movers = minds.map((each) => corner.mover(each, expectedDials(each, corner.fight), USUAL_CHANCE));
    return likelyArms(side, deal).flatMap(({ arms, weight }) => {
      const loadouts = obeying(loadoutsWith(this.mind, side, area, arms), side.command, (each) => each);
      return movers.map((mover) => ({ weight, moves: mover(loadouts) }));
    });
  }

  private suspected(corner: Corner): Type<Play>[] {
    const { mind } = this;
    const { faction, troops } = corner.fight.own;
    const useful = troops.some(({ needsSupport }) => needsSupport) ? size(wholeArmy(troops)) : 0;
    const purses = likelyPurses(mind, faction);
    const minds =
      Math.min(...purses) >= useful ? [corner.mind] : purses.map((spice) => inShoesOf(mind, faction, spice));
    return this.typesOf(corner, minds, () => imagineHand(mind, faction));
  }

  /** The other hands that the bot could have, for all that the other side knows. */
  private decoys(): Type<Play>[] {
    const { mind, own } = this;
    const fits = this.fitting(this.fight.own);
    const types = this.typesOf(own, [mind], () => dealHand(this.enemy.mind, mind.seat));
    return types.map(({ weight, moves }) => ({ weight, moves: fits ? moves.filter(fits) : moves }));
  }

  /** Whether a play agrees with what a side has foretold and answered. Null if it has said nothing. */
  private fitting(side: SideView): ((play: Play) => boolean) | null {
    const { mind } = this;
    const told = foresights(side).flatMap(({ element, value }) => (value ? [{ element, value: standIn(value) }] : []));
    const answered = mind.view.truths.some(
      ({ respondent, turn }) => respondent === side.faction && turn === mind.view.turn,
    );
    if (told.length === 0 && !answered) return null;
    const corner = side === this.fight.own ? this.own : this.enemy;
    // A Portable Snooper can still be added to a plan that was foretold to have no defense.
    const mayAdd = side === this.fight.enemy && knownHand(mind, side.faction).includes('portable-snooper');
    const late = mayAdd ? standIn('portable-snooper') : NONE;
    const isKept = (play: Play, element: PlanElement, value: string): boolean =>
      elementOf(play, element) === (element === 'defense' && value === NONE ? late : value);
    return (play) =>
      told.every(({ element, value }) => isKept(play, element, value)) &&
      (!answered || fitsAnswers(mind, side.faction, corner.planOf(play)));
  }

  /** What the other side has said binds it, and also tells on its hand: it is what a hand like that would say. */
  private heed(): void {
    const fits = this.fitting(this.fight.enemy);
    if (!fits) return;
    const habit = this.habit();
    const types = this.enemy.types.map(({ weight, moves }, type) => {
      let likelihood = SURPRISE;
      const left = moves.filter((play, at) => {
        const fitted = fits(play);
        if (fitted) likelihood += habit[type]?.[at] ?? 0;
        return fitted;
      });
      return { weight: weight * likelihood, moves: left };
    });
    this.enemy.types = scaled(types, 1);
  }
}
