import type { ReactElement } from 'react';
import type { FactionId } from '../../rules/reference';
import { BACKDROPS } from './backdrops';
import { factionColours } from './faction';
import styles from './pieces.module.css';
import { SigilGlyph } from './Sigil';

const TILES = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

/** A faction's sigil before its scenery, as wide as its place. */
export function FactionBanner({ faction }: { faction: FactionId }): ReactElement {
  return (
    <svg
      viewBox="-450 -50 900 100"
      preserveAspectRatio="xMidYMid slice"
      className={styles.banner}
      style={factionColours(faction)}
      aria-hidden
    >
      <g opacity=".16">
        {TILES.map((tile) => (
          // Every other tile is mirrored, so that their edges meet.
          <svg key={tile} x={tile * 100 - 50} y="-50" width="100" height="100" viewBox="-50 -50 100 100">
            <path
              d={BACKDROPS[faction]}
              fill="currentColor"
              fillRule="evenodd"
              transform={tile % 2 ? 'scale(-1 1)' : undefined}
            />
          </svg>
        ))}
      </g>
      <path d="M-58 0-52-4-46 0-52 4ZM58 0 52-4 46 0 52 4Z" fill="currentColor" />
      <circle r="39" fill="var(--fill)" stroke="currentColor" strokeWidth="1.5" />
      <g transform="scale(.58)">
        <SigilGlyph faction={faction} />
      </g>
    </svg>
  );
}
