import type { ReactElement } from 'react';
import { FACTION_INFO, type FactionId } from '../../rules/reference';
import { factionColours, Sigil } from '../art';
import styles from './reference.module.css';

export function FactionTiles({
  factions,
  onPick,
}: {
  factions: readonly FactionId[];
  onPick(id: FactionId): void;
}): ReactElement {
  return (
    <ul className={styles.factions}>
      {factions.map((id) => (
        <li key={id}>
          <button type="button" style={factionColours(id)} onClick={() => onPick(id)}>
            <Sigil faction={id} size={44} />
            <span>
              <b>{FACTION_INFO[id].name}</b> {FACTION_INFO[id].summary}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
