import type { ReactElement, ReactNode } from 'react';
import { FACTION_NAMES, type FactionId, type FactionView, say, type View } from '../../rules/reference';
import { factionColours, Sigil } from '../art';
import styles from './Tracker.module.css';

export function rivalsOf(view: View): FactionView[] {
  return view.factions.filter(({ id }) => id !== view.seat);
}

interface EntryProps {
  members: readonly FactionId[];
  /** At the end of the heading's line. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** What is noted of one faction or alliance. */
export function Entry({ members, aside, children }: EntryProps): ReactElement {
  const name = say.list(members.map((each) => FACTION_NAMES[each]));
  return (
    <section className={styles.entry} style={members[0] && factionColours(members[0])} aria-label={name}>
      <header>
        {members.map((each) => (
          <Sigil key={each} faction={each} size={22} />
        ))}
        <h3>{name}</h3>
        <span>{aside}</span>
      </header>
      {children}
    </section>
  );
}

export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className={styles.fold}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
