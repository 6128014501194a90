import { beads, both, line, oval, type Part, type Shape, solid, wash } from './drawing';

export const HAIR_COLOURS = {
  black: '#272027',
  brown: '#5c3a26',
  bronze: '#96552b',
  red: '#a93d26',
  blond: '#e3c377',
  sandy: '#b8955e',
  grey: '#8f8c8c',
  white: '#e9e6e0',
};

const hair = (d: string): Shape => solid('hair', d);
const sheen = (d: string): Shape => line('light', 0.8, d);
const strands = (d: string): Shape => line('shade', 0.8, d);

const PARTED = [
  hair(both('M0-37C14-38 22-27 18.6-8Q16-12 14.6-18Q6-21 0-28')),
  sheen(both('M3-32Q13-30 17-19M3-29Q8-24 13-22')),
];
const DRAWN_BACK = [
  hair(both('M0-37C14-37 20-28 17-11L14.4-20Q11-27 0-26.4')),
  sheen(both('M3-28L4-35M9-27L11-32M13.6-23L15.6-27')),
];
const CURLS =
  beads(5.4, [5.5, -35], [10.5, -33], [14.6, -29], [18, -22]) + beads(3.6, [18, -15], [3.7, -27.6], [10.4, -26]);

export const HAIR = {
  shorn: { skin: [wash('light', 'M-11-24Q-8-31-1-30.6Q-7-28-11-24Z')] },
  cropped: { crown: [hair(both('M0-36C13-36 19-29 17.2-9L15.2-9 14.6-19 11-25 0-24.4')), sheen('M-13-27Q-9-33-2-33')] },
  brush: {
    crown: [
      hair(both('M0-39L14-38Q18-28 17-12L14.6-20 12-25.6 0-25')),
      sheen(both('M2-28L2-36M7-28L7.4-36M12-29L12.4-35')),
    ],
  },
  peaked: {
    crown: [
      hair(both('M0-37C13-37 20-29 17-7L14.4-17Q14-27 8-27Q3-26 0-21')),
      sheen(both('M2-27Q4-33 8-35M13-28L15-29')),
    ],
  },
  swept: {
    crown: [
      hair('M-17-8C-23-24-17-34-10-35C0-43 22-38 19.6-22L17-8 14-21Q2-20-8-28Q-14-24-14.6-17Z'),
      sheen('M-7-32Q4-25 16-25M-4-35Q7-36 15-30'),
    ],
  },
  tousled: {
    crown: [
      hair(
        'M-17-7L-21-19-19-22-22-28-15-32-14-38-6-37 1-42 5-38 14-38 15-33 22-29 19-24 21-18 17-7 14-21 10-19 7-25 1-20-1-25-9-20-10-24-14-19Z',
      ),
      sheen('M-13-29L-6-33M-1-30L3-35M9-29L13-32'),
    ],
  },
  curls: {
    crown: [
      hair(oval(0, -31, 12, 7)),
      hair(both(CURLS)),
      sheen(both('M6-35Q8-38 11-35M13-30Q16-32 17-28M1-29Q3-31 6-29')),
    ],
  },
  fringe: {
    crown: [
      hair(both('M13-26Q23-23 21-10L17-5 15-11Q16-19 13-26Z')),
      wash('light', 'M-11-24Q-8-31-1-30.6Q-7-28-11-24Z'),
    ],
  },
  wisps: {
    crown: [
      hair(both('M10-30Q22-28 18.6-9L15.6-6 14.6-19Z')),
      hair('M-13-27Q-9-38 5-35L13-29 3-31 8-26-2-30-1-25-8-29-8-24Z'),
    ],
  },
  mane: {
    locks: [hair(both('M0-30L18-28Q25-14 23-2Q28 8 23 15L20 12 16 18 8 12')), sheen(both('M21-12Q20 0 23 8'))],
    crown: [hair(both('M0-36C12-42 24-30 20-12L16-8Q16-20 10-26Q4-28 0-25')), sheen(both('M3-31Q14-36 18-20'))],
  },
  long: {
    locks: [
      hair(both('M9 0L17-27C26-14 21 6 26 22Q26 32 17 38Q17 26 9 18Z')),
      sheen(both('M20 0Q19 14 22 28M15 12L19 26')),
    ],
    crown: PARTED,
  },
  waves: {
    locks: [
      hair(both('M8 0L16-29C28-24 22-12 27-5C32 3 24 8 28 15C31 24 22 30 15 29Q19 22 8 16Z')),
      sheen(both('M22-14Q20-8 24-3Q26 2 22 8Q22 14 24 20M17 6Q14 13 19 19')),
    ],
    crown: PARTED,
  },
  bob: {
    locks: [hair(both('M0-20L19-24Q25-4 22 10L10 14 0 8'))],
    crown: [hair(both('M0-37C16-37 22-26 20-2L15.4 3 14.6-19 0-20')), sheen('M-16-24Q-12-33-2-33')],
  },
  bun: { behind: [hair(oval(0, -38, 10, 7.5)), strands('M-7-39Q0-45 7-39')], crown: DRAWN_BACK },
  coils: {
    locks: [hair(both(oval(20, -17, 7, 9))), sheen(both('M21-23Q27-17 21-11M21-19Q23-17 21-15'))],
    crown: PARTED,
  },
  braid: {
    locks: [hair(beads(4, [17, 36], [17, 30], [17, 24], [16.6, 18], [16.6, 12], [16.6, 6], [17, 0]))],
    crown: PARTED,
  },
  braids: {
    locks: [
      hair(both(beads(3.4, [15, 33], [15.6, 28], [16, 23], [16.4, 18], [16.6, 13], [17, 8], [17.6, 3], [18, -3]))),
    ],
    crown: PARTED,
  },
  piled: {
    behind: [
      hair(both(oval(19, -22, 6, 8))),
      hair(both(oval(12, -33, 10, 8))),
      hair(oval(0, -38, 10, 7)),
      sheen(both('M11-38Q19-38 20-31M22-25L22-19')),
    ],
    crown: DRAWN_BACK,
  },
  topknot: {
    behind: [hair('M-3-34C-9-46 10-48 17-39Q8-42 3-34Z')],
    crown: [hair(both('M0-35.6L7-34 5-27 0-24')), solid('gold', 'M-4-38L4-38 4-35-4-35Z')],
  },
  'suk-ring': {
    locks: [
      hair('M-19-24Q-25 0-19 18L-20 40-12 38-14 18-8 0 8 0 12 14Q24 4 19-24Z'),
      solid('steel', 'M-21 17L-12 17-12 22-21 22Z'),
    ],
    crown: [hair(both('M0-37C14-38 22-27 18.6-6L15-12Q14-26 0-29')), sheen(both('M3-33Q13-31 17-20'))],
  },
} satisfies Record<string, Part>;

