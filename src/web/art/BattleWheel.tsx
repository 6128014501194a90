import { Minus, Plus } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import type { FactionId } from '../../rules/ids';
import { IconButton } from '../ui/Button';
import { snap, valueAfterKey } from '../ui/range';
import { formatAmount } from './amount';
import styles from './BattleWheel.module.css';
import { factionColours } from './faction';
import { SigilGlyph } from './Sigil';

interface BattleWheelProps {
  faction: FactionId;
  value: number;
  max: number;
  step: number;
  onChange?: (value: number) => void;
}

const FEWEST_NUMBERS = 21;
/** A press that turns the wheel by fewer degrees than this is a tap on a number. */
const TAP_DEGREES = 4;
/** Near the hub a slip of the finger is a huge angle, so this share of the radius is inert. */
const HUB = 0.3;

const numbersOn = (max: number): number => Math.max(FEWEST_NUMBERS, Math.ceil(max) + 1);
const shortestTurn = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

/** Degrees clockwise from the top, or nothing over the hub. */
function bearing(event: PointerEvent): number | undefined {
  const box = event.currentTarget.getBoundingClientRect();
  const x = event.clientX - box.left - box.width / 2;
  const y = event.clientY - box.top - box.height / 2;
  return Math.hypot(x, y) < (HUB * box.width) / 2 ? undefined : (Math.atan2(x, -y) * 180) / Math.PI;
}

function Face({ faction, value, max, step, position }: BattleWheelProps & { position: number }): ReactElement {
  const count = numbersOn(max);
  return (
    <svg viewBox="-110 -110 220 220" aria-hidden>
      <circle r="108" className={styles.rim} />
      <g className={styles.dial} style={{ transform: `rotate(${(-position * 360) / count}deg)` }}>
        <circle r="104" strokeDasharray="2 3.445" className={styles.grip} />
        <circle r="100" fill="var(--parchment)" />
        {Array.from({ length: count }, (_, number) => (
          <g key={number} transform={`rotate(${(number * 360) / count})`} opacity={number > max ? 0.18 : 1}>
            <path d="M0-100v6" className={styles.tick} />
            {step < 1 && number < max && (
              <path d="M0-100v4" transform={`rotate(${180 / count})`} className={styles.tick} />
            )}
            <text y="-78" fontSize={(17 * FEWEST_NUMBERS) / count} className={styles.number}>
              {number}
            </text>
          </g>
        ))}
      </g>
      <path d="M-7-109H7L0-96Z" className={styles.pointer} />
      <circle r="67" className={styles.cover} />
      <path d="M-9-65 0-75 9-65Z" fill="var(--fill)" />
      <circle r="60" className={styles.inlay} />
      <g transform="translate(0 -36) scale(.32)">
        <SigilGlyph faction={faction} />
      </g>
      <text y="36" className={styles.value}>
        {formatAmount(value)}
      </text>
    </svg>
  );
}

function Dial(props: Required<BattleWheelProps>): ReactElement {
  const { faction, value, max, step, onChange } = props;
  const range = { min: 0, max, step };
  const degreesEach = 360 / numbersOn(max);
  const drag = useRef<{ pointer: number; bearing?: number; position: number; travel: number }>(undefined);
  // While held, the wheel follows the finger between notches.
  const [held, setHeld] = useState<number>();

  function choose(wanted: number): void {
    const next = snap(wanted, range);
    if (next !== value) onChange(next);
  }

  function grab(event: PointerEvent): void {
    if (event.button !== 0 || drag.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { pointer: event.pointerId, bearing: bearing(event), position: value, travel: 0 };
  }

  function turn(event: PointerEvent): void {
    const grip = drag.current;
    if (grip?.pointer !== event.pointerId) return;
    const now = bearing(event);
    const turned = now === undefined || grip.bearing === undefined ? 0 : shortestTurn(now - grip.bearing);
    grip.bearing = now;
    grip.travel += Math.abs(turned);
    grip.position = Math.min(max, Math.max(0, grip.position - turned / degreesEach));
    if (grip.travel < TAP_DEGREES) return;
    setHeld(grip.position);
    choose(grip.position);
  }

  function tap(event: PointerEvent): void {
    const grip = drag.current;
    if (grip?.pointer !== event.pointerId || grip.bearing === undefined || grip.travel >= TAP_DEGREES) return;
    const count = numbersOn(max);
    const number = (Math.round(value + grip.bearing / degreesEach) + count) % count;
    if (number <= max) choose(number);
  }

  function release(event: PointerEvent): void {
    if (drag.current?.pointer !== event.pointerId) return;
    drag.current = undefined;
    setHeld(undefined);
  }

  function press(event: KeyboardEvent): void {
    const next = valueAfterKey(event.key, value, range);
    if (next === undefined) return;
    event.preventDefault();
    choose(next);
  }

  return (
    <div className={styles.control} style={factionColours(faction)}>
      <IconButton label="Dial less" outlined tabIndex={-1} disabled={value <= 0} onClick={() => choose(value - step)}>
        <Minus />
      </IconButton>
      <div
        className={styles.wheel}
        data-held={held === undefined ? undefined : true}
        role="slider"
        tabIndex={0}
        aria-label="Dial"
        aria-valuemin={0}
        aria-valuemax={max}
        aria-valuenow={value}
        onKeyDown={press}
        onPointerDown={grab}
        onPointerMove={turn}
        onPointerUp={tap}
        onLostPointerCapture={release}
      >
        <Face {...props} position={held ?? value} />
      </div>
      <IconButton
        label="Dial more"
        outlined
        tabIndex={-1}
        disabled={value + step > max}
        onClick={() => choose(value + step)}
      >
        <Plus />
      </IconButton>
    </div>
  );
}

export function BattleWheel({ onChange, ...wheel }: BattleWheelProps): ReactElement {
  if (onChange) return <Dial {...wheel} onChange={onChange} />;
  return (
    <span
      className={styles.compact}
      style={factionColours(wheel.faction)}
      role="img"
      aria-label={`Dialed ${wheel.value}`}
    >
      <Face {...wheel} position={wheel.value} />
    </span>
  );
}
