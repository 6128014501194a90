import { useState, type CSSProperties, type ReactElement } from 'react';
import type { FactionId } from '../../rules/ids';
import { anchorIn, type Layout } from './layout';
import { EXTENT } from './metrics';
import { pathThrough, type Point } from './plane';
import { circlePoint } from './Rim';
import { standAt } from './shapes';
import { Coin } from './Token';
import type { BoardCircle, BoardSlide } from './types';
import './motion.css';

interface Props {
  slides: readonly BoardSlide[];
  circles: readonly BoardCircle[];
  layout: Layout;
  scale: number;
}

/** A ship that sets a token down from orbit, or lifts one away. */
function Frigate(props: { faction: FactionId; at: Point; scale: number; leaving?: true }): ReactElement {
  const { faction, at, scale, leaving } = props;
  return (
    <g style={standAt(at, scale * 1.15)}>
      {!leaving && <circle className="map-passing map-shock" r="90" />}
      <g className="map-lander" data-leaving={leaving}>
        <path className="map-beam" d="M-14-66H14L42 20Q0 50-42 20Z" />
        <path className="map-frigate" d="M-62-64-44-84H-24Q0-116 24-84H44L62-64 30-68 18-56H-18L-30-68ZM-24-82H24" />
        <Coin faction={faction} />
      </g>
    </g>
  );
}

/** A slide plays to its end even if it leaves the list. Those listed when the board appears are history. */
export function Slides({ slides, circles, layout, scale }: Props): ReactElement {
  const [seen, setSeen] = useState(() => new Set(slides.map((each) => each.key)));
  const [playing, setPlaying] = useState<BoardSlide[]>([]);
  const fresh = slides.filter((each) => !seen.has(each.key));
  if (fresh.length > 0) {
    setSeen(new Set([...seen, ...fresh.map((each) => each.key)]));
    setPlaying([...playing, ...fresh]);
  }

  function journey({ from, to, faction, shipped }: BoardSlide): ReactElement {
    const [start, end] = [from ? anchorIn(layout, from) : null, to ? anchorIn(layout, to) : null];
    if (shipped) {
      return (
        <>
          {start && <Frigate faction={faction} at={start} scale={scale} leaving />}
          {end && <Frigate faction={faction} at={end} scale={scale} />}
        </>
      );
    }
    const circle = circles.find((each) => each.faction === faction);
    const offMap: Point = circle ? circlePoint(circle.sector) : [-EXTENT, -EXTENT];
    const position = (point: Point | null): string => (point ?? offMap).map((value) => `${value}px`).join(' ');
    const style = { '--from': position(start), '--to': position(end), scale: scale * 1.15 };
    return (
      <>
        {start && end && <path className="map-tracks" d={pathThrough([start, end])} strokeWidth={9 * scale} />}
        <g className="map-marcher" style={style as CSSProperties}>
          <Coin faction={faction} />
        </g>
      </>
    );
  }

  return (
    <g aria-hidden>
      {playing.map((slide) => (
        <g
          key={slide.key}
          className="map-passing map-journey"
          data-slide={slide.key}
          onAnimationEnd={({ target, currentTarget }) => {
            if (target === currentTarget) setPlaying((all) => all.filter((each) => each !== slide));
          }}
        >
          {journey(slide)}
        </g>
      ))}
    </g>
  );
}
