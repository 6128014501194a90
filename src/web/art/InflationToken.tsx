import type { ReactElement } from 'react';
import { labelled } from './labelled';

interface InflationTokenProps {
  side: 'double' | 'cancel';
  size: number;
  label?: string;
}

export function InflationToken({ side, size, label }: InflationTokenProps): ReactElement {
  const [light, dark] = ['var(--on-faction-choam)', 'var(--faction-choam)'];
  const [ground, ink] = side === 'double' ? [light, dark] : [dark, light];
  return (
    <svg
      viewBox="-50 -50 100 100"
      width={size}
      height={size}
      style={{ flex: 'none', verticalAlign: 'middle' }}
      {...labelled(label)}
    >
      <circle r="47" fill={ground} stroke="var(--faction-text-choam)" strokeWidth="5" />
      <circle r="40" fill="none" stroke={ink} strokeWidth="4" strokeDasharray="2 4.28" />
      <text y="17" fill={ink} style={{ font: '700 52px var(--font-body)', textAnchor: 'middle' }}>
        {side === 'double' ? '×2' : '×0'}
      </text>
    </svg>
  );
}
