import type { ReactElement } from 'react';
import { isPlace, isTerritory, PLACES, type PlaceId } from '../../rules/board/board';
import { placeShape, territoryShape } from './geometry';
import { bearing, between, distance, pathThrough, type Point } from './plane';
import type { BoardProps } from './types';

function pathOf(places: readonly PlaceId[]): string {
  return places
    .filter(isPlace)
    .map((id) => placeShape(id).path)
    .join('');
}

function Outline({ className, path }: { className: string; path: string }): ReactElement {
  return (
    <g className={`map-outline ${className}`}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

export function Highlights({
  legal,
  selected = [],
  battles = [],
  focus,
  worm,
  annexes = [],
}: BoardProps): ReactElement {
  const mobile = annexes.find((each) => !each.site);
  const others = PLACES.map((each) => each.id).filter((id) => !legal?.has(id) && !selected.includes(id));
  const isMost = others.length < PLACES.length / 2;
  return (
    <g aria-hidden>
      {legal && <path className="map-dim" d={pathOf(others)} />}
      {legal && <Outline className={`map-legal ${isMost ? 'map-legal-most' : ''}`} path={pathOf([...legal])} />}
      {mobile && <Outline className="map-pointed" path={pathOf([mobile.pointsAt])} />}
      {worm && <Outline className="map-wormsign" path={territoryShape(worm).path} />}
      {battles.filter(isTerritory).map((id) => (
        <Outline key={id} className="map-battle" path={territoryShape(id).path} />
      ))}
      {focus && isTerritory(focus) && <Outline className="map-focus" path={territoryShape(focus).path} />}
      {selected.length > 0 && <Outline className="map-selected" path={pathOf(selected)} />}
    </g>
  );
}

export function Route({ stops, scale }: { stops: readonly Point[]; scale: number }): ReactElement | null {
  const [before, last] = stops.slice(-2);
  if (!before || !last || distance(before, last) === 0) return null;
  // The tip stops short, so that a stack at the destination does not hide it.
  const tip = between(last, before, Math.min(0.4, (36 * scale) / distance(before, last)));
  const heading: Point = [last[0] - before[0], last[1] - before[1]];
  const line = pathThrough([...stops.slice(0, -1), between(tip, before, 12 / distance(before, tip))]);
  return (
    <g className="map-route" data-route aria-hidden>
      <path d={line} strokeWidth={17 * scale} />
      <path d={line} strokeWidth={9 * scale} />
      <polygon
        points="0,-4 22,36 0,27 -22,36"
        transform={`translate(${tip.join(' ')}) rotate(${bearing(heading)}) scale(${scale})`}
      />
    </g>
  );
}
