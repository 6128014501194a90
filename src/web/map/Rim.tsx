import { memo, type ReactElement } from 'react';
import { CIRCLES, SECTORS } from '../../rules/board/board';
import { EXTENT } from './metrics';
import { pathThrough, polar, RADIUS, SECTOR_DEGREES, sectorBearing, type Point } from './plane';
import { standAt } from './shapes';
import { Coin } from './Token';
import type { BoardCircle } from './types';

export const RIM_WIDTH = 62;
const NUMBERS = Array.from({ length: SECTORS }, (_, index) => index + 1);
const TICKS = NUMBERS.map((sector) =>
  pathThrough([RADIUS, RADIUS + RIM_WIDTH].map((radius) => polar(sectorBearing(sector) + SECTOR_DEGREES / 2, radius))),
).join('');

export function circlePoint(sector: number): Point {
  return polar(sectorBearing(sector), (RADIUS + EXTENT) / 2 - 10);
}

export const RimBand = memo(function RimBand(): ReactElement {
  return (
    <g aria-hidden>
      <circle className="map-rim" r={RADIUS + RIM_WIDTH} />
      <path className="map-ticks" d={TICKS} />
    </g>
  );
});

interface Props {
  circles: readonly BoardCircle[];
  storm: number;
  scale: number;
}

/** Sector numbers and player circles. */
export const RimMarks = memo(function RimMarks({ circles, storm, scale }: Props): ReactElement {
  return (
    <g aria-hidden>
      {NUMBERS.map((sector) => (
        <text
          key={sector}
          className="map-sector-number"
          data-stormy={sector === storm || undefined}
          style={standAt(
            polar(sectorBearing(sector) + (CIRCLES.includes(sector) ? 6 : 0), RADIUS + RIM_WIDTH / 2),
            Math.max(1, scale * 0.95),
          )}
        >
          {sector}
        </text>
      ))}
      {CIRCLES.map((sector) => (
        <circle key={sector} className="map-empty-circle" r="20" style={standAt(circlePoint(sector))} />
      ))}
      {circles.map(({ sector, faction, first, active }) => (
        <g key={faction} data-circle={faction}>
          <g style={standAt(circlePoint(sector), scale > 1.2 ? 1.4 : 1.25)}>
            {active && <circle className="map-active" r="36" />}
            <Coin faction={faction} />
          </g>
          {first && (
            <g
              className="map-first"
              style={standAt(polar(sectorBearing(sector) - 5.2, RADIUS + RIM_WIDTH / 2), Math.min(1.3, scale))}
            >
              <rect x="-28" y="-17" width="56" height="34" rx="17" />
              <text>1st</text>
            </g>
          )}
        </g>
      ))}
    </g>
  );
});
