import { memo, type ReactElement } from 'react';
import { placeId, PLACES, POLAR_SINK, SHIELD_WALL, TERRITORIES, type Territory } from '../../rules/board/board';
import { placeShape, territoryShape } from './geometry';
import { pathThrough, polar, RADIUS, SECTOR_DEGREES } from './plane';
import { standAt, star } from './shapes';

const SECTOR_LINES = Array.from({ length: 360 / SECTOR_DEGREES }, (_, index) =>
  pathThrough([150, RADIUS].map((radius) => polar((index + 0.5) * SECTOR_DEGREES, radius))),
).join('');
const BLOW_MARK = star(8, 27, 21);

/** Territories that touch and share a terrain take different shades of it. */
const SHADES = new Map<string, number>();
for (const { id, terrain } of TERRITORIES) {
  const beside = PLACES.filter((each) => each.neighbours.some((other) => other.startsWith(`${id}:`)));
  const used = TERRITORIES.filter((each) => each.terrain === terrain && beside.some((it) => it.territory === each.id));
  const free = [0, 1, 2, 3].filter((shade) => used.every((each) => SHADES.get(each.id) !== shade));
  SHADES.set(id, free[SHADES.size % free.length] ?? 0);
}

function Land({ territory: { id, terrain } }: { territory: Territory }): ReactElement {
  const { path } = territoryShape(id);
  return (
    <g className={`map-${terrain}`} data-shade={SHADES.get(id)}>
      <clipPath id={`map-clip-${id}`}>
        <path d={path} />
      </clipPath>
      <path className="map-land" d={path} />
      <path className="map-grain" d={path} />
      <path className="map-relief" d={path} clipPath={`url(#map-clip-${id})`} />
    </g>
  );
}

function Marks({ territory: { id, terrain, spiceBlow } }: { territory: Territory }): ReactElement {
  const blowAt = spiceBlow && placeShape(placeId(id, spiceBlow.sector)).spice;
  return (
    <>
      {blowAt && (
        <g className="map-blow" style={standAt(blowAt)}>
          <path d={BLOW_MARK} />
          <text>{spiceBlow.amount}</text>
        </g>
      )}
      {terrain === 'stronghold' && <path className="map-ramparts" d={territoryShape(id).path} />}
    </>
  );
}

/** Everything that is printed on the board, bar its names. */
export const Terrain = memo(function Terrain({ shieldWallDestroyed }: { shieldWallDestroyed: boolean }): ReactElement {
  const polarSink = TERRITORIES.filter((each) => each.id === POLAR_SINK);
  return (
    <g aria-hidden>
      <defs>
        <pattern id="map-dunes" width="120" height="76" patternUnits="userSpaceOnUse" patternTransform="rotate(-18)">
          <path d="M4 16q16-11 32-3t30-2M62 42q14-10 28-3t26-2M14 64q12-8 26-2" />
        </pattern>
        <pattern id="map-crags" width="96" height="84" patternUnits="userSpaceOnUse" patternTransform="rotate(8)">
          <path d="M6 26l11-15 8 10 5-5 9 11M54 68l12-16 13 17M66 52l1 10M62 20l7-8 7 8M16 66l6-7 6 7" />
        </pattern>
        <pattern id="map-rubble" width="54" height="54" patternUnits="userSpaceOnUse" patternTransform="rotate(24)">
          <path d="M0 12l14 7 9-12 12 14 19-9M14 19l4 17-18 6M18 36l17 6 19 0M35 21v21l-6 12M23 7l6-7" />
        </pattern>
        <radialGradient id="map-dusk">
          <stop offset="0" stopColor="#fff6dc" stopOpacity="0.16" />
          <stop offset="0.55" stopColor="#6b4a3a" stopOpacity="0" />
          <stop offset="1" stopColor="#2a1420" stopOpacity="0.24" />
        </radialGradient>
      </defs>
      {TERRITORIES.filter((each) => each.id !== POLAR_SINK).map((each) => (
        <Land key={each.id} territory={each} />
      ))}
      {shieldWallDestroyed && <path className="map-breach" d={territoryShape(SHIELD_WALL).path} />}
      <circle r={RADIUS} fill="url(#map-dusk)" />
      <path className="map-sector-lines" d={SECTOR_LINES} />
      {polarSink.map((each) => (
        <Land key={each.id} territory={each} />
      ))}
      <path className="map-borders" d={TERRITORIES.map((each) => territoryShape(each.id).path).join('')} />
      {TERRITORIES.map((each) => (
        <Marks key={each.id} territory={each} />
      ))}
    </g>
  );
});
