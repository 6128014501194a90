import type { Draw } from '../../engine/random';

const WORD = 2 ** 32;

/**
 * A battle takes hundreds of draws, and the game's own cost a hash each. This one is SFC32, seeded from `draw` when it
 * is first needed.
 */
export function quickDraw(draw: Draw): Draw {
  let [a, b, c, count] = [0, 0, 0, 0];
  return (bound) => {
    if (count === 0) [a, b, c] = [draw(WORD) | 0, draw(WORD) | 0, draw(WORD) | 0];
    const word = (a + b + ++count) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return Math.floor(((word >>> 0) / WORD) * bound);
  };
}
