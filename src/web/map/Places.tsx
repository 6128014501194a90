import type { KeyboardEvent, ReactElement } from 'react';
import { PLACES, type PlaceId } from '../../rules/board/board';
import { describePlace } from './describe';
import { placeShape } from './geometry';
import type { Point } from './plane';
import type { BoardProps } from './types';

/** The only layer that takes the pointer and the keyboard. */
export function Places({ board, reveal }: { board: BoardProps; reveal: (point: Point) => void }): ReactElement {
  const { legal, selected, onPlace } = board;

  function onKeyDown(event: KeyboardEvent, id: PlaceId): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPlace?.(id);
  }

  return (
    <g className="map-places">
      {PLACES.map((place) => {
        const { id } = place;
        const { path, anchor } = placeShape(id);
        const isLegal = legal?.has(id) ?? false;
        return (
          <g
            key={id}
            className="map-place"
            data-place={id}
            data-legal={isLegal || undefined}
            role={isLegal ? 'button' : 'img'}
            aria-label={describePlace(place, board)}
            aria-pressed={isLegal ? (selected?.includes(id) ?? false) : undefined}
            tabIndex={isLegal ? 0 : undefined}
            onClick={() => onPlace?.(id)}
            onKeyDown={isLegal ? (event) => onKeyDown(event, id) : undefined}
            onFocus={isLegal ? (event) => event.currentTarget.matches(':focus-visible') && reveal(anchor) : undefined}
          >
            <path d={path} />
            <circle data-anchor={id} cx={anchor[0]} cy={anchor[1]} r="9" />
          </g>
        );
      })}
    </g>
  );
}
