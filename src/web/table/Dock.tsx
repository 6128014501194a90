import { Eye, Layers, NotebookPen, ScrollText, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { say } from '../../rules/reference';
import { Sigil, Spice } from '../art';
import { Actions } from '../decide/Actions';
import { lookUp } from '../text';
import { entriesThisTurn } from '../truthtrance/answers';
import { factionOf } from './facts';
import styles from './Panel.module.css';
import type { TableProps } from './TableScreen';

/** My spice, and one tap to all that is put away. A `wide` screen shows the factions already. */
export function Dock({
  view,
  send,
  past,
  wide,
}: Pick<TableProps, 'view' | 'send' | 'past'> & { wide: boolean }): ReactElement {
  const me = factionOf(view, view.seat);
  const records = view.deals.length + entriesThisTurn(view).length;
  return (
    <nav className={styles.dock} aria-label="Your things and the records">
      {me ? (
        <button type="button" className={styles.me} onClick={() => lookUp({ kind: 'mine' })}>
          <Sigil faction={me.id} size={26} />
          <Spice amount={me.spice ?? 0} />
          <span className={styles.holdings}>
            <b>{say.count(me.handSize, 'card')}</b>
            and secrets
          </span>
        </button>
      ) : (
        <span className={styles.me}>
          <Eye size={20} aria-hidden /> Watching
        </span>
      )}
      {!past && <Actions view={view} send={send} />}
      {!wide && (
        <button type="button" onClick={() => lookUp({ kind: 'factions' })}>
          <Users size={20} aria-hidden /> Factions
        </button>
      )}
      <button type="button" onClick={() => lookUp({ kind: 'tracker' })}>
        <NotebookPen size={20} aria-hidden /> Tracker
      </button>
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
