import type { ReactElement } from 'react';
import { Spice } from '../art';
import type { LocalClock } from '../net/feed';
import { Button } from '../ui';
import styles from './auction.module.css';
import { Countdown } from './Countdown';
import { isStep, stepAt } from './draft';
import { Counter } from './fields/Counter';
import { Fields } from './fields/Fields';
import fields from './fields/fields.module.css';
import { Footer } from './Footer';
import { Frame, Help } from './Frame';
import { singleTap } from './taps';
import { type FormProps, useForm } from './useForm';

/** Two rows on a phone. Higher bids are reached with a stepper. */
const MOST_CHIPS = 14;

/** A tap on an amount seals it. */
export function SilentBidForm({ clock, ...props }: FormProps & { clock: LocalClock | null }): ReactElement {
  const form = useForm(props);
  const step = stepAt(form.steps, 'amount');
  const most = isStep(step, 'amount') ? step.field.max : 0;
  const amounts = Array.from({ length: Math.min(most, MOST_CHIPS) }, (_, index) => index + 1);
  const high = Math.max(Number(step?.value), MOST_CHIPS + 1);
  const seal = (amount: number): ReturnType<typeof singleTap> => singleTap(() => form.submit({ amount }));
  return (
    <Frame prompt={form.prompt}>
      <Fields form={form} except={['amount']} />
      <div className={styles.amounts} data-caption>
        <span className={fields.label}>
          {most > 0 ? 'Tap an amount to seal your bid' : 'You have no spice to bid.'}
        </span>
        {clock && <Countdown clock={clock} />}
      </div>
      <div className={fields.options} data-layout="numbers" role="group" aria-label="Your bid" data-field="amount">
        {amounts.map((amount) => (
          <button
            key={amount}
            type="button"
            className={fields.option}
            data-option={amount}
            aria-label={`Seal a bid of ${amount}`}
            disabled={form.busy}
            onClick={seal(amount)}
          >
            {amount}
          </button>
        ))}
      </div>
      {most > MOST_CHIPS && (
        <Counter
          label="A higher bid"
          value={high}
          min={MOST_CHIPS + 1}
          max={most}
          onChange={(amount) => form.set('amount', amount)}
        />
      )}
      <Help prompt={form.prompt} />
      <Footer form={form}>
        <Button className={styles.pass} data-option="pass" disabled={form.busy} onClick={seal(0)}>
          Pass
        </Button>
        {most > MOST_CHIPS && (
          <Button className={styles.pass} disabled={form.busy} onClick={seal(high)}>
            Seal <Spice amount={high} />
          </Button>
        )}
      </Footer>
    </Frame>
  );
}
