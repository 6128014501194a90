import type { ReactElement } from 'react';
import type { MobileLayout } from './layout';
import { HULL_RADIUS } from './metrics';
import { PlaceTarget } from './Places';
import { bearing, distance, type Point } from './plane';
import { standAt } from './shapes';
import { StackToken } from './Token';
import type { BoardProps } from './types';

const KEEP = 'M-24 22V-20h10v9h9v-9H5v9h9v-9h10v42H7V10a7 7 0 0 0-14 0v12Z';

/** An octagon, drawn out by `stretch` to either side. */
function hull(stretch: number): string {
  const [x, y, cut] = [HULL_RADIUS + stretch, HULL_RADIUS - 4, 26];
  return `M${cut - x} ${-y}H${x - cut}L${x} ${cut - y}V${y - cut}L${x - cut} ${y}H${cut - x}L${-x} ${y - cut}V${cut - y}Z`;
}

function lookOf(id: string, { legal, selected, focus, battles }: BoardProps): string | undefined {
  if (selected?.includes(id) || focus === id) return 'selected';
  if (legal?.has(id)) return 'legal';
  return battles?.includes(id) ? 'battle' : undefined;
}

interface Props {
  mobile: MobileLayout;
  board: BoardProps;
  scale: number;
  reveal: (point: Point) => void;
}

/** A hull that stands clear of other pieces, with a needle to the sector that it points at. */
export function MobileStronghold({ mobile, board, scale, reveal }: Props): ReactElement {
  const { id, at, tip, inside, pointsAt } = mobile;
  const outline = hull(inside.at(-1)?.x ?? 0);
  const reach = distance(at, tip) / scale;
  return (
    <g className="map-mobile" data-points-at={pointsAt} data-look={lookOf(id, board)} style={standAt(at, scale)}>
      <g aria-hidden>
        <g className="map-needle" transform={`rotate(${bearing([tip[0] - at[0], tip[1] - at[1]])})`}>
          <path d={`M-20 0 0 ${-reach} 20 0Z`} />
          <circle cy={-reach} r="9" />
        </g>
        <g className="map-hull">
          <path d={outline} />
          <path d={outline} />
        </g>
        {inside.length === 0 && <path className="map-keep" d={KEEP} />}
        {inside.map(({ stack, x }) => (
          <g key={stack.faction} data-stack={id} data-faction={stack.faction} transform={`translate(${x} 2)`}>
            <StackToken stack={stack} />
          </g>
        ))}
      </g>
      <PlaceTarget id={id} board={board} onReach={() => reveal(at)}>
        <path d={outline} />
        <circle data-anchor={id} r="9" />
      </PlaceTarget>
    </g>
  );
}
