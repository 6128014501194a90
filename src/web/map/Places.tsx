import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { PLACES, type PlaceId } from '../../rules/board/board';
import { describePlace } from './describe';
import { placeShape } from './geometry';
import type { Point } from './plane';
import type { BoardProps } from './types';

interface PlaceTargetProps {
  id: PlaceId;
  board: BoardProps;
  /** Brings the place into view. */
  onReach: () => void;
  children: ReactNode;
}

/** Nothing else on the map takes the pointer or the keyboard. */
export function PlaceTarget({ id, board, onReach, children }: PlaceTargetProps): ReactElement {
  const { legal, selected, onPlace } = board;
  const isLegal = legal?.has(id) ?? false;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPlace?.(id);
  }

  return (
    <g
      className="map-place"
      data-place={id}
      data-legal={isLegal || undefined}
      role={isLegal ? 'button' : 'img'}
      aria-label={describePlace(id, board)}
      aria-pressed={isLegal ? (selected?.includes(id) ?? false) : undefined}
      tabIndex={isLegal ? 0 : undefined}
      onClick={() => onPlace?.(id)}
      onKeyDown={isLegal ? onKeyDown : undefined}
      onFocus={isLegal ? (event) => event.currentTarget.matches(':focus-visible') && onReach() : undefined}
    >
      {children}
    </g>
  );
}

export function Places({ board, reveal }: { board: BoardProps; reveal: (point: Point) => void }): ReactElement {
  return (
    <g className="map-places">
      {PLACES.map(({ id }) => {
        const { path, anchor } = placeShape(id);
        return (
          <PlaceTarget key={id} id={id} board={board} onReach={() => reveal(anchor)}>
            <path d={path} />
            <circle data-anchor={id} cx={anchor[0]} cy={anchor[1]} r="9" />
          </PlaceTarget>
        );
      })}
    </g>
  );
}
