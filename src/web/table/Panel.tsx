import { ChevronDown, ChevronUp, History, X } from 'lucide-react';
import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { PHASE_NAMES, type View } from '../../rules/reference';
import { BattlePanel } from '../battle/BattlePanel';
import { useAdvice } from '../decide/advice';
import { Decision } from '../decide/Decision';
import { useMapPick } from '../decide/map-pick';
import { lookUp, Sentence } from '../text';
import { Promises } from '../truthtrance/Promises';
import { LatestAnswers } from '../truthtrance/Record';
import { Button, IconButton } from '../ui';
import { BattleResult, foughtIn, useBattleResults } from './BattleResult';
import { Dock } from './Dock';
import { factionOf, myCall, waitingText } from './facts';
import { Latest } from './Log';
import { MyHand } from './Mine';
import styles from './Panel.module.css';
import type { TableProps } from './TableScreen';
import type { Layout } from './useLayout';
import type { Missed } from './useMissed';

/** A sheet at `rest` takes the room that the map leaves. A `high` one covers as much of the map as it needs. */
const HEIGHTS = ['low', 'rest', 'high'] as const;
type Height = (typeof HEIGHTS)[number];
const SWIPE = 24;

interface Props extends Omit<TableProps, 'menu'> {
  layout: Layout;
  missed: Missed | null;
  onCaughtUp: () => void;
  onResult: () => void;
}

/** The player's own choice of height holds until the occasion changes. */
function useHeight(occasion: string, usual: Height): [Height, (step: number) => void] {
  const [chosen, setChosen] = useState<{ occasion: string; height: Height } | null>(null);
  if (chosen && chosen.occasion !== occasion) setChosen(null);
  const height = chosen?.height ?? usual;
  return [height, (step) => setChosen({ occasion, height: HEIGHTS[HEIGHTS.indexOf(height) + step] ?? height })];
}

/** The handle leaves to the strip below it what that strip says. */
function handleText(view: View, height: Height, clocked: boolean): string {
  if (height === 'low' || view.result) return waitingText(view);
  if (view.prompt) return view.prompt.reacting ? 'A chance to react' : waitingText(view);
  return clocked ? PHASE_NAMES[view.phase] : waitingText(view);
}

interface HandleProps extends Pick<TableProps, 'aid'> {
  text: string;
  height: Height;
  move: (step: number) => void;
}

function Handle({ text, height, move, aid }: HandleProps): ReactElement {
  const pressed = useRef(0);
  function release({ clientY }: PointerEvent): void {
    const rise = pressed.current - clientY;
    if (Math.abs(rise) >= SWIPE) move(Math.sign(rise));
    else move(height === 'high' ? -1 : 1);
  }
  return (
    <div className={styles.handle}>
      <p
        onPointerDown={(event) => {
          pressed.current = event.clientY;
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerUp={release}
      >
        <Sentence text={text} plain />
      </p>
      {height !== 'low' && aid}
      <IconButton label="Lower the panel" disabled={height === 'low'} onClick={() => move(-1)}>
        <ChevronDown />
      </IconButton>
      <IconButton label="Raise the panel" disabled={height === 'high'} onClick={() => move(1)}>
        <ChevronUp />
      </IconButton>
    </div>
  );
}

function MissedStrip({ missed, onCaughtUp }: { missed: Missed; onCaughtUp: () => void }): ReactElement {
  return (
    <div className={`${styles.result} ${styles.strip}`}>
      <button type="button" onClick={() => lookUp({ kind: 'log' })}>
        <History size={16} aria-hidden />
        <span>{missed.count} events since you last looked</span>
        <u>Read</u>
      </button>
      <IconButton label="Dismiss" onClick={onCaughtUp}>
        <X />
      </IconButton>
    </div>
  );
}

/** My decision and what bears on it: a side panel, or a bottom sheet on a narrow screen. */
export function Panel(props: Props): ReactElement {
  const { view, log, room, clock, send, hold, notices, past, coach, aid, layout, missed, onCaughtUp, onResult } = props;
  const picking = useMapPick((state) => state.pick !== null);
  const { latest: report, mine, dismiss } = useBattleResults(room.code, view, log);
  const call = myCall(view);
  const advised = useAdvice(({ advice }) => advice?.seat === view.seat && advice.prompt === call?.id);
  const me = factionOf(view, view.seat);
  const planning = view.prompt?.kind === 'plan';
  const watching = view.battle !== null && !planning;
  const sheet = layout === 'sheet';

  // The last battle of a turn is followed at once by the next turn's storm.
  const fresh = !view.result && report !== null && report.turn >= view.turn - (view.phase === 'storm' ? 1 : 0);
  // A suggestion has picked the places, so its words and the form need the room more than the map does.
  const usual = advised || (!picking && (call || watching || fresh || view.auction)) ? 'high' : 'rest';
  const [height, move] = useHeight(`${view.seat}/${call?.id}/${picking}/${watching}/${usual}`, usual);

  const clocked = clock !== null || (view.setup.windows === 'timed' && height === 'high');

  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (call?.id) body.current?.scrollTo({ top: 0 });
  }, [call?.id]);

  const fought = report !== null && foughtIn(view, report);
  const unfolded = layout === 'wide' ? report !== null && report.turn >= view.turn - 1 : fresh && (!call || fought);
  // On a phone, an earlier turn's battle between others is not worth a strip of the map. The log keeps its report.
  const result = report && (!sheet || fresh || fought || view.result) && (
    <BattleResult report={report} folded={view.battle !== null || !unfolded} onDismiss={() => dismiss(report)} />
  );
  return (
    <aside
      className={styles.panel}
      aria-label="Your decision"
      data-height={sheet ? height : undefined}
      data-picking={picking || undefined}
      data-called={call ? true : undefined}
      data-clocked={clocked || undefined}
    >
      <div className={styles.sheet}>
        {coach}
        {sheet && !coach && (
          <Handle
            text={past ? PHASE_NAMES[view.phase] : handleText(view, height, clocked)}
            height={height}
            move={move}
            aid={aid}
          />
        )}
        <Promises view={view} send={past ? undefined : send} />
        <div ref={body} className={styles.body}>
          {notices}
          {!sheet && aid && (
            <div className={styles.aid}>
              <span>Your move</span>
              {aid}
            </div>
          )}
          {past ??
            (view.result ? (
              <Button variant="primary" wide onClick={onResult}>
                Show the result
              </Button>
            ) : (
              <Decision view={view} clock={clock} send={send} hold={hold} />
            ))}
          {!view.result && <LatestAnswers view={view} />}
          {watching && <BattlePanel view={view} />}
          {missed && !view.result && <MissedStrip missed={missed} onCaughtUp={onCaughtUp} />}
          {mine && <BattleResult report={mine} folded earlier onDismiss={() => dismiss(mine)} />}
          {result}
        </div>
        {layout !== 'wide' && !planning && (
          <div className={styles.latest}>
            <Latest log={log} />
          </div>
        )}
      </div>
      {me && !sheet && !planning && !view.battle?.report && <MyHand view={view} me={me} />}
      {!sheet && <Dock view={view} send={send} past={past} wide={layout === 'wide'} />}
    </aside>
  );
}
