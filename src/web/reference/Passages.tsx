import { Fragment, memo, type ReactElement } from 'react';
import type { Book, Chapter, Passage } from '../text/rulebook';
import { Blocks } from '../text/RuleText';
import styles from './reference.module.css';

interface Reader {
  book: Book;
  /** The address of a place. */
  hrefOf(place: string): string;
  onPlace(place: string): void;
}

export function PassageView({
  passage: { id, blocks },
  current,
  book,
  hrefOf,
  onPlace,
}: Reader & { passage: Passage; current?: boolean }): ReactElement {
  return (
    <div className={styles.passage} data-rule={id ?? undefined} aria-current={current || undefined}>
      {id && (
        <a
          href={hrefOf(id)}
          className={styles.ruleId}
          onClick={(event) => {
            if (event.metaKey || event.ctrlKey || event.shiftKey) return;
            event.preventDefault();
            onPlace(id);
          }}
        >
          {id}
        </a>
      )}
      <Blocks blocks={blocks} book={book.rules} />
    </div>
  );
}

export const ChapterView = memo(function ChapterView({
  chapter,
  rule,
  ...reader
}: Reader & { chapter: Chapter; rule: string }): ReactElement {
  return (
    <article className={styles.part}>
      {chapter.sections.map(({ heading, parent, passages }, index) => {
        const Heading = index === 0 ? 'h2' : parent ? 'h4' : 'h3';
        return (
          <Fragment key={`${parent}/${heading}`}>
            <Heading data-heading={heading}>{heading}</Heading>
            {passages.map((passage, at) => (
              <PassageView key={passage.id ?? at} passage={passage} current={passage.id === rule} {...reader} />
            ))}
          </Fragment>
        );
      })}
    </article>
  );
});

export type { Reader };
