import type { ReactElement } from 'react';
import { CARDS, type FactionId, type Plan, type SideOutcome } from '../../rules/reference';
import { BattleWheel, LeaderDisc, Spice } from '../art';
import { CardFace } from '../decide/pieces';
import { Enlarge } from '../text/Enlarge';
import styles from './battle.module.css';

interface PlanViewProps {
  faction: FactionId;
  plan: Plan;
  killedBy?: SideOutcome['killedBy'];
}

/** A plan, face up. */
export function PlanView({ faction, plan, killedBy }: PlanViewProps): ReactElement {
  const { leader, hero, escort, weapon, defense, dial, spice } = plan;
  const cards = [weapon, defense].filter((card) => card !== null);
  return (
    <div className={styles.plan}>
      <div className={styles.pieces}>
        <BattleWheel faction={faction} value={dial} max={Math.max(20, dial)} step={1} />
        {leader && (
          <Enlarge subject={{ kind: 'leader', id: leader }}>
            <LeaderDisc id={leader} size={52} dead={Boolean(killedBy)} traitor={killedBy === 'traitor'} />
          </Enlarge>
        )}
        {hero && (
          <Enlarge subject={{ kind: 'card', id: hero }}>
            <CardFace card={hero} />
          </Enlarge>
        )}
        {!leader && !hero && <small>No leader</small>}
      </div>
      <div className={styles.pieces}>
        {cards.map((card, slot) => (
          <Enlarge key={slot} subject={{ kind: 'card', id: card }}>
            <CardFace card={card} />
          </Enlarge>
        ))}
        {cards.length === 0 && <small>No weapon or defense</small>}
      </div>
      {weapon && plan.usesWeapon !== undefined && (
        <small>
          {CARDS[weapon].name} {plan.usesWeapon ? 'used' : 'not used'}
        </small>
      )}
      {escort && (
        <small>
          {escort.name} +{escort.bonus}
        </small>
      )}
      {plan.stake !== undefined && (
        <small>
          For strength <Spice amount={plan.stake} />
        </small>
      )}
      {spice > 0 && (
        <small>
          Support <Spice amount={spice} />
        </small>
      )}
    </div>
  );
}
