import type { ReactElement } from 'react';
import { isLeader, leader, type Leader, type LeaderId } from '../../rules/reference';
import { emblemFor } from './emblems';
import { factionColours } from './faction';
import styles from './pieces.module.css';
import { SigilGlyph } from './Sigil';

export function printedStrength({ strength, mirrors }: Leader): string {
  return mirrors ? 'X' : String(strength);
}

const UNALIGNED = { '--fill': '#6d6052', '--on-fill': 'var(--text)', '--tint': 'var(--text-muted)' };

function HeroGlyph(): ReactElement {
  const { body, solid } = emblemFor('cheap-hero', 'leader');
  return (
    <path d={`${body}${solid}`} fill="currentColor" fillRule="evenodd" transform="scale(1.15) translate(-50 -46)" />
  );
}

interface LeaderDiscProps {
  /** A leader, or the Traitor card that names every Cheap Hero. */
  id: LeaderId;
  dead?: boolean;
  traitor?: boolean;
  /** The disc's diameter in pixels. The name goes beneath it, so that it stays readable at any size. */
  size?: number;
}

export function LeaderDisc({ id, dead, traitor, size = 60 }: LeaderDiscProps): ReactElement {
  const named = isLeader(id) ? leader(id) : null;
  const [name, strength] = named ? [named.name, printedStrength(named)] : ['Cheap Hero', '0'];
  const spoken = [name, `strength ${strength}`, dead && 'dead', traitor && 'traitor'].filter(Boolean).join(', ');
  return (
    <span
      className={styles.leader}
      data-dead={dead || undefined}
      style={{ ...(named ? factionColours(named.faction) : UNALIGNED), width: Math.max(size, 64) }}
      role="img"
      aria-label={spoken}
    >
      <span className={styles.disc}>
        <svg viewBox="-50 -50 100 100" width={size} height={size}>
          <g className={styles.face}>
            <circle r="48.5" fill="var(--fill)" stroke="var(--tint)" strokeWidth="2.5" />
            <circle r="44" fill="none" stroke="currentColor" strokeWidth="3" strokeDasharray="1 3.608" opacity=".5" />
            <circle r="39" fill="none" stroke="currentColor" opacity=".55" />
            <g transform="translate(0 -17) scale(.36)">
              {named ? <SigilGlyph faction={named.faction} /> : <HeroGlyph />}
            </g>
            <path d="M-38.8 4Q-18-1 0 3T38.8 4A39 39 0 0 1-38.8 4Z" fill="var(--ink)" />
            <text y="32" className={styles.strength}>
              {strength}
            </text>
          </g>
          {dead && <path d="M34-34 18-14 22-4 8-6M-12 6-22 10-20 20-34 34" className={styles.crack} />}
        </svg>
        {(traitor || dead) && (
          <span className={styles.stamp} data-traitor={traitor || undefined}>
            {traitor ? 'Traitor' : 'Dead'}
          </span>
        )}
      </span>
      <span className={styles.leaderName}>{name}</span>
    </span>
  );
}
