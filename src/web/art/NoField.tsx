import type { ReactElement } from 'react';
import { TokenFrame } from './TokenFrame';

/** A token in a box from -50 to 50. A null value is face down to the viewer. */
export function NoFieldGlyph({ value }: { value: number | null }): ReactElement {
  return (
    <g data-no-field={value ?? 'hidden'} strokeLinejoin="round">
      <path
        d="M0-47 41-23.5V23.5L0 47-41 23.5V-23.5Z"
        fill="var(--on-faction-richese)"
        stroke="var(--faction-richese)"
        strokeWidth="7"
      />
      <text
        y="22"
        fill="var(--faction-richese)"
        style={{ font: '700 68px var(--font-body)', textAnchor: 'middle', dominantBaseline: 'auto' }}
      >
        {value ?? '?'}
      </text>
    </g>
  );
}

export function NoField({ value, size, label }: { value: number | null; size: number; label?: string }): ReactElement {
  return (
    <TokenFrame size={size} label={label}>
      <NoFieldGlyph value={value} />
    </TokenFrame>
  );
}
