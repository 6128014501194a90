// A portrait fills a disc from -50 to 50. The crown is at y = -33, the eyes at -10 and the chin at 17.

/** The fixed inks. A sitter adds `skin` and `hair`, and the faction `cloth`, `dye` and `trim`. */
export const INKS = {
  dark: '#1c1416',
  leather: '#4a382e',
  sand: '#a98c66',
  linen: '#f3ead9',
  steel: '#aab4bd',
  gold: '#e2bc62',
  wine: '#8f2139',
  rose: '#b4575a',
  leaf: '#4f9450',
  azure: '#58aef5',
  navy: '#12358f',
  shade: '#2a10223d',
  light: '#ffffff38',
};

export type Ink = keyof typeof INKS | 'skin' | 'hair' | 'cloth' | 'dye' | 'trim';

export interface Shape {
  ink: Ink;
  d: string;
  /** With a width it is a stroke, and otherwise filled. */
  width?: number;
  outlined?: true;
}

/** From back to front. */
export const LAYERS = [
  'behind',
  'neck',
  'dress',
  'locks',
  'head',
  'skin',
  'beard',
  'features',
  'crown',
  'front',
] as const;

export type Part = Partial<Record<(typeof LAYERS)[number], Shape[]>>;

export const solid = (ink: Ink, d: string): Shape => ({ ink, d, outlined: true });
export const wash = (ink: Ink, d: string): Shape => ({ ink, d });
export const line = (ink: Ink, width: number, d: string): Shape => ({ ink, d, width });

/** A path and its mirror image. It must be made of absolute points alone: M, L, Q, C and Z. */
export function both(half: string): string {
  let index = 0;
  return half + half.replace(/-?(\d*\.)?\d+/g, (value) => ` ${index++ % 2 ? value : -Number(value)}`);
}

/** An ellipse that `both` can mirror. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  const at = (dx: number, dy: number): string => `${(x + dx * rx).toFixed(2)} ${(y + dy * ry).toFixed(2)}`;
  const k = 0.552;
  const half = (side: number): string =>
    `C${at(side * k, -side)} ${at(side, -side * k)} ${at(side, 0)} ${at(side, side * k)} ${at(side * k, side)} ${at(0, side)}`;
  return `M${at(0, -1)}${half(1)}${half(-1)}Z`;
}

export function beads(radius: number, ...centres: [number, number][]): string {
  return centres.map(([x, y]) => oval(x, y, radius)).join('');
}
