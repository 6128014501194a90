import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { Dunes, Wordmark } from '../art';
import { createRoom } from '../net/http';
import { CodeForm } from './CodeForm';
import styles from './HomePage.module.css';
import { NameForm } from './NameForm';
import { RecentRooms } from './RecentRooms';
import { SoloCard } from './SoloCard';
import { useTitle } from './use-title';

export function HomePage(): ReactElement {
  const [, navigate] = useLocation();
  useTitle();
  return (
    <div className={styles.page}>
      <header className={styles.hero}>
        <Dunes />
        <h1>
          <Wordmark />
        </h1>
        <p>Six factions, one desert planet, and nobody to trust.</p>
        <small>An online table for the 2019 Dune board game</small>
      </header>
      <main className={styles.main}>
        <SoloCard />
        <section className={styles.card}>
          <div>
            <h2>Play with friends</h2>
            <p className={styles.aside}>Two to six players, and no accounts. Bots can fill any seat.</p>
          </div>
          <NameForm action="Create a room" onName={async (name) => navigate(`/r/${await createRoom({ name })}`)} />
          <CodeForm />
        </section>
        <RecentRooms />
      </main>
      <footer className={styles.footer}>
        Kanly is an unofficial fan project, with none of the publisher&rsquo;s art or text. It is not connected with or
        endorsed by Gale Force Nine or the owners of Dune.
      </footer>
    </div>
  );
}
