import { memo, useState, type ReactElement } from 'react';
import { POLAR_SINK, SECTORS } from '../../rules/board/board';
import { territoryShape } from './geometry';
import { EXTENT } from './metrics';
import { RADIUS, SECTOR_DEGREES, sectorBearing } from './plane';
import { RIM_WIDTH } from './Rim';
import { arc } from './shapes';
import './motion.css';

const HALF = SECTOR_DEGREES / 2;
const WEDGE = `${arc(-HALF, HALF, RADIUS + RIM_WIDTH)}L0 0Z`;
const GUSTS = Array.from({ length: 22 }, (_, index) => {
  const from = -HALF + 1 + ((index * 7) % 9);
  return arc(from, Math.min(HALF - 1, from + 6 + ((index * 5) % 7)), 230 + index * 35);
}).join('');
const OUTSIDE_POLAR_SINK = `M${-EXTENT} ${-EXTENT}H${EXTENT}V${EXTENT}H${-EXTENT}Z${territoryShape(POLAR_SINK).path}`;

export const Storm = memo(function Storm({ sector }: { sector: number }): ReactElement {
  // The angle only ever falls, so the wedge goes counterclockwise even from sector 18 to sector 1.
  const [shown, setShown] = useState({ sector, angle: sectorBearing(sector), steps: 0 });
  if (shown.sector !== sector) {
    const steps = (sector - shown.sector + SECTORS) % SECTORS;
    setShown({ sector, angle: shown.angle - steps * SECTOR_DEGREES, steps });
  }
  const duration = 500 + shown.steps * 90;
  return (
    <g role="img" aria-label={`The storm is in sector ${sector}`} clipPath="url(#map-weather)">
      <clipPath id="map-weather">
        <path d={OUTSIDE_POLAR_SINK} clipRule="evenodd" />
      </clipPath>
      <linearGradient id="map-squall">
        <stop offset="0" stopColor="#46599c" stopOpacity="0.8" />
        <stop offset="1" stopColor="#7d93d6" stopOpacity="0.55" />
      </linearGradient>
      {/* Dust hangs for a moment in each sector that the storm leaves. */}
      <g key={shown.angle}>
        {Array.from({ length: shown.steps }, (_, step) => (
          <path
            key={step}
            className="map-passing map-dust"
            d={WEDGE}
            transform={`rotate(${shown.angle + (shown.steps - step) * SECTOR_DEGREES})`}
            style={{ animationDelay: `${duration * (0.15 + (0.6 * step) / shown.steps)}ms` }}
          />
        ))}
      </g>
      <g
        className="map-storm"
        data-storm={sector}
        style={{ transform: `rotate(${shown.angle}deg)`, transitionDuration: `${duration}ms` }}
      >
        <path className="map-wedge" d={WEDGE} />
        <path className="map-gusts" d={GUSTS} />
        <path className="map-heading" d="M-140-1034l-14 14 18 10M-116-1037l-14 14 18 10" />
      </g>
    </g>
  );
});
