import type { FactionId } from '../../rules/reference';
import { beads, both, oval } from './portraits/drawing';
import { repeat } from './shapes';

function ray(index: number): string {
  const point = (turn: number): string =>
    [Math.sin, Math.cos].map((along) => (70 * along((turn * Math.PI) / 10)).toFixed(1)).join(' ');
  return `M0-10L${point(index)} ${point(index + 0.45)}Z`;
}

/** A faction's scenery, as one even-odd path in a box from -50 to 50. */
export const BACKDROPS: Record<FactionId, string> = {
  // The seas of Caladan.
  atreides: repeat(7, (row) => `M-50 ${row * 11 - 40}${'q5 5 10 0t10 0'.repeat(5)}v3${'q-5-5-10 0t-10 0'.repeat(5)}Z`),
  // The rings of a voice.
  'bene-gesserit': repeat(6, (ring) => oval(0, -8, 28 + ring * 4.5)),
  emperor: repeat(20, ray),
  // Dunes under two moons.
  fremen: `M-50 4Q-34-10-20 0T50-4V50H-50ZM-50 16Q-20 2 10 14T50 10v3Q30 26 10 17T-50 19Z${oval(30, -22, 6)}${oval(38, -10, 2.6)}`,
  // Orbits.
  guild:
    oval(0, -6, 50, 20) +
    oval(0, -7, 46, 17) +
    oval(0, -6, 34, 48) +
    oval(0, -6, 32, 46) +
    beads(2.6, [39, -18], [-22, -35], [38, 12]),
  // The chimneys of Giedi Prime.
  harkonnen: both('M20 50L20-8 24-8 25-32 29-32 30-2 34-2 35-20 39-20 40 4 50-2 50 50Z'),
  // A city that hangs from a cavern's roof.
  ixians: both('M0-50L50-50 50-12 46 4 42-14 39-14 35 10 31-20 28-20 25-8 22-30 0-34'),
  // Bubbles in an axlotl tank.
  tleilaxu: both(
    beads(5, [32, -18], [38, 8]) + beads(3, [24, -31], [41, -6], [28, 0], [29, 16]) + beads(1.6, [16, -39], [33, -7]),
  ),
  // The columns of a ledger.
  choam: repeat(13, (column) => `M${column * 8 - 49.5}-50h3V50h-3Z`),
  // Mirrors.
  richese: repeat(49, (cell) => `M${(cell % 7) * 14 - 42} ${Math.floor(cell / 7) * 16 - 52}l7 8-7 8-7-8Z`),
  // Fogwood leaves.
  ecaz: both(
    repeat(
      4,
      (leaf) =>
        `M22 ${22 - leaf * 14}Q28 ${4 - leaf * 14} 46 ${6 - leaf * 15}Q40 ${22 - leaf * 14} 22 ${22 - leaf * 14}Z`,
    ),
  ),
  // The crags of Grumman.
  moritani: 'M-50 50V-4l12-20 8 14 8-22L0 0l26-30 7 18 6-8L50 2V50Z',
};
