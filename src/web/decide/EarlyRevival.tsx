import { type ReactElement, useState } from 'react';
import { say, type View } from '../../rules/reference';
import { Sentence } from '../text/Sentence';
import { Button, Dialog } from '../ui';
import { ActionForm } from './ActionForm';
import { Hint } from './Frame';
import type { Send } from './useForm';

/** The bargaining for a dead leader, kept beside the revival that it belongs to. */
export function EarlyRevival({ view, send }: { view: View; send: Send }): ReactElement {
  // Sending changes the action's id, which closes the dialog.
  const [asking, setAsking] = useState<string>();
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
        <Button aria-haspopup="dialog" onClick={() => setAsking(ask.id)}>
          <Sentence text={ask.title} plain />
        </Button>
      )}
      {ask && asking === ask.id && (
        <Dialog title={<Sentence text={ask.title} plain />} onClose={() => setAsking(undefined)}>
          <ActionForm view={view} prompt={ask} send={send} />
        </Dialog>
      )}
    </>
  );
}