const MOUSTACHE = hair(both('M0 3L3 2.4Q7 3.4 8 7.4Q4 5.2 0 5.4'));
const beard = (outer: string, detail: string): Part => ({
  beard: [hair(both(`M0 10.4Q5.6 10.4 7 4Q13 3 15-8L17-8${outer}`)), sheen(both(detail)), MOUSTACHE],
});

export const BEARDS = {
  stubble: { beard: [wash('shade', both('M0 3Q10 4 15.6-4Q16 8 8 15L0 17'))] },
  moustache: { beard: [MOUSTACHE] },
  drooping: { beard: [hair(both('M0 3Q7 1.4 8.6 7L8.4 18Q6 12 5.6 6.4L0 5.2'))] },
  waxed: { beard: [hair(both('M0 3.2Q4 1.4 8 3.6Q12 4.6 13.4 0Q14 8 6 6L0 5'))] },
  goatee: { beard: [hair(both('M0 11L4.6 10.6Q5 19 0 25')), MOUSTACHE] },
  'chin-tuft': { beard: [hair(both('M0 12L3 12Q3 21 0 28'))] },
  whiskers: { beard: [hair(both('M15-10L17.6-10Q22 4 15 12L9 7Q14 2 15-10Z'))] },
  'short-beard': beard('Q19 8 11 16Q6 21 0 21', 'M3 14L3 18M9 11L8 15'),
  'full-beard': beard('Q21 10 13 21Q7 30 0 32', 'M3 14L2.6 26M8 12L7 22M13 6L12 15'),
  'forked-beard': beard('Q19 10 12 19L6 33 0 23', 'M4 14L6 26M11 9L9 18'),
} satisfies Record<string, Part>;
