import type { ReactElement } from 'react';
import type { FactionId } from '../../rules/ids';
import { factionColours } from './faction';
import styles from './pieces.module.css';
import { SigilGlyph } from './Sigil';

interface ForceTokenProps {
  faction: FactionId;
  count: number;
  /** These forces are the starred kind. */
  elite?: boolean;
  advisor?: boolean;
  /** Replaces the spoken "3 forces", for example to name the faction. */
  label?: string;
}

export function ForceToken({ faction, count, elite = false, advisor = false, label }: ForceTokenProps): ReactElement {
  const spoken = `${count} ${elite ? 'elite ' : ''}${advisor ? 'advisor' : 'force'}${count === 1 ? '' : 's'}`;
  return (
    <span
      className={styles.force}
      data-advisor={advisor || undefined}
      style={factionColours(faction)}
      role="img"
      aria-label={label ?? spoken}
    >
      <svg viewBox="-50 -50 100 100">
        <SigilGlyph faction={faction} />
      </svg>
      {count}
      {elite && (
        <svg viewBox="-12 -12 24 24" className={styles.star}>
          <path d="M0-11 3.2-4 10.5-3.4 5 1.7 6.5 9 0 5.3-6.5 9-5 1.7-10.5-3.4-3.2-4Z" />
        </svg>
      )}
    </span>
  );
}
