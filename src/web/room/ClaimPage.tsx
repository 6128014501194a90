import { type ReactElement, useState } from 'react';
import { MessagePage } from '../home/MessagePage';
import { NameForm } from '../home/NameForm';
import { type Command, failedWith } from '../net/http';
import { useRequest } from '../net/use-request';
import { Button } from '../ui';
import { Refusal } from './parts';

interface ClaimProps {
  code: string;
  seatKey: string;
  command: Command;
  /** Leaves this page for the room. */
  onDone(): void;
}

/** It waits for a tap, so that a preview of the link cannot use the key up. */
export function ClaimPage({ code, seatKey: key, command, onDone }: ClaimProps): ReactElement {
  const request = useRequest();
  const [wantsName, setWantsName] = useState(false);

  async function claim(name?: string): Promise<void> {
    try {
      await command('claim', { key, name });
      onDone();
    } catch (error) {
      if (name !== undefined || !failedWith(error, 'illegal')) throw error;
      setWantsName(true);
    }
  }

  if (wantsName)
    return (
      <MessagePage title="A seat is handed to you">
        <p>You take over its faction and its secrets, under your own name.</p>
        <NameForm action="Take over" primary onName={claim} />
      </MessagePage>
    );
  return (
    <MessagePage title="Take your seat">
      <p>This key opens a seat in room {code} on this device. A recovery key also signs its other devices out.</p>
      <Refusal of={request} />
      <Button variant="primary" disabled={request.busy} onClick={() => request.run(claim)}>
        Use the key
      </Button>
      {request.error && <Button onClick={onDone}>Go to the room without it</Button>}
    </MessagePage>
  );
}
