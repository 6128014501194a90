import type { ReactElement } from 'react';
import { CARDS, type FactionId, SKILLS, STRONGHOLD_CARDS, TECH_TOKENS, type View } from '../../rules/reference';
import { InflationToken, PowerBadge, TechToken } from '../art';
import { lookUp, type Subject } from '../text/lookup';
import { inflationSide } from './ChoamPieces';
import { techTokensOf } from './facts';
import { lastingCardsOf } from './Marks';
import { skillsOf, strongholdCardsOf } from './Powers';
import styles from './tokens.module.css';

const SIZE = 24;

function Badge({ subject, name, icon }: { subject: Subject; name: string; icon?: ReactElement }): ReactElement {
  return (
    <button type="button" onClick={() => lookUp(subject)}>
      {icon} {name}
    </button>
  );
}

/** The small marks on a faction's chip, by name. They head its sheet, which is where a tap on one of them leads. */
export function Badges({ view, faction }: { view: View; faction: FactionId }): ReactElement {
  const side = faction === 'choam' && inflationSide(view.pieces);
  return (
    <div className={styles.badges} data-badges>
      {techTokensOf(view, faction).map(({ id }) => (
        <Badge
          key={id}
          subject={{ kind: 'tech-token', id }}
          name={TECH_TOKENS[id].name}
          icon={<TechToken id={id} size={SIZE} />}
        />
      ))}
      {skillsOf(view, faction).map(({ id }) => (
        <Badge
          key={id}
          subject={{ kind: 'skill', id }}
          name={SKILLS[id].name}
          icon={<PowerBadge kind="skill" id={id} size={SIZE} />}
        />
      ))}
      {strongholdCardsOf(view, faction).map((id) => (
        <Badge
          key={id}
          subject={{ kind: 'stronghold', id }}
          name={`${STRONGHOLD_CARDS[id].name} card`}
          icon={<PowerBadge kind="stronghold" id={id} size={SIZE} />}
        />
      ))}
      {side && (
        <Badge subject={{ kind: 'inflation' }} name="Inflation" icon={<InflationToken side={side} size={SIZE} />} />
      )}
      {lastingCardsOf(view, faction).map((id) => (
        <Badge key={id} subject={{ kind: 'card', id }} name={CARDS[id].name} />
      ))}
    </div>
  );
}
