import { MessageSquare, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useRoom } from '../room/context';
import { isPerson } from '../room/members';
import { isDue } from '../room/title';
import { useLayout } from '../table/useLayout';
import { Button, Dialog, IconButton } from '../ui';
import { Chat } from './Chat';
import styles from './Chat.module.css';
import { useChat } from './use-chat';

/** Leaves the table in play beside it. */
function Window({ onClose }: { onClose(): void }): ReactElement {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => (frame.current?.querySelector('input') ?? frame.current)?.focus(), []);
  return (
    <section
      ref={frame}
      className={styles.window}
      role="dialog"
      aria-label="Chat"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <header>
        <h2>Chat</h2>
        <IconButton label="Close" onClick={onClose}>
          <X />
        </IconButton>
      </header>
      <Chat />
    </section>
  );
}

export function ChatButton(): ReactElement | null {
  const { room, me, chat, views, presence } = useRoom();
  const { allUnread } = useChat();
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const sheet = useLayout() === 'sheet';
  const company = me && (presence.spectators > 0 || room.members.some((each) => each !== me && isPerson(each)));
  if (!company && chat.length === 0 && !open) return null;

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }
  const decide = !me?.bot && views.some(isDue) && (
    <Button variant="primary" onClick={close}>
      Go to your decision
    </Button>
  );
  return (
    <>
      <IconButton
        ref={button}
        label={allUnread > 0 ? `Chat, ${allUnread} unread` : 'Chat'}
        className={styles.button}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <MessageSquare />
        {allUnread > 0 && <i>{allUnread > 99 ? '99+' : allUnread}</i>}
      </IconButton>
      {open && !sheet && <Window onClose={close} />}
      <Dialog open={open && sheet} title="Chat" onClose={close} actions={decide}>
        <div className={styles.sheet}>
          <Chat />
        </div>
      </Dialog>
    </>
  );
}
