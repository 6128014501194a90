import { Bell, Download, Film, KeyRound, Pause, Play, Undo2 } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { useLocation } from 'wouter';
import { z } from 'zod';
import type { FactionId } from '../../rules/reference';
import { CodeForm } from '../home/CodeForm';
import { get } from '../net/http';
import { Button, Dialog } from '../ui';
import { useRoom } from './context';
import { Refusal } from './parts';
import styles from './room.module.css';
import { UndoDialog } from './Undo';
import { useAct } from './use-act';

const NotifyDialog = lazy(async () => ({ default: (await import('./NotifyDialog')).NotifyDialog }));
const SeatDialog = lazy(async () => ({ default: (await import('./SeatDialog')).SeatDialog }));

export type RoomTask = 'undo' | 'notify' | 'seat' | 'key';

/** Fetched and then saved, so that a refusal is shown instead of being downloaded. */
async function download(code: string): Promise<void> {
  const game = JSON.stringify(await get(`/api/rooms/${code}/export`, z.looseObject({})));
  const href = URL.createObjectURL(new Blob([game], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `kanly-${code}.json` }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What can be done in the room at this stage. `onPick` gets the dialog to open, or null once something is done. */
export function RoomActions({ onPick }: { onPick(task: RoomTask | null): void }): ReactElement {
  const { room, me } = useRoom();
  const [, navigate] = useLocation();
  const acting = useAct();
  const open = room.standing === 'open';
  const playing = me && open && room.status === 'playing';
  return (
    <>
      <div className={styles.actions}>
        {playing && (
          <Button
            disabled={acting.busy}
            onClick={() => acting.act('pause', { paused: !room.pause }, () => onPick(null))}
          >
            {room.pause ? <Play /> : <Pause />} {room.pause ? 'Resume' : 'Pause'}
          </Button>
        )}
        {playing && !me.bot && (
          <Button onClick={() => onPick('undo')}>
            <Undo2 /> Undo
          </Button>
        )}
        {me && open && room.status !== 'over' && (
          <Button onClick={() => onPick('notify')}>
            <Bell /> Notifications
          </Button>
        )}
        {open && !room.imported && (
          <Button onClick={() => onPick(me ? 'seat' : 'key')}>
            <KeyRound /> {me ? 'My seat' : 'I have a key'}
          </Button>
        )}
        {room.status !== 'lobby' && (
          <Button onClick={() => navigate(`/r/${room.code}/replay`)}>
            <Film /> Replay
          </Button>
        )}
        {room.status === 'over' && (
          <Button disabled={acting.busy} onClick={() => acting.run(() => download(room.code))}>
            <Download /> Save as a file
          </Button>
        )}
      </div>
      <Refusal of={acting} />
    </>
  );
}

interface TaskProps {
  task: RoomTask | null;
  faction?: FactionId | null;
  onClose(): void;
}

export function TaskDialog({ task, faction, onClose }: TaskProps): ReactElement | null {
  if (task === 'undo' && faction) return <UndoDialog faction={faction} onClose={onClose} />;
  if (task === 'notify' || task === 'seat')
    return (
      <Suspense>{task === 'seat' ? <SeatDialog onClose={onClose} /> : <NotifyDialog onClose={onClose} />}</Suspense>
    );
  return (
    <Dialog open={task === 'key'} title="Use a key" onClose={onClose}>
      <CodeForm forKey />
    </Dialog>
  );
}
