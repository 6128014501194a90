import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { RULES } from '../home/words';
import { Button, Notice } from '../ui';
import { type LobbyState, nameOf, useLobby } from './context';
import { Exchanges } from './Exchanges';
import styles from './Lobby.module.css';

function statusOf({ room, me, isHost }: LobbyState): string {
  if (me && room.draft?.[0] === me.id) return 'It is your turn to pick a faction.';
  if (me && !isHost && !me.ready) return 'Say when you are ready. A change to the set-up asks you again.';
  if (room.startFault) return room.startFault;
  if (!isHost) return `Waiting for ${nameOf(room, room.host)} to start.`;
  const open = room.members.some(({ seats }) => seats.some((seat) => !seat.faction));
  return open ? 'All set. Whoever has no faction is dealt one.' : 'All set.';
}

/** Stays in sight with all that needs an answer. */
export function StartBar({ onDismiss }: { onDismiss(): void }): ReactElement {
  const lobby = useLobby();
  const { room, me, isHost, busy, error, act } = lobby;
  return (
    <footer className={styles.bar}>
      <div className={`${styles.column} ${styles.barRows}`}>
        {error && (
          <Notice tone="danger" onDismiss={onDismiss}>
            {error}
          </Notice>
        )}
        <Exchanges />
        <div className={styles.start}>
          <p role="status">
            <strong>
              {RULES[room.settings.rules].name} game · {room.members.length} of {room.capacity} players
            </strong>
            {statusOf(lobby)}
          </p>
          {isHost && (
            <Button variant="primary" disabled={busy || room.startFault !== null} onClick={() => act('start', {})}>
              Start game
            </Button>
          )}
          {me && !isHost && (
            <Button
              variant={me.ready ? 'plain' : 'primary'}
              aria-pressed={me.ready}
              onClick={() => act('ready', { ready: !me.ready })}
            >
              {me.ready && <Check />} I&rsquo;m ready
            </Button>
          )}
        </div>
      </div>
    </footer>
  );
}
