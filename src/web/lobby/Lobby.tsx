import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import type { Settings } from '../../protocol';
import { Dunes, Wordmark } from '../art';
import { Chat } from '../chat/Chat';
import { NameForm } from '../home/NameForm';
import { useTitle } from '../home/use-title';
import { useRequest } from '../net/use-request';
import { useRoom } from '../room/context';
import { RoomActions, type RoomTask, TaskDialog } from '../room/RoomActions';
import { Notice } from '../ui';
import { LobbyContext, type LobbyState } from './context';
import { CopyLink } from './CopyLink';
import { Factions } from './Factions';
import styles from './Lobby.module.css';
import { LobbyReference } from './LobbyReference';
import { Modules } from './Modules';
import { Players } from './Players';
import { Setup } from './Setup';
import { StartBar } from './StartBar';

/** Chat, and what else works before the game. */
function Talk(): ReactElement {
  const { me } = useRoom();
  const [task, setTask] = useState<RoomTask | null>(null);
  return (
    <section className={styles.panel}>
      <h2>Chat</h2>
      <div className={styles.chat}>
        <Chat key={me?.id} />
      </div>
      <RoomActions onPick={setTask} />
      <TaskDialog task={task} onClose={() => setTask(null)} />
    </section>
  );
}

export function Lobby({ join }: { join(name: string): Promise<void> }): ReactElement {
  const { room, me, command } = useRoom();
  const { busy, error, run, dismiss } = useRequest();
  // Options are replaced whole, so a quick second change has to build on the first before the server has confirmed it.
  const [pending, setPending] = useState<Partial<Settings>[]>([]);
  useTitle(me && room.draft?.[0] === me.id ? 'Your turn to pick' : `Room ${room.code}`);

  const lobby: LobbyState = {
    room: { ...room, settings: pending.reduce<Settings>((all, changes) => ({ ...all, ...changes }), room.settings) },
    me,
    isHost: me?.id === room.host,
    busy,
    error,
    act: (name, body) => run(() => command(name, body)),
    change(changes) {
      setPending((all) => [...all, changes]);
      run(() => command('settings', changes).finally(() => setPending((all) => all.slice(1))));
    },
  };

  return (
    <LobbyContext value={lobby}>
      <div className={styles.page}>
        <header className={styles.header}>
          <Dunes />
          <div className={styles.column}>
            <Link href="/" className={styles.home} aria-label="Kanly front page">
              <Wordmark size="1.5rem" />
            </Link>
            <div className={styles.invite}>
              <h1>
                <small>Room</small> {room.code}
              </h1>
              <CopyLink code={room.code} hideLabel />
            </div>
          </div>
        </header>
        <main className={`${styles.column} ${styles.main}`}>
          <div className={styles.stack}>
            {room.standing !== 'open' && <Notice tone="warning">The admin has closed this room.</Notice>}
            {!me && (
              <section className={styles.panel}>
                <h2>{room.members.length < room.capacity ? 'Take a seat' : 'The table is full'}</h2>
                {room.members.length < room.capacity && <NameForm action="Join" primary onName={join} />}
                <p className={styles.aside}>To watch, just stay here. The table appears when the game starts.</p>
              </section>
            )}
            <Players />
            <LobbyReference />
            <Talk />
          </div>
          <div className={styles.stack}>
            <Factions />
            <Setup />
            <Modules />
          </div>
        </main>
        <StartBar onDismiss={dismiss} />
      </div>
    </LobbyContext>
  );
}
