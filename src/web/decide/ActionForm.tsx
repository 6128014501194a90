import type { ReactElement, ReactNode } from 'react';

import { isStep, stepAt } from './draft';
import { Choice } from './fields/Choice';
import { Fields } from './fields/Fields';
import { Footer, Price } from './Footer';
import styles from './form.module.css';
import { Help, Hint, Quote } from './Frame';
import { describeOrders } from './orders';
import { confirmation } from './sending';
import { type FormProps, useForm } from './useForm';

/** A free action's form. Its children are further buttons. */
export function ActionForm({ children, ...props }: FormProps & { children?: ReactNode }): ReactElement {
  const form = useForm(props);
  const { view, prompt } = props;
  const present = view.orders && describeOrders(prompt.kind, view.orders);
  // Few deals have more than two parties, so those fields stay folded.
  const further = form.steps
    .filter((step) => isStep(step, 'choice'))
    .filter((step) => step.field.key.startsWith('also-'));
  const deal = view.deals.find((each) => String(each.id) === stepAt(form.steps, 'deal')?.value);
  return (
    <div className={styles.form} data-action={prompt.kind}>
      <Help prompt={prompt} />
      {present && <Hint text={`Now: ${present}.`} />}
      <Fields form={form} except={further.map((step) => step.field.key)} offMap />
      {further.length > 0 && (
        <details className={styles.more}>
          <summary>Further parties</summary>
          <div className={styles.form}>
            {further.map((step) => (
              <Choice key={step.field.key} form={form} step={step} hideLabel />
            ))}
          </div>
        </details>
      )}
      <Quote text={deal?.wording} />
      <Footer form={form} summary={<Price form={form} />} label={confirmation(form)}>
        {children}
      </Footer>
    </div>
  );
}
