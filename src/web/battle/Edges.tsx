import type { ReactElement } from 'react';
import {
  type BattleView,
  type FactionId,
  ROLES,
  say,
  type SkillCard,
  skillName,
  SKILLS,
  STRONGHOLD_CARDS,
  strongholdCardName,
  type View,
} from '../../rules/reference';
import { NoField, PowerBadge } from '../art';
import { Sentence } from '../text/Sentence';
import styles from './battle.module.css';
import { noFieldIn } from './facts';

const ICON = 26;

function postureOf({ id, leader, owner, holder, concealed }: SkillCard, seat: FactionId | null): string {
  const who = `${say.leader(leader)}, ${holder === seat ? 'your' : 'the'} ${skillName(id)},`;
  const { upper, lower } = SKILLS[id];
  const [posture, band] =
    holder !== owner ? ['is a captive.', lower] : concealed ? ['is behind the shield.', lower] : ['is face up.', upper];
  return `${who} ${posture}${holder === seat ? ` ${band}` : ''}`;
}

/** The skills, the Stronghold Card and the No-Field token that bear on a battle. */
export function Edges({ view, battle }: { view: View; battle: BattleView }): ReactElement | null {
  const { seat, pieces } = view;
  const edge = pieces.strongholdCards?.edge;
  const lines = ROLES.flatMap((role): [ReactElement, string][] => {
    const { faction } = battle[role];
    const who = faction === seat ? 'You' : say.faction(faction);
    const own = (pieces.skills ?? [])
      .filter((card) => card.holder === faction)
      .map((card): [ReactElement, string] => [
        <PowerBadge kind="skill" id={card.id} size={ICON} />,
        postureOf(card, seat),
      ]);
    if (edge?.faction === faction) {
      const text = faction === seat ? ` ${STRONGHOLD_CARDS[edge.card].text}` : '';
      own.push([
        <PowerBadge kind="stronghold" id={edge.card} size={ICON} />,
        `${who} have ${strongholdCardName(edge.card)}.${text}`,
      ]);
    }
    const token = noFieldIn(view, battle[role]);
    if (token) {
      const text =
        token.value === null
          ? `A No-Field token of ${say.faction(token.faction)} shows as one force until the plans turn over.`
          : `The No-Field token is the ${token.value}, and its forces are counted above. Your opponent sees it as one force.`;
      own.push([<NoField value={token.value} size={ICON} />, text]);
    }
    return own;
  });
  if (lines.length === 0) return null;
  return (
    <ul className={`${styles.facts} ${styles.edges}`}>
      {lines.map(([icon, text]) => (
        <li key={text}>
          {icon}
          <Sentence text={text} />
        </li>
      ))}
    </ul>
  );
}
