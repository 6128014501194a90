import { memo, type ReactElement } from 'react';
import { CITIES, STRONGHOLDS, territory } from '../../rules/board/board';
import { placeShape } from './geometry';
import type { Layout } from './layout';
import { standAt } from './shapes';
import { SpiceHeap, StackToken } from './Token';

const CITY = 'M-36 24V0h10v-12l7-8 7 8V2h5v-22l7-15 7 15V4h5a11 11 0 0 1 24 0v20H6V16a6 6 0 0 0-12 0v8Z';
const SIETCH = 'M-40 24-27-6-17-10-6-31 7-17 16-22 28-2 40 24H12V12C12 2 6-3 0-7-6-3-12 2-12 12v12Z';

export const Pieces = memo(function Pieces({ layout, scale }: { layout: Layout; scale: number }): ReactElement {
  const vacant = STRONGHOLDS.flatMap((id) => territory(id).places.map((place) => ({ id, place }))).filter(({ place }) =>
    layout.stacks.every(({ stack }) => stack.place !== place),
  );
  return (
    <g aria-hidden>
      {vacant.map(({ id, place }) => (
        <path
          key={place}
          className="map-emblem"
          d={CITIES.includes(id) ? CITY : SIETCH}
          style={standAt(placeShape(place).anchor)}
        />
      ))}
      {layout.heaps.map(({ place, amount, at }) => (
        <g key={place} className="map-piece" data-spice={place} style={standAt(at, scale)}>
          <SpiceHeap amount={amount} />
        </g>
      ))}
      {layout.stacks.map(({ stack, at, size }) => (
        <g
          key={`${stack.place} ${stack.faction} ${stack.advisors ?? false}`}
          className="map-piece"
          data-stack={stack.place}
          data-faction={stack.faction}
          style={standAt(at, size)}
        >
          <StackToken stack={stack} />
        </g>
      ))}
    </g>
  );
});
