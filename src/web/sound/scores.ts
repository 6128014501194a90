import type { Sound } from './sounds';

/** One note, or one gust of noise through a band filter. Times are in seconds. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'noise';
  at: number;
  attack: number;
  length: number;
  /** The pitch glides from the first to the second. */
  hertz: [number, number];
  gain: number;
}

function bell(at: number, pitch: number, length: number, gain: number): Voice[] {
  return [
    { wave: 'sine', at, attack: 0.008, length, hertz: [pitch, pitch], gain },
    { wave: 'sine', at, attack: 0.004, length: length / 3, hertz: [pitch * 3, pitch * 3], gain: gain / 6 },
  ];
}

// The noise is what a phone's speaker gives of a drum, since it has no bass.
function drum(at: number, gain: number): Voice[] {
  return [
    { wave: 'triangle', at, attack: 0.005, length: 0.35, hertz: [170, 55], gain },
    { wave: 'noise', at, attack: 0.003, length: 0.12, hertz: [700, 250], gain },
  ];
}

export const SCORES: Record<Sound, Voice[]> = {
  turn: [...bell(0, 587, 0.7, 0.5), ...bell(0.14, 880, 0.9, 0.4)],
  storm: [
    { wave: 'noise', at: 0, attack: 0.6, length: 1.7, hertz: [280, 900], gain: 1.1 },
    { wave: 'noise', at: 0.4, attack: 0.5, length: 1.5, hertz: [1500, 450], gain: 0.6 },
  ],
  // A thumper, and what it calls.
  worm: [
    ...drum(0, 0.4),
    ...drum(0.3, 0.4),
    { wave: 'triangle', at: 0.4, attack: 0.5, length: 1.5, hertz: [55, 98], gain: 0.5 },
    { wave: 'noise', at: 0.4, attack: 0.6, length: 1.5, hertz: [110, 380], gain: 1.4 },
  ],
  shipment: [
    { wave: 'noise', at: 0, attack: 0.3, length: 0.9, hertz: [2200, 300], gain: 0.5 },
    { wave: 'sine', at: 0, attack: 0.3, length: 0.8, hertz: [440, 165], gain: 0.15 },
    ...drum(0.75, 0.3),
  ],
  battle: [
    ...drum(0, 0.5),
    ...drum(0.18, 0.4),
    ...drum(0.55, 0.6),
    ...bell(0.55, 311, 1, 0.16),
    ...bell(0.55, 440, 0.8, 0.1),
  ],
  sale: [...bell(0, 1319, 0.2, 0.2), ...bell(0.07, 1760, 0.35, 0.16)],
  victory: [294, 440, 587, 740, 880].flatMap((pitch, index) => bell(index * 0.17, pitch, 2, 0.28)),
};
