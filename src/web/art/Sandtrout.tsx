import type { ReactElement } from 'react';

/** A flat, leathery swimmer closing round a drop of water, in a box from 0 to 100. */
export function Sandtrout(): ReactElement {
  return (
    <g stroke="#2a1c1c" strokeWidth="2" strokeLinejoin="round" strokeLinecap="round">
      <path
        d="M72 10Q40 0 22 22Q2 30 10 50Q4 72 26 78Q44 98 68 88Q86 88 94 68Q72 80 54 72Q34 64 38 46Q42 28 62 30Q78 26 72 10Z"
        fill="#c9b48f"
      />
      <path
        d="M62 18Q26 22 24 50Q28 84 78 81M34 14 46 34M14 34 37 44M12 62 39 57M34 84 48 68M60 90 62 75"
        fill="none"
        opacity=".55"
      />
      <path d="M64 35Q76 50 76 56A12 12 0 0 1 52 56Q52 50 64 35Z" fill="#7cc4ee" />
    </g>
  );
}
