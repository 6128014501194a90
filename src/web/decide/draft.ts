import {
  type Answer,
  type Branch,
  branchOf,
  type Counts,
  type CountsField,
  type Field,
  fill,
  impliedValue,
  isSite,
  isTerritory,
  isWorld,
  MOBILE_STRONGHOLD,
  onlyValue,
  type Option,
  say,
  total,
  type Value,
  valueFault,
} from '../../rules/reference';

/** What the player has entered. It may be unfinished, and may hold entries that the prompt no longer allows. */
export type Draft = Answer;

/** A starting value that a screen prefers to the field's own. */
export type Suggest = (field: Field) => Value | undefined;

/** A field on the path that the draft takes through a prompt. */
export interface Step<F extends Field = Field> {
  field: F;
  value: Value | undefined;
  branch: Branch | undefined;
  /** It has a legal value. */
  done: boolean;
  /** It has only one legal value. */
  forced: boolean;
}

function fits(field: Field, value: Value | undefined): value is Value {
  return value !== undefined && valueFault(field, value) === undefined;
}

/** A total that is too low is kept, since the player passes through it while shifting between groups. */
function keptCounts(field: CountsField, entry: Counts): Counts | undefined {
  const known = field.groups.filter((group) => Object.hasOwn(entry, group.id));
  const kept = Object.fromEntries(known.map(({ id, max }) => [id, Math.min(max, entry[id] ?? 0)]));
  return known.length > 0 && total(kept) <= field.max ? kept : undefined;
}

function keptEntry(field: Field, entry: Value | undefined): Value | undefined {
  if (field.type === 'text' || field.type === 'formula') return typeof entry === 'string' ? entry : undefined;
  if (field.type === 'counts') return typeof entry === 'object' ? keptCounts(field, entry) : undefined;
  return fits(field, entry) ? entry : undefined;
}

/** A stepper has to show some number. Nothing else is chosen on the player's behalf. */
function leastValue(field: Field): Value | undefined {
  if (field.type === 'amount') return field.min;
  // An exact total starts empty, since the player would otherwise have to take forces back before placing any.
  const rising = field.type === 'counts' && field.of === 'forces' && field.min < field.max;
  return rising ? fill(field, field.min) : undefined;
}

function startingValue(field: Field, suggest?: Suggest): Value | undefined {
  return [suggest?.(field), impliedValue(field), leastValue(field)].find((value) => fits(field, value));
}

/** An option that is a world and says no more than that. */
const isWorldOption = ({ id, label }: Option): boolean => isWorld(id) && label === say.area(id);

/** A choice among territories or worlds is made on the map, like any other place. */
export function mapped(field: Field): Field {
  if (field.type !== 'choice' || field.initial !== undefined) return field;
  const { key, label, options } = field;
  const worlds = options.length > 0 && options.every(isWorldOption);
  const areas =
    field.of === 'territory' &&
    options.every(({ id }) => isTerritory(id) || isSite(id) || isWorld(id) || id === MOBILE_STRONGHOLD);
  if (!worlds && !areas) return field;
  const zones = options.map((option) => ({ ...option, places: [option.id] }));
  const elsewhere = `Choose one of the lit ${worlds ? 'worlds' : 'territories'}.`;
  return { type: 'place', of: 'territory', key, label, zones, elsewhere };
}

/** The fields to show, in order, each with the player's entry if it is still legal or else its starting value. */
export function stepsOf(fields: readonly Field[], draft: Draft, suggest?: Suggest): Step[] {
  return fields.map(mapped).flatMap((field) => {
    const only = onlyValue(field);
    const value = only ?? keptEntry(field, draft[field.key]) ?? startingValue(field, suggest);
    const branch = branchOf(field, value);
    const step = { field, value, branch, done: fits(field, value), forced: only !== undefined };
    return [step, ...stepsOf(branch?.fields ?? [], draft, suggest)];
  });
}

/** The finished answer, if every step has a legal value. */
export function answerOf(steps: readonly Step[]): Answer | undefined {
  const answer: Answer = {};
  for (const { field, value, done } of steps) {
    if (!done || value === undefined) return undefined;
    answer[field.key] = typeof value === 'object' ? withoutZeros(value) : value;
  }
  return answer;
}

function withoutZeros(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

/** Sets one group's count. What would exceed the field's limit is taken from the other groups, first to last. */
export function shifted(field: CountsField, counts: Counts, group: string, count: number): Counts {
  const next = { ...counts, [group]: count };
  for (const { id } of field.groups) {
    const excess = Math.min(total(next) - field.max, next[id] ?? 0);
    if (id !== group && excess > 0) next[id] = (next[id] ?? 0) - excess;
  }
  return next;
}

export function warningsOf(steps: readonly Step[]): string[] {
  return [...new Set(steps.flatMap((step) => step.branch?.warning ?? []))];
}

/** What the choices cost, where the prompt names a price. */
export function priceOf(steps: readonly Step[]): number | undefined {
  const prices = steps.flatMap(({ field, value, branch }) =>
    field.type === 'counts' && typeof value === 'object' ? (field.prices?.[total(value)] ?? []) : (branch?.price ?? []),
  );
  return prices.length > 0 ? prices.reduce((sum, price) => sum + price) : undefined;
}

/** Enters a value. Places picked beneath the old value go with it, so that a new origin starts a new route. */
export function enter(steps: readonly Step[], draft: Draft, key: string, value: Value): Draft {
  const step = steps.find((each) => each.field.key === key);
  const beneath = step?.value === value ? [] : stepsOf(step?.branch?.fields ?? [], draft);
  const stale = beneath.filter(({ field }) => field.type === 'place').map(({ field }) => field.key);
  return { ...Object.fromEntries(Object.entries(draft).filter(([each]) => !stale.includes(each))), [key]: value };
}

/**
 * Whether this option is the whole answer, so that a tap may send it. Leaders, cards and the like are looked at before
 * they are confirmed, and so is anything with fields of its own, even if they leave no choice.
 */
export function isOneTap(fields: readonly Field[], field: Field, option: Branch): boolean {
  if (field.type !== 'choice' || field.of !== undefined || option.fields?.length) return false;
  return fields.includes(field) && fields.every((each) => each === field || onlyValue(each) !== undefined);
}

export function stepAt(steps: readonly Step[], key: string): Step | undefined {
  return steps.find((step) => step.field.key === key);
}

export function isStep<Type extends Field['type']>(
  step: Step | undefined,
  type: Type,
): step is Step<Extract<Field, { type: Type }>> {
  return step?.field.type === type;
}
