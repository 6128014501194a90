import type { ReactElement } from 'react';
import { say, type View } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { ActionForm } from './ActionForm';
import styles from './form.module.css';
import { Hint } from './Frame';
import type { Send } from './useForm';

/** The bargaining for a dead leader, kept beside the revival that it belongs to. */
export function EarlyRevival({ view, send }: { view: View; send: Send }): ReactElement {
  const ask = view.actions.find((action) => action.kind === 'ask-revival');
  const requests = view.pieces.leaderRequests?.filter((each) => each.faction === view.seat) ?? [];
  return (
    <>
      {requests.map(({ leader, price }) => (
        <Hint
          key={leader}
          text={
            price === null
              ? 'You have asked for a leader. The request lapses if you finish before it is answered.'
              : `You have been offered a leader for ${say.spice(price)}. Choose that leader above to accept.`
          }
        />
      ))}
      {ask && (
        <details key={ask.id} className={styles.more}>
          <summary>
            <Sentence text={ask.title} plain />
          </summary>
          <ActionForm view={view} prompt={ask} send={send} />
        </details>
      )}
    </>
  );
}
