import { Swords, X } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { BattleReport, LogLine, View } from '../../rules/reference';
import { BattleReportView } from '../battle/BattleReportView';
import { keyOf } from '../battle/Reveal';
import { lookUp, Sentence } from '../text';
import { IconButton } from '../ui';
import { battleHeadline } from './facts';
import styles from './Panel.module.css';
import { recall, remember } from './remember';

/** Adds the losses that the winner chose after the verdict was logged. */
export function completed(log: readonly LogLine[], report: BattleReport): BattleReport {
  const chosen = log.find(({ cue }) => cue?.type === 'battle-losses' && keyOf(cue.report) === keyOf(report))?.cue;
  return chosen?.type === 'battle-losses' ? chosen.report : report;
}

export function foughtIn({ seat }: View, { aggressor, defender }: BattleReport): boolean {
  return aggressor.faction === seat || defender.faction === seat;
}

interface Results {
  latest: BattleReport | null;
  /** The seat's own last battle of this turn or the one before, where others have fought since. */
  mine: BattleReport | null;
  dismiss: (report: BattleReport) => void;
}

const DISMISSALS_KEPT = 12;

/** The reports that stay in sight until they are dismissed. */
export function useBattleResults(code: string, view: View, log: readonly LogLine[]): Results {
  const [dismissed, setDismissed] = useState(() => recall(`battle:${code}`)?.split(' ') ?? []);
  const reports = useMemo(() => log.flatMap(({ cue }) => (cue?.type === 'battle' ? [cue.report] : [])), [log]);
  const last = reports.at(-1);
  const mine = reports.findLast((each) => foughtIn(view, each) && each.turn >= view.turn - 1);
  const shown = (report?: BattleReport): BattleReport | null =>
    report && !dismissed.includes(keyOf(report)) ? completed(log, report) : null;
  return {
    latest: view.battle?.report ? null : shown(last),
    mine: mine === last ? null : shown(mine),
    dismiss(report) {
      const keys = [...dismissed, keyOf(report)].slice(-DISMISSALS_KEPT);
      setDismissed(keys);
      remember(`battle:${code}`, keys.join(' '));
    },
  };
}

interface Props {
  report: BattleReport;
  /** Only the headline, which opens the rest. */
  folded: boolean;
  /** It is the seat's own, and not the last. */
  earlier?: boolean;
  onDismiss: () => void;
}

export function BattleResult({ report, folded, earlier, onDismiss }: Props): ReactElement {
  return (
    <section
      className={styles.result}
      aria-label={earlier ? 'Your last battle' : 'The last battle'}
      data-battle-result={!earlier || undefined}
    >
      <div className={styles.strip}>
        <button type="button" onClick={() => lookUp({ kind: 'battle', report })}>
          <Swords size={16} aria-hidden />
          {folded ? (
            <Sentence text={`${earlier ? 'Your battle: ' : ''}${battleHeadline(report)}`} plain />
          ) : (
            <span>The last battle</span>
          )}
          {folded && <u>Report</u>}
        </button>
        <IconButton label="Dismiss the battle’s result" onClick={onDismiss}>
          <X />
        </IconButton>
      </div>
      {!folded && (
        <div className={styles.report}>
          <BattleReportView report={report} />
        </div>
      )}
    </section>
  );
}
