import type { ReactElement } from 'react';
import { FACTION_NAMES, type FactionId, type Role, type Troop } from '../../rules/reference';
import { factionColours, ForceToken, formatAmount, NoField } from '../art';
import { describeForces, describeNoField } from '../text/forces';
import styles from './battle.module.css';

const ROLE_WORDS: Record<Role, string> = { aggressor: 'Aggressor', defender: 'Defender' };

export function Army({
  faction,
  role,
  troops,
  token,
}: {
  faction: FactionId;
  role: Role;
  troops: readonly Troop[];
  /** A No-Field token that is still face down. */
  token?: { value: number | null };
}): ReactElement {
  const strength = troops.reduce((sum, troop) => sum + troop.count * troop.strength, 0);
  return (
    <div className={styles.army} style={factionColours(faction)}>
      <b>{FACTION_NAMES[faction]}</b>
      <span className={styles.troops}>
        {troops
          .filter((troop) => troop.count > 0)
          .map(({ type, count }) => (
            <ForceToken
              key={type}
              faction={faction}
              count={count}
              elite={type === 'elite'}
              label={describeForces(faction, { normal: 0, elite: 0, [type]: count })}
            />
          ))}
        {token && <NoField value={token.value} size={26} label={`Counting ${describeNoField(token.value)}`} />}
      </span>
      <small>
        {ROLE_WORDS[role]} · strength {token?.value === null ? 'unknown' : formatAmount(strength)}
      </small>
    </div>
  );
}
