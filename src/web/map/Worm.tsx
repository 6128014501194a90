import type { ReactElement } from 'react';
import { territory, type TerritoryId } from '../../rules/board/board';
import { placeShape, territoryShape } from './geometry';
import { standAt, star } from './shapes';
import './motion.css';

const TEETH = star(11, 27, 12);
const GRIT = 'M-120-10h0M-96-70h0M-70-30h0M-52-116h0M-4-140h0M50-124h0M78-40h0M100-84h0M126-16h0';

/** Surfaces at the territory's spice blow, or over its name if it has none. */
export function Worm({ at, great, scale }: { at: TerritoryId; great?: boolean; scale: number }): ReactElement {
  const blow = territory(at).places.find((id) => placeShape(id).spice);
  const point = (blow && placeShape(blow).spice) || territoryShape(at).label.at;
  return (
    <g
      className="map-worm"
      data-worm={at}
      data-great={great || undefined}
      style={standAt(point, Math.max(0.9, scale * 0.8) * (great ? 1.25 : 1))}
      aria-hidden
    >
      <g transform="translate(0 34)">
        {[0, 220, 440].map((delay) => (
          <ellipse
            key={delay}
            className="map-passing map-tremor"
            rx="190"
            ry="70"
            style={{ animationDelay: `${delay}ms` }}
          />
        ))}
        <path className="map-passing map-grit" d={GRIT} />
      </g>
      <ellipse className="map-worm-ripple" cy="34" rx="78" ry="26" />
      <ellipse className="map-worm-pit" cy="34" rx="52" ry="16" />
      <g className="map-worm-body">
        <path d="M-38 36C-48-6-40-50-8-68L42-22C28-10 28 14 36 36Q0 52-38 36Z" />
        <path
          className="map-worm-rings"
          d="M-40 20Q-4 36 32 19M-42 0Q-8 18 30 4M-39-21Q-10 4 33-9M-31-42Q-20-12 12-8"
        />
        <circle cx="16" cy="-46" r="36" />
        <circle className="map-worm-teeth" cx="16" cy="-46" r="27" />
        <path className="map-worm-throat" d={TEETH} transform="translate(16 -46)" />
      </g>
    </g>
  );
}
