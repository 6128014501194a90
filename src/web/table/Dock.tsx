import { Eye, Layers, ScrollText, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { say, type View } from '../../rules/reference';
import { Sigil, Spice } from '../art';
import { lookUp } from '../text';
import { factionOf } from './facts';
import styles from './Panel.module.css';
import { truthsThisTurn } from './TableSheet';

/** My spice, and one tap to all that is put away. A `wide` screen shows the factions already. */
export function Dock({ view, wide }: { view: View; wide: boolean }): ReactElement {
  const me = factionOf(view, view.seat);
  const records = view.deals.length + truthsThisTurn(view).length;
  return (
    <nav className={styles.dock} aria-label="Look up">
      {me ? (
        <button type="button" className={styles.me} onClick={() => lookUp({ kind: 'mine' })}>
          <Sigil faction={me.id} size={30} />
          <Spice amount={me.spice ?? 0} />
          <span className={styles.holdings}>
            <b>{say.count(me.handSize, 'card')}</b>
            traitors, leaders
          </span>
        </button>
      ) : (
        <span className={styles.me}>
          <Eye size={20} aria-hidden /> Watching
        </span>
      )}
      {!wide && (
        <button type="button" onClick={() => lookUp({ kind: 'factions' })}>
          <Users size={20} aria-hidden /> Factions
        </button>
      )}
      <button type="button" onClick={() => lookUp({ kind: 'log' })}>
        <ScrollText size={20} aria-hidden /> Log
      </button>
      <button type="button" onClick={() => lookUp({ kind: 'table' })}>
        <Layers size={20} aria-hidden /> Table
        {records > 0 && (
          <i>
            {records}
            <span className="visually-hidden"> on record</span>
          </i>
        )}
      </button>
    </nav>
  );
}
