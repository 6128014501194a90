import type { ReactElement } from 'react';
import type { TechTokenId } from '../../rules/reference';
import { TokenFrame } from './TokenFrame';

const GLYPHS: Record<TechTokenId, string> = {
  // A heap, with grains falling on it.
  'spice-production':
    'M-34 28Q-12 20 0-8Q12 20 34 28ZM0-34 8-26 0-18-8-26ZM-21-18-14-11-21-4-28-11ZM21-18 28-11 21-4 14-11Z',
  // A vat with a seed inside.
  'axlotl-tanks': 'M-18-18Q0-44 18-18V20H-18ZM0-16Q-20 12 0 12T0-16ZM-25 24H25V31H-25Z',
  // A long ship, open at the bow.
  heighliners: 'M-24-15H20A13 15 0 0 1 20 15H-24L-36 6V-6ZM20-8A6 8 0 1 0 20 8A6 8 0 1 0 20-8ZM-22-2H6V2H-22Z',
};

export function TechToken({ id, size = 24, label }: { id: TechTokenId; size?: number; label?: string }): ReactElement {
  return (
    <TokenFrame size={size} label={label}>
      <rect
        x="-46"
        y="-46"
        width="92"
        height="92"
        rx="20"
        fill="var(--parchment)"
        stroke="var(--ink)"
        strokeWidth="6"
      />
      <path d={GLYPHS[id]} fill="var(--ink)" fillRule="evenodd" />
    </TokenFrame>
  );
}
