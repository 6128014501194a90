import type { ReactElement } from 'react';
import { TokenShape } from '../art/Token';
import type { Layout } from './layout';
import { MARKER_RADIUS } from './metrics';
import { pathThrough } from './plane';
import { standAt } from './shapes';
import type { BoardProps } from './types';

/** Ties each token that found no room in its place to that place. */
export function Tethers({ layout, scale }: { layout: Layout; scale: number }): ReactElement {
  return (
    <g className="map-tethers" aria-hidden>
      {layout.markers.map(
        ({ at, tether }, index) =>
          tether && (
            <g key={index}>
              <path d={pathThrough([at, tether])} strokeWidth={13 * scale} />
              <path d={pathThrough([at, tether])} strokeWidth={6 * scale} stroke="var(--parchment)" />
              <circle cx={tether[0]} cy={tether[1]} r={8 * scale} />
            </g>
          ),
      )}
    </g>
  );
}

/** A touch on a token is a touch on its place, except while the ground beneath may be what is meant. */
export function Markers({ layout, board, scale }: { layout: Layout; board: BoardProps; scale: number }): ReactElement {
  return (
    <g aria-hidden pointerEvents={board.legal ? undefined : 'fill'}>
      {layout.markers.map(({ marker: { place, token }, at }, index) => (
        <g
          key={`${place} ${token.kind} ${index}`}
          className="map-piece"
          data-marker={token.kind}
          data-at={place}
          style={standAt(at, (scale * MARKER_RADIUS) / 52)}
          onClick={() => board.onPlace?.(place)}
        >
          <TokenShape token={token} />
        </g>
      ))}
    </g>
  );
}
