import { type ReactElement, useMemo, useState } from 'react';
import { say } from '../../rules/reference';
import type { Chapter } from '../text/rulebook';
import { Button } from '../ui';
import { FactionTiles } from './FactionTiles';
import { Tiles } from './Gallery';
import { PassageView, type Reader } from './Passages';
import { useReading } from './reading';
import styles from './reference.module.css';
import { meets, type Scope } from './scope';
import type { Hit } from './search';

const PAGE = 25;
const MOST_PIECES = 8;

interface ResultsProps extends Reader {
  hits: Hit[];
  scope: Scope;
  /** What the scope leaves of the book. */
  chapters: Chapter[];
  onSection(chapter: string, heading: string): void;
}

export function Results({ hits, scope, chapters, onSection, ...reader }: ResultsProps): ReactElement {
  const [most, setMost] = useState(PAGE);
  const kept = useMemo(
    () => new Set(chapters.flatMap(({ sections }) => sections.flatMap(({ passages }) => passages))),
    [chapters],
  );
  const shown = hits.filter((hit) =>
    hit.kind === 'passage'
      ? kept.has(hit.passage)
      : hit.kind === 'piece'
        ? hit.piece.inPlay(scope)
        : meets(scope, [hit.id]),
  );
  const passages = shown.filter((hit) => hit.kind === 'passage');
  const pieces = shown.filter((hit) => hit.kind === 'piece').map(({ piece }) => piece);
  const factions = shown.filter((hit) => hit.kind === 'faction').map(({ id }) => id);
  const hidden = hits.length - shown.length;
  const more = passages.length > most || (pieces.length > MOST_PIECES && most === PAGE);
  return (
    <section className={styles.part} aria-label="Search results">
      <div className={styles.count}>
        <p role="status">
          {shown.length > 0
            ? say.count(shown.length, 'result')
            : `Nothing ${hidden ? 'at this table ' : ''}matches those words.`}
        </p>
        {hidden > 0 && (
          <Button onClick={() => useReading.setState({ everything: true })}>Show {hidden} from other games</Button>
        )}
      </div>
      {factions.length > 0 && <FactionTiles factions={factions} onPick={reader.onPlace} />}
      {pieces.length > 0 && <Tiles pieces={most > PAGE ? pieces : pieces.slice(0, MOST_PIECES)} />}
      {passages.slice(0, most).map(({ passage, chapter, heading }, index) => (
        <div key={index} className={styles.hit}>
          <button
            type="button"
            onClick={() => (passage.id ? reader.onPlace(passage.id) : onSection(chapter.id, heading))}
          >
            {chapter.title} › {heading}
          </button>
          <PassageView passage={passage} {...reader} />
        </div>
      ))}
      {more && <Button onClick={() => setMost(most + PAGE)}>Show more</Button>}
    </section>
  );
}
