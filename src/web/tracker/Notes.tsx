import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import { NOTES_LENGTH } from '../../protocol';
import { useRoom } from '../room/context';
import { recall, remember } from '../table/remember';
import { Button } from '../ui';
import styles from './Tracker.module.css';

const PAUSE_MS = 800;

/** Words that the server does not have yet stay in this browser, so that a lost connection loses none. */
export function Notes(): ReactElement {
  const { room, mine, command } = useRoom();
  const key = `notes:${room.code}`;
  const [draft, setDraft] = useState(() => JSON.parse(recall(key) ?? 'null') as string | null);
  const [stored, setStored] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const unsent = useRef(draft);

  const save = useCallback((): void => {
    const text = unsent.current;
    if (text === null) return;
    unsent.current = null;
    setError(null);
    command('notes', { text }).then(
      () => {
        if (recall(key) === JSON.stringify(text)) remember(key, 'null');
        setStored(text);
      },
      (cause: Error) => {
        unsent.current ??= text;
        setError(cause.message);
      },
    );
  }, [command, key]);

  useEffect(() => {
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, save]);
  useEffect(() => save, [save]);
  // From here on the text follows the server, and so my other devices.
  if (draft !== null && draft === stored && draft === mine?.notes) {
    setDraft(null);
    setStored(null);
  }

  const text = draft ?? mine?.notes ?? '';
  return (
    <div className={styles.notes}>
      <textarea
        aria-label="Your private notes"
        placeholder="Who promised what, who bluffs, what to do next turn"
        maxLength={NOTES_LENGTH}
        value={text}
        onChange={({ target: { value } }) => {
          unsent.current = value;
          remember(key, JSON.stringify(value));
          setDraft(value);
        }}
      />
      <p className={styles.quiet}>
        <span role="status">
          {error ? `Not saved. ${error}` : draft === null || draft === stored ? 'Saved.' : 'Saving…'}
        </span>{' '}
        Only you see these notes, on each of your devices.{' '}
        {text.length > NOTES_LENGTH * 0.9 && `${NOTES_LENGTH - text.length} characters left.`}
      </p>
      {error && <Button onClick={save}>Try again</Button>}
    </div>
  );
}
