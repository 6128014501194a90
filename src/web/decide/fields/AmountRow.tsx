import type { ReactElement } from 'react';
import type { AmountField } from '../../../rules/reference';
import type { Step } from '../draft';
import type { Form } from '../useForm';
import { Counter } from './Counter';
import styles from './fields.module.css';

/** More amounts than this would be a long scroll, so the rest are reached with a stepper. */
const MOST_CHIPS = 30;

/** An amount in one tap. */
export function AmountRow({ form, step, label }: { form: Form; step: Step<AmountField>; label: string }): ReactElement {
  const { key, min, max } = step.field;
  const amounts = Array.from({ length: Math.min(MOST_CHIPS, max - min + 1) }, (_, index) => min + index);
  const value = Number(step.value);
  if (max - min >= MOST_CHIPS && value >= min + MOST_CHIPS - 1) {
    return <Counter {...{ label, value, min, max }} onChange={(amount) => form.set(key, amount)} />;
  }
  return (
    <div className={styles.options} data-layout="row" role="group" aria-label={label} data-field={key}>
      {amounts.map((amount) => (
        <button
          key={amount}
          type="button"
          className={styles.option}
          aria-pressed={amount === value}
          onClick={() => form.set(key, amount)}
        >
          {amount}
        </button>
      ))}
    </div>
  );
}
