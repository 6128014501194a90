import type { CSSProperties } from 'react';
import { pathThrough, polar, type Point } from './plane';

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) =>
    polar((index * 180) / points, index % 2 ? inner : outer),
  );
  return `${pathThrough(corners)}Z`;
}

/** A clockwise arc round the middle of the board. */
export function arc(from: number, to: number, radius: number): string {
  return `${pathThrough([polar(from, radius)])}A${radius} ${radius} 0 0 1 ${polar(to, radius).join(' ')}`;
}

/** A CSS transform, unlike the attribute, can be eased. */
export function standAt([x, y]: Point, scale = 1): CSSProperties {
  return { transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${scale})` };
}
