import { Timer } from 'lucide-react';
import type { ReactElement } from 'react';
import { FACTION_NAMES, type FactionId } from '../../rules/reference';
import { Sigil } from '../art';
import { useRoom } from './context';
import { factionsOf } from './members';
import styles from './room.module.css';
import { readingOf, timeLeft } from './time';
import { usePlayTime } from './use-now';

const LOW_MS = 15_000;

/** A faction's time: what is left for its present decision, if it has one, and its bank. */
export function FactionClock({ faction }: { faction: FactionId }): ReactElement | null {
  const { room } = useRoom();
  const now = usePlayTime();
  const { timing } = room.settings;
  const wait = room.waits.find((each) => each.faction === faction);
  const reading = wait && readingOf(wait, now);
  const banked = timing.mode === 'live' && timing.bankMinutes > 0;
  const bankMs = banked ? (reading?.bankMs ?? room.banks.find((each) => each.faction === faction)?.ms) : undefined;
  if (!reading && bankMs === undefined) return null;
  const drawing = reading?.freeMs === 0 && banked;
  return (
    <span
      className={styles.clock}
      role="timer"
      aria-label={`Clock of ${FACTION_NAMES[faction]}`}
      data-drawing={drawing || undefined}
      data-low={(reading && reading.freeMs + reading.bankMs < LOW_MS) || undefined}
    >
      <Sigil faction={faction} size={16} />
      {reading && !drawing && <b>{timeLeft(reading.freeMs)}</b>}{' '}
      {bankMs !== undefined && <span>bank {timeLeft(bankMs)}</span>}
    </span>
  );
}

/** One line for the whole of a timed game, so that nothing moves as clocks start and stop. Mine come first. */
export function Clocks(): ReactElement | null {
  const { room, me } = useRoom();
  if (room.settings.timing.mode === 'none') return null;
  const running = room.waits.filter(({ deadline }) => deadline !== null).map(({ faction }) => faction);
  const shown = new Set([...(me ? factionsOf(me) : []), ...running]);
  return (
    <div className={styles.clocks} role="group" aria-label="Clocks">
      <Timer size={16} aria-hidden />
      {[...shown].map((faction) => (
        <FactionClock key={faction} faction={faction} />
      ))}
      <span className={styles.idle}>No clock is running</span>
    </div>
  );
}
