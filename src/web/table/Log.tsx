import { ArrowDown, ChevronDown, ChevronRight, EyeOff, Swords } from 'lucide-react';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { type LogLine, PHASE_NAMES, plainText } from '../../rules/reference';
import { PhaseIcon } from '../art';
import { lookUp, RuleLink, Sentence } from '../text';
import { Button } from '../ui';
import { chaptersOf, type Passage } from './chapters';
import styles from './Log.module.css';

/** Within this many pixels of the end, the reader still counts as following. */
const SLACK = 32;
const LATEST = 20;

function PrivateMark(): ReactElement {
  return <EyeOff className={styles.private} size={13} role="img" aria-label="Private:" />;
}

const Line = memo(function Line({ line, unread }: { line: LogLine; unread: boolean }): ReactElement {
  const { text, quote, rule, why, cue } = line;
  return (
    <li className={styles.line} data-private={line.private} data-unread={unread || undefined}>
      {line.private && <PrivateMark />}
      <Sentence text={text} />
      {why && (
        <button type="button" className={styles.why} onClick={() => lookUp({ kind: 'line', line })}>
          Why?
        </button>
      )}
      {rule && (
        <span className={styles.rule}>
          <RuleLink rule={rule} compact />
        </span>
      )}
      {quote && <blockquote>{quote}</blockquote>}
      {cue?.type === 'battle' && (
        <button type="button" className={styles.report} onClick={() => lookUp({ kind: 'battle', report: cue.report })}>
          <Swords size={14} aria-hidden /> Battle report
        </button>
      )}
    </li>
  );
});

interface PassageProps extends Passage {
  log: readonly LogLine[];
  unread: number | undefined;
}

// A log only grows, so a passage with the same bounds and the same first line is unchanged.
const PassageView = memo(
  function PassageView({ log, phase, start, end, unread }: PassageProps): ReactElement {
    return (
      <>
        {phase !== 'setup' && (
          <h3 className={styles.phase}>
            <PhaseIcon phase={phase} size={14} /> {PHASE_NAMES[phase]}
          </h3>
        )}
        <ol className={styles.lines}>
          {log.slice(start, end).map((line, index) => (
            <Line key={index} line={line} unread={start + index === unread} />
          ))}
        </ol>
      </>
    );
  },
  (a, b) => a.end === b.end && a.unread === b.unread && a.log[a.start] === b.log[b.start],
);

interface LogProps {
  log: readonly LogLine[];
  /** The index of the first line that I missed. */
  unread?: number;
  startAtUnread?: boolean;
}

/** Earlier turns start folded, and are drawn only when opened. */
export function Log({ log, unread, startAtUnread }: LogProps): ReactElement {
  const chapters = useMemo(() => chaptersOf(log), [log]);
  const [firstOpen] = useState(() => Math.min((log.at(-1)?.turn ?? 0) - 1, log[unread ?? -1]?.turn ?? Infinity));
  const [toggled, setToggled] = useState<Record<number, boolean>>({});
  const [behind, setBehind] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);

  function follow(): void {
    following.current = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }

  // Watching sizes covers new lines, a dialog that opens and a panel that shrinks alike.
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element?.firstElementChild) return undefined;
    let mark = startAtUnread ? element.querySelector('[data-unread]') : null;
    const observer = new ResizeObserver(() => {
      if (mark) {
        following.current = false;
        mark.scrollIntoView({ block: 'center' });
        mark = null;
      } else if (following.current) follow();
    });
    observer.observe(element);
    observer.observe(element.firstElementChild);
    return () => observer.disconnect();
  }, [startAtUnread]);

  return (
    <div className={styles.log}>
      <div
        ref={scroller}
        className={styles.scroller}
        role="region"
        aria-label="Log"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          if (scrollHeight - scrollTop - clientHeight < SLACK) following.current = true;
          else if (scrollTop < lastTop.current) following.current = false;
          lastTop.current = scrollTop;
          setBehind(!following.current);
        }}
      >
        <div>
          {chapters.map(({ turn, passages }) => {
            const open = toggled[turn] ?? (turn >= firstOpen || turn === log.at(-1)?.turn);
            const toggle = (): void => {
              if (!open) following.current = turn === log.at(-1)?.turn;
              setToggled({ ...toggled, [turn]: !open });
            };
            return (
              <section key={turn}>
                <h2 className={styles.turn}>
                  <button type="button" aria-expanded={open} onClick={toggle}>
                    {turn === 0 ? PHASE_NAMES.setup : `Turn ${turn}`}
                    {open ? <ChevronDown size={16} aria-hidden /> : <ChevronRight size={16} aria-hidden />}
                  </button>
                </h2>
                {open && passages.map((each) => <PassageView key={each.start} {...each} log={log} unread={unread} />)}
              </section>
            );
          })}
        </div>
      </div>
      {behind && (
        <Button className={styles.newest} onClick={follow}>
          <ArrowDown aria-hidden /> Newest
        </Button>
      )}
    </div>
  );
}

/** The end of the log, for screens where the log itself is put away. */
export function Latest({ log }: { log: readonly LogLine[] }): ReactElement {
  const start = Math.max(log.length - LATEST, 0);
  return (
    <button type="button" className={styles.latest} aria-label="Open the log" onClick={() => lookUp({ kind: 'log' })}>
      {log.slice(start).map((line, index) => (
        <span key={start + index}>
          {line.private && <PrivateMark />}
          <Sentence text={line.text} plain /> {line.quote && <q>{line.quote}</q>}
        </span>
      ))}
    </button>
  );
}

/** Reads new lines aloud, whether or not the log is open. */
export function Announcer({ log }: { log: readonly LogLine[] }): ReactElement {
  const [history] = useState(log.length);
  const start = Math.max(history, log.length - 2 * LATEST);
  return (
    <div className="visually-hidden" aria-live="polite" aria-relevant="additions">
      {log.slice(start).map((line, index) => (
        <p key={start + index}>
          {line.private && 'Private: '}
          {plainText(line.text)} {line.quote}
        </p>
      ))}
    </div>
  );
}
