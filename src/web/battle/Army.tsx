import type { ReactElement } from 'react';
import { FACTION_NAMES, type FactionId, type ForceType, plainText, type Role, say } from '../../rules/reference';
import { factionColours, ForceToken, formatAmount } from '../art';
import { describeForces } from '../text/forces';
import { describeByOwner, ownerOf, type Setting, shareOf, type Side } from './armies';
import styles from './battle.module.css';

const ROLE_WORDS: Record<Role, string> = { aggressor: 'Aggressor', defender: 'Defender' };

interface ArmyProps extends Side, Partial<Setting> {
  role: Role;
}

/** The lead is named first. */
function headOf({ faction, owners, leadNamed = true }: ArmyProps): string {
  const [name, others] = [FACTION_NAMES[faction], owners.filter((each) => each !== faction)];
  if (others.length === 0) return name;
  return `${name} ${leadNamed ? 'leading' : 'and'} ${say.list(others.map((each) => FACTION_NAMES[each]))}`;
}

export function Army(props: ArmyProps): ReactElement {
  const { faction, owners, role, troops, token, aside = [], homeBonus, leadNamed = true } = props;
  const share = shareOf(props);
  const strength = troops.reduce((sum, troop) => sum + (troop.share ?? troop).count * troop.strength, 0);
  const groups: { owner: FactionId; type: ForceType; count: number }[] = [
    ...troops.map((troop) => ({ ...troop, owner: ownerOf(props, troop) })),
    ...aside.flatMap((each) =>
      (['normal', 'elite'] as const).map((type) => ({ owner: each.faction, type, count: each[type] })),
    ),
  ];
  return (
    <div className={styles.army} style={factionColours(faction)}>
      <b>{headOf(props)}</b>
      <span className={styles.troops}>
        {groups
          .filter(({ count }) => count > 0)
          .map(({ owner, type, count }, index) => {
            const forces = { normal: 0, elite: 0, [type]: count };
            const label = owners.length > 1 ? describeByOwner([[owner, forces]]) : describeForces(owner, forces);
            return (
              <ForceToken key={index} faction={owner} count={count} elite={type === 'elite'} label={plainText(label)} />
            );
          })}
      </span>
      {leadNamed ? (
        <small>
          {ROLE_WORDS[role]} · strength {token?.value === null ? 'unknown' : formatAmount(strength)}
        </small>
      ) : (
        <small>No lead yet</small>
      )}
      {share && (
        <em>
          {FACTION_NAMES[share.owner]} share: {share.count}, on every dial
        </em>
      )}
      {leadNamed && aside.length > 0 && <em>Only the lead’s forces are dialed</em>}
      {homeBonus !== undefined && <em>Homeworld +{homeBonus}, beside the dial</em>}
    </div>
  );
}
