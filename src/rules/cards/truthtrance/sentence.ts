// A question in words.
import { type Formula, formulaOf, mapTerms, writeFormula } from '../../../engine/formula';
import type { Answer } from '../../../engine/prompt';
import { TERROR } from '../../factions/moritani/catalog';
import { isLeader } from '../../leaders';
import { say } from '../../text';
import { isCard } from '../catalog';
import { CATEGORIES, COMPARISONS, type Condition, type ConditionKind, QUESTION_KEY, type Tokens } from './conditions';

type Keys<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, Key> = Union extends unknown ? (Key extends keyof Union ? Union[Key] : never) : never;
/** A condition that may be unfinished. */
type Draft = { [Key in Keys<Condition>]?: ValueOf<Condition, Key> } & { by?: string };

const GAP = '…';
const FORCES: Record<Tokens, string> = { any: 'force', normal: 'ordinary force', elite: 'starred force' };

function named<Id>(id: Id | undefined, name: (id: Id) => string): string {
  return id === undefined ? GAP : name(id);
}

function amount({ compare = 'at-least', count }: Draft, words: (count: number) => string = String): string {
  return `${COMPARISONS[compare]} ${named(count, words)}`;
}

function forces(draft: Draft): string {
  return amount(draft, (count) => say.count(count, FORCES[draft.tokens ?? 'any']));
}

function someCard({ card, category }: Draft): string {
  return category ? `a ${CATEGORIES[category].noun}` : named(card, say.card);
}

function person(id: string): string {
  if (isCard(id)) return `a ${say.card(id)}`;
  return isLeader(id) ? say.leader(id) : id === 'none' ? 'no leader' : 'the Kwisatz Haderach';
}

function planElement(draft: Draft): string {
  const { element } = draft;
  if (element === 'dial') return `dial ${amount(draft)}`;
  if (element === 'spice') return `support your dial with ${amount(draft, say.spice)}`;
  if (element === 'leader') return `play ${named(draft.leader, person)}`;
  if (element === 'escort') return 'use the Kwisatz Haderach';
  if (!element) return GAP;
  return draft.by === 'none' ? `leave your ${element} slot empty` : `play ${someCard(draft)} in your ${element} slot`;
}

function whereabouts({ where, area }: Draft): string {
  return where === 'reserves' ? 'reserves' : where === 'tanks' ? 'the Tanks' : named(area, say.area);
}

function spiceCard({ shows, area }: Draft): string {
  return shows === 'worm' ? 'a worm' : shows === 'sandtrout' ? 'Sandtrout' : named(area, say.area);
}

function cardsOfSort(draft: Draft): string {
  const noun = CATEGORIES[draft.category ?? 'any'].noun;
  return amount(draft, (count) => say.count(count, draft.category === 'hero' ? `${noun} card` : noun));
}

const CLAUSES: Record<ConditionKind, (draft: Draft) => string> = {
  'holds-card': (c) => `do you hold ${named(c.card, say.card)}`,
  'card-count': (c) => `do you hold ${amount(c, (count) => say.count(count, 'card'))} named ${named(c.card, say.card)}`,
  'category-count': (c) => `do you hold ${cardsOfSort(c)}`,
  traitor: (c) =>
    `do you hold the Traitor card of ${c.faction ? `any leader of ${say.faction(c.faction)}` : named(c.leader, person)}`,
  spice: (c) => `do you have ${amount(c, say.spice)}`,
  'force-count': (c) => `do you have ${forces(c)} in ${whereabouts(c)}`,
  'prediction-faction': (c) => `did you predict ${named(c.faction, say.faction)}`,
  'prediction-turn': (c) => `is your predicted turn ${amount(c)}`,
  'storm-dial': (c) => `did you dial ${amount(c)} for this storm`,
  'storm-card': (c) => `is the next Storm card ${amount(c)}`,
  'spice-card': (c) => `is the top Spice card ${spiceCard(c)}`,
  'auction-card': (c) => `is the card up for bid ${someCard(c)}`,
  'face-dancer': (c) => `is ${named(c.leader, person)} your unrevealed Face Dancer`,
  'no-field': (c) => `is your face-down No-Field token ${amount(c)}`,
  'terror-token': (c) =>
    `is your Terror token in ${named(c.area, say.area)} ${named(c.token, (id) => TERROR[id].name)}`,
  'nexus-card': (c) => `do you hold the Nexus card of ${named(c.faction, say.faction)}`,
  'battle-plan': (c) => `will you ${planElement(c)} in this battle`,
  shipment: (c) => `will you ship ${forces(c)} to ${named(c.area, say.area)} this turn`,
  movement: (c) => `will you move ${forces(c)} to ${named(c.area, say.area)} this turn`,
  'force-revival': (c) => `will you revive ${forces(c)} this turn`,
  'leader-revival': (c) => `will you revive ${named(c.leader, person)} this turn`,
  bribe: (c) => `will you pay ${named(c.faction, say.faction)} ${amount(c, say.spice)} in bribes this turn`,
  'lot-bid': (c) => `will you bid ${amount(c, say.spice)} on this lot`,
  'phase-bid': (c) => `will you bid ${amount(c, say.spice)} on some ordinary lot this turn`,
  'richese-bid': (c) => `will you make your one bid on this lot ${amount(c, say.spice)}`,
  'early-cache-bid': (c) => `will you bid ${amount(c, say.spice)} in this turn's cache auction`,
};

/** One condition without its capital or question mark. What a draft lacks is shown as a gap. */
export function conditionClause(condition: Answer | Condition): string {
  const draft = condition as Draft;
  return draft.kind ? CLAUSES[draft.kind](draft) : GAP;
}

/** A question as one sentence, with mentions. Its conditions may be unfinished. */
export function questionSentence(question: Formula<Answer | Condition>): string {
  const words = writeFormula(mapTerms(question, conditionClause), (join) => join.toUpperCase());
  return `${words.replace(/[a-z]/, (first) => first.toUpperCase())}?`;
}

/** The same from a draft of the question prompt's answer. */
export function draftSentence(draft: Answer): string {
  return questionSentence(formulaOf(draft, QUESTION_KEY) ?? { term: {} });
}
