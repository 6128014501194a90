import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Answer, plainText, type Prompt, type View } from '../../rules/reference';
import { stepsOf, warningsOf } from '../decide/draft';
import { Hint } from '../decide/Frame';
import { singleTap } from '../decide/taps';
import type { Send } from '../decide/useForm';
import { useRequest } from '../net/use-request';
import { Sentence } from '../text/Sentence';
import { Button, Dialog, IconButton, Notice } from '../ui';
import { ANSWERS, entriesOf } from './answers';
import { Standing } from './Record';
import styles from './truthtrance.module.css';

/** No answer to these bears on a promise that is already made. */
const UNRELATED = ['question', 'reply'];

/** A longer action would crowd out the form, and is worth reading before it is taken. */
const SHORT_LABEL = 16;

interface KeepProps {
  prompt: Prompt;
  answer: Answer;
  label: string;
  send: Send;
  several: boolean;
}

function Keep({ prompt, answer, label, send, several }: KeepProps): ReactElement {
  const { busy, error, run, dismiss } = useRequest();
  const warnings = warningsOf(stepsOf(prompt.fields, answer));
  const [reading, setReading] = useState(false);
  const brief = plainText(label).length <= SHORT_LABEL && warnings.length === 0;
  const title = several ? 'Keep them all' : 'Keep it';
  const take = singleTap(() => run(() => send(prompt.id, answer)));
  const refusal = error && (
    <Notice tone="danger" onDismiss={dismiss}>
      <Sentence text={error} />
    </Notice>
  );
  return (
    <>
      <Button
        className={styles.keep}
        disabled={busy}
        aria-haspopup={brief ? undefined : 'dialog'}
        onClick={brief ? take : () => setReading(true)}
      >
        <small>{title}</small> {brief ? <Sentence text={label} plain /> : 'See how'}
      </Button>
      {!reading && refusal}
      <Dialog
        open={reading}
        title={several ? 'Keep your promises' : 'Keep your promise'}
        onClose={() => setReading(false)}
        actions={
          <>
            <Button onClick={() => setReading(false)}>Decide myself</Button>
            <Button variant="primary" disabled={busy} onClick={take}>
              Do this
            </Button>
          </>
        }
      >
        <div className={styles.way}>
          <p className={styles.preview}>
            <Sentence text={label} plain />
          </p>
          <Hint text="This is one way to keep your word. It may not be the best for you." />
          {warnings.length > 0 && (
            <Notice tone="warning">
              <Sentence text={warnings.join(' ')} />
            </Notice>
          )}
          {refusal}
        </div>
      </Dialog>
    </>
  );
}

/** The seat's own promises of this turn. Only one that has ended can be put away. */
export function Promises({ view, send }: { view: View; send?: Send }): ReactElement | null {
  const [dismissed, setDismissed] = useState<number[]>([]);
  const own = entriesOf(view).filter(
    ({ at, standing }) => standing === 'open' || (standing && !dismissed.includes(at)),
  );
  if (own.length === 0 || view.result) return null;
  const open = own.filter(({ standing }) => standing === 'open');
  const next = view.promises?.next;
  const prompt = [view.prompt, ...view.actions].find((each) => each?.id === next?.prompt);
  const bears = prompt && !prompt.reacting && !UNRELATED.includes(prompt.kind);
  return (
    <section className={styles.promises} aria-label="Your promises" data-open={open.length > 0 || undefined}>
      <ul aria-live="polite">
        {[...open, ...own.filter((each) => !open.includes(each))].map(({ at, sentence = '', answer, standing }) => (
          <li key={at}>
            <p>
              {standing && <Standing standing={standing} />} <Sentence text={sentence} plain />{' '}
              <b className={styles.said}>You said {ANSWERS[answer]}.</b>
            </p>
            {standing !== 'open' && (
              <IconButton label="Dismiss this promise" onClick={() => setDismissed([...dismissed, at])}>
                <X />
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {next && bears && send && (
        <Keep key={`${prompt.kind}/${prompt.id}`} {...next} prompt={prompt} send={send} several={open.length > 1} />
      )}
    </section>
  );
}
