import type { ReactElement, ReactNode } from 'react';
import {
  type CardId,
  CARDS,
  FACTION_NAMES,
  type FactionId,
  isLeader,
  leader,
  type LeaderId,
  MODULES,
  type Note,
  plainText,
  say,
  type SkillId,
  type View,
} from '../../rules/reference';
import { CardBack, type CardSize, LeaderDisc, TreacheryCard } from '../art';
import { lookUp, Sentence } from '../text';
import { leadersFor } from './facts';
import styles from './sheets.module.css';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.section}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** A row with no value is left out. */
export function Facts({ rows }: { rows: [string, ReactNode][] }): ReactElement {
  return (
    <dl className={styles.facts}>
      {rows
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Notes with one label share a row, folded. */
export function noteRows(notes: readonly Note[]): [string, ReactNode][] {
  return [...new Set(notes.map((each) => each.label))].map((label) => {
    const lines = notes
      .filter((each) => each.label === label)
      .map(({ text }, index) => (
        <span key={index} className={styles.note}>
          <Sentence text={text} />
        </span>
      ));
    if (lines.length === 1) return [label, lines];
    return [
      label,
      <details className={styles.notes}>
        <summary>{lines.length} entries</summary>
        {lines}
      </details>,
    ];
  });
}

/** A small card opens its large self. */
export function CardFace({ id, size = 'small' }: { id: CardId; size?: CardSize }): ReactElement {
  const { name, type, subtitle, text } = CARDS[id];
  const open = size === 'small' ? () => lookUp({ kind: 'card', id }) : undefined;
  return <TreacheryCard kind={id} name={name} type={type} subtitle={subtitle} text={text} size={size} onClick={open} />;
}

export function Hand({ cards, unknown = 0 }: { cards: readonly CardId[]; unknown?: number }): ReactElement {
  if (cards.length + unknown === 0) return <p className={styles.quiet}>No cards.</p>;
  return (
    <div className={styles.pieces}>
      {cards.map((id, index) => (
        <CardFace key={index} id={id} />
      ))}
      {Array.from({ length: unknown }, (_, index) => (
        <CardBack key={index} />
      ))}
    </div>
  );
}

interface LeaderButtonProps {
  id: LeaderId;
  dead?: boolean;
  traitor?: boolean;
  skill?: SkillId;
  note?: string;
}

export function LeaderButton({ id, dead, traitor, skill, note }: LeaderButtonProps): ReactElement {
  const open = (): void =>
    lookUp(isLeader(id) ? { kind: 'leader', id } : { kind: 'rule', id: MODULES['cheap-hero-traitor'].rule });
  return (
    <button type="button" className={styles.leader} onClick={open}>
      <LeaderDisc id={id} dead={dead} traitor={traitor} skill={skill} size={52} />
      {note && <small>{note}</small>}
    </button>
  );
}

export function Leaders({ view, faction }: { view: View; faction: FactionId }): ReactElement {
  return (
    <div className={styles.leaders}>
      {leadersFor(view, faction).map(({ id, dead, holder, foughtIn, gholaOf }) => {
        const owner = gholaOf ?? leader(id).faction;
        const borrowed = leader(id).sharedBy && view.pieces.dukeService?.to === faction ? 'In service' : 'Captive';
        const notes = [
          gholaOf && (gholaOf === faction ? 'Ghola' : `${FACTION_NAMES[gholaOf]} ghola`),
          !holder && !dead && 'Set aside',
          holder && holder !== owner && (holder === faction ? borrowed : `Held by ${FACTION_NAMES[holder]}`),
          foughtIn && !dead && `Fought ${plainText(say.inArea(foughtIn))}`,
        ];
        const skill = view.pieces.skills?.find((each) => each.leader === id)?.id;
        return <LeaderButton key={id} id={id} dead={dead} skill={skill} note={notes.filter(Boolean).join(', ')} />;
      })}
    </div>
  );
}

export function Traitors({ view, ids }: { view: View; ids: readonly LeaderId[] }): ReactElement {
  if (ids.length === 0) return <p className={styles.quiet}>None yet.</p>;
  return (
    <div className={styles.leaders}>
      {ids.map((id) => (
        <LeaderButton
          key={id}
          id={id}
          traitor
          dead={view.leaders.find((each) => each.id === id)?.dead}
          note={isLeader(id) ? FACTION_NAMES[leader(id).faction] : 'Any faction'}
        />
      ))}
    </div>
  );
}
