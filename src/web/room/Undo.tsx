import { Undo2 } from 'lucide-react';
import { Fragment, type ReactElement, useState } from 'react';
import { type FactionId, type LogLine, PHASE_NAMES } from '../../rules/reference';
import { Button, Dialog, IconButton } from '../ui';
import { useRoom } from './context';
import { LineText } from './Lines';
import { Refusal } from './parts';
import styles from './room.module.css';
import { useAct } from './use-act';

const LINES_AT_ONCE = 12;

/** There only while my last action can be taken back without asking. */
export function FreeUndo({ faction }: { faction: FactionId }): ReactElement {
  const { room, mine } = useRoom();
  const { busy, error, act, dismiss } = useAct();
  const free = mine?.freeUndo.includes(faction) && room.status === 'playing' && room.stoppedAt === null;
  return (
    <>
      {free && (
        <IconButton label="Take back my last action" disabled={busy} onClick={() => act('undo', { faction })}>
          <Undo2 />
        </IconButton>
      )}
      <Dialog open={error !== null} title="Not taken back" onClose={dismiss}>
        <p role="alert">{error}</p>
      </Dialog>
    </>
  );
}

function heading({ turn, phase }: LogLine): string {
  return turn === 0 ? PHASE_NAMES[phase] : `Turn ${turn}, ${PHASE_NAMES[phase]}`;
}

export function UndoDialog({ faction, onClose }: { faction: FactionId; onClose(): void }): ReactElement {
  const { room, you, views, logs } = useRoom();
  const acting = useAct();
  // The list stays as it was on opening, or bots would move it under a finger.
  const [log] = useState(logs[views.findIndex(({ seat }) => seat === faction)] ?? []);
  const [count, setCount] = useState(LINES_AT_ONCE);
  const [line, setLine] = useState<number>();
  const alone = room.members.every(({ id, bot }) => bot || id === you);
  const latest = [...log.entries()].slice(-count).reverse();

  const point = (index: number | undefined, label: ReactElement): ReactElement => (
    <label className={styles.point}>
      <input type="radio" name="point" checked={line === index} onChange={() => setLine(index)} />
      {label}
    </label>
  );
  const ask = (
    <>
      <Refusal of={acting} />
      <Button
        variant="primary"
        disabled={acting.busy}
        onClick={() => acting.act('propose-undo', { faction, line }, onClose)}
      >
        {alone ? 'Go back' : 'Ask the table'}
      </Button>
    </>
  );
  return (
    <Dialog title="Undo" onClose={onClose} actions={ask}>
      <div className={styles.stack}>
        <p className={styles.quiet}>
          {alone ? 'Nobody else has to agree.' : 'Everyone must agree, and they are told what was revealed since.'} Go
          back to just before:
        </p>
        <div role="radiogroup" aria-label="Go back to just before">
          {point(undefined, <strong>My last action</strong>)}
          {latest.map(([index, each], place) => {
            const later = latest[place - 1]?.[1];
            return (
              <Fragment key={index}>
                {(!later || heading(later) !== heading(each)) && <p className={styles.when}>{heading(each)}</p>}
                {point(index, <LineText line={each} plain />)}
              </Fragment>
            );
          })}
        </div>
        {count < log.length && <Button onClick={() => setCount(count * 2)}>Show earlier</Button>}
      </div>
    </Dialog>
  );
}
