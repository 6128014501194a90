import { type ReactElement, useState } from 'react';
import { type ChoiceField, FACTION_NAMES, isLeader, isOpen, leader, plainText, say } from '../../rules/reference';
import { isStep, type Step } from '../decide/draft';
import { AmountRow } from '../decide/fields/AmountRow';
import { Choice } from '../decide/fields/Choice';
import { FieldInput } from '../decide/fields/Fields';
import fields from '../decide/fields/fields.module.css';
import type { Form } from '../decide/useForm';
import { Segmented, Select } from '../ui';
import { isPromise, unaskableOf } from './builder';
import styles from './truthtrance.module.css';

const SORTS = [
  { value: 'fact', label: 'What is so now' },
  { value: 'promise', label: 'What they will do' },
] as const;

/** More options than this are a list to pick from. */
const MOST_BUTTONS = 6;

interface Props<Of extends Step = Step> {
  form: Form;
  step: Of;
}

/** The kinds of condition. Those that cannot be asked now come last, and say why when touched. */
export function Kinds({ form, step, onChosen }: Props<Step<ChoiceField>> & { onChosen(): void }): ReactElement {
  const { view } = form;
  const chosen = step.field.options.find(({ id }) => id === step.value);
  const promising = chosen ? isPromise(chosen) : view.battle !== null || view.auction !== null;
  const [sort, setSort] = useState(promising ? 'promise' : 'fact');
  const unaskable = unaskableOf(view, form.steps);
  const options = step.field.options
    .filter((option) => isPromise(option) === (sort === 'promise'))
    .map((option) => ({ ...option, blocked: unaskable[option.id] ?? option.blocked }));
  return (
    <>
      <Segmented label="Ask about" hideLabel options={SORTS} value={sort} onChange={setSort} />
      <div className={styles.kinds} role="group" aria-label="Condition">
        {[...options.filter(isOpen), ...options.filter((option) => !isOpen(option))].map(({ id, label, blocked }) => (
          <button
            key={id}
            type="button"
            className={fields.option}
            data-option={id}
            aria-pressed={id === step.value}
            aria-disabled={blocked !== undefined || undefined}
            onClick={() => {
              if (blocked) return form.say({ tone: 'info', text: blocked });
              form.set(step.field.key, id);
              onChosen();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

function List({ form, step, names }: Props & { names: [id: string, name: string][] }): ReactElement {
  return (
    <Select
      label={plainText(step.field.label)}
      options={names.map(([value, label]) => ({ value, label }))}
      value={typeof step.value === 'string' ? step.value : undefined}
      onChange={(value) => form.set(step.field.key, value)}
    />
  );
}

function byName(names: [string, string][]): [string, string][] {
  return names.toSorted(([, a], [, b]) => a.localeCompare(b));
}

function namesOf({ of, options }: ChoiceField): [string, string][] {
  const names = options.map(({ id, label }): [string, string] => {
    const owner = of === 'leader' && isLeader(id) ? ` (${FACTION_NAMES[leader(id).faction]})` : '';
    return [id, `${plainText(label)}${owner}`];
  });
  return of === 'card' ? byName(names) : names;
}

/** One field of a condition. Places come from a list, since a question may name several and none of them is lit. */
export function Detail({ form, step }: Props): ReactElement {
  if (isStep(step, 'amount')) {
    return (
      <div className={fields.field}>
        <span className={fields.label} aria-hidden>
          {step.field.label}
        </span>
        <AmountRow form={form} step={step} label={step.field.label} />
      </div>
    );
  }
  if (isStep(step, 'place')) {
    const areas = step.field.zones.flatMap((zone) => zone.places);
    return <List form={form} step={step} names={byName(areas.map((id) => [id, plainText(say.area(id))]))} />;
  }
  if (!isStep(step, 'choice')) return <FieldInput form={form} step={step} />;
  const long = step.field.of !== 'faction' && step.field.options.length > MOST_BUTTONS;
  if (long) return <List form={form} step={step} names={namesOf(step.field)} />;
  return <Choice form={form} step={step} layout="chips" hideLabel={step.field.of !== 'faction'} />;
}
