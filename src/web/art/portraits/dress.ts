import { beads, both, type Ink, line, oval, type Part, type Shape, solid, wash } from './drawing';

/** The shoulders, beneath a neckline that runs from the middle to the right side of the neck. */
function shoulders(ink: Ink, neckline: string): Shape[] {
  return [
    solid(ink, both(`${neckline}Q20 25 31 28Q41 32 43 52L0 52`)),
    wash('shade', 'M18 25L31 28Q41 32 43 52L12 52Q22 38 18 25Z'),
  ];
}

const tunic = (ink: Ink): Shape[] => [
  ...shoulders(ink, 'M0 25L11 21'),
  solid(ink, both('M0 23L11 15.6 12.6 24 0 30')),
  line('trim', 1.1, both('M1.4 23L11 16.6M1.4 30L12 24.6')),
];

export const CLOTHES = {
  tunic: { dress: [...tunic('cloth'), line('trim', 0.9, 'M0 30L0 50')] },
  uniform: {
    dress: [...tunic('cloth'), solid('gold', both('M15 23L32 26 34 31 15 27Z') + both(beads(1.4, [5, 35], [5, 41])))],
  },
  sash: { dress: [...tunic('cloth'), solid('trim', 'M-22 25L-14 23 16 50 4 50Z'), solid('gold', oval(10, 34, 2.6))] },
  armour: {
    dress: [
      ...shoulders('dark', 'M0 24L11 20'),
      solid('steel', both('M0 23L12 16 14 26 0 33')),
      solid('cloth', both('M0 35L15 28 17 50 0 50')),
      solid('steel', both('M17 23Q35 17 42 34L20 33Z')),
      line('trim', 1.2, both('M0 42L13 36')),
    ],
  },
  stillsuit: {
    dress: [
      ...shoulders('leather', 'M0 22L10 15 12 22'),
      line('dark', 0.8, both('M0 26L11 21M0 30L13 25M3 35L15 31M3 39L16 35M3 43L16 40')),
      line('sand', 1.6, both('M17 26Q20 38 18 50') + 'M0 31L0 50'),
    ],
  },
  robe: {
    dress: [...shoulders('cloth', 'M0 34L10 20'), solid('trim', 'M-9 18L4 36-1 40-14 22ZM9 18L14 22-6 50-13 50Z')],
  },
  aba: {
    dress: [
      ...shoulders('dark', 'M0 26L8 19'),
      line('trim', 0.9, both('M0 31L11 22M0 37L15 24')),
      solid('azure', both('M0 35L2.6 39 0 43')),
    ],
  },
  gown: {
    dress: [
      ...shoulders('cloth', 'M0 42Q12 38 17 24.6'),
      line('gold', 1.2, both('M0 42Q12 38 17 25')),
      solid('linen', both(beads(1.2, [7, 23], [5, 25.6], [2.6, 27.4])) + oval(0, 29.4, 1.8)),
    ],
  },
  'fan-collar': {
    behind: [solid('trim', both('M0 24L18 28 31 0Q20 0 12-8L0 0')), line('shade', 0.8, both('M12 22L26 3M10 18L19 1'))],
    dress: [...shoulders('cloth', 'M0 39L13 23'), line('gold', 1.2, both('M0 39L13 23M0 24L6 21'))],
  },
  cape: {
    behind: [solid('cloth', both('M0 26L20 28 27 2 0 8')), wash('shade', both('M0 26L17 26 23 5 0 8'))],
    dress: [
      ...tunic('dark'),
      solid('cloth', both('M13 22L32 27Q42 32 43 52L15 52Z')),
      line('gold', 1, 'M-13 31Q0 42 13 31'),
      solid('gold', both(oval(14, 30, 2.6))),
    ],
  },
  furs: {
    dress: [
      ...shoulders('cloth', 'M0 26L11 21'),
      solid('linen', both('M9 18Q14 15 18 19Q24 17 27 22Q35 22 33 30Q30 36 24 36Q22 43 15 43L10 50Q6 32 9 18Z')),
      line('dark', 1, both('M16 25L16 27M23 27L23 29M15 34L15 36')),
      line('gold', 1.6, 'M-8 31Q0 40 8 31'),
    ],
  },
  chain: {
    dress: [
      ...tunic('cloth'),
      solid('gold', both(beads(2.2, [19, 27], [16, 31.4], [11.6, 35], [6.4, 37.4])) + oval(0, 40, 4.2)),
      wash('wine', oval(0, 40, 2)),
    ],
  },
  cravat: {
    dress: [
      ...shoulders('cloth', 'M0 26L11 20'),
      solid('linen', both('M0 22L9 17 10 23 5 27 8 33 4 35 5 41 0 45')),
      line('shade', 0.8, both('M0 27L5 27M0 34L4 35')),
      line('trim', 1.6, both('M13 22L15 32 6 50')),
    ],
  },
  smock: { dress: [...tunic('linen'), line('dye', 1.4, 'M9 28L9 50'), wash('dye', beads(1.1, [5, 34], [5, 40]))] },
  scarf: {
    dress: [
      ...shoulders('leather', 'M0 26L11 21'),
      solid('cloth', 'M-12 14Q0 24 12 14L18 24Q12 36-4 38L-9 50-17 48-13 32-18 24Z'),
      line('trim', 0.9, 'M-14 21Q0 32 14 20M-11 29Q2 35 13 27'),
    ],
  },
  harness: {
    dress: [
      wash('skin', both('M0 28L14 24 31 28Q41 32 43 52L0 52')),
      line('shade', 1, both('M4 30L17 28')),
      solid('dark', 'M-24 26L-16 24 18 50 5 50Z'),
      wash('steel', beads(1.2, [-13, 30], [-6, 35.6], [1, 41])),
    ],
  },
} satisfies Record<string, Part>;

