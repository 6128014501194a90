import type { Box, Point } from './plane';

/** Half the side of the square that holds the disc, its rim and the player circles. */
export const EXTENT = 1096;
/** The room that a force stack, badges included, and a heap of spice take at the default desktop size. */
export const STACK_RADIUS = 38;
export const SPICE_RADIUS = 29;
export const MARKER_RADIUS = 32;
/** The end of an annex's needle. */
export const TIP_RADIUS = 14;
/** From the middle of an annex's hull to its top edge, and between two stacks inside. */
export const HULL_RADIUS = 54;
export const BERTH = 76;
export const LINE_HEIGHT = 1.02;

export interface Label {
  at: Point;
  lines: string[];
  size: number;
  angle: number;
}

const DESKTOP_WIDTH = 820;

/** How much to enlarge pieces when the whole board is `width` pixels wide, in steps so that zooming seldom redraws. */
export function pieceScale(width: number): number {
  const scale = (DESKTOP_WIDTH / width) ** 0.65;
  return Math.max(0.6, Math.min(1.6, Math.round(scale * 10) / 10));
}

function letterWidth(letter: string): number {
  if (/[ il'I]/.test(letter)) return 0.27;
  if (/[frt]/.test(letter)) return 0.37;
  if (/[mwMW]/.test(letter)) return 0.85;
  return /[A-Z]/.test(letter) ? 0.64 : 0.54;
}

/** Names are set to exactly this width, so the room kept for them holds in any font. */
export function lineWidth(line: string, size: number): number {
  return Math.round([...line].reduce((sum, letter) => sum + letterWidth(letter), 0) * size);
}

export function labelBox({ at, lines, size, angle }: Label, scale = 1): Box {
  const width = Math.max(...lines.map((line) => lineWidth(line, size)));
  return { at, angle, width: width * scale, height: lines.length * size * LINE_HEIGHT * scale };
}
