// What a side whose hand is hidden could bring to a battle.
import {
  type CardId,
  cardPairs,
  CARDS,
  type Command,
  explodes,
  foresights,
  isCard,
  isNamed,
  LOSSES_TO_AWAKEN,
  type SideView,
} from '../../rules/reference';
import { LIKENESS } from '../heuristics/clashes';
import type { Mind } from '../heuristics/mind';
import { leadersFor } from '../heuristics/opponent';
import { type Loadout, NONE } from '../heuristics/planner';

const HANDS_DRAWN = 120;
const HANDS_KEPT = 12;

/** The card that stands for all like it. One that does nothing in a plan is as good as none. */
export function standIn(id: string): string {
  if (!isCard(id)) return id;
  const { type, countsUndialed, tactic } = CARDS[id];
  if (type === 'leader') return 'cheap-hero';
  return type === 'worthless' || type === 'special' || tactic || countsUndialed ? NONE : (LIKENESS.get(id) ?? id);
}

/** The likeliest hands, as far as they differ in a battle. Each holds whatever card the side has foretold. */
export function likelyArms(side: SideView, deal: () => readonly CardId[]): { arms: CardId[]; weight: number }[] {
  const told = foresights(side).flatMap(({ value }) => (value && isCard(value) ? [value] : []));
  const hands = new Map<string, { arms: CardId[]; weight: number }>();
  for (let drawn = 0; drawn < HANDS_DRAWN; drawn++) {
    const hand = deal();
    const missing = told.filter((card) => !hand.includes(card));
    const kept = hand.slice(0, hand.length - missing.length).filter((card) => CARDS[card].type !== 'leader');
    const arms = [...new Set([...kept, ...told].map(standIn))].filter(isCard).sort();
    const known = hands.get(arms.join());
    if (known) known.weight++;
    else hands.set(arms.join(), { arms, weight: 1 });
  }
  return [...hands.values()].sort((a, b) => b.weight - a.weight).slice(0, HANDS_KEPT);
}

/** Whether the Kwisatz Haderach could join this side's leader, by the losses that everybody has seen. */
function isEscorted({ view, advanced }: Mind, { faction }: SideView, area: string): boolean {
  return (
    advanced &&
    faction === 'atreides' &&
    (view.tracker.battleLosses[faction] ?? 0) >= LOSSES_TO_AWAKEN &&
    !view.cancelled.some(({ advantage }) => advantage === 'kwisatz-haderach') &&
    !view.leaders.some(({ holder, foughtIn }) => holder === faction && foughtIn !== null && foughtIn !== area)
  );
}

export function loadoutsWith(mind: Mind, side: SideView, area: string, arms: readonly CardId[]): Loadout[] {
  const leaders: string[] = [...leadersFor(mind, side, area), ...arms.filter((card) => CARDS[card].type === 'leader')];
  if (leaders.length === 0) return [{ leader: NONE, escort: NONE, weapon: NONE, defense: NONE }];
  const escort = isEscorted(mind, side, area) ? 'escort' : NONE;
  const pairs = cardPairs(arms).filter(({ weapon, defense }) => !explodes([weapon, defense]));
  return leaders.flatMap((leader) =>
    pairs.map(({ weapon, defense }) => ({ leader, escort, weapon: weapon ?? NONE, defense: defense ?? NONE })),
  );
}

export type Order = Pick<Command, 'play' | 'cards' | 'slot'>;

/** Those that the Voice leaves open. */
export function obeying<T>(all: T[], order: Order | null, loadoutOf: (each: T) => Loadout): T[] {
  if (!order) return all;
  const left = all.filter((each) => {
    const loadout = loadoutOf(each);
    const named = (['leader', 'weapon', 'defense'] as const).some((place) =>
      isNamed(order, loadout[place] as CardId, place),
    );
    return named === order.play;
  });
  return left.length > 0 ? left : all;
}
