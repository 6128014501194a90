// Puts a suggested answer into words.
import {
  type Answer,
  branchOf,
  type Field,
  buildAnswer,
  plainValue,
  isCard,
  isLeader,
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
    const value = answer[field.key];
    if (value === undefined) return [];
    const further = choicesInWords(branchOf(field, value)?.fields ?? [], answer);
    const words = valueInWords(field, value);
    if (field.key === 'action' || field.key === 'confirm' || words.startsWith(field.label)) return [words, ...further];
    const isIdle = field.key === 'then' || (field.type === 'choice' && !field.of && onlyValue(field) !== undefined);
    return isIdle ? further : [`${field.label}: ${words}`, ...further];
  });
}

/** An answer with any other key, such as a Karama, is left to the form's own words. */
function holdsOnly(answer: Answer, keys: readonly string[]): boolean {
  return Object.entries(answer).every(([key, value]) => keys.includes(key) || !value || value === 'none');
}

function planInWords({ dial, leader, weapon, defense, spice }: Answer): string | undefined {
  if (!isLeader(String(leader))) return undefined;
  const cards = [weapon, defense].map(String).filter(isCard).map(say.card);
  const support = Number(spice) > 0 ? [say.spice(Number(spice))] : [];
  return `Dial ${say.strength(Number(dial ?? 0))} with ${say.list([say.leader(String(leader)), ...cards, ...support])}`;
}

/** The commonest answers read better as one sentence. */
function deedInWords({ kind }: Prompt, answer: Answer): string | undefined {
  const { action, amount, from, to, forces, cards, element } = answer;
  if (kind === 'keep-traitor') return `Keep ${say.leader(String(answer.leader))}`;
  if (kind === 'storm-dial') return `Dial ${Number(answer.dial)}`;
  if (kind === 'prescience' && element !== 'none') return `Ask for their ${String(element)}`;
  if (kind === 'keep-cards' && typeof cards === 'object' && total(cards) === 0) return 'Discard nothing';
  if (kind === 'plan' && holdsOnly(answer, ['dial', 'leader', 'weapon', 'defense', 'spice']))
    return planInWords(answer);
  if (action !== kind || !holdsOnly(answer, ['action', 'amount', 'from', 'to', 'forces', 'then'])) return undefined;
  if (kind === 'bid') return `Bid ${say.spice(Number(amount))}`;
  if (typeof forces !== 'object') return undefined;
  const group = say.count(total(forces), 'force');
  if (kind === 'revive') return `Revive ${group}`;
  if (kind === 'ship') return `Ship ${group} to ${say.place(String(to))}`;
  return kind === 'move' ? `Move ${group} from ${say.area(String(from))} to ${say.place(String(to))}` : undefined;
}

export function explain(view: View, prompt: Prompt, answer: Answer): { what: string; why: string | null } {
  // A bot may leave out what the prompt implies.
  const whole = buildAnswer(prompt.fields, (field) => answer[field.key] ?? plainValue(field)) ?? answer;
  const deed = deedInWords(prompt, { ...whole, pledge: 0 });
  const paying = Number(whole.pledge) > 0 ? ", using your ally's pledge first" : '';
  const what = deed ? deed + paying : choicesInWords(prompt.fields, whole).join('. ') || 'Confirm';
  return { what: `${what}.`, why: reasonFor(view, prompt, whole) ?? null };
}
