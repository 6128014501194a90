import type { ReactElement, ReactNode } from 'react';
import { say } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { Button, Notice } from '../ui';
import { priceOf } from './draft';
import styles from './form.module.css';
import { singleTap } from './taps';
import type { Form } from './useForm';

interface FooterProps {
  form: Form;
  /** The confirming button's words. Without them there is no such button. */
  label?: ReactNode;
  /** Stays in view above the buttons. */
  summary?: ReactNode;
  /** Buttons that go before the confirming one. */
  children?: ReactNode;
}

function Doubt({ form }: { form: Form }): ReactElement {
  return (
    <div className={styles.footer}>
      <Notice tone="warning">
        <Sentence text={form.warnings.join(' ')} />
      </Notice>
      <div className={styles.buttons}>
        <Button autoFocus onClick={() => form.say(null)}>
          Go back
        </Button>
        <Button variant="danger" className={styles.grow} data-submit onClick={singleTap(form.insist)}>
          Do it anyway
        </Button>
      </div>
    </div>
  );
}

/** The price of what is chosen, for a form whose button does not name it. */
export function Price({ form }: { form: Form }): ReactElement | null {
  const price = priceOf(form.steps);
  if (price === undefined) return null;
  return (
    <p>
      <Sentence text={price > 0 ? `This costs ${say.spice(price)}.` : 'This costs nothing.'} />
    </p>
  );
}

/** What stays in view while a form scrolls: remarks, the question that a warning asks, and the confirming button. */
export function Footer({ form, label, summary, children }: FooterProps): ReactElement | null {
  if (form.warnings.length > 0) return <Doubt form={form} />;
  const { remark } = form;
  if (!remark && !label && !children) return null;
  return (
    <div className={styles.footer}>
      {remark && (
        <Notice tone={remark.tone} onDismiss={() => form.say(null)}>
          <Sentence text={remark.text} />{' '}
          {remark.remedy && (
            <button type="button" className={styles.remedy} onClick={remark.remedy.run}>
              {remark.remedy.label}
            </button>
          )}
        </Notice>
      )}
      {summary}
      {(label || children) && (
        <div className={styles.buttons}>
          {children}
          {label && (
            <Button
              variant="primary"
              className={styles.grow}
              data-submit
              disabled={!form.complete || form.busy}
              onClick={singleTap(() => form.submit())}
            >
              <span>{label}</span>
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
