import {
  type Answer,
  type Branch,
  branchOf,
  buildAnswer,
  type Counts,
  type CountsField,
  type Field,
  isOpen,
  type Mention,
  parseText,
  plainValue,
  type Prompt,
  valueFault,
} from '../../rules/reference';
import type { Mind } from './mind';

/** What the bot would like to answer. It may leave fields out, and `undefined` is no opinion at all. */
export type Policy = (mind: Mind, prompt: Prompt) => Answer | undefined;

export const YES: Answer = { confirm: 'yes' };
export const NO: Answer = { confirm: 'no' };

export function yesIf(condition: boolean): Answer {
  return condition ? YES : NO;
}

/** The wish with its gaps filled in, unless it asks for something that the prompt does not offer. */
export function complete(prompt: Prompt, wish: Answer): Answer | undefined {
  return buildAnswer(prompt.fields, (field) => {
    const value = wish[field.key];
    if (value === undefined) return plainValue(field);
    return valueFault(field, value) === undefined ? value : undefined;
  });
}

type FieldOf<Type extends Field['type']> = Extract<Field, { type: Type }>;

/** The field with this key and type, among those that are asked once `chosen` has been answered. */
export function fieldOf<Type extends Field['type']>(
  { fields = [] }: Branch,
  type: Type,
  key: string,
  chosen: Answer = {},
): FieldOf<Type> | undefined {
  for (const field of fields) {
    if (field.key === key && field.type === type) return field as FieldOf<Type>;
    const branch = branchOf(field, chosen[field.key]);
    const found = branch && isOpen(branch) ? fieldOf(branch, type, key, chosen) : undefined;
    if (found) return found;
  }
  return undefined;
}

/** A legal value of a choice or a place, with what it goes on to ask. */
export interface Offer extends Branch {
  id: string;
}

/** The legal values of the choice or place with this key. */
export function offers(branch: Branch, key: string, chosen: Answer = {}): Offer[] {
  const choice = fieldOf(branch, 'choice', key, chosen);
  if (choice) return choice.options.filter(isOpen);
  const zones = fieldOf(branch, 'place', key, chosen)?.zones ?? [];
  return zones.filter(isOpen).flatMap(({ places, ...zone }) => places.map((id) => ({ id, ...zone })));
}

export function offered<Id extends string = string>(branch: Branch, key: string, chosen: Answer = {}): Id[] {
  const choice = fieldOf(branch, 'choice', key, chosen);
  if (choice) return choice.options.filter(isOpen).map((each) => each.id as Id);
  const zones = fieldOf(branch, 'place', key, chosen)?.zones ?? [];
  return zones.filter(isOpen).flatMap(({ places }) => places as Id[]);
}

/** Takes `wanted` from the groups, those of the highest rank first. */
export function take(field: CountsField, wanted: number, rank: (group: string) => number): Counts {
  const counts: Counts = {};
  let left = Math.max(field.min, Math.min(field.max, wanted));
  for (const { id, max } of field.groups.toSorted((a, b) => rank(b.id) - rank(a.id))) {
    const taken = Math.min(left, max);
    if (taken > 0) counts[id] = taken;
    left -= taken;
  }
  return counts;
}

export function elitesFirst(group: string): number {
  return group.endsWith('elite') ? 1 : 0;
}

export function elitesLast(group: string): number {
  return -elitesFirst(group);
}

/** The ids of one kind that a prompt's title names, in order. */
export function mentioned<Id extends string = string>({ title }: Pick<Prompt, 'title'>, kind: Mention['kind']): Id[] {
  return parseText(title).flatMap((part) => (typeof part !== 'string' && part.kind === kind ? [part.id as Id] : []));
}
