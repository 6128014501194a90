import type { ReactElement, ReactNode } from 'react';
import { type CardId, CARDS, type FactionId, SKILLS, STRONGHOLD_CARDS, type View } from '../../rules/reference';
import { InflationToken, PowerBadge } from '../art';
import { inflationSide } from './ChoamPieces';
import styles from './Marks.module.css';
import { skillsOf, strongholdCardsOf } from './Powers';

interface MarksProps {
  view: View;
  faction: FactionId;
  /** Only what holds for a short while, which is all that fits on a chip. */
  brief?: boolean;
  children?: ReactNode;
}

export function lastingCardsOf({ pieces }: View, faction: FactionId): CardId[] {
  return [...new Set(pieces.lastingPowers?.filter((each) => each.faction === faction).map(({ power }) => power))];
}

/** What lies before a faction, at a glance. */
export function Marks({ view, faction, brief, children }: MarksProps): ReactElement {
  const side = faction === 'choam' && inflationSide(view.pieces);
  return (
    <span className={styles.marks} data-brief={brief || undefined}>
      {!brief &&
        skillsOf(view, faction).map(({ id }) => (
          <span key={id}>
            <PowerBadge kind="skill" id={id} size={18} /> {SKILLS[id].name}
          </span>
        ))}
      {!brief &&
        strongholdCardsOf(view, faction).map((id) => (
          <span key={id} title={`${STRONGHOLD_CARDS[id].name} card`}>
            <PowerBadge kind="stronghold" id={id} size={18} label={`${STRONGHOLD_CARDS[id].name} card`} />
          </span>
        ))}
      {side && (
        <span title={`Inflation: ${side}`}>
          <InflationToken side={side} size={18} label={`Inflation: ${side}`} />
        </span>
      )}
      {lastingCardsOf(view, faction).map((card) => (
        <b key={card}>{CARDS[card].name}</b>
      ))}
      {children}
    </span>
  );
}
