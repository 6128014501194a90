import type { ReactElement } from 'react';

const JAWS = [35, 155, 275];
const TEETH = Array.from({ length: 14 }, (_, index) => (index * 360) / 14);

/** A rearing worm in a box from 0 to 100, coloured by --worm-hide and --worm-shade. */
export function Worm(): ReactElement {
  return (
    <g fill="var(--worm-hide, #c9b48f)" stroke="var(--worm-shade, #2a1c1c)" strokeWidth="1.5" strokeLinejoin="round">
      <path d="M14 112C4 66 12 20 54 7L72 55C54 62 52 86 62 112Z" />
      <path
        d="M12 98Q34 106 58 98M10 84Q34 94 56 87M11 68Q30 83 56 77M14 52Q28 72 59 68M20 37Q28 62 63 62M29 24Q28 52 62 57"
        fill="none"
        opacity=".7"
      />
      <g transform="translate(64 31) rotate(-20) scale(.88 1)">
        {JAWS.map((angle) => (
          <path key={angle} d="M-25-9Q-20-30 0-42Q20-30 25-9ZM0-42V-20" transform={`rotate(${angle})`} />
        ))}
        <circle r="25" />
        <circle r="21" fill="var(--worm-shade, #2a1c1c)" />
        {TEETH.map((angle) => (
          <path key={angle} d="M-3-22 0-8 3-22Z" transform={`rotate(${angle})`} stroke="none" />
        ))}
      </g>
    </g>
  );
}
