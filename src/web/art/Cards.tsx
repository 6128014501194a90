import type { ReactElement, ReactNode } from 'react';
import styles from './Cards.module.css';
import { emblemFor, type CardType } from './emblems';
import { labelled } from './labelled';
import { Sandtrout } from './Sandtrout';
import { SKIES } from './skies';
import { SpiceIcon } from './Spice';
import { Worm } from './Worm';

export type CardSize = 'small' | 'large';

/** The sky and sand behind every card's picture, in the card's own hue. */
function Scene({ sky, children }: { sky: keyof typeof SKIES; children: ReactNode }): ReactElement {
  return (
    <svg viewBox="-20 -12 140 124" className={styles.scene} aria-hidden>
      <path d={SKIES[sky]} className={styles.sky} />
      <circle cx="50" cy="50" r="46" className={styles.halo} />
      <path d="M-60 100Q-10 76 30 94T160 80V160H-60Z" className={styles.sand} />
      <path d="M-60 90Q0 116 60 102T160 104V160H-60Z" className={styles.sand} />
      {children}
    </svg>
  );
}

interface TreacheryCardProps {
  kind: string;
  name: string;
  type: CardType;
  subtitle?: string;
  /** Shown on a large card only. */
  text?: string;
  size: CardSize;
  selected?: boolean;
  disabled?: boolean;
  /** Makes the card a button. */
  onClick?: () => void;
}

export function TreacheryCard(props: TreacheryCardProps): ReactElement {
  const { kind, name, type, subtitle, text, size, selected, disabled, onClick } = props;
  const { body, lines, solid, tilt = 0 } = emblemFor(kind, type);
  const look = {
    className: styles.card,
    'data-size': size,
    'data-type': type,
    'data-selected': selected || undefined,
    'data-disabled': disabled || undefined,
  };
  const face = (
    <>
      <Scene sky={type}>
        <g transform={`rotate(${tilt} 50 50)`} className={styles.emblem}>
          <path d={body} className={styles.body} />
          {lines && <path d={lines} fill="none" />}
          {solid && <path d={solid} stroke="none" />}
        </g>
      </Scene>
      <span className={styles.plate}>
        <span className={styles.name}>{name}</span> <span className={styles.subtitle}>{subtitle ?? type}</span>{' '}
        {size === 'large' && text && <span className={styles.text}>{text}</span>}
      </span>
      {selected && (
        <svg viewBox="0 0 20 20" className={styles.tick} {...labelled(onClick ? undefined : 'Selected')}>
          <path d="M5.5 10.5 8.5 13.5 14.5 6.5" />
        </svg>
      )}
    </>
  );
  if (!onClick) return <span {...look}>{face}</span>;
  return (
    <button type="button" {...look} aria-pressed={selected} disabled={disabled} onClick={onClick}>
      {face}
    </button>
  );
}

export function CardBack({ size = 'small', label }: { size?: CardSize; label?: string }): ReactElement {
  return (
    <span className={`${styles.card} ${styles.back}`} data-size={size} {...labelled(label ?? 'Face-down card')}>
      <svg viewBox="-41 -61 82 122" fill="none" stroke="currentColor" strokeWidth=".7">
        <path d="M-30-55H30L35-50V50L30 55H-30L-35 50V-50Z" />
        <path d="M0-55 35 0 0 55-35 0ZM-35-16-10-55M35-16 10-55M-35 16-10 55M35 16 10 55" opacity=".45" />
        <circle r="22" strokeWidth="3" strokeDasharray=".7 3.14" />
        <circle r="18" fill="var(--surface-sunken)" />
        {[0, 180].map((angle) => (
          <g key={angle} transform={`rotate(${angle})`} fill="currentColor" stroke="none">
            <path d="M3-14C-14-14-17 6-5 13C-11 3-7-9 3-14ZM0-44 3-37 0-30-3-37Z" />
          </g>
        ))}
        <path d="M0-7 3 0 0 7-3 0Z" fill="currentColor" />
      </svg>
    </span>
  );
}

const CREATURES = { worm: <Worm />, sandtrout: <Sandtrout /> };

interface SpiceCardProps {
  name: string;
  amount?: number;
  creature?: keyof typeof CREATURES;
  size?: CardSize;
}

export function SpiceCard({ name, amount, creature, size = 'small' }: SpiceCardProps): ReactElement {
  return (
    <span className={styles.card} data-size={size} data-type={creature ? 'worm' : 'spice'}>
      <Scene sky="spice">
        {creature ? (
          CREATURES[creature]
        ) : (
          <>
            <path
              d="M50 96Q42 66 22 60Q40 60 46 72Q47 62 42 52H58Q53 62 54 72Q60 60 78 60Q58 66 50 96ZM20 100Q50 84 80 100Z"
              fill="var(--spice)"
            />
            <path d="M14 48h0M6 62h0M22 74h0M86 46h0M95 60h0M78 76h0M8 30h0M92 26h0" className={styles.grains} />
            {amount === undefined ? (
              <g transform="translate(28 2)">
                <SpiceIcon size={44} />
              </g>
            ) : (
              <text x="50" y="44" className={styles.amount}>
                {amount}
              </text>
            )}
          </>
        )}
      </Scene>
      <span className={styles.plate}>
        <span className={styles.name}>{name}</span>{' '}
        {amount !== undefined && <span className={styles.subtitle}>{amount} spice</span>}
      </span>
    </span>
  );
}
