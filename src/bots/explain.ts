// Puts a suggested answer into words.
import {
  type Answer,
  branchOf,
  type Field,
  impliedValue,
  onlyValue,
  type Prompt,
  say,
  total,
  type Value,
  type View,
} from '../rules/reference';
import { reasonFor } from './reasons';

function valueInWords(field: Field, value: Value): string {
  const id = String(value);
  if (field.type === 'choice') return field.options.find((option) => option.id === id)?.label ?? id;
  if (field.type === 'place') return field.of === 'place' ? say.place(id) : say.area(id);
  if (field.type === 'amount') return field.of === 'spice' ? say.spice(Number(value)) : id;
  if (field.type !== 'counts' || typeof value !== 'object') return id;
  if (field.of === 'forces') return String(total(value));
  return say.list(field.groups.filter((group) => value[group.id]).map(({ label }) => label)) || 'none';
}

/** Each real choice along the answer's path, in the form's own words. */
function choicesInWords(fields: readonly Field[], answer: Answer): string[] {
  return fields.flatMap((field) => {
    const value = answer[field.key] ?? impliedValue(field);
    if (value === undefined) return [];
    const further = choicesInWords(branchOf(field, value)?.fields ?? [], answer);
    const words = valueInWords(field, value);
    if (field.key === 'action' || field.key === 'confirm') return [words, ...further];
    const isIdle = field.key === 'then' || (field.type === 'choice' && !field.of && onlyValue(field) !== undefined);
    return isIdle ? further : [`${field.label}: ${words}`, ...further];
  });
}

/** The commonest answers read better as one sentence. */
function deedInWords({ kind }: Prompt, { action, amount, from, to, forces, ...rest }: Answer): string | undefined {
  if (action !== kind || Object.entries(rest).some(([key, value]) => key !== 'then' && value)) return undefined;
  if (kind === 'bid') return `Bid ${say.spice(Number(amount))}`;
  if (typeof forces !== 'object') return undefined;
  const group = say.count(total(forces), 'force');
  if (kind === 'ship') return `Ship ${group} to ${say.place(String(to))}`;
  return kind === 'move' ? `Move ${group} from ${say.area(String(from))} to ${say.place(String(to))}` : undefined;
}

export function explain(view: View, prompt: Prompt, answer: Answer): { what: string; why: string | null } {
  const what = deedInWords(prompt, answer) ?? (choicesInWords(prompt.fields, answer).join('. ') || 'Confirm');
  return { what: `${what}.`, why: reasonFor(view, prompt, answer) ?? null };
}
