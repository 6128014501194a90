import { both, type Ink, line, oval, type Part, solid, wash } from './drawing';

export const SKINS = {
  pale: '#f3d9c4',
  fair: '#e9bd9a',
  olive: '#d0a274',
  tan: '#b98156',
  brown: '#935d3c',
  deep: '#70452f',
  ruddy: '#e0a088',
  grey: '#aeb0ab',
  ashen: '#cfcbc0',
};

/** `half` runs down the right side from crown to chin. The light falls from the left. */
function head(half: string, neck: number): Part {
  return {
    neck: [
      solid('skin', both(`M0 4L${neck} 4 ${neck} 19Q${neck + 1} 25 24 28L24 50 0 50`)),
      wash('shade', `M${-neck} 4L${neck} 4 ${neck} 19 ${neck + 1} 26Q0 25 ${-neck} 16Z`),
    ],
    head: [
      solid('skin', both('M15-11C21-16 21-4 15 0Z')),
      wash('shade', both('M17-10Q20-10 17-3Z')),
      solid('skin', both(half)),
      wash('shade', `${half}C8 12 6 5 11.5-3C13-12 14-28 0-33Z`),
      wash('light', 'M-13-5Q-9-6-6-3Q-10-1-13-5Z'),
    ],
  };
}

export const HEADS = {
  oval: head('M0-33C11-33 16.5-25 16.5-13C16.5-3 15 4 11 10Q6 17 0 17', 8),
  square: head('M0-33C12-33 17-26 17-13L16.5 2Q16 8 12 12L7 17 0 17.5', 10),
  fine: head('M0-33C11-33 16-25 16-13C16-3 14 5 8.5 11Q3.5 16 0 16', 6),
  gaunt: head('M0-33C11-33 16-26 16-14L16-6Q12.5 0 12 7L5 17.5 0 18.5', 6.5),
  heavy: head('M0-33C11-33 16.5-26 17-14C22-2 22 10 14 16Q8 20.5 0 20.5', 13),
  child: head('M0-33C12-33 17.5-25 17.5-12C17.5 2 12 13.5 0 14.5', 5),
  chisel: head('M0-33C10-33 15-26 15.5-13L18.5 7 11 20 0 20', 12),
};

/** `lid` is the height of the upper lid's curve. */
function eyes(lid: number, lashes = false, [white, iris]: [Ink, Ink] = ['linen', 'dark']): Part {
  const upper = `M3.4-9.3Q7 ${lid} 11.5-9.9`;
  const open = Math.min(2, (-7.6 - lid) / 3);
  return {
    features: [
      wash('shade', both('M2.6-10Q5-16 12.6-12L11.5-9Z')),
      wash(white, both(`${upper}Q7.5-6.8 3.4-9.3Z`)),
      wash(iris, both(oval(7.2, -8.1 - open, 1.9, open))),
      line('dark', lashes ? 1.2 : 0.9, both(lashes ? `${upper}L13-11` : upper)),
      wash('linen', oval(6.6, -10.2, 0.45) + oval(-7.8, -10.2, 0.45)),
    ],
  };
}

/** The blue within blue of a life on spice. */
const IBAD: [Ink, Ink] = ['azure', 'navy'];

export const EYES = {
  open: eyes(-13.8),
  narrow: eyes(-12),
  lashed: eyes(-14, true),
  green: eyes(-14, true, ['linen', 'leaf']),
  ibad: eyes(-13.4, false, IBAD),
  'lashed-ibad': eyes(-14.6, true, IBAD),
  black: eyes(-13, false, ['dark', 'dark']),
  shut: { features: [wash('shade', both(oval(7.4, -10.5, 4.8, 3))), line('dark', 1, both('M3.4-10Q7.5-7 11.5-10'))] },
} satisfies Record<string, Part>;

const brows = (d: string): Part => ({ features: [solid('hair', both(d))] });

export const BROWS = {
  level: brows('M3-14.4L3.2-16 10-16.8 13-14.6 9.6-15.2Z'),
  stern: brows('M2.4-12.8L3-15 11-17.8 13.6-15.6 10.6-15.8Z'),
  arched: brows('M3.4-15.2Q9-20 13-15Q9-18.4 3.4-15.2Z'),
  worried: brows('M2.8-16.8L3.4-18.6Q8-15.6 13-14Q7-14.2 2.8-16.8Z'),
  bushy: brows('M2.4-13.4L3-17 8-18.4 15.4-19 13.6-17 15.6-14.4 9-14.8Z'),
  bare: { features: [line('shade', 1.2, both('M3-13.6L11-16.4'))] },
} satisfies Record<string, Part>;

const nose = (side: string, tip: string): Part => ({
  features: [wash('shade', side), line('leather', 0.7, both(tip))],
});

