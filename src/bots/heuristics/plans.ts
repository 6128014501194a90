// Picks the battle plan that does best against the plans that the other side might make.
import {
  type Answer,
  type CardId,
  cardPairs,
  CARDS,
  foresights,
  isNamed,
  type LeaderId,
  legalDials,
  type Prompt,
  SLOTS,
} from '../../rules/reference';
import { fieldOf, offered, offers, type Policy } from './answering';
import { type Fight, fightOf } from './fight';
import { bestOf, type Mind } from './mind';
import { EMPTY_PLAN, leadersFor, likelyPlans } from './opponent';
import { type Loadout, NONE, Planner, planOf } from './planner';
import { fitsAnswers } from './truths';
import { type Dial, supportGiven } from './wagers';

function offeredLoadouts(prompt: Prompt): Loadout[] {
  return offers(prompt, 'leader').flatMap((led) => {
    // An escort costs nothing, and only helps.
    const escort = offered(led, 'escort').find((id) => id !== NONE) ?? NONE;
    const most = fieldOf(led, 'amount', 'stake')?.max ?? 0;
    const loadouts = offers(led, 'weapon').flatMap((armed) =>
      offers(armed, 'defense').flatMap((guarded): Loadout[] => {
        const loadout = { leader: led.id, escort, weapon: armed.id, defense: guarded.id };
        const uses = offered(guarded, 'carry');
        return uses.length > 0 ? uses.map((carry) => ({ ...loadout, carry })) : [loadout];
      }),
    );
    const staked = loadouts.map((each) => ({ ...each, stake: 0 }));
    for (let stake = 1; stake <= most; stake++) staked.push(...loadouts.map((each) => ({ ...each, stake })));
    return staked;
  });
}

function offeredDials(prompt: Prompt): Dial[] {
  return offers(prompt, 'dial').flatMap((dial) => {
    const support = offered(dial, 'spice');
    return (support.length > 0 ? support : [0]).map((spice) => ({ dial: Number(dial.id), spice: Number(spice) }));
  });
}

/** What a plan's prompt offers, as far as it keeps the bot's promises. */
export function openPlans(mind: Mind, prompt: Prompt): { loadouts: Loadout[]; dials: Dial[] } {
  const [loadouts, dials] = [offeredLoadouts(prompt), offeredDials(prompt)];
  if (mind.view.truths.at(-1)?.turn !== mind.view.turn) return { loadouts, dials };
  return {
    loadouts: loadouts.filter((each) => fitsAnswers(mind, mind.seat, planOf(each), 'cards')),
    dials: dials.filter((each) => fitsAnswers(mind, mind.seat, { ...EMPTY_PLAN, ...each }, 'dial')),
  };
}

export function planAnswer(chosen: Loadout & Dial): Answer {
  return { ...chosen, dial: String(chosen.dial), spice: String(chosen.spice) };
}

export const plan: Policy = (mind, prompt) => {
  const fight = fightOf(mind);
  const { loadouts, dials } = openPlans(mind, prompt);
  const best = fight && new Planner(mind, fight, loadouts).best(dials);
  return best && planAnswer(best);
};

/** The loadouts that the bot expects to be offered, when it must name one element before its plan's prompt is open. */
export function expectedLoadouts(mind: Mind, { own }: Fight, leaders: readonly LeaderId[]): Loadout[] {
  const { command } = own;
  const allowed = (card: CardId | null, place: string): boolean =>
    command?.play !== false || !isNamed(command, card, place);
  const heroes = mind.hand.some((card) => CARDS[card].type === 'leader' && allowed(card, 'leader'))
    ? ['cheap-hero']
    : [];
  const pairs = cardPairs(mind.hand).filter((pair) => SLOTS.every((slot) => allowed(pair[slot], slot)));
  const carrier = mind.view.pieces.skills?.find(({ id }) => id === 'planetologist')?.leader;
  const specials = mind.hand.filter((card) => CARDS[card].type === 'special' && allowed(card, 'weapon'));
  return [...leaders, ...heroes].flatMap((leader) =>
    pairs.flatMap(({ weapon, defense }) => {
      const loadout = { leader, escort: NONE, weapon: weapon ?? NONE, defense: defense ?? NONE };
      const carried = leader === carrier && !weapon ? specials.filter((card) => card !== defense) : [];
      return [loadout, ...carried.map((card) => ({ ...loadout, weapon: card, carry: 'yes' }))];
    }),
  );
}

export function expectedDials(mind: Mind, fight: Fight): Dial[] {
  return legalDials(fight.own.troops, mind.spice + supportGiven(mind, fight)).flatMap(({ dial, spice }) =>
    spice.map((each) => ({ dial, spice: each })),
  );
}

/** For each choice of leaders, what the best plan with one of them is worth. */
export function bestPlanWorth(mind: Mind, fight: Fight, choices: readonly (readonly LeaderId[])[]): number[] {
  const [enemyPlans, dials] = [likelyPlans(mind, fight), expectedDials(mind, fight)];
  return choices.map((leaders) => {
    const planner = new Planner(mind, fight, expectedLoadouts(mind, fight, leaders), enemyPlans);
    return bestOf(planner.scored(dials), (each) => each.score)?.score ?? -Infinity;
  });
}

export const foresee: Policy = (mind, prompt): Answer | undefined => {
  const fight = fightOf(mind);
  const element = fight && foresights(fight.own).find(({ value }) => value === null)?.element;
  if (!fight || !element) return undefined;
  const values = offered(prompt, 'value');
  const expected = expectedLoadouts(mind, fight, leadersFor(mind, fight.own, fight.area));
  const loadouts = expected.length > 0 ? expected : [{ leader: NONE, escort: NONE, weapon: NONE, defense: NONE }];
  const dials = expectedDials(mind, fight);
  const open = loadouts.filter((each) => element === 'dial' || values.includes(each[element]));
  const best = new Planner(mind, fight, open).best(
    dials.filter((each) => element !== 'dial' || values.includes(String(each.dial))),
  );
  return best && { value: String(best[element]) };
};
