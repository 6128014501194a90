import type { DiscoveryId, DiscoveryType, TerrorId } from '../../rules/reference';

// Each is one even-odd path in a box from -50 to 50, and is told by its outline at 16 px.

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

export const TERROR_GLYPHS: Record<TerrorId, string> = {
  // A skull.
  assassination: `M-36-8A36 36 0 0 1 36-8Q36 14 22 20V42H9V30H4V42H-4V30H-9V42H-22V20Q-36 14-36-8Z${disc(-15, -5, 10)}${disc(15, -5, 10)}M0 7 6 18H-6Z`,
  // A mushroom cloud.
  atomics: 'M-30-4A17 17 0 0 1-26-36Q0-58 26-36A17 17 0 0 1 30-4ZM-9 2H9Q8 28 36 34V44H-36V34Q-8 28-9 2Z',
  // A tied purse.
  extortion: 'M-18-44H18L9-27H-9ZM-10-21H10Q42 2 38 26Q36 44 0 44T-38 26Q-42 2-10-21ZM0-2-13 15 0 32 13 15Z',
  // A thief's mask.
  robbery:
    'M-48-16Q-24-30 0-18Q24-30 48-16Q48 22 20 22Q8 22 0 10Q-8 22-20 22Q-48 22-48-16ZM-36-6Q-26 14-11 2Q-20-12-36-6ZM36-6Q20-12 11 2Q26 14 36-6Z',
  // A card torn in two.
  sabotage: 'M-38-38-4-44-14-16 0-4-14 14-4 40-30 44ZM8-44 40-38 32 44 8 40-2 15 13-5-2-18Z',
  // Arrows from nowhere.
  'sneak-attack': 'M-44-38H-24L4 0-24 38H-44L-16 0ZM-2-38H18L46 0 18 38H-2L26 0Z',
};

/** Three blades about a core. */
export const AFTERMATH_GLYPH = `${disc(0, 0, 9)}M-8-13-24-41A48 48 0 0 1 24-41L8-13ZM15 0H48A48 48 0 0 1 24 41L8 13ZM-15 0H-48A48 48 0 0 0-24 41L-8 13Z`;

export const DISCOVERY_BACKS: Record<DiscoveryType, string> = {
  // A tent.
  hiereg: 'M0-42Q16 6 48 32H13L0 2-13 32H-48Q-16 6 0-42Z',
  // A crate.
  smuggler: 'M-36-34H36V34H-36ZM-18-25 0-7 18-25ZM27-17 9 0 27 17ZM18 25 0 7-18 25ZM-27 17-9 0-27-17Z',
};

export const DISCOVERY_GLYPHS: Record<DiscoveryId, string> = {
  // Crags with a door.
  'jacurutu-sietch': 'M-48 34-33-6-21-11-8-42 8-21 19-28 34 0 48 34H14V18Q14 2 0-5Q-14 2-14 18V34Z',
  // A drop over a basin.
  cistern: 'M0-48Q17-24 17-14A17 17 0 0 1-17-14Q-17-24 0-48ZM-44 10H44Q38 42 0 42T-44 10Z',
  // A flask with a shoot in it.
  'ecological-testing-station':
    'M-16-44H16V-36H10V-14L38 32Q42 44 28 44H-28Q-42 44-38 32L-10-14V-36H-16ZM-2 34Q-18 12 10 2Q18 26-2 34Z',
  // A flame in a niche.
  shrine: 'M-34 44V-6Q-34-30 0-48Q34-30 34-6V44ZM0-22Q-4-8-13 6A16 19 0 1 0 13 6Q4-8 0-22Z',
  // A works with a chimney.
  'orgiz-processing-station':
    'M-44 38V-4L-20-20V-4L4-20V-4H20V-42H38V-4H44V38ZM-32 12V24H-18V12ZM-7 12V24H7V12ZM18 12V24H32V12Z',
  // A card.
  'treachery-card-stash': 'M-30-44H30V44H-30ZM0-26-17 0 0 26 17 0Z',
  // A heap with grains.
  'spice-stash': `M-48 36Q-18 26 0-12Q18 26 48 36Z${disc(0, -34, 8)}${disc(-28, -12, 7)}${disc(28, -12, 7)}`,
  // Four wings and a tail.
  'ornithopter-token':
    'M0-40Q11-30 7-14L50-28 46-12 7-4 42 10 34 22 5 8 3 34 12 46H-12L-3 34-5 8-34 22-42 10-7-4-46-12-50-28-7-14Q-11-30 0-40Z',
};
