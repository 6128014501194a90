import type { ReactElement } from 'react';
import { type SkillId, SKILLS, STRONGHOLD_CARDS, type StrongholdCardId } from '../../rules/reference';
import { labelled } from './labelled';
import { SKILL_EMBLEMS, STRONGHOLD_EMBLEMS } from './power-emblems';
import styles from './PowerCard.module.css';
import type { Emblem } from './shapes';

/** A card that lies face up before a faction, and is no Treachery card. */
export type Power = { kind: 'skill'; id: SkillId } | { kind: 'stronghold'; id: StrongholdCardId };

interface Face {
  name: string;
  emblem: Emblem;
  bands: [when: string, text: string][];
}

function faceOf(power: Power): Face {
  if (power.kind === 'stronghold') {
    const { name, text } = STRONGHOLD_CARDS[power.id];
    return { name, emblem: STRONGHOLD_EMBLEMS[power.id], bands: [['In a battle here', text]] };
  }
  const { name, upper, lower } = SKILLS[power.id];
  return {
    name,
    emblem: SKILL_EMBLEMS[power.id],
    bands: [
      ['Face up', upper],
      ['In battle', lower],
    ],
  };
}

/** A skill's badge is round, and a Stronghold Card's is square. */
export function PowerBadge({ size, label, ...power }: Power & { size: number; label?: string }): ReactElement {
  const { body, lines, solid } = faceOf(power).emblem;
  return (
    <svg
      viewBox="-18 -18 136 136"
      width={size}
      height={size}
      className={styles.badge}
      data-kind={power.kind}
      {...labelled(label)}
    >
      <rect x="-15" y="-15" width="130" height="130" rx={power.kind === 'skill' ? 65 : 18} />
      <g strokeWidth={size < 32 ? 6 : 4}>
        <path d={body} className={styles.body} />
        {lines && <path d={lines} fill="none" />}
        {solid && <path d={solid} stroke="none" />}
      </g>
    </svg>
  );
}

export function PowerCard(power: Power): ReactElement {
  const { name, bands } = faceOf(power);
  return (
    <span className={styles.card} data-kind={power.kind} data-power={power.id}>
      <span className={styles.picture}>
        <PowerBadge {...power} size={62} />
      </span>
      <span className={styles.words}>
        <span className={styles.name}>{name}</span>{' '}
        {bands.map(([when, text]) => (
          <span key={when} className={styles.band}>
            <b>{when}</b> {text}{' '}
          </span>
        ))}
      </span>
    </span>
  );
}
