import type { ReactElement } from 'react';
import { type AmountField, isOpen } from '../../rules/reference';
import { Spice } from '../art';
import type { LocalClock } from '../net/feed';
import { ActionButton, actionsOf } from './ActionButton';
import styles from './auction.module.css';
import { Countdown } from './Countdown';
import { isStep, type Step, stepAt, type Suggest } from './draft';
import { Choice } from './fields/Choice';
import { Counter } from './fields/Counter';
import { Fields } from './fields/Fields';
import fields from './fields/fields.module.css';
import { Footer } from './Footer';
import { Frame, Help, Hint } from './Frame';
import { type Form, type FormProps, useForm } from './useForm';

/** More amounts than this would be a long scroll, so the rest are reached with a stepper. */
const MOST_CHIPS = 30;

const bidding: Suggest = (field) => (field.key === 'action' ? 'bid' : undefined);

function Amounts({ form, step }: { form: Form; step: Step<AmountField> }): ReactElement {
  const { key, min, max } = step.field;
  const amounts = Array.from({ length: Math.min(MOST_CHIPS, max - min + 1) }, (_, index) => min + index);
  const value = Number(step.value);
  if (max - min >= MOST_CHIPS && value >= min + MOST_CHIPS - 1) {
    return <Counter label="Bid" {...{ value, min, max }} onChange={(amount) => form.set(key, amount)} />;
  }
  return (
    <div className={fields.options} data-layout="row" role="group" aria-label="Your bid" data-field={key}>
      {amounts.map((amount) => (
        <button
          key={amount}
          type="button"
          className={fields.option}
          aria-pressed={amount === value}
          onClick={() => form.set(key, amount)}
        >
          {amount}
        </button>
      ))}
    </div>
  );
}

export function BidForm({ clock, ...props }: FormProps & { clock: LocalClock | null }): ReactElement {
  const form = useForm(props, bidding);
  const action = stepAt(form.steps, 'action');
  const amount = stepAt(form.steps, 'amount');
  const ways = actionsOf(form).filter((option) => option.id !== 'pass');
  const chosen = ways.some((way) => way.id === action?.value);
  const blocked = ways.find((way) => way.id === 'bid')?.blocked;
  const label = amount ? (
    <>
      Bid <Spice amount={Number(amount.value)} />
    </>
  ) : (
    'Take the card'
  );
  return (
    <Frame prompt={form.prompt}>
      {(blocked || amount) && (
        <div className={styles.amounts}>
          {isStep(amount, 'amount') ? <Amounts form={form} step={amount} /> : blocked && <Hint text={blocked} />}
          {clock && <Countdown clock={clock} />}
        </div>
      )}
      {isStep(action, 'choice') && ways.some((way) => way.id !== 'bid' && isOpen(way)) && (
        <Choice form={form} step={action} options={ways.filter(isOpen)} layout="row" hideLabel />
      )}
      <Fields
        form={form}
        except={['action', 'amount', ...form.steps.filter((step) => step.forced).map((step) => step.field.key)]}
      />
      <Help prompt={form.prompt} />
      <Footer form={form} label={chosen && label}>
        <ActionButton form={form} id="pass" className={styles.pass} />
      </Footer>
    </Frame>
  );
}