function hood(ink: Ink, edge: Ink): Part {
  const opening = 'M0-28Q13-25 16-12Q18 8 0 27';
  return {
    behind: [wash('dark', oval(0, -4, 21, 28))],
    crown: [
      solid(ink, both(`${opening}L0 35Q18 32 28 22Q24 6 24-12Q22-36 0-42`)),
      wash('shade', 'M0-42Q22-36 24-12Q24 6 28 22Q18 32 0 35Q22 18 20-12Q18-30 0-42Z'),
      line(edge, 1.3, both(opening)),
    ],
  };
}

const DOME = both('M0-39C15-39 21-29 20-17L21 6 14.6 9 14.4-16 0-18');
const HELMET = [
  solid('steel', DOME),
  wash('shade', 'M0-39C15-39 21-29 20-17L21 6 14.6 9 14.4-16 9-17Q12-30 0-39Z'),
  line('gold', 1.5, both('M0-19L19-17')),
];

export const HEADWEAR = {
  'black-hood': hood('dark', 'trim'),
  'desert-hood': hood('sand', 'leather'),
  cowl: hood('cloth', 'trim'),
  veil: {
    behind: [solid('linen', both('M0-39C24-40 24-8 32 28L0 28')), line('shade', 0.8, both('M22-8L26 24'))],
    front: [line('steel', 1.5, both('M0-25Q10-26 17-23'))],
  },
  headcloth: {
    behind: [solid('leather', both('M0-30L19-26 27 24 0 24'))],
    crown: [
      solid('linen', both('M0-38C16-38 21-28 21-16L25 22 16 16 15-19 0-22')),
      line('shade', 0.8, both('M19-12L21 14')),
      line('leather', 2.2, both('M0-26Q11-26 19-22.6')),
    ],
  },
  turban: {
    crown: [
      solid('cloth', both('M0-43C18-44 26-28 18-13Q8-17 0-24')),
      line('trim', 0.9, 'M-19-20Q-2-26 10-40M-20-28Q-8-31 0-41M5-26L19-20M9-31L20-28'),
      solid('gold', oval(0, -27, 2.6, 3.4)),
    ],
  },
  headband: {
    front: [
      solid('leather', both('M0-25Q10-25 17.6-22L17.6-18Q10-21 0-21')),
      solid('leather', 'M17-21L26-13 22-11 24-4 19-8Z'),
    ],
  },
  /** A Fremen mother's green kerchief. */
  kerchief: {
    front: [
      solid('leaf', both('M0-28Q10-28 18-23L18.4-19Q10-24 0-24')),
      line('gold', 0.8, beads(1.4, [-19, -13], [-19.6, -9], [-20, -5])),
    ],
  },
  circlet: { front: [line('gold', 1.5, both('M0-22Q8-26 17.6-23')), solid('dye', both('M0-26L2.4-22.4 0-18.6'))] },
  tiara: {
    front: [solid('gold', both('M0-43L4-34 9-39 11-31 17-33 16-24Q8-29 0-29')), wash('azure', oval(0, -33, 1.5, 2.2))],
  },
  coronet: {
    front: [
      solid('gold', both('M0-42L5-33 10-40 13-31 20-36 17.6-22Q8-26 0-26')),
      wash('wine', both(oval(10, -28, 1.4)) + oval(0, -30, 1.8)),
    ],
  },
  wreath: {
    front: [
      solid('leaf', both('M2-27Q4-35 11-34Q9-27 2-27ZM9-26Q13-34 20-31Q16-24 9-26ZM15-22Q20-28 26-23Q21-18 15-22Z')),
      solid('linen', beads(2.2, [0, -27], [-15, -24], [15, -24])),
    ],
  },
  helmet: { crown: HELMET },
  'crested-helmet': {
    behind: [
      solid('linen', both('M0-47Q20-47 29-27L18-22 0-30')),
      line('shade', 0.8, both('M5-38L6-46M11-35L15-43M16-31L23-36')),
    ],
    crown: [...HELMET, solid('gold', both('M0-39L2.4-38 2-8 0-5'))],
  },
  'spiked-helmet': {
    crown: [
      solid('dark', DOME),
      solid('steel', both('M0-47L3.6-35 0-28M17-28L27-34 20-20Z')),
      line('trim', 1.4, both('M0-19L19-17')),
    ],
  },
  cap: {
    crown: [
      solid('cloth', both('M0-41Q16-40 23-32L17-22 0-23')),
      solid('dark', both('M0-26L17-24.6 18-19Q8-15.6 0-16.6')),
      line('gold', 1.1, both('M0-23L17-22')),
      solid('gold', both('M0-37L3.6-32.6 0-28')),
    ],
  },
  beret: {
    crown: [
      solid('cloth', 'M-17-21C-24-38 0-44 18-37Q32-28 19-21Q0-28-17-21Z'),
      solid('linen', 'M-11-27Q-26-30-27-42Q-13-39-11-27Z'),
      solid('gold', oval(-11, -27, 2.2)),
    ],
  },
  skullcap: {
    crown: [solid('cloth', both('M0-36Q15-36 17.4-20Q8-24 0-24')), line('gold', 1.1, both('M0-26Q8-26 16.4-22.6'))],
  },
  toque: {
    crown: [
      solid('cloth', both('M0-44L19-42 16.6-20Q8-23 0-23')),
      line('gold', 1.2, both('M0-27Q8-27 16.6-24.4M0-39L4-34 0-30')),
    ],
  },
  mitre: {
    crown: [
      solid('cloth', both('M0-48Q15-38 17.6-18L8-23 0-18')),
      line('trim', 1, both('M0-42Q9-35 11-26') + oval(0, -29, 2.2)),
    ],
  },
  goggles: {
    front: [
      line('leather', 3, both('M0-26Q10-26 18-22')),
      solid('gold', both(oval(7, -26, 5.4))),
      solid('navy', both(oval(7, -26, 3.5))),
      wash('linen', beads(0.9, [6, -27], [-8, -27])),
    ],
  },
  respirator: {
    front: [
      line('dark', 2.6, both('M6 10Q20 14 16 30M8 2L17-3')),
      solid('steel', both('M0-4Q8-3 10 6Q8 17 0 18')),
      line('dark', 1, both('M0 4L5 4M0 7.4L5.6 7.4M0 11L4 11')),
    ],
  },
  mask: {
    features: [
      solid('linen', 'M0-33C11-33 16.5-25 16.5-13C16.5-3 15 4 11 10Q6 17 0 17Z'),
      wash('dark', 'M3.4-9Q7-14 12-11Q8-6 3.4-9Z'),
      line('wine', 1, 'M0 7Q4 7 7 4M8-5L8 0'),
    ],
  },
} satisfies Record<string, Part>;
