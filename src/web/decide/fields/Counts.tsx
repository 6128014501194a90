import type { ReactElement } from 'react';
import { type Counts, type CountsField, type Group, isCard, plainText, total } from '../../../rules/reference';
import { Sentence } from '../../text/Sentence';
import { shifted, type Step } from '../draft';
import { CardFace } from '../pieces';
import type { Form } from '../useForm';
import { Counter } from './Counter';
import styles from './fields.module.css';

interface CountsProps {
  form: Form;
  step: Step<CountsField>;
}

function progress({ min, max }: CountsField, chosen: number): string {
  if (min === max) return `${chosen} of ${max} chosen`;
  return `${chosen} chosen (${min === 0 ? 'up' : min} to ${max})`;
}

export function CountsInput({ form, step }: CountsProps): ReactElement {
  const { field } = step;
  const counts: Counts = typeof step.value === 'object' ? step.value : {};
  const room = field.max - total(counts);
  const countOf = (group: Group): number => counts[group.id] ?? 0;
  const put = (group: Group, count: number): void => form.set(field.key, shifted(field, counts, group.id, count));
  // With an exact total there is never room, so raising one group lowers another.
  const exact = field.min === field.max && room === 0;

  function toggle(group: Group, selected: boolean): void {
    if (selected) put(group, countOf(group) - 1);
    else if (room > 0) put(group, countOf(group) + 1);
    else if (field.max === 1) form.set(field.key, { [group.id]: 1 });
    else form.say({ tone: 'info', text: `You have chosen ${field.max} already. Put one back first.` });
  }

  function copyOf(group: Group, copy: number): ReactElement {
    const selected = copy < countOf(group);
    return (
      <button
        key={`${group.id}/${copy}`}
        type="button"
        className={styles.option}
        data-option={group.id}
        data-card
        aria-pressed={selected}
        onClick={() => toggle(group, selected)}
      >
        {isCard(group.id) ? <CardFace card={group.id} selected={selected} /> : <Sentence text={group.label} plain />}
      </button>
    );
  }

  return (
    <div className={styles.field} role="group" aria-label={plainText(field.label)} data-field={field.key}>
      {(field.of === 'cards' || !step.done || (field.min === field.max && !step.forced)) && (
        <span className={styles.label}>
          <Sentence text={field.label} plain />: {progress(field, total(counts))}
        </span>
      )}
      {field.of === 'cards' ? (
        <div className={styles.options} data-layout="pictures">
          {field.groups.flatMap((group) => Array.from({ length: group.max }, (_, copy) => copyOf(group, copy)))}
        </div>
      ) : (
        field.groups.map((group) => (
          <Counter
            key={group.id}
            label={plainText(group.label).replace('(sector ', '(sector\u00a0')}
            value={countOf(group)}
            min={field.groups.length === 1 ? field.min : 0}
            max={Math.min(group.max, exact ? field.max : countOf(group) + room)}
            onChange={(count) => put(group, count)}
          />
        ))
      )}
    </div>
  );
}
