import {
  type ReactElement,
  type ReactNode,
  useCallback,
  useDeferredValue,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { FACTION_IDS, FACTION_NAMES } from '../../rules/reference';
import { Sigil } from '../art';
import type { Book, Chapter } from '../text/rulebook';
import { WithBook } from '../text/RuleText';
import { Notice, Segmented, Tabs, TextField } from '../ui';
import { Contents } from './Contents';
import { FactionBrief } from './FactionBrief';
import { FactionTiles } from './FactionTiles';
import { Gallery } from './Gallery';
import { ChapterView } from './Passages';
import { PIECES } from './pieces';
import { FIRST_PLACE, useReading } from './reading';
import styles from './reference.module.css';
import { Results } from './Results';
import { describeScope, EVERYTHING, type Scope, scopeQuery, within } from './scope';
import { searcher } from './search';

interface ReferenceProps {
  /** The table that it was opened from. */
  scope: Scope | null;
  place: string;
  onPlace(place: string): void;
}

const TABS = [
  { value: FIRST_PLACE, label: 'Rules' },
  { value: 'factions', label: 'Factions' },
  { value: 'pieces', label: 'Cards and pieces' },
];

/** Where the text was scrolled to when it was last on screen. */
let bookmark = { page: '', top: 0 };

function chapterAt(chapters: readonly Chapter[], place: string): Chapter | undefined {
  return chapters.find(
    ({ id, sections }) => id === place || sections.some(({ passages }) => passages.some((each) => each.id === place)),
  );
}

function OpenBook({ book, scope: table, place, onPlace }: ReferenceProps & { book: Book }): ReactElement {
  const { query: typed, everything } = useReading();
  const query = useDeferredValue(typed.trim());
  const address = scopeQuery(table);
  const scope = (!everything && table) || EVERYTHING;
  const chapters = useMemo(() => within(scope, book.chapters), [book, scope]);
  const searching = query !== '';
  const search = useMemo(() => (searching ? searcher(book.chapters) : null), [book, searching]);
  const hits = useMemo(() => search?.(query), [search, query]);

  const pane = useRef<HTMLDivElement>(null);
  const [jump, setJump] = useState<{ heading: string } | null>(null);
  const go = useCallback(
    (next: string): void => {
      useReading.setState({ query: '' });
      setJump(null);
      onPlace(next);
    },
    [onPlace],
  );
  const hrefOf = useCallback((to: string): string => `/rules/${to}${address}`, [address]);
  const page = `${place}?${query}`;
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    const headings = [...element.querySelectorAll<HTMLElement>('[data-heading]')];
    const target = jump
      ? headings.find((each) => each.dataset.heading === jump.heading)
      : element.querySelector<HTMLElement>('[data-rule][aria-current]');
    const place = (): void => {
      element.scrollTop = !jump && bookmark.page === page ? bookmark.top : (target?.offsetTop ?? 0) - 12;
    };
    // A dialog has no layout until it is shown, which follows this effect.
    if (element.offsetParent) place();
    else queueMicrotask(place);
  }, [page, jump]);

  const faction = FACTION_IDS.find((id) => id === place);
  const tab = faction ? 'factions' : (TABS.find(({ value }) => value === place)?.value ?? FIRST_PLACE);
  const nav = { place, onPlace: go, onHeading: (heading: string) => setJump({ heading }) };
  const reader = { book, hrefOf, onPlace: go };

  function open(): [contents: ReactNode, text: ReactNode] {
    if (hits) {
      const onSection = (chapter: string, heading: string): void => {
        go(chapter);
        setJump({ heading });
      };
      return [null, <Results key={query} {...{ hits, scope, chapters, onSection }} {...reader} />];
    }
    if (tab === 'pieces') {
      const pieces = PIECES.filter((piece) => piece.inPlay(scope));
      const groups = [...new Set(pieces.map(({ group }) => group))];
      return [
        <Contents label="Gallery" places={TABS.slice(-1)} headings={groups} {...nav} />,
        <Gallery pieces={pieces} />,
      ];
    }
    if (faction) {
      const places = [
        { value: 'factions', label: 'All factions' },
        ...FACTION_IDS.map((value) => ({ value, label: FACTION_NAMES[value] })),
      ];
      return [
        <Contents label="Faction" places={places} headings={[]} {...nav} />,
        <article className={styles.brief}>
          <h2>
            <Sigil faction={faction} size={44} /> {FACTION_NAMES[faction]}
          </h2>
          <FactionBrief id={faction} scope={scope} />
        </article>,
      ];
    }
    if (tab === 'factions') {
      const absent = FACTION_IDS.filter((id) => !scope.factions.includes(id));
      return [
        null,
        <div className={styles.part}>
          <FactionTiles factions={scope.factions} onPick={go} />
          {absent.length > 0 && <h2>Not at this table</h2>}
          {absent.length > 0 && <FactionTiles factions={absent} onPick={go} />}
        </div>,
      ];
    }
    const [ours, any] = [chapterAt(chapters, place), chapterAt(book.chapters, place)];
    const chapter = ours ?? any ?? chapters[0];
    if (!chapter) return [null, null];
    const places = book.chapters
      .filter(({ id }) => id === chapter.id || chapters.some((each) => each.id === id))
      .map(({ id, title }) => ({ value: id, label: title }));
    const headings = chapter.sections.slice(1).flatMap(({ heading, parent }) => (parent ? [] : heading));
    return [
      <Contents label="Chapter" places={places} headings={headings} {...nav} place={chapter.id} />,
      <>
        {!any && <Notice tone="warning">The rulebook has nothing at that address. Here is its beginning.</Notice>}
        {any && !ours && <Notice>This is not in play at this table, so the whole chapter is shown.</Notice>}
        <ChapterView chapter={chapter} rule={place} {...reader} />
      </>,
    ];
  }

  const [contents, text] = open();
  return (
    <div className={styles.reference}>
      <div className={styles.tools}>
        <TextField
          label="Search the reference"
          hideLabel
          type="search"
          placeholder="Search the rules"
          maxLength={100}
          value={typed}
          onChange={(value) => useReading.setState({ query: value })}
        />
        {table && (
          <div title={describeScope(table)}>
            <Segmented
              label="Show"
              hideLabel
              options={[
                { value: 'table', label: 'This table' },
                { value: 'all', label: 'All' },
              ]}
              value={everything ? 'all' : 'table'}
              onChange={(value) => useReading.setState({ everything: value === 'all' })}
            />
          </div>
        )}
      </div>
      <Tabs label="Reference" tabs={TABS} value={tab} onChange={go} className={styles.tabs}>
        <div className={styles.spread}>
          {contents}
          <div
            ref={pane}
            className={styles.pane}
            tabIndex={0}
            role="region"
            aria-label="Text"
            onScroll={({ currentTarget }) => (bookmark = { page, top: currentTarget.scrollTop })}
          >
            {text}
          </div>
        </div>
      </Tabs>
    </div>
  );
}

/** The rulebook, the factions' sheets and the gallery, with one search over them all. It fills its parent's height. */
export function Reference(props: ReferenceProps): ReactElement {
  return <WithBook>{(book) => <OpenBook book={book} {...props} />}</WithBook>;
}
