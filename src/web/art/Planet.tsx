import { type ReactElement, useId } from 'react';
import { type WorldId, WORLDS } from '../../rules/reference';
import { factionColours } from './faction';
import { SigilGlyph } from './Sigil';

/** A homeworld in its native's colour, with its sigil. One of starred forces has a ring, to tell a faction's two apart. */
export function Planet({ id, size = 32 }: { id: WorldId; size?: number | string }): ReactElement {
  const light = useId();
  const { native, countsElites } = WORLDS[id];
  return (
    <svg
      viewBox="-56 -56 112 112"
      width={size}
      height={size}
      style={{ ...factionColours(native), color: 'var(--on-fill)', flex: 'none', overflow: 'visible' }}
      aria-hidden
    >
      <radialGradient id={light} cx=".32" cy=".28" r=".8">
        <stop offset="0" stopColor="#fff" stopOpacity=".35" />
        <stop offset=".5" stopColor="#000" stopOpacity="0" />
        <stop offset="1" stopColor="#000" stopOpacity=".7" />
      </radialGradient>
      <circle r="53" fill="var(--tint)" opacity=".35" />
      {countsElites && <circle r="53" fill="none" stroke="var(--parchment)" strokeWidth="7" />}
      <circle r="48" fill="var(--fill)" />
      <path
        d="M-44-18Q-10-30 16-20T45-14M-47 8Q-20 0 4 10T46 12M-36 31Q0 24 34 33"
        fill="none"
        stroke="var(--tint)"
        strokeWidth="6"
        opacity=".25"
      />
      <circle r="48" fill={`url(#${light})`} />
      <g transform="scale(.6)">
        <SigilGlyph faction={native} />
      </g>
    </svg>
  );
}
