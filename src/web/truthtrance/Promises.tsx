import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Answer, Prompt, View } from '../../rules/reference';
import { stepsOf, warningsOf } from '../decide/draft';
import { singleTap } from '../decide/taps';
import type { Send } from '../decide/useForm';
import { useRequest } from '../net/use-request';
import { Sentence } from '../text/Sentence';
import { Button, IconButton, Notice } from '../ui';
import { ANSWERS, entriesOf } from './answers';
import { Standing } from './Record';
import styles from './truthtrance.module.css';

/** No answer to these bears on a promise that is already made. */
const UNRELATED = ['question', 'reply'];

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
  return (
    <>
      <Button
        className={styles.keep}
        data-keep
        disabled={busy}
        onClick={singleTap(() => run(() => send(prompt.id, answer)))}
      >
        <small>{several ? 'Keep them all' : 'Keep it'}</small> <Sentence text={label} plain />
      </Button>
      {warnings.length > 0 && (
        <Notice tone="warning">
          <Sentence text={warnings.join(' ')} />
        </Notice>
      )}
      {error && (
        <Notice tone="danger" onDismiss={dismiss}>
          <Sentence text={error} />
        </Notice>
      )}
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
        <Keep key={prompt.id} {...next} prompt={prompt} send={send} several={open.length > 1} />
      )}
    </section>
  );
}
