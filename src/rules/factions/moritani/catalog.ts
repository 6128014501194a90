export type TerrorId = 'assassination' | 'atomics' | 'extortion' | 'robbery' | 'sabotage' | 'sneak-attack';

export const TERROR: Record<TerrorId, { name: string; text: string; rule: string }> = {
  assassination: {
    name: 'Assassination',
    text: "One of the victim's leaders dies at random, and you collect its strength in spice.",
    rule: 'MORI-9',
  },
  atomics: {
    name: 'Atomics',
    text: "All forces there die, yours too, and nobody may ship there again. Your hand limit and your ally's drop by 1.",
    rule: 'MORI-10',
  },
  extortion: {
    name: 'Extortion',
    text: 'You get 5 spice in the Mentat Pause. The token then comes back unless someone pays you 3.',
    rule: 'MORI-14',
  },
  robbery: {
    name: 'Robbery',
    text: "Take half of the victim's spice, or the top Treachery card.",
    rule: 'MORI-16',
  },
  sabotage: {
    name: 'Sabotage',
    text: 'The victim loses a card at random, and you may give it one of yours.',
    rule: 'MORI-17',
  },
  'sneak-attack': {
    name: 'Sneak Attack',
    text: 'Send up to 5 forces there from your reserves, for free.',
    rule: 'MORI-18',
  },
};

export const TERROR_IDS = Object.keys(TERROR) as TerrorId[];
