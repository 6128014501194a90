import { lazy, type ReactElement, Suspense } from 'react';
import type { Prompt, View } from '../../rules/reference';

import { PlanForm } from '../battle/PlanForm';
import type { LocalClock } from '../net/feed';
import { Sentence } from '../text/Sentence';
import { ReplyForm } from '../truthtrance/ReplyForm';
import { ActionForm } from './ActionForm';
import { BidForm } from './BidForm';
import { BidOrders } from './BidOrders';
import { DealOffer } from './DealOffer';
import styles from './form.module.css';
import { Lot } from './Lot';
import { FORCES_PROMPTS, ForcesForm } from './ForcesForm';
import menu from './menu.module.css';
import { Alliances, NexusForm, PlainAction } from './Nexus';
import { PromptForm } from './PromptForm';
import { Reaction } from './Reaction';
import { SilentBidForm } from './SilentBidForm';
import type { FormProps, Send } from './useForm';
import { Waiting } from './Waiting';

interface DecisionProps {
  view: View;
  clock: LocalClock | null;
  send: Send;
  hold(held: boolean): void;
}

const QuestionForm = lazy(async () => ({ default: (await import('../truthtrance/QuestionForm')).QuestionForm }));

const PLANNING = ['plan', 'foresee'];

function OpenPrompt({ clock, hold, ...props }: DecisionProps & { prompt: Prompt }): ReactElement {
  const { view, prompt } = props;
  const wording = FORCES_PROMPTS[prompt.kind];
  if (wording) return <ForcesForm {...props} {...wording} />;
  if (prompt.kind === 'react') return <Reaction {...props} clock={clock} hold={hold} />;
  if (prompt.kind === 'bid') return <BidForm {...props} clock={clock} />;
  if (prompt.kind === 'silent-bid') return <SilentBidForm {...props} clock={clock} />;
  if (prompt.kind === 'nexus') return <NexusForm {...props} clock={clock} />;
  if (prompt.kind === 'reply') return <ReplyForm {...props} />;
  if (prompt.kind === 'question')
    return (
      <Suspense>
        <QuestionForm {...props} />
      </Suspense>
    );
  if (view.battle && PLANNING.includes(prompt.kind)) return <PlanForm {...props} battle={view.battle} />;
  return <PromptForm {...props} />;
}

function Awaited(props: FormProps): ReactElement {
  const { auction, prompt } = props.view;
  const occupied = auction !== null || (prompt !== null && prompt.kind !== 'react');
  if (props.prompt.kind === 'answer-deal') return <DealOffer {...props} folded={occupied} />;
  return (
    <section className={menu.offer}>
      <h3>
        <Sentence text={props.prompt.title} />
      </h3>
      <ActionForm {...props} />
    </section>
  );
}

/** The one place that holds the seat's decision, or says whom the table waits for. */
export function Decision(props: DecisionProps): ReactElement {
  const { view, clock, send } = props;
  const { prompt, auction } = view;
  const keyOf = ({ kind, id }: Prompt): string => `${view.seat}/${kind}/${id}`;
  const bidOrders = auction && view.actions.find((action) => action.kind === 'bid-orders');
  const rejoin = view.actions.find((action) => action.kind === 'rejoin-nexus');
  const lot = auction?.opener && <Lot view={view} auction={auction} />;
  // A question's menus need the top of the panel.
  const asking = prompt?.kind === 'question';
  return (
    <div className={styles.decision}>
      {view.actions
        .filter((action) => action.awaited)
        .map((action) => (
          <Awaited key={keyOf(action)} view={view} prompt={action} send={send} />
        ))}
      {!asking && lot}
      {prompt ? <OpenPrompt key={keyOf(prompt)} {...props} prompt={prompt} /> : <Waiting view={view} clock={clock} />}
      {asking && lot}
      {bidOrders && <BidOrders key={keyOf(bidOrders)} view={view} prompt={bidOrders} send={send} />}
      {view.nexus && !prompt && <Alliances view={view} />}
      {rejoin && <PlainAction key={keyOf(rejoin)} view={view} prompt={rejoin} send={send} />}
    </div>
  );
}
