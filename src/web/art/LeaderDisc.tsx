import type { ReactElement } from 'react';
import { AUDITOR, isLeader, leader, type Leader, type LeaderId, type SkillId, SKILLS } from '../../rules/reference';
import { emblemFor } from './emblems';
import { factionColours } from './faction';
import styles from './pieces.module.css';
import { PowerBadge } from './PowerCard';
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

/** A lens over a ledger. */
const AUDITOR_GLYPH =
  'M-10-46A36 36 0 1 0 8 21L38 50 50 38 21 8A36 36 0 0 0-10-46ZM-10-34A24 24 0 1 1-10 14A24 24 0 1 1-10-34ZM-24-20H4V-13H-24ZM-24-7H4V0H-24Z';

function Glyph({ named }: { named: Leader | null }): ReactElement {
  if (named?.id === AUDITOR) return <path d={AUDITOR_GLYPH} fill="currentColor" fillRule="evenodd" />;
  return named ? <SigilGlyph faction={named.faction} /> : <HeroGlyph />;
}

interface LeaderDiscProps {
  /** A leader, or the Traitor card that names every Cheap Hero. */
  id: LeaderId;
  dead?: boolean;
  traitor?: boolean;
  skill?: SkillId;
  /** The disc's diameter in pixels. The name goes beneath it, so that it stays readable at any size. */
  size?: number;
}

export function LeaderDisc({ id, dead, traitor, skill, size = 60 }: LeaderDiscProps): ReactElement {
  const named = isLeader(id) ? leader(id) : null;
  const [name, strength] = named ? [named.name, printedStrength(named)] : ['Cheap Hero', '0'];
  const spoken = [name, `strength ${strength}`, skill && SKILLS[skill].name, dead && 'dead', traitor && 'traitor']
    .filter(Boolean)
    .join(', ');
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
              <Glyph named={named} />
            </g>
            <path d="M-38.8 4Q-18-1 0 3T38.8 4A39 39 0 0 1-38.8 4Z" fill="var(--ink)" />
            <text y="32" className={styles.strength}>
              {strength}
            </text>
          </g>
          {dead && <path d="M34-34 18-14 22-4 8-6M-12 6-22 10-20 20-34 34" className={styles.crack} />}
        </svg>
        {skill && (
          <span className={styles.skill}>
            <PowerBadge kind="skill" id={skill} size={Math.round(size * 0.46)} />
          </span>
        )}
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
