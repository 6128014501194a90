import type { ReactElement, ReactNode } from 'react';
import { labelled } from './labelled';

interface TokenFrameProps {
  size: number;
  label: string | undefined;
  children: ReactNode;
}

/** Sets a drawing in a box from -50 to 50 beside text. */
export function TokenFrame({ size, label, children }: TokenFrameProps): ReactElement {
  return (
    <svg
      viewBox="-50 -50 100 100"
      width={size}
      height={size}
      style={{ flex: 'none', verticalAlign: 'middle' }}
      {...labelled(label)}
    >
      {children}
    </svg>
  );
}
