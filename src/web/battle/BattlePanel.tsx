import type { ReactElement } from 'react';
import { plainText, say, opposite, ROLES, type SideView, type View } from '../../rules/reference';
import { CardBack } from '../art';
import { settingOf } from './armies';
import { Army } from './Army';
import styles from './battle.module.css';
import { BattleReportView } from './BattleReportView';
import { Edges } from './Edges';
import { FactList } from './FactList';
import { fixedFacts, intelligence } from './facts';
import { PlanView } from './PlanView';
import { TurnOver } from './Reveal';

function FaceDown({ side }: { side: SideView }): ReactElement {
  return (
    <div className={styles.faceDown} data-sealed={side.sealed || undefined}>
      {side.sealed && <CardBack label="A sealed plan" />}
      <small>{side.sealed ? 'Plan sealed' : 'No plan yet'}</small>
    </div>
  );
}

/** The battle as everyone sees it. */
export function BattlePanel({ view }: { view: View }): ReactElement | null {
  const { battle } = view;
  if (!battle) return null;
  if (battle.report) return <BattleReportView report={battle.report} />;
  const own = ROLES.find((role) => battle[role].faction === view.seat);
  return (
    <section className={styles.panel} data-battle>
      <h3>Battle {plainText(say.inArea(battle.area))}</h3>
      <div className={styles.sides}>
        {ROLES.map((role) => (
          <Army key={role} role={role} {...battle[role]} {...settingOf(view, battle[role])} />
        ))}
        {ROLES.map((role) => {
          const { faction, plan } = battle[role];
          if (!plan) return <FaceDown key={`${role}-plan`} side={battle[role]} />;
          if (!battle.revealed) return <PlanView key={`${role}-plan`} faction={faction} plan={plan} />;
          return (
            <TurnOver key={`${role}-plan`} of={{ ...battle, turn: view.turn }}>
              <PlanView faction={faction} plan={plan} />
            </TurnOver>
          );
        })}
      </div>
      <Edges view={view} battle={battle} />
      {!battle.revealed && <FactList facts={fixedFacts(battle, view.seat)} binding />}
      {!battle.revealed && own && <FactList facts={intelligence(view, battle[opposite(own)].faction)} />}
    </section>
  );
}
