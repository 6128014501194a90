import { Lock, SendHorizontal } from 'lucide-react';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type ChatMessage, MESSAGE_LENGTH } from '../../protocol';
import { factionColours, Sigil } from '../art';
import { useRequest } from '../net/use-request';
import { useRoom } from '../room/context';
import { factionsOf, nameOf } from '../room/members';
import { WHEN } from '../room/time';
import { IconButton, Tabs, TextField } from '../ui';
import styles from './Chat.module.css';
import type { Thread } from './threads';
import { markRead, useChat, useDraft } from './use-chat';

const TIME = new Intl.DateTimeFormat('en-GB', { hour: '2-digit', minute: '2-digit' });
/** Within this many pixels of the end, the reader still counts as following. */
const SLACK = 48;
/** With more tabs than this, a person's is only their sigil. */
const NAMED_TABS = 3;

function Message({ message }: { message: ChatMessage }): ReactElement {
  const { room, you } = useRoom();
  const { channel, from, name, to, text, at } = message;
  const sender = room.members.find(({ id }) => id === from);
  const [faction] = sender ? factionsOf(sender) : [];
  const today = new Date(at).toDateString() === new Date().toDateString();
  return (
    <div className={styles.message} data-mine={from === you || undefined} style={faction && factionColours(faction)}>
      <p className={styles.sender}>
        {faction && <Sigil faction={faction} size={16} />}
        <bdi>{name}</bdi>
        {channel === 'ally' && from === you && <span>to {to.map((id) => nameOf(room, id)).join(', ')}</span>}
        <time dateTime={new Date(at).toISOString()}>{(today ? TIME : WHEN).format(at)}</time>
      </p>
      <p className={styles.text} dir="auto">
        {text}
      </p>
    </div>
  );
}

function Messages({ thread: { id, messages } }: { thread: Thread }): ReactElement {
  const { room, you } = useRoom();
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const last = messages.at(-1);

  useLayoutEffect(() => {
    if (last?.from === you) following.current = true;
  }, [last, you]);

  // Watching sizes covers new messages, a dialog that opens and a keyboard that rises alike.
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return;
    const observer = new ResizeObserver(() => following.current && element.scrollTo({ top: element.scrollHeight }));
    observer.observe(element);
    observer.observe(element.firstElementChild);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const mark = (): void => void (last && !document.hidden && markRead(room.code, id, last.at));
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [room.code, id, last]);

  return (
    <div
      ref={scroller}
      className={styles.scroller}
      role="log"
      aria-label="Messages"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < SLACK;
      }}
    >
      <div className={styles.messages}>
        {messages.map((message, index) => (
          <Message key={index} message={message} />
        ))}
        {!last && <p className={styles.empty}>No messages yet.</p>}
      </div>
    </div>
  );
}

function Composer({ thread: { id, name, address, readers } }: { thread: Thread }): ReactElement {
  const { room, me, command } = useRoom();
  const [draft, edit] = useDraft(room.code, id);
  const { error, run, dismiss } = useRequest();
  if (room.standing !== 'open') return <p className={styles.readers}>The admin has closed this room.</p>;
  if (me?.muted) return <p className={styles.readers}>The admin has muted you.</p>;
  if (!address) return <p className={styles.readers}>{readers}</p>;

  const send = async (text: string): Promise<void> => {
    edit(() => '');
    await command('say', { ...address, text }).catch((cause: unknown) => {
      edit((since) => `${text} ${since}`.trim());
      throw cause;
    });
  };
  return (
    <form
      className={styles.composer}
      onSubmit={(event) => {
        event.preventDefault();
        if (draft.trim()) run(() => send(draft));
      }}
    >
      <p className={styles.readers}>
        {address.channel !== 'table' && <Lock size={13} aria-hidden />} {readers}
      </p>
      <TextField
        label="Message"
        hideLabel
        placeholder={address.channel === 'private' ? `To ${name}` : `To ${id === 'ally' ? 'your ally' : 'the table'}`}
        value={draft}
        error={error ?? undefined}
        maxLength={MESSAGE_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
        onChange={(text) => {
          edit(() => text);
          dismiss();
        }}
      />
      <IconButton type="submit" label="Send" outlined>
        <SendHorizontal />
      </IconButton>
    </form>
  );
}

/** Fills the height that it is given. It opens on the first thread with something unread. */
export function Chat(): ReactElement {
  const { threads, unread } = useChat();
  const [chosen, choose] = useState(() => threads.find(unread)?.id);
  const thread = threads.find(({ id }) => id === chosen) ?? threads[0];
  const tabs = threads.map((each) => ({
    value: each.id,
    badge: unread(each),
    label: (
      <span className={styles.tab} title={each.name}>
        {each.faction && <Sigil faction={each.faction} size={22} />}
        <bdi className={each.faction && threads.length > NAMED_TABS ? 'visually-hidden' : undefined}>{each.name}</bdi>
      </span>
    ),
  }));
  return (
    <Tabs label="Whom to talk with" className={styles.chat} tabs={tabs} value={thread.id} onChange={choose}>
      <div className={styles.thread}>
        <Messages thread={thread} />
        <Composer thread={thread} />
      </div>
    </Tabs>
  );
}
