import type { CardType } from './emblems';
import { circle, repeat, spark } from './shapes';

function ray(index: number): string {
  const end = (turn: number): string =>
    [Math.sin, Math.cos].map((along) => (50 + 110 * along((turn * Math.PI) / 9)).toFixed(1)).join(' ');
  return `M50 50L${end(index - 0.2)} ${end(index + 0.2)}Z`;
}

function cell(index: number): string {
  const row = Math.floor(index / 8);
  return `M${(index % 8) * 20 - 20 + (row % 2) * 10} ${row * 17 - 22}l9 5v10l-9 5-9-5v-10Z`;
}

/** Each type of card has a pattern as well as a hue, so that types differ without colour. */
export const SKIES: Record<CardType | 'spice', string> = {
  weapon: repeat(13, (slash) => `M${slash * 20 - 10}-12h9L${slash * 20 - 120} 112Z`),
  defense: repeat(64, cell),
  special: repeat(30, (star) => spark(((star * 53) % 140) - 20, ((star * 37) % 110) - 8, 4 + (star % 3) * 3)),
  worthless: repeat(49, (dot) =>
    circle((dot % 7) * 22 - 16 + (Math.floor(dot / 7) % 2) * 11, Math.floor(dot / 7) * 17 - 4, 3),
  ),
  leader: repeat(7, (pennant) => `M${pennant * 20 - 17}-12h14V${62 - (pennant % 2) * 26}l-7-8-7 8Z`),
  spice: repeat(18, ray),
};
