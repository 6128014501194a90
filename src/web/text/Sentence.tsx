import type { ReactElement } from 'react';
import {
  type CardId,
  type FactionId,
  leader,
  type Mention,
  parseText,
  type SkillId,
  type StrongholdCardId,
} from '../../rules/reference';
import { factionColours, Sigil, Spice } from '../art';
import { lookUp, type Subject } from './lookup';
import styles from './text.module.css';

function subjectOf({ kind, id }: Mention): Subject | null {
  if (kind === 'card') return { kind, id: id as CardId };
  if (kind === 'faction') return { kind, id: id as FactionId };
  if (kind === 'skill') return { kind, id: id as SkillId };
  if (kind === 'stronghold') return { kind, id: id as StrongholdCardId };
  return kind === 'leader' || kind === 'rule' ? { kind, id } : null;
}

function Name({ mention, plain }: { mention: Mention; plain: boolean }): ReactElement {
  const { kind, id, name } = mention;
  if (kind === 'spice') return <Spice amount={id} />;
  const faction = kind === 'faction' ? (id as FactionId) : kind === 'leader' ? leader(id).faction : null;
  const subject = plain ? null : subjectOf(mention);
  const look = { className: styles.name, 'data-kind': kind, style: faction ? factionColours(faction) : undefined };
  const face = (
    <>
      {kind === 'faction' && faction && <Sigil faction={faction} size="1.05em" />}
      {name}
    </>
  );
  if (!subject) return <span {...look}>{face}</span>;
  return (
    <button type="button" {...look} onClick={() => lookUp(subject)}>
      {face}
    </button>
  );
}

/** Draws the mentions in one of the game's sentences. `plain` is for use inside a button: no links and no tints. */
export function Sentence({ text, plain = false }: { text: string; plain?: boolean }): ReactElement {
  // A name such as "Guild Rep." brings its own full stop.
  const parts = parseText(text).map((part, index, all) => {
    const last = all[index - 1];
    return typeof part === 'string' && typeof last === 'object' && last.name.endsWith('.')
      ? part.replace(/^\./, '')
      : part;
  });
  // A line may break after a button or a picture, which would strand the punctuation or the figure that follows.
  const stopAfter = (index: number): string => {
    const [part, next] = [parts[index], parts[index + 1]];
    const boxed = typeof part === 'object' && (part.kind === 'spice' || (!plain && subjectOf(part) !== null));
    return boxed && typeof next === 'string' ? (/^( \(\d+\))?[.,:;?]/.exec(next)?.[0] ?? '') : '';
  };
  return (
    <span className={styles.sentence} data-plain={plain || undefined}>
      {parts.map((part, index) => {
        if (typeof part === 'string') return part.slice(stopAfter(index - 1).length);
        const [name, stop] = [<Name key={index} mention={part} plain={plain} />, stopAfter(index)];
        if (!stop) return name;
        return (
          <span key={index} className={styles.stopped}>
            {name}
            {stop}
          </span>
        );
      })}
    </span>
  );
}
