import type { ReactElement } from 'react';
import { isOpen } from '../../rules/reference';
import { Spice } from '../art';
import type { LocalClock } from '../net/feed';
import { ActionButton, actionsOf } from './ActionButton';
import styles from './auction.module.css';
import { Countdown } from './Countdown';
import { isStep, stepAt, type Suggest } from './draft';
import { AmountRow } from './fields/AmountRow';
import { Choice } from './fields/Choice';
import { Fields } from './fields/Fields';
import { Footer } from './Footer';
import { Frame, Help, Hint } from './Frame';
import { type FormProps, useForm } from './useForm';

const bidding: Suggest = (field) => (field.key === 'action' ? 'bid' : undefined);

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
          {isStep(amount, 'amount') ? (
            <AmountRow form={form} step={amount} label="Your bid" />
          ) : (
            blocked && <Hint text={blocked} />
          )}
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
