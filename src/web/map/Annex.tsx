import type { ReactElement } from 'react';
import { DISCOVERY_GLYPHS } from '../art/token-glyphs';
import { HULL_RADIUS, LINE_HEIGHT, lineWidth } from './metrics';
import type { AnnexLayout } from './mooring';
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

/** A Discovery token's hexagon, drawn out likewise. */
function cavern(stretch: number): string {
  const [x, y, cut] = [HULL_RADIUS + 2 + stretch, HULL_RADIUS - 7, 24];
  return `M${cut - x} ${-y}H${x - cut}L${x} 0L${x - cut} ${y}H${cut - x}L${-x} 0Z`;
}

function lookOf(id: string, { legal, selected, focus, battles }: BoardProps): string | undefined {
  if (selected?.includes(id) || focus === id) return 'selected';
  if (legal?.has(id)) return 'legal';
  return battles?.includes(id) ? 'battle' : undefined;
}

interface Props {
  annex: AnnexLayout;
  board: BoardProps;
  scale: number;
  reveal: (point: Point) => void;
}

/** It runs to the sector through which the annex is entered, and is drawn apart so that names lie over it. */
export function Needle({ annex: { at, tip, site }, scale }: { annex: AnnexLayout; scale: number }): ReactElement {
  const reach = distance(at, tip) / scale;
  return (
    <g className="map-annex" data-site={site} style={standAt(at, scale)} aria-hidden>
      <g className="map-needle" transform={`rotate(${bearing([tip[0] - at[0], tip[1] - at[1]])})`}>
        <path d={`M-20 0 0 ${-reach} 20 0Z`} />
        <circle cy={-reach} r="9" />
      </g>
    </g>
  );
}

/** A place that is not printed, and stands clear of other pieces. */
export function Annex({ annex, board, scale, reveal }: Props): ReactElement {
  const { id, at, inside, pointsAt, site, label } = annex;
  const outline = (site ? cavern : hull)(inside.at(-1)?.x ?? 0);
  return (
    <g
      className="map-annex"
      data-site={site}
      data-points-at={pointsAt}
      data-look={lookOf(id, board)}
      style={standAt(at, scale)}
    >
      <g aria-hidden>
        <g className="map-hull">
          <path d={outline} />
          <path d={outline} />
        </g>
        {inside.length === 0 && (
          <path className="map-keep" d={site ? DISCOVERY_GLYPHS[site] : KEEP} transform={site && 'scale(.66)'} />
        )}
        {inside.map(({ stack, x }) => (
          <g key={stack.faction} data-stack={id} data-faction={stack.faction} transform={`translate(${x} 2)`}>
            <StackToken stack={stack} />
          </g>
        ))}
        {label?.lines.map((line, index) => (
          <text
            key={line}
            className="map-annex-name"
            fontSize={label.size}
            y={label.at[1] + (index - (label.lines.length - 1) / 2) * label.size * LINE_HEIGHT}
            textLength={lineWidth(line, label.size)}
            lengthAdjust="spacingAndGlyphs"
          >
            {line}
          </text>
        ))}
      </g>
      <PlaceTarget id={id} board={board} onReach={() => reveal(at)}>
        <path d={outline} />
        <circle data-anchor={id} r="9" />
      </PlaceTarget>
    </g>
  );
}
