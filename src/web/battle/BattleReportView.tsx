import type { ReactElement } from 'react';
import { type BattleReport, burner, ROLES, say } from '../../rules/reference';
import { formatAmount } from '../art';
import { Sentence } from '../text/Sentence';
import { namesOf } from './armies';
import { Army } from './Army';
import styles from './battle.module.css';
import { FactList } from './FactList';
import { PlanView } from './PlanView';
import { itemsOf, reasonOf, termsOf } from './report';
import { TurnOver, Verdict } from './Reveal';

/** A decided battle: why it went so, both plans, and what it cost each side. */
export function BattleReportView({ report }: { report: BattleReport }): ReactElement {
  const { outcome } = report;
  const victor = outcome.winner ? namesOf(report[outcome.winner]) : 'Nobody';
  const onTotals = outcome.decidedBy === 'totals' || outcome.decidedBy === 'tie';
  const counted = onTotals && !burner(report.aggressor.plan, report.defender.plan);
  return (
    <section className={styles.panel} data-battle-report>
      <Verdict of={report}>
        <h3>
          <Sentence text={`${victor} won ${say.inArea(report.area)}`} plain />
        </h3>
        <p>
          <Sentence text={reasonOf(report)} />
        </p>
      </Verdict>
      <div className={styles.sides}>
        {ROLES.map((role) => (
          <Army key={role} role={role} {...report[role]} />
        ))}
        {ROLES.map((role) => (
          <TurnOver key={`${role}-plan`} of={report}>
            <PlanView {...report[role]} killedBy={outcome[role].killedBy} />
          </TurnOver>
        ))}
        {counted &&
          ROLES.map((role) => (
            <Verdict key={`${role}-total`} of={report}>
              <p className={styles.sum} data-winner={role === outcome.winner || undefined}>
                Dial {formatAmount(report[role].plan.dial)} + leader {outcome[role].leaderStrength}
                {termsOf(outcome[role].bonuses)} = <b>{formatAmount(outcome[role].total)}</b>
              </p>
            </Verdict>
          ))}
        {ROLES.map((role) => (
          <Verdict key={`${role}-items`} of={report}>
            <FactList facts={itemsOf(report, role)} />
          </Verdict>
        ))}
      </div>
    </section>
  );
}
