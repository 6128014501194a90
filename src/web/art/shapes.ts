/** Path data in a 100 by 100 box, in three inks. */
export interface Emblem {
  /** Outlined and shaded. */
  body: string;
  /** Strokes drawn over the body. */
  lines?: string;
  /** Bright, filled shapes drawn last. */
  solid?: string;
  /** Degrees clockwise about the centre. */
  tilt?: number;
}

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
export const drop = (x: number, y: number, r: number): string =>
  `M${x} ${y - 2 * r}q${r} ${1.3 * r} ${r} ${2 * r}a${r} ${r} 0 0 1 ${-2 * r} 0q0 ${-0.7 * r} ${r} ${-2 * r}Z`;
export const spark = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q1 ${r - 1} ${r} ${r}q${1 - r} 1 ${-r} ${r}q-1 ${1 - r} ${-r} ${-r}q${r - 1} -1 ${r} ${-r}Z`;

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}
