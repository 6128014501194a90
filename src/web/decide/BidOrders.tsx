import { type ReactElement, useState } from 'react';
import { isOpen } from '../../rules/reference';
import { Spice } from '../art';
import { Button } from '../ui';
import styles from './auction.module.css';
import { isStep, stepAt } from './draft';
import { Fields } from './fields/Fields';
import { Footer } from './Footer';
import { bidOrderOf } from './orders';
import { singleTap } from './taps';
import { type FormProps, useForm } from './useForm';

const WORDS: Record<string, string> = { 'pass-lot': 'Pass this lot', 'pass-all': 'Pass all lots', limit: 'Bid up to…' };

/** Standing orders as toggles: tapping the one in force lifts it. */
export function BidOrders(props: FormProps): ReactElement | null {
  const form = useForm(props);
  const [limiting, setLimiting] = useState(false);
  const { orders } = props.view;
  const step = stepAt(form.steps, 'order');
  if (!orders || !isStep(step, 'choice')) return null;
  const present = bidOrderOf(orders);

  function toggle(id: string): void {
    if (id === present) return form.submit({ order: 'none' });
    if (id !== 'limit') return form.submit({ order: id });
    form.set('order', id);
    setLimiting(true);
  }

  if (limiting && step.value === 'limit') {
    return (
      <div className={styles.limit}>
        <Fields form={form} except={['order']} offMap />
        <Footer form={form} label="Bid for me on this lot">
          <Button onClick={() => setLimiting(false)}>Cancel</Button>
        </Footer>
      </div>
    );
  }
  return (
    <div>
      <div className={styles.orders} role="group" aria-label="Standing orders">
        {step.field.options
          .filter((option) => option.id in WORDS)
          .map((option) => (
            <Button
              key={option.id}
              data-order={option.id}
              aria-pressed={option.id === present}
              disabled={form.busy || (!isOpen(option) && option.id !== present)}
              onClick={singleTap(() => toggle(option.id))}
            >
              {option.id === 'limit' && orders.lotLimit ? (
                <>
                  Up to <Spice amount={orders.lotLimit} />
                </>
              ) : (
                WORDS[option.id]
              )}
            </Button>
          ))}
      </div>
      <Footer form={form} />
    </div>
  );
}
