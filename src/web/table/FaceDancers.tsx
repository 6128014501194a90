import type { ReactElement } from 'react';
import type { FactionId, View } from '../../rules/reference';
import { CardBack } from '../art';
import { faceDancersOf } from './facts';
import { LeaderButton, Section } from './parts';
import styles from './sheets.module.css';

/** Face down where the viewer may not see them. */
export function FaceDancers({ view, faction }: { view: View; faction: FactionId }): ReactElement | null {
  const dancers = faceDancersOf(view, faction);
  if (dancers.length === 0) return null;
  return (
    <Section title="Face Dancers">
      <div className={styles.leaders}>
        {dancers.map(({ leader, revealed }, index) =>
          leader ? (
            <LeaderButton
              key={index}
              id={leader}
              dead={view.leaders.find((each) => each.id === leader)?.dead}
              note={revealed ? 'Revealed' : 'Secret'}
            />
          ) : (
            <CardBack key={index} label="A secret Face Dancer" />
          ),
        )}
      </div>
    </Section>
  );
}
