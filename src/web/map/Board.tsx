import { Maximize, Minus, Plus } from 'lucide-react';
import { useMemo, useRef, type ReactElement } from 'react';
import { SECTORS } from '../../rules/board/board';
import { Annex, Needle } from './Annex';
import { Highlights, Route } from './Highlights';
import { anchorIn, layOut } from './layout';
import { Markers, Tethers } from './Markers';
import { EXTENT } from './metrics';
import { Names } from './Names';
import { Pieces } from './Pieces';
import { Places } from './Places';
import { RimBand, RimMarks } from './Rim';
import { Slides } from './Slides';
import { Storm } from './Storm';
import { Terrain } from './Terrain';
import type { BoardProps } from './types';
import { useZoom } from './useZoom';
import { Worm } from './Worm';
import './board.css';
import './terrain.css';
import './pieces.css';

export type { BoardCircle, BoardProps, BoardSlide, BoardStack } from './types';

const ZOOM_STEP = 1.6;

/** The map of Arrakis. It knows no rules: it draws what it is given and reports the places that are touched. */
export function Board(props: BoardProps): ReactElement {
  const { storm, shieldWallDestroyed, circles, stacks, spice, annexes, markers, worm, greatMaker, route, slides } =
    props;
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const { scale, zoomBy, reset, reveal } = useZoom(svg, world);
  const layout = useMemo(
    () => layOut(stacks, spice, scale, annexes, markers),
    [stacks, spice, scale, annexes, markers],
  );
  return (
    <div className="map">
      <svg
        ref={svg}
        className="map-view"
        viewBox={`${-EXTENT} ${-EXTENT} ${2 * EXTENT} ${2 * EXTENT}`}
        role="group"
        aria-label="Map of Arrakis"
      >
        <g ref={world} className="map-world">
          <RimBand />
          <Terrain shieldWallDestroyed={shieldWallDestroyed} />
          {storm >= 1 && storm <= SECTORS && <Storm sector={storm} />}
          <Highlights {...props} />
          <Places board={props} reveal={reveal} />
          {route && <Route stops={route.map((id) => anchorIn(layout, id))} scale={scale} />}
          <Tethers layout={layout} scale={scale} />
          {layout.annexes.map((annex) => (
            <Needle key={annex.id} annex={annex} scale={scale} />
          ))}
          <Names layout={layout} scale={scale} />
          <RimMarks circles={circles} storm={storm} scale={scale} />
          {worm && <Worm key={worm} at={worm} great={greatMaker} scale={scale} />}
          {layout.annexes.map((annex) => (
            <Annex key={annex.id} annex={annex} board={props} scale={scale} reveal={reveal} />
          ))}
          <Markers layout={layout} board={props} scale={scale} />
          <Pieces layout={layout} scale={scale} />
          {slides && <Slides slides={slides} circles={circles} layout={layout} scale={scale} />}
        </g>
      </svg>
      <div className="map-zoom">
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
          <Plus size={20} aria-hidden />
        </button>
        <button type="button" aria-label="Reset zoom" onClick={reset}>
          <Maximize size={18} aria-hidden />
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)}>
          <Minus size={20} aria-hidden />
        </button>
      </div>
    </div>
  );
}
