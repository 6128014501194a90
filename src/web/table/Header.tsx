import type { ReactElement, ReactNode } from 'react';
import { type Phase, PHASE_NAMES, PHASES, type View } from '../../rules/reference';
import { PhaseIcon, Wordmark } from '../art';
import styles from './Header.module.css';

const TRACK = PHASES.filter((phase) => phase !== 'setup');

const SHORT_NAMES: Partial<Record<Phase, string>> = {
  blow: 'Spice Blow',
  charity: 'Charity',
  shipment: 'Ship and Move',
  collection: 'Collection',
  mentat: 'Mentat',
};

export function Header({ view, menu, narrow }: { view: View; menu: ReactNode; narrow: boolean }): ReactElement {
  const phase = (narrow && SHORT_NAMES[view.phase]) || PHASE_NAMES[view.phase];
  const now = view.result ? PHASES.length : PHASES.indexOf(view.phase);
  return (
    <header className={styles.header}>
      <span className={styles.mark}>
        <Wordmark size={20} />
      </span>
      <h1 className={styles.turn}>
        {view.turn === 0 ? (
          <span>
            <b>{view.finalTurn}</b> turns
          </span>
        ) : (
          <span data-final={view.turn === view.finalTurn || undefined}>
            Turn <b>{view.turn}</b> of <b>{view.finalTurn}</b>
          </span>
        )}{' '}
        <span className={styles.phase} data-tracked={(view.phase !== 'setup' && !view.result) || undefined}>
          {view.result ? 'Game over' : phase}
        </span>
      </h1>
      <ol className={styles.track} aria-label="Phases of the turn">
        {TRACK.map((phase) => (
          <li
            key={phase}
            title={PHASE_NAMES[phase]}
            aria-current={PHASES.indexOf(phase) === now ? 'step' : undefined}
            data-past={PHASES.indexOf(phase) < now || undefined}
          >
            <PhaseIcon phase={phase} size={18} />
            <span>{SHORT_NAMES[phase] ?? PHASE_NAMES[phase]}</span>
          </li>
        ))}
      </ol>
      <div className={styles.menu}>{menu}</div>
    </header>
  );
}
