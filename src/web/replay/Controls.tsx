import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon, Pause, Play } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Frame } from '../../protocol';
import { type LogLine, PHASE_NAMES } from '../../rules/reference';
import { IconButton } from '../ui';
import styles from './Replay.module.css';
import { stepsFrom } from './steps';

const STEP_MS = 1200;
/** A dragged slider asks for a frame only when it rests this long. */
const SETTLE_MS = 80;

interface ControlsProps {
  log: LogLine[];
  frame: Frame;
  /** The line that was last asked for, and whether `frame` is its frame yet. */
  line: number;
  arrived: boolean;
  onLine(line: number): void;
  /** The choice of view. */
  children: ReactNode;
}

export function Controls({ log, frame, line, arrived, onLine, children }: ControlsProps): ReactElement {
  const [wantsPlay, setPlaying] = useState(false);
  const [dragged, setDragged] = useState<number>();
  const { turnBack, back, on, turnOn } = stepsFrom(log, frame);
  const playing = wantsPlay && on !== undefined;
  const at = log[dragged ?? line];

  useEffect(() => {
    if (!playing || !arrived) return;
    const timer = setTimeout(() => onLine(on), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, arrived, on, onLine]);

  useEffect(() => {
    if (dragged === undefined) return;
    const timer = setTimeout(() => {
      onLine(dragged);
      setDragged(undefined);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [dragged, onLine]);

  function go(target: number | undefined): void {
    setPlaying(false);
    if (target !== undefined) onLine(target);
  }
  function press(event: KeyboardEvent): void {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    go(event.key === 'ArrowLeft' ? back : on);
  }
  // A button at the end of its travel stays focusable, so that the keyboard keeps its place.
  const jump = (label: string, Icon: LucideIcon, target: number | undefined): ReactElement => (
    <IconButton label={label} aria-disabled={target === undefined} onClick={() => go(target)}>
      <Icon />
    </IconButton>
  );

  return (
    <div className={styles.bar} role="group" aria-label="Replay controls" aria-busy={!arrived}>
      <div className={styles.buttons} onKeyDown={press}>
        {jump('Back a turn', ChevronFirst, turnBack)}
        {jump('Step back', ChevronLeft, back)}
        <IconButton
          label={playing ? 'Pause' : 'Play'}
          outlined
          onClick={() => {
            if (on === undefined) onLine(0);
            setPlaying(!playing);
          }}
        >
          {playing ? <Pause /> : <Play />}
        </IconButton>
        {jump('Step on', ChevronRight, on)}
        {jump('On a turn', ChevronLast, turnOn)}
      </div>
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={at && `Turn ${at.turn}, ${PHASE_NAMES[at.phase]}`}
        min={0}
        max={log.length - 1}
        value={dragged ?? line}
        onKeyDown={press}
        onChange={({ target }) => {
          setPlaying(false);
          setDragged(target.valueAsNumber);
        }}
      />
      {children}
    </div>
  );
}
