import { useState, type CSSProperties, type ReactElement } from 'react';
import type { PlaceId } from '../../rules/board/board';
import { anchorIn, type Layout } from './layout';
import { EXTENT } from './metrics';
import type { Point } from './plane';
import { circlePoint } from './Rim';
import { Coin } from './Token';
import type { BoardCircle, BoardSlide } from './types';

interface Props {
  slides: readonly BoardSlide[];
  circles: readonly BoardCircle[];
  layout: Layout;
  scale: number;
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

  function styleOf({ from, to, faction }: BoardSlide): CSSProperties {
    const circle = circles.find((each) => each.faction === faction);
    const offMap: Point = circle ? circlePoint(circle.sector) : [-EXTENT, -EXTENT];
    const position = (place: PlaceId | null): string =>
      (place ? anchorIn(layout, place) : offMap).map((value) => `${value}px`).join(' ');
    return { '--from': position(from), '--to': position(to), scale: scale * 1.15 } as CSSProperties;
  }

  return (
    <g aria-hidden>
      {playing.map((slide) => (
        <g
          key={slide.key}
          className="map-slide"
          data-slide={slide.key}
          style={styleOf(slide)}
          onAnimationEnd={() => setPlaying((all) => all.filter((each) => each !== slide))}
        >
          <Coin faction={slide.faction} />
        </g>
      ))}
    </g>
  );
}
