import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useLayoutEffect, useState, type RefObject } from 'react';
import { EXTENT, pieceScale } from './metrics';
import type { Point } from './plane';

export interface Zoom {
  /** How much to enlarge pieces at the present size and zoom. */
  scale: number;
  zoomBy: (factor: number) => void;
  reset: () => void;
  /** Pans to a point that is out of sight. */
  reveal: (point: Point) => void;
}

const MAX_ZOOM = 6;
/** A press that moves more pixels than this is a drag, and d3 swallows its click. */
const TAP_SLOP = 6;

/** Moves `world` directly, so that a gesture renders nothing unless the pieces change size. */
export function useZoom(svg: RefObject<SVGSVGElement | null>, world: RefObject<SVGGElement | null>): Zoom {
  const [scale, setScale] = useState(1);
  const [behaviour] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([1, MAX_ZOOM])
      .translateExtent([
        [-EXTENT, -EXTENT],
        [EXTENT, EXTENT],
      ])
      .clickDistance(TAP_SLOP),
  );

  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return undefined;
    let width = 0;
    let factor = 1;
    const rescale = (): void => setScale(width > 0 ? pieceScale(width * factor) : 1);
    const measure = (): void => {
      width = Math.min(element.clientWidth, element.clientHeight);
      rescale();
    };
    behaviour.on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      world.current?.setAttribute('transform', transform.toString());
      factor = transform.k;
      rescale();
    });
    // Two quick taps are two choices, not a zoom.
    select(element).call(behaviour).on('dblclick.zoom', null);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => {
      observer.disconnect();
      select(element).on('.zoom', null);
    };
  }, [behaviour, svg, world]);

  return {
    scale,
    zoomBy(factor) {
      if (svg.current) behaviour.scaleBy(select(svg.current), factor);
    },
    reset() {
      if (svg.current) behaviour.transform(select(svg.current), zoomIdentity);
    },
    reveal([x, y]) {
      const matrix = world.current?.getScreenCTM();
      if (!svg.current || !matrix) return;
      const seen = new DOMPoint(x, y).matrixTransform(matrix);
      const { left, right, top, bottom } = svg.current.getBoundingClientRect();
      if (seen.x < left || seen.x > right || seen.y < top || seen.y > bottom) {
        behaviour.translateTo(select(svg.current), x, y);
      }
    },
  };
}
