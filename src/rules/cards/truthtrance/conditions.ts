// What a question can be made of. A condition has the keys of its fields in the question prompt.
import { type Formula, formulaOf, termsOf } from '../../../engine/formula';
import type { Answer } from '../../../engine/prompt';
import type { Plan } from '../../battle/types';
import type { AreaId } from '../../board/location';
import type { TerrorId } from '../../factions/moritani/catalog';
import type { FactionId, LeaderId } from '../../ids';
import { type CardId, CARDS, type CardType, type Harm, isCard, KARAMAS } from '../catalog';

export const COMPARISONS = { 'at-least': 'at least', 'at-most': 'at most', exactly: 'exactly' } as const;

interface Compared {
  compare: keyof typeof COMPARISONS;
  count: number;
}

export const CATEGORIES = {
  any: { noun: 'card' },
  weapon: { noun: 'weapon', type: 'weapon' },
  'projectile-weapon': { noun: 'projectile weapon', type: 'weapon', harm: 'projectile' },
  'poison-weapon': { noun: 'poison weapon', type: 'weapon', harm: 'poison' },
  defense: { noun: 'defense', type: 'defense' },
  'projectile-defense': { noun: 'projectile defense', type: 'defense', harm: 'projectile' },
  'poison-defense': { noun: 'poison defense', type: 'defense', harm: 'poison' },
  worthless: { noun: 'Worthless card', type: 'worthless' },
  hero: { noun: 'Cheap Hero', type: 'leader' },
  special: { noun: 'Special card', type: 'special' },
} satisfies Record<string, Sort>;

interface Sort {
  noun: string;
  type?: CardType;
  harm?: Harm;
}

export type Category = keyof typeof CATEGORIES;
export type Tokens = 'any' | 'normal' | 'elite';

export type Fact =
  | { kind: 'holds-card'; card: CardId }
  | ({ kind: 'card-count'; card: CardId } & Compared)
  | ({ kind: 'category-count'; category: Category } & Compared)
  /** Of one leader, or of any leader of a faction. */
  | { kind: 'traitor'; leader?: LeaderId; faction?: FactionId }
  | ({ kind: 'spice' | 'prediction-turn' | 'storm-dial' | 'storm-card' | 'no-field' } & Compared)
  | ({ kind: 'force-count'; where: 'reserves' | 'tanks' | 'area'; area?: AreaId; tokens: Tokens } & Compared)
  | { kind: 'prediction-faction' | 'nexus-card'; faction: FactionId }
  | { kind: 'spice-card'; shows: 'worm' | 'sandtrout' | 'area'; area?: AreaId }
  | { kind: 'auction-card'; card?: CardId; category?: Category }
  | { kind: 'face-dancer'; leader: LeaderId }
  | { kind: 'terror-token'; area: AreaId; token: TerrorId };

export type PlanCondition = { kind: 'battle-plan' } & (
  | ({ element: 'dial' | 'spice' } & Compared)
  /** A disc, `cheap-hero` or `none`. */
  | { element: 'leader'; leader: string }
  /** With neither a card nor a category, the slot is empty. */
  | { element: 'weapon' | 'defense'; card?: CardId; category?: Category }
  | { element: 'escort' }
);

export type BidKind = 'lot-bid' | 'phase-bid' | 'richese-bid' | 'early-cache-bid';

/** Something that the respondent will do later in this turn. Each `count` is a least. */
export type Undertaking =
  | PlanCondition
  | { kind: 'shipment' | 'movement'; area: AreaId; count: number }
  | { kind: 'force-revival'; tokens: Tokens; count: number }
  | { kind: 'leader-revival'; leader: string }
  | { kind: 'bribe'; faction: FactionId; count: number }
  | { kind: BidKind; count: number };

export type Condition = Fact | Undertaking;
export type ConditionKind = Condition['kind'];
export type Question = Formula<Condition>;

export const PROMISE_KINDS: readonly Undertaking['kind'][] = [
  'battle-plan',
  'shipment',
  'movement',
  'force-revival',
  'leader-revival',
  'bribe',
  'lot-bid',
  'phase-bid',
  'richese-bid',
  'early-cache-bid',
];

export function isUndertaking(condition: Condition): condition is Undertaking {
  return (PROMISE_KINDS as readonly string[]).includes(condition.kind);
}

/** The key of the formula in the question prompt. */
export const QUESTION_KEY = 'conditions';

/** The question in a checked answer. */
export function questionIn(answer: Answer): Question | null {
  return formulaOf(answer, QUESTION_KEY) as Question | null;
}

/** Why one player cannot be asked something now, by the kind of condition or by `bribe:<recipient>`. */
export type Unaskable = Record<string, string>;

export function conditionFault(unaskable: Unaskable, condition: Condition): string | undefined {
  return (
    unaskable[condition.kind] ?? (condition.kind === 'bribe' ? unaskable[`bribe:${condition.faction}`] : undefined)
  );
}

/** TRUTH-6. */
export function questionFault(unaskable: Unaskable, question: Question): string | undefined {
  return termsOf(question)
    .map((condition) => conditionFault(unaskable, condition))
    .find(Boolean);
}

export function compares(value: number, { compare, count }: Compared): boolean {
  return compare === 'exactly' ? value === count : compare === 'at-least' ? value >= count : value <= count;
}

/** The one card that stands for all of its name (TRUTH-11, RCARD-5). */
export function namesake(card: CardId): CardId {
  return CARDS[card].type === 'leader' ? 'cheap-hero' : KARAMAS.includes(card) ? 'karama' : card;
}

/** TRUTH-12. Anything that is not a card is the one that has no name and no category. */
export function isSuch(id: string | null, { card, category }: { card?: CardId; category?: Category }): boolean {
  if (id === null || !isCard(id)) return !card && !category;
  if (!category) return card !== undefined && namesake(id) === namesake(card);
  const { type, harm }: Sort = CATEGORIES[category];
  return (!type || CARDS[id].type === type) && (!harm || (CARDS[id].harms?.includes(harm) ?? false));
}

export function planMeets(plan: Plan, condition: PlanCondition): boolean {
  switch (condition.element) {
    case 'dial':
    case 'spice':
      return compares(plan[condition.element], condition);
    case 'leader':
      return condition.leader === (plan.leader ?? (plan.hero ? 'cheap-hero' : 'none'));
    case 'escort':
      return plan.escort !== null;
    default:
      return isSuch(plan[condition.element], condition);
  }
}
