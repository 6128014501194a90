import type { ReactElement, ReactNode } from 'react';

import { stepAt } from './draft';
import { Fields } from './fields/Fields';
import { Footer, Price } from './Footer';
import styles from './form.module.css';
import { Help, Hint, Quote } from './Frame';
import { describeOrders } from './orders';
import { needsConfirming } from './PromptForm';
import { type FormProps, useForm } from './useForm';

/** A free action's form. Its children are further buttons. */
export function ActionForm({ children, ...props }: FormProps & { children?: ReactNode }): ReactElement {
  const form = useForm(props);
  const { view, prompt } = props;
  const present = view.orders && describeOrders(prompt.kind, view.orders);
  const deal = view.deals.find((each) => String(each.id) === stepAt(form.steps, 'deal')?.value);
  return (
    <div className={styles.form} data-action={prompt.kind}>
      <Help prompt={prompt} />
      {present && <Hint text={`Now: ${present}.`} />}
      <Fields form={form} offMap />
      <Quote text={deal?.wording} />
      <Footer form={form} summary={<Price form={form} />} label={needsConfirming(form) && 'Confirm'}>
        {children}
      </Footer>
    </div>
  );
}
