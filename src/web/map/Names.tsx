import { memo, type ReactElement } from 'react';
import { TERRITORIES } from '../../rules/board/board';
import { territoryShape } from './geometry';
import { type Layout, nameScale } from './layout';
import { LINE_HEIGHT, lineWidth } from './metrics';

export const Names = memo(function Names({ layout, scale }: { layout: Layout; scale: number }): ReactElement {
  return (
    <g aria-hidden>
      {TERRITORIES.map((each) => {
        const { at, lines, size, angle } = territoryShape(each.id).label;
        return (
          <g
            key={each.id}
            className={`map-name map-name-${each.terrain}`}
            fontSize={size}
            transform={`translate(${at.join(' ')}) rotate(${angle}) scale(${nameScale(each, scale, layout.crowded)})`}
          >
            {lines.map((line, index) => (
              <text
                key={line}
                y={(index - (lines.length - 1) / 2) * size * LINE_HEIGHT}
                textLength={lineWidth(line, size)}
                lengthAdjust="spacingAndGlyphs"
              >
                {line}
              </text>
            ))}
          </g>
        );
      })}
    </g>
  );
});
