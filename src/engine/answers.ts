import { shapeFault, termFields } from './formula';
import type { Answer, Branch, Counts, CountsField, Field, Value } from './prompt';

export type Checked = { ok: true; answer: Answer } | { ok: false; reason: string };

export function total(counts: Counts): number {
  let sum = 0;
  for (const id in counts) sum += counts[id] ?? 0;
  return sum;
}

export function isOpen(branch: Branch): boolean {
  return branch.blocked === undefined;
}

/** The option or zone that a value selects. */
export function branchOf(field: Field, value: Value | undefined): Branch | undefined {
  if (typeof value !== 'string') return undefined;
  if (field.type === 'choice') return field.options.find((option) => option.id === value);
  if (field.type === 'place') return field.zones.find((zone) => zone.places.includes(value));
  const fields = field.type === 'formula' && termFields(field, value);
  return fields ? { fields } : undefined;
}

/** The legal values of a choice or a place. */
export function openValues(field: Field): string[] {
  const values: string[] = [];
  if (field.type === 'choice') for (const option of field.options) if (isOpen(option)) values.push(option.id);
  if (field.type === 'place') for (const zone of field.zones) if (isOpen(zone)) values.push(...zone.places);
  return values;
}

/** Takes `wanted` from the groups in their order. */
export function fill(field: CountsField, wanted: number): Counts {
  const counts: Counts = {};
  let left = wanted;
  for (const group of field.groups) {
    const taken = Math.min(left, group.max);
    if (taken > 0) counts[group.id] = taken;
    left -= taken;
  }
  return counts;
}

/** The field's value, if only one is legal. */
export function onlyValue(field: Field): Value | undefined {
  switch (field.type) {
    case 'choice':
    case 'place': {
      const values = openValues(field);
      return values.length === 1 ? values[0] : undefined;
    }
    case 'amount':
      return field.min === field.max ? field.min : undefined;
    case 'counts': {
      const groups = field.groups.filter((group) => group.max > 0);
      const available = groups.reduce((sum, group) => sum + group.max, 0);
      const most = Math.min(field.max, available);
      const forced = field.min === most && (groups.length <= 1 || most === 0 || most === available);
      return forced ? fill(field, most) : undefined;
    }
    case 'text':
    case 'formula':
      return undefined;
  }
}

/** The value that a field takes when the answer leaves it out. */
export function impliedValue(field: Field): Value | undefined {
  if (field.type === 'text') return field.min === 0 ? '' : undefined;
  if (field.type !== 'place' && field.initial !== undefined) return field.initial;
  return onlyValue(field) ?? (field.type === 'counts' && field.min === 0 ? {} : undefined);
}

/** The implied value, or else the first or least legal one. */
export function plainValue(field: Field): Value | undefined {
  const implied = impliedValue(field);
  if (implied !== undefined) return implied;
  if (field.type === 'amount') return field.min;
  if (field.type === 'counts') return fill(field, field.min);
  if (field.type === 'text') return '?'.repeat(field.min);
  return openValues(field)[0];
}

/** Walks the fields, following each chosen branch. Gives up as soon as `choose` has no value. */
export function buildAnswer(
  fields: readonly Field[],
  choose: (field: Field, sofar: Answer) => Value | undefined,
  answer: Answer = {},
): Answer | undefined {
  for (const field of fields) {
    const value = choose(field, answer);
    if (value === undefined) return undefined;
    answer[field.key] = value;
    const further = branchOf(field, value)?.fields;
    if (further && !buildAnswer(further, choose, answer)) return undefined;
  }
  return answer;
}

function wholeWithin(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

function span(min: number, max: number): string {
  return min === max ? `exactly ${min}` : `a whole number from ${min} to ${max}`;
}

function countsFault(field: CountsField, value: Value): string | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return 'give a count for each group.';
  for (const [id, count] of Object.entries(value)) {
    const group = field.groups.find((each) => each.id === id);
    if (!group) return `"${id}" is not on offer.`;
    if (!wholeWithin(count, 0, group.max)) return `${group.label} must be ${span(0, group.max)}.`;
  }
  if (wholeWithin(total(value), field.min, field.max)) return undefined;
  return `the total must be ${span(field.min, field.max)}.`;
}

/** Why a value does not fit its field. */
export function valueFault(field: Field, value: Value): string | undefined {
  switch (field.type) {
    case 'choice':
    case 'place': {
      const branch = branchOf(field, value);
      if (branch) return branch.blocked;
      return (field.type === 'place' && field.elsewhere) || `${JSON.stringify(value)} is not on offer.`;
    }
    case 'amount':
      return wholeWithin(value, field.min, field.max) ? undefined : `it must be ${span(field.min, field.max)}.`;
    case 'counts':
      return countsFault(field, value);
    case 'formula':
      return shapeFault(field, value);
    case 'text':
      if (typeof value === 'string' && value.trim().length >= field.min && value.length <= field.max) return undefined;
      return `it must be text of ${field.min} to ${field.max} characters.`;
  }
}

/** Checks an answer against its fields, and gives it back with the implied values filled in. */
export function checkAnswer(fields: readonly Field[], given: Answer): Checked {
  let reason = '';
  const answer = buildAnswer(fields, (field) => {
    const raw = Object.hasOwn(given, field.key) ? given[field.key] : impliedValue(field);
    const value = field.type === 'choice' && typeof raw === 'number' ? String(raw) : raw;
    const fault = value === undefined ? `"${field.key}" is missing.` : valueFault(field, value);
    if (fault === undefined) return value;
    reason = `${field.label}: ${fault}`;
    return undefined;
  });
  if (!answer) return { ok: false, reason };
  const extra = Object.keys(given).find((key) => !Object.hasOwn(answer, key));
  return extra === undefined ? { ok: true, answer } : { ok: false, reason: `"${extra}" was not asked for.` };
}

/** Reads a choice, place or text from a checked answer. */
export function textOf<T extends string = string>(answer: Answer, key: string): T {
  const value = answer[key];
  if (typeof value !== 'string') throw new Error(`The answer has no text under "${key}".`);
  return value as T;
}

/** Reads an amount or a choice of numbers from a checked answer. A field that was not asked counts as 0. */
export function numberOf(answer: Answer, key: string): number {
  return Number(answer[key] ?? 0);
}

/** Reads counts from a checked answer. A field that was not asked counts as empty. */
export function countsOf(answer: Answer, key: string): Counts {
  const value = answer[key];
  return typeof value === 'object' ? value : {};
}
