import type { Answer, Field, Prompt } from '../../../engine';
import { branchOf, total } from '../../../engine/answers';
import type { FactionId } from '../../ids';
import type { Table } from '../../table/table';
import { say } from '../../text';
import type { PromisesView } from './records';

interface Decisions {
  prompt(seat: FactionId): Prompt | null;
  actions(seat: FactionId): Prompt[];
  keeping(seat: FactionId): { prompt: string; answer: Answer } | null;
}

/** What an answer chooses, leaving out what merely stays as the form has it. */
function choices(fields: readonly Field[], answer: Answer): string[] {
  return fields.flatMap((field) => {
    const value = answer[field.key];
    const further = choices(branchOf(field, value)?.fields ?? [], answer);
    if (value === undefined || ('initial' in field && field.initial === value)) return further;
    if (typeof value === 'object')
      return [say.count(total(value), field.type === 'counts' && field.of === 'cards' ? 'card' : 'force')];
    if (field.type === 'amount') return [field.of === 'spice' ? say.spice(Number(value)) : `${field.label} ${value}`];
    if (field.type === 'place')
      return [`to ${(field.of === 'place' ? say.place : say.area)(String(value))}`, ...further];
    if (field.type !== 'choice') return further;
    const label = field.options.find(({ id }) => id === value)?.label ?? '';
    return [field.of === 'number' ? `${field.label} ${label}` : label, ...further];
  });
}

function nextOf(seat: FactionId, decisions: Decisions): PromisesView['next'] {
  const input = decisions.keeping(seat);
  const own = input && decisions.prompt(seat);
  const prompt = own && [own, ...decisions.actions(seat)].find(({ id }) => id === input.prompt);
  if (!prompt) return null;
  const named = prompt === own && 'action' in input.answer ? [] : [prompt.title];
  const label = [...named, choices(prompt.fields, input.answer).join(', ')].filter(Boolean).join(': ');
  return { prompt: input.prompt, answer: input.answer, label };
}

export function promisesView(t: Table, seat: FactionId, decisions: Decisions): PromisesView | null {
  const own = t.state.memory.vows?.filter(({ by }) => by === seat) ?? [];
  if (own.length === 0) return null;
  return { standings: own.map(({ truth, standing }) => ({ truth, standing })), next: nextOf(seat, decisions) };
}
