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

/** The latest battle's report, until it is dismissed. */
export function useBattleResult(code: string, view: View, log: readonly LogLine[]): [BattleReport | null, () => void] {
  const [dismissed, setDismissed] = useState(() => recall(`battle:${code}`));
  const cue = useMemo(() => log.findLast((line) => line.cue?.type === 'battle')?.cue, [log]);
  if (cue?.type !== 'battle') return [null, () => undefined];
  const key = keyOf(cue.report);
  const dismiss = (): void => {
    setDismissed(key);
    remember(`battle:${code}`, key);
  };
  return [key === dismissed || view.battle?.report ? null : completed(log, cue.report), dismiss];
}

interface Props {
  report: BattleReport;
  /** Only the headline, which opens the rest. */
  folded: boolean;
  onDismiss: () => void;
}

export function BattleResult({ report, folded, onDismiss }: Props): ReactElement {
  return (
    <section className={styles.result} aria-label="The last battle" data-battle-result>
      <div className={styles.strip}>
        <button type="button" onClick={() => lookUp({ kind: 'battle', report })}>
          <Swords size={16} aria-hidden />
          {folded ? <Sentence text={battleHeadline(report)} plain /> : <span>The last battle</span>}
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
