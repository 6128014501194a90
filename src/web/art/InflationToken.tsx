import type { ReactElement } from 'react';
import { TokenFrame } from './TokenFrame';

interface InflationTokenProps {
  side: 'double' | 'cancel';
  size: number;
  label?: string;
}

export function InflationToken({ side, size, label }: InflationTokenProps): ReactElement {
  const [light, dark] = ['var(--on-faction-choam)', 'var(--faction-choam)'];
  const [ground, ink] = side === 'double' ? [light, dark] : [dark, light];
  return (
    <TokenFrame size={size} label={label}>
      <circle r="47" fill={ground} stroke="var(--faction-text-choam)" strokeWidth="5" />
      <circle r="40" fill="none" stroke={ink} strokeWidth="4" strokeDasharray="2 4.28" />
      <text y="17" fill={ink} style={{ font: '700 52px var(--font-body)', textAnchor: 'middle' }}>
        {side === 'double' ? '×2' : '×0'}
      </text>
    </TokenFrame>
  );
}
