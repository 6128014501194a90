import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import type { Timing } from '../../protocol';
import { createRoom } from '../net/http';
import { TIMING_CHOICES, USUAL_TIMINGS } from '../room/time';
import { Segmented } from '../ui';
import { CodeForm } from './CodeForm';
import styles from './HomePage.module.css';
import { NameForm } from './NameForm';

export function FriendsCard(): ReactElement {
  const [, navigate] = useLocation();
  const [mode, setMode] = useState<Timing['mode']>('none');
  const create = async (name: string): Promise<void> =>
    navigate(`/r/${await createRoom({ name, settings: { timing: USUAL_TIMINGS[mode] } })}`);
  return (
    <section className={styles.card}>
      <div>
        <h2>Play with friends</h2>
        <p className={styles.aside}>Two to six players, and no accounts. Bots can fill any seat.</p>
      </div>
      <Segmented label="Time to move" options={TIMING_CHOICES} value={mode} onChange={setMode} />
      <NameForm action="Create a room" onName={create} />
      <CodeForm />
    </section>
  );
}
