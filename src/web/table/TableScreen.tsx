import { Fragment, lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import type { Room } from '../../protocol';
import type { Answer, LogLine, View } from '../../rules/reference';
import { useFirstHash } from '../ending/first-hash';
import type { LocalClock } from '../net/feed';
import { RaceStrip } from '../tracker/RaceStrip';
import { Dock } from './Dock';
import { FactionList, FactionStrip } from './Factions';
import { Header } from './Header';
import { Announcer, Log } from './Log';
import { Lookup } from './Lookup';
import { MapPanel } from './MapPanel';
import { Panel } from './Panel';
import styles from './TableScreen.module.css';
import { useLayout } from './useLayout';
import { useMissed } from './useMissed';

const Victory = lazy(async () => ({ default: (await import('./Victory')).Victory }));

export interface TableProps {
  view: View;
  log: LogLine[];
  /** The log has yet to come. Its lines will be history, not news. */
  isPreview?: boolean;
  room: Room;
  clock: LocalClock | null;
  /** Rejects with an Error whose message is fit to show. */
  send: (prompt: string, answer: Answer) => Promise<void>;
  hold: (held: boolean) => void;
  menu: ReactNode;
  /** What the room has to say, above the decision. */
  notices?: ReactNode;
  /** In a replay, what stands in place of the decision. */
  past?: ReactNode;
  /** In a lesson, what heads the panel. */
  coach?: ReactNode;
  /** A button that helps with the decision. */
  aid?: ReactNode;
}

export function TableScreen({ menu, ...table }: TableProps): ReactElement {
  const { view, log, isPreview, room } = table;
  const layout = useLayout();
  const [missed, caughtUp] = useMissed(
    table.past || table.coach || isPreview ? null : `${room.code}:${view.seat}`,
    log.length,
  );
  useFirstHash(room.code, view, !table.past);
  const [browsing, setBrowsing] = useState(false);
  const unread = view.result ? undefined : missed?.from;
  return (
    <main
      className={styles.table}
      data-layout={layout}
      data-phase={view.phase}
      data-turn={view.turn}
      data-over={view.result ? true : undefined}
    >
      <Header view={view} menu={menu} narrow={layout === 'sheet'} />
      {view.result && !browsing && !table.past ? (
        <Suspense>
          <Victory view={view} room={room} result={view.result} onBoard={() => setBrowsing(true)} />
        </Suspense>
      ) : (
        // Each faction has a log of its own, so a switch starts afresh and replays nothing.
        <Fragment key={view.seat}>
          <Panel {...table} layout={layout} missed={missed} onCaughtUp={caughtUp} onResult={() => setBrowsing(false)} />
          {layout === 'sheet' && <Dock view={view} send={table.send} past={table.past} wide={false} />}
          <RaceStrip view={view} />
          <MapPanel view={view} log={isPreview ? undefined : log} />
          {layout === 'wide' ? (
            <div className={styles.column}>
              <div className={styles.factions}>
                <FactionList view={view} room={room} />
              </div>
              <Log key={String(isPreview)} log={log} unread={unread} />
            </div>
          ) : (
            <FactionStrip view={view} />
          )}
          {!isPreview && <Announcer log={log} />}
        </Fragment>
      )}
      <Lookup view={view} room={room} log={log} unread={unread} />
    </main>
  );
}
