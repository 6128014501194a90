import type { ReactElement } from 'react';
import type { Phase } from '../../rules/ids';
import { labelled } from './labelled';

const STROKES: Record<Phase, string> = {
  setup: 'M7 20V3l12 4.5L7 12M3 21q4-2.5 9-1t9-1',
  storm: 'M3 4.5q9 3 18 0M5 9.5q7 2.5 13 0M9 14.5q5 1.5 9 0M12 19.5h3',
  blow: 'M3 21q9-7 18 0M12 14V7M9 14Q8 10 4 9M15 14q1-4 5-5M12 3v.1M6.5 5v.1M17.5 5v.1',
  charity: 'M3 14h18q-1 7-9 7t-9-7ZM12 2.5l3.5 2v4l-3.5 2-3.5-2v-4Z',
  bidding: 'M10 3.5l11 2.5-3.3 15L7 18.5ZM6.5 6 2.5 7l2 8.5M14.6 9.5 16 12.7l-2.6 2.3L12 11.8Z',
  revival: 'M6 21V9a6 6 0 0 1 12 0v12M4 21h16M12 17V9M9 12l3-3 3 3',
  shipment: 'M3 6.5q9-7 18 0-9 5-18 0ZM12 12v6M9 15.5l3 3 3-3M4 21.5h16',
  battle: 'M4 3q2 8 16 18M20 3Q18 11 4 21M14 20l5-5.5M10 20l-5-5.5M4 3l8 8.5L20 3',
  collection: 'M9 7 7.5 3h9L15 7ZM9 7Q3 13 4.5 18q1 3 7.5 3t7.5-3Q21 13 15 7M12 11.5l2.6 1.5v3L12 17.5 9.4 16v-3Z',
  mentat: 'M5 3h14M5 21h14M7 3q0 6 5 9-5 3-5 9M17 3q0 6-5 9 5 3 5 9M10.5 18h3',
};

interface PhaseIconProps {
  phase: Phase;
  size?: number | string;
  label?: string;
}

export function PhaseIcon({ phase, size = 22, label }: PhaseIconProps): ReactElement {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} style={{ flex: 'none' }} {...labelled(label)}>
      <path
        d={STROKES[phase]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
