import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import type { Settings, Snapshot } from '../../protocol';
import { Dunes, Wordmark } from '../art';
import { NameForm } from '../home/NameForm';
import { useTitle } from '../home/use-title';
import type { Command } from '../net/http';
import { useRequest } from '../net/use-request';
import { LobbyContext, type LobbyState } from './context';
import { CopyLink } from './CopyLink';
import { Factions } from './Factions';
import styles from './Lobby.module.css';
import { Modules } from './Modules';
import { Players } from './Players';
import { Setup } from './Setup';
import { StartBar } from './StartBar';

interface LobbyProps {
  snapshot: Snapshot;
  command: Command;
  join(name: string): Promise<void>;
}

export function Lobby({ snapshot: { room, you }, command, join }: LobbyProps): ReactElement {
  const { busy, error, run, dismiss } = useRequest();
  // Options are replaced whole, so a quick second change has to build on the first before the server has confirmed it.
  const [pending, setPending] = useState<Partial<Settings>[]>([]);
  const me = room.members.find((member) => member.id === you);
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
            {!me && (
              <section className={styles.panel}>
                <h2>{room.members.length < room.capacity ? 'Take a seat' : 'The table is full'}</h2>
                {room.members.length < room.capacity && <NameForm action="Join" primary onName={join} />}
                <p className={styles.aside}>To watch, just stay here. The table appears when the game starts.</p>
              </section>
            )}
            <Players />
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
