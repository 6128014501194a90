import { BellOff } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { Option } from '../../rules/reference';
import type { LocalClock } from '../net/feed';
import { Sentence } from '../text/Sentence';
import { Button } from '../ui';
import { ActionButton, actionsOf } from './ActionButton';
import { Countdown } from './Countdown';
import { isStep, stepAt } from './draft';
import { Choice } from './fields/Choice';
import { Fields } from './fields/Fields';
import { Footer } from './Footer';
import { Frame } from './Frame';
import styles from './strip.module.css';
import { type Form, type FormProps, type Send, useForm } from './useForm';

interface ReactionProps extends FormProps {
  clock: LocalClock | null;
  hold(held: boolean): void;
}

/** Mutes each of the window's topics in turn, since an order names one and the next needs the action's new id. */
function MuteButton({ form, send, onMuted }: { form: Form; send: Send; onMuted(): void }): ReactElement | null {
  const { view, prompt } = form;
  const [muting, setMuting] = useState(false);
  const orders = view.actions.find((action) => action.kind === 'window-orders')?.id;
  const topic = prompt.reacting?.topics.find((each) => view.orders?.stances[each] !== 'mute');

  const proceed = useEffectEvent(() => {
    if (!topic) return onMuted();
    if (!orders) return;
    send(orders, { topic, stance: 'mute' }).catch((error: Error) => {
      setMuting(false);
      form.say({ tone: 'danger', text: error.message });
    });
  });
  useEffect(() => {
    if (muting) proceed();
  }, [muting, topic]);

  if (!orders || !topic) return null;
  return (
    <button type="button" className={styles.quiet} disabled={muting} onClick={() => setMuting(true)}>
      <BellOff size={16} aria-hidden /> Never ask me about this
    </button>
  );
}

export function Reaction({ clock, hold, ...props }: ReactionProps): ReactElement {
  const { view, prompt, send } = props;
  const form = useForm(props);
  const action = stepAt(form.steps, 'action');
  const reactions = actionsOf(form).filter((option) => option.id !== 'pass');
  const chosen = reactions.some((option) => option.id === action?.value);
  const holding = Boolean(view.seat && clock?.holding.includes(view.seat));
  const open = !clock || holding || chosen;
  const muted = prompt.reacting?.stance === 'mute';
  const [first] = reactions;

  function begin(option?: Option): void {
    hold(true);
    if (option) form.set('action', option.id);
  }

  function release(): void {
    form.reset();
    if (clock) hold(false);
  }

  const title = (
    <div className={styles.line} data-whole={open || undefined}>
      <p>
        <Sentence text={prompt.title} />
      </p>
      {clock && <Countdown clock={clock} />}
    </div>
  );

  if (!open) {
    return (
      <Frame prompt={prompt}>
        <div className={styles.strip} data-muted={muted || !first || undefined}>
          {title}
          <div className={styles.controls}>
            {first && !muted && (
              <Button
                className={styles.reaction}
                data-option={reactions.length === 1 ? first.id : undefined}
                onClick={() => begin(reactions.length === 1 ? first : undefined)}
              >
                <span>
                  {reactions.length === 1 ? <Sentence text={first.label} plain /> : `React (${reactions.length} ways)`}
                </span>
              </Button>
            )}
            <Button onClick={() => begin()}>Hold</Button>
            <ActionButton form={form} id="pass" />
          </div>
        </div>
        <Footer form={form} />
      </Frame>
    );
  }

  return (
    <Frame prompt={prompt}>
      {title}
      {first && isStep(action, 'choice') ? (
        <Choice form={form} step={action} options={reactions} layout="list" hideLabel />
      ) : (
        <p className={styles.aside}>You have nothing to play here.</p>
      )}
      <Fields form={form} except={['action']} />
      <MuteButton form={form} send={send} onMuted={release} />
      <Footer form={form} label={first && 'Play'}>
        {clock && <Button onClick={release}>Release</Button>}
        <ActionButton form={form} id="pass" />
      </Footer>
    </Frame>
  );
}
