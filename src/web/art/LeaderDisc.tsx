import { type ComponentType, lazy, type ReactElement, Suspense, useId } from 'react';
import { isLeader, leader, type Leader, type LeaderId, type SkillId, SKILLS } from '../../rules/reference';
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
  return <path d={`${body}${solid}`} fill="currentColor" fillRule="evenodd" transform="scale(.8) translate(-50 -50)" />;
}

function NoPortrait({ of }: { of: Leader }): ReactElement {
  return (
    <g transform="translate(0 -6) scale(.55)">
      <SigilGlyph faction={of.faction} />
    </g>
  );
}

// A disc does its job without its portrait, so a failed load is no error.
const Portrait = lazy<ComponentType<{ of: Leader }>>(() =>
  import('./portraits/Portrait').then(
    (module) => ({ default: module.Portrait }),
    () => ({ default: NoPortrait }),
  ),
);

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
  const clip = useId();
  // A small disc gives more of itself to the strength, and a large one to the face.
  const badge = size < 80 ? 1.05 : 0.68;
  const corner = size < 80 ? 30 : 33;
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
            <clipPath id={clip}>
              <circle r="48" />
            </clipPath>
            <circle r="48" fill="var(--fill)" />
            <g clipPath={`url(#${clip})`}>
              {named ? (
                <Suspense fallback={<NoPortrait of={named} />}>
                  <Portrait of={named} />
                </Suspense>
              ) : (
                <HeroGlyph />
              )}
            </g>
            <circle r="48.5" fill="none" stroke="var(--tint)" strokeWidth="3" />
            {named && (
              <g transform={`translate(${-corner - 3} ${corner + 3}) scale(${badge})`}>
                <circle r="14" fill="var(--fill)" stroke="var(--tint)" strokeWidth="2" />
                <g transform="scale(.21)">
                  <SigilGlyph faction={named.faction} />
                </g>
              </g>
            )}
            <g transform={`translate(${corner} ${corner}) scale(${badge})`}>
              <circle r="17.8" fill="var(--ink)" stroke="var(--tint)" strokeWidth="2.4" />
              <text y="10.5" className={styles.strength}>
                {strength}
              </text>
            </g>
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
