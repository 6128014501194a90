import type { ReactElement } from 'react';
import type { FactionId } from '../../rules/ids';
import { NoFieldGlyph } from '../art/NoField';
import { SigilGlyph } from '../art/Sigil';
import { star } from './shapes';
import type { BoardStack } from './types';

const ELITE_STAR = star(5, 11, 4.8);
const HEAP = star(8, 30, 24.5);

/** Fighters are a solid coin. Advisors are a pale, dashed diamond. */
export function Coin({ faction, advisors }: { faction: FactionId; advisors?: boolean }): ReactElement {
  const colour = `var(--faction-${faction})`;
  return advisors ? (
    <g style={{ color: colour }}>
      <path className="map-advisors" d="M0-36 36 0 0 36-36 0Z" />
      <g transform="scale(0.42)">
        <SigilGlyph faction={faction} />
      </g>
    </g>
  ) : (
    <g style={{ color: `var(--on-faction-${faction})` }}>
      <circle className="map-coin-edge" r="32" />
      <circle className="map-coin" r="28.5" style={{ fill: colour }} />
      <g transform="scale(0.42)">
        <SigilGlyph faction={faction} />
      </g>
    </g>
  );
}

/** The dark badge counts plain forces and the starred one elites. */
export function StackToken({ stack }: { stack: BoardStack }): ReactElement {
  const { faction, elite, advisors, noField, noFieldValue = null } = stack;
  const normal = stack.normal - (noField ? 1 : 0);
  const width = normal > 9 ? 42 : 31;
  return (
    <>
      <g transform="translate(-6 -4)">
        <Coin faction={faction} advisors={advisors} />
      </g>
      {noField && (
        <g transform={normal > 0 ? 'translate(22 -22) scale(0.5)' : 'translate(18 14) scale(0.6)'}>
          <NoFieldGlyph value={noFieldValue} />
        </g>
      )}
      {normal > 0 && (
        <g className="map-count" transform="translate(19 19)">
          <rect x={-width / 2} y="-15.5" width={width} height="31" rx="13" />
          <text>{normal}</text>
        </g>
      )}
      {elite > 0 && (
        <g className="map-count map-count-elite" transform={normal > 0 ? 'translate(24 -22)' : 'translate(17 19)'}>
          <rect x="-22" y="-14" width="44" height="28" rx="12" />
          <path d={ELITE_STAR} transform="translate(-9 0)" />
          <text x="10">{elite}</text>
        </g>
      )}
    </>
  );
}

export function SpiceHeap({ amount }: { amount: number }): ReactElement {
  return (
    <g className="map-heap">
      <path d={HEAP} />
      <text>{amount}</text>
    </g>
  );
}
