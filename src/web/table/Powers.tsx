// Leader Skills and Stronghold Cards, as they are read in the sheets.
import { UsesOf } from '../why/Uses';
import type { ReactElement } from 'react';
import {
  type FactionId,
  say,
  type SkillCard,
  SKILLS,
  STRONGHOLD_CARD_IDS,
  STRONGHOLD_CARDS,
  type StrongholdCardId,
  type View,
} from '../../rules/reference';
import { type Power, PowerCard } from '../art';
import { RuleLink, Sentence } from '../text';
import { Section } from './parts';
import styles from './sheets.module.css';

/** A faction's own skill, and that of a captive whom it holds. */
export function skillsOf({ pieces }: View, faction?: FactionId): SkillCard[] {
  return pieces.skills?.filter((each) => !faction || each.owner === faction || each.holder === faction) ?? [];
}

/** Without a faction, all that can be held in this game. */
export function strongholdCardsOf({ pieces, strongholds }: View, faction?: FactionId): StrongholdCardId[] {
  const holders = pieces.strongholdCards?.holders;
  if (!holders) return [];
  return STRONGHOLD_CARD_IDS.filter((id) =>
    faction ? holders[id] === faction : holders[id] || strongholds.includes(STRONGHOLD_CARDS[id].area),
  );
}

function whereabouts({ pieces }: View, { kind, id }: Power): string {
  if (kind === 'stronghold') {
    const holder = pieces.strongholdCards?.holders[id];
    return holder ? `Held by ${say.faction(holder)}.` : 'Nobody holds it.';
  }
  const card = pieces.skills?.find((each) => each.id === id);
  if (!card) return 'No leader has it.';
  const { leader, owner, holder, concealed, spent } = card;
  const posture =
    holder && holder !== owner ? `a captive of ${say.faction(holder)}` : concealed ? 'behind the shield' : 'face up';
  return `${say.leader(leader)} of ${say.faction(owner)}, ${posture}.${spent ? ' Used in this phase.' : ''}`;
}

export function PowerEntry({ view, power }: { view: View; power: Power }): ReactElement {
  const { rule } = power.kind === 'skill' ? SKILLS[power.id] : STRONGHOLD_CARDS[power.id];
  return (
    <div className={styles.power}>
      <PowerCard {...power} />
      <p className={styles.quiet}>
        <Sentence text={whereabouts(view, power)} /> <RuleLink rule={rule} />
      </p>
      <UsesOf view={view} of={power.kind} id={power.id} />
    </div>
  );
}

/** One faction's, or the whole table's. */
export function Powers({ view, faction }: { view: View; faction?: FactionId }): ReactElement {
  const groups: [title: string, powers: Power[]][] = [
    ['Leader Skills', skillsOf(view, faction).map(({ id }) => ({ kind: 'skill', id }))],
    ['Stronghold Cards', strongholdCardsOf(view, faction).map((id) => ({ kind: 'stronghold', id }))],
  ];
  return (
    <>
      {groups.map(
        ([title, powers]) =>
          powers.length > 0 && (
            <Section key={title} title={title}>
              {powers.map((power) => (
                <PowerEntry key={power.id} view={view} power={power} />
              ))}
            </Section>
          ),
      )}
    </>
  );
}
