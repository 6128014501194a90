import { memo, useMemo, type ReactElement } from 'react';
import { layOut } from './layout';
import { standAt } from './shapes';
import { SpiceHeap, StackToken } from './Token';
import type { BoardProps } from './types';

type Props = Pick<BoardProps, 'stacks' | 'spice'> & { scale: number };

export const Pieces = memo(function Pieces({ stacks, spice, scale }: Props): ReactElement {
  const layout = useMemo(() => layOut(stacks, spice, scale), [stacks, spice, scale]);
  return (
    <g aria-hidden>
      {layout.heaps.map(({ place, amount, at }) => (
        <g key={place} className="map-piece" data-spice={place} style={standAt(at, scale)}>
          <SpiceHeap amount={amount} />
        </g>
      ))}
      {layout.stacks.map(({ stack, at }) => (
        <g
          key={`${stack.place} ${stack.faction} ${stack.advisors ?? false}`}
          className="map-piece"
          data-stack={stack.place}
          data-faction={stack.faction}
          style={standAt(at, scale)}
        >
          <StackToken stack={stack} />
        </g>
      ))}
    </g>
  );
});
