// The itemised reasons behind a line of the log. They are read by all who read the line, so they hold nothing more secret.
import type { Flow } from '../../engine';
import type { FactionId } from '../ids';
import { say } from '../text';
import type { Reason, Why } from '../view/types';
import { type Advantage, pluginOf } from './faction';
import type { Plugin, Questions, Source, Use } from './hooks';
import { present, type Table } from './table';

export type { Why };

export function reason(text: string, rule: string, figure?: string | number): Reason {
  return { text, rule, ...(figure !== undefined && { figure: String(figure) }) };
}

export function sourceOf(t: Table, { advantage }: Pick<Use, 'advantage'>): Source {
  return present(t.advantages.get(advantage), `advantage "${advantage}"`);
}

export function byPower({ name, rule }: Source, effect: string, figure?: string | number): Reason {
  return reason(`${name} ${effect}`, rule, figure);
}

function answerers(t: Table, name: keyof Questions): Plugin[] {
  const advantages = [...t.advantages.values()]
    .filter((each) => each.modify?.[name] ?? each.modifyAny?.[name])
    .map((each) => ({ ...pluginOf(each), source: each }));
  return [...advantages, ...t.plugins];
}

/** Asks a question one power at a time, and gives a term for each that changes the figure which `measure` reads. */
export function termsOf<Name extends keyof Questions>(
  t: Table,
  name: Name,
  query: Questions[Name]['query'],
  base: Questions[Name]['result'],
  measure: (result: Questions[Name]['result']) => number,
  what: string,
  figure: (amount: number) => string = String,
): Reason[] {
  let result = base;
  return answerers(t, name).flatMap(({ modify, source }) => {
    const modifier = modify?.[name];
    if (!modifier) return [];
    const before = measure(result);
    result = modifier(t, query, result);
    const after = measure(result);
    if (after === before) return [];
    const { name: power, rule } = present(source, `name for what changes "${name}"`);
    return [reason(`${power}: ${what} ${after > before ? 'rises' : 'falls'} to`, rule, figure(after))];
  });
}

/** Gives a reason to every line that the flow logs. What interrupts the flow does not get it. */
export function explaining(t: Table, why: Why, flow: Flow): Flow {
  if (!t.explains) return flow;
  return (function* () {
    for (let answers = {}; ;) {
      const outer = t.context;
      t.context = why;
      const next = flow.next(answers);
      t.context = outer;
      if (next.done) return;
      answers = yield next.value;
    }
  })();
}

/** Who a faction's payment is due to, as things stand when its price is fixed. */
export function payee(t: Table, faction: FactionId, paidFor: Advantage['earns'], rule: string): Reason {
  const income = [...t.advantages.values()].find(({ earns }) => earns === paidFor);
  const due = income && income.owner !== faction && t.state.cancelled.every((each) => each.advantage !== income.id);
  return due
    ? reason(
        `The price is due to ${say.faction(income.owner)} as ${income.name}, unless a card stops that`,
        income.rule,
      )
    : reason('The price is due to the bank', rule);
}