export const NOSES = {
  straight: nose('M1.4-12L4 0 0 2.2 1-1Z', 'M0 1.2Q1.6 1 3.2-.2'),
  hawk: nose('M1-13Q4.4-7 4.2 0L0 4Q2-4 1-13Z', 'M0 3L2 .8Q4.4 .8 3.6-1.6'),
  broad: nose('M1.6-11L5.4 0 0 2.6 2-2Z', 'M0 1.6Q2 1.6 3 .6Q6 .8 4.2-2.4'),
  small: nose('M1.6-9L3-.8 0 1.2 1-2Z', 'M0 .4Q1.2 .3 2.2-.6'),
};

const mouth = (d: string): Part => ({ features: [wash('shade', oval(0, 9.2, 3.2, 1)), line('dark', 0.9, d)] });

function lips(ink: Ink, corner: number): Part {
  return {
    features: [
      wash(ink, both(`M0 5.2L1.6 4.4 5.4 ${corner}Q3.4 9.4 0 9.4`)),
      line('dark', 0.5, both(`M0 6.8Q2.6 6.8 5.4 ${corner}`)),
    ],
  };
}

export const MOUTHS = {
  set: mouth('M-5 6.8Q0 6.2 5 6.8'),
  smile: mouth('M-6 5.4Q0 9 6 5.4'),
  smirk: mouth('M-4.6 7Q2 7.8 6 4.8'),
  frown: mouth('M-5.6 8Q0 4.8 5.6 8'),
  grin: { features: [solid('linen', both('M0 6L6.6 4.8Q4.6 10 0 10'))] },
  full: lips('rose', 6.6),
  sweet: lips('rose', 5.6),
  painted: lips('wine', 6.4),
  /** By the juice of sapho. */
  stained: { features: [line('wine', 2, 'M-4.6 7Q0 6.2 4.6 7'), line('dark', 0.6, 'M-5.6 7.2Q0 6.2 5.6 7.2')] },
} satisfies Record<string, Part>;

export const MARKS = {
  lined: { skin: [line('shade', 0.9, both('M0-21Q5-22 9-20.6M5 0Q8 3 8.2 8M5-6.2Q8-5 11-6.8'))] },
  aged: {
    skin: [
      line(
        'shade',
        0.9,
        both(
          'M0-20.6Q5-21.6 10-20M0-23.6Q5-24.4 9-23M5 0Q8.4 4 7.6 11M4.6-6.2Q8-4 12-7M13-3Q10 1 10.4 6M12.6-9.6L15-8.6M0 12.4L3 13',
        ),
      ),
    ],
  },
  inkvine: { skin: [line('wine', 1.6, 'M-14.6-3Q-15 3-11.6 6Q-11 11-5 14.4')] },
  scar: { skin: [line('wine', 0.9, 'M10.6-21L7 0M7-3.6L9.4-3')] },
  'suk-diamond': { skin: [wash('dark', both('M0-25.4L2.8-21.4 0-17.4'))] },
  freckles: { skin: [line('rose', 0.9, both('M6-4L6-4M9-3L9-3M11.4-4.6L11.4-4.6M8-1L8-1M11-1.4L11-1.4'))] },
  soot: { skin: [line('shade', 2.4, 'M-13-2L-7-4M-11 2L-8 1M4-20L10-21')] },
  paint: { skin: [line('dye', 1.4, both('M7.4-5L8.4 2M10.8-5.4L11.4-1'))] },
  seams: { skin: [line('dye', 0.8, `M0-33L0-19M0 12L0 18${both('M7.4-6L7.4 0 11 7M7.4-18L9-30')}`)] },
  pointed: { locks: [solid('skin', both('M15-12L27-21Q24-5 15 1Z')), wash('shade', both('M18-10L24-16 19-5Z'))] },
  patch: { features: [line('dark', 1, 'M-16-5L15-22'), solid('dark', oval(-7.4, -9.8, 5, 4.2))] },
  spectacles: {
    features: [
      wash('light', both(oval(7.4, -9.6, 5.2))),
      line('leather', 1.1, both(`${oval(7.4, -9.6, 5.2)}M0-11L2.2-10.4M12.6-10.4L17-12`)),
    ],
  },
  monocle: {
    features: [wash('light', oval(7.4, -9.6, 5.4)), line('leather', 1, `${oval(7.4, -9.6, 5.4)}M12-6Q20 10 14 26`)],
  },
  loupe: {
    front: [
      line('leather', 2, 'M-16-21L17-9'),
      solid('steel', oval(7.6, -10, 6.2)),
      solid('azure', oval(7.6, -10, 3.6)),
      wash('linen', oval(6.4, -11.2, 1)),
    ],
  },
  earrings: { front: [solid('gold', both('M17.6-2L20 4 17.6 9 15.2 4Z'))] },
  hoop: { front: [line('gold', 1.2, oval(-18, 2, 2.6, 3.4))] },
  'catch-tube': {
    front: [line('dark', 1.5, 'M2 1.6Q12 5 16 1Q22 12 13 27'), line('steel', 0.5, 'M2 1.3Q12 4.7 16 .7')],
  },
} satisfies Record<string, Part>;
