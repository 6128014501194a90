// What a sitter is known by. Each stands to the left of the face, about x = -33.
import { beads, line, oval, type Part, type Shape, solid, wash } from './drawing';

const held = (...front: Shape[]): Part => ({ front });
const grip = (y: number): Shape => solid('leather', `M-34.6 ${y}h3.2V26h-3.2Z`);

export const ATTRIBUTES = {
  sword: held(
    grip(10),
    solid('steel', 'M-33-29l3 6V10h-6v-33Z'),
    line('linen', 0.7, 'M-33-23V8'),
    solid('gold', 'M-40 9h14v3h-14Z'),
  ),
  rapier: held(
    grip(12),
    solid('linen', 'M-32-30-31.6 8h-2.6Z'),
    solid('gold', 'M-39 12q6-11 12 0Z'),
    line('gold', 1.1, 'M-28 12q3 8-4 11'),
  ),
  dagger: held(
    grip(9),
    solid('steel', 'M-33-16q5 12 3 24h-6q-2-12 3-24Z'),
    solid('gold', 'M-39 6q6 3 12 0v3q-6 3-12 0Z'),
  ),
  crysknife: held(
    grip(8),
    solid('linen', 'M-35.6 8q-5-18 6-31-3 14-.6 31Z'),
    line('dark', 0.8, 'M-35 12h4M-35 15h4M-35 18h4'),
  ),
  hooks: held(
    line('dark', 2.8, 'M-33 26V-17q0-8 6-6l1 4M-36 26l-3-32q0-6-4-4'),
    line('steel', 1.4, 'M-33 26V-17q0-8 6-6l1 4M-36 26l-3-32q0-6-4-4'),
  ),
  spear: held(
    line('leather', 2, 'M-33 26V-10'),
    solid('steel', 'M-33-29q7 13 0 21-7-8 0-21Z'),
    solid('gold', 'M-36-8h6v3h-6Z'),
  ),
  banner: held(
    line('gold', 1.4, 'M-28 26V-28'),
    solid('linen', 'M-29-22h-12V6l6-5 6 5Z'),
    wash('dye', 'M-35-16l3.4 6-3.4 6-3.4-6Z'),
  ),
  lasgun: held(
    solid('steel', 'M-34.4-24h2.8V0h-2.8Z'),
    solid('steel', 'M-37-4h7v14h4v4h-4v12h-7Z'),
    line('dark', 1, 'M-34.6 0v12'),
    line('gold', 1.2, 'M-36-17h6M-36-13h6M-36-9h6'),
  ),
  whip: held(grip(6), line('sand', 1.8, 'M-33 6C-46-6-24-8-30-18S-44-10-38-4')),
  needle: held(
    line('linen', 1.1, 'M-33 4V-20'),
    solid('steel', 'M-37.4 16-36 5q3-4 6 0l1.4 11Z'),
    line('dark', 0.6, 'M-36 8h6M-36.4 11h6.8'),
    solid('leaf', oval(-33, -21, 1.5, 2.2)),
  ),
  baliset: held(
    solid('leather', 'M-35-18h4V4h-4ZM-36.4-25h6.8l-1 8h-4.8Z'),
    solid('gold', 'M-33-3c5 4 10 12 9 18s-17 6-18 0 4-14 9-18Z'),
    wash('dark', oval(-33, 10, 3)),
    line('linen', 0.4, 'M-34-18V17M-32-18V17'),
  ),
  book: held(solid('wine', 'M-42-6l15-2 2 21-15 2Z'), line('gold', 0.9, 'M-39-3l10-1.4 1.4 15-10 1.4ZM-36 2l4-.6')),
  quill: held(solid('linen', 'M-33 12C-43-2-38-16-28-24c3 12 2 24-5 36Z'), line('leather', 0.7, 'M-33 20q-2-20 3-37')),
  scroll: held(
    solid('linen', 'M-40-12h12v24h-12Z'),
    solid('sand', 'M-42-14h16v3h-16ZM-42 11h16v3h-16Z'),
    line('leather', 0.7, 'M-38-7h8M-38-4h8M-38-1h5'),
    wash('wine', oval(-33, 5, 2.6)),
  ),
  vial: held(
    solid('linen', 'M-35-11h4v8a7.5 7.5 0 1 1-4 0Z'),
    wash('wine', 'M-39 4h12a6 6 0 0 1-12 0Z'),
    solid('leather', 'M-36-15h6v4h-6Z'),
  ),
  flask: held(
    solid('linen', 'M-35.4-12h4.8v10l6 15h-17l6-15Z'),
    wash('leaf', 'M-37 4h8l3 7.6h-14Z'),
    line('linen', 0.7, beads(1.4, [-32, -17], [-34, -22])),
  ),
  goblet: held(solid('gold', 'M-40-8h14q0 11-6 12v8l4 3h-10l4-3V4q-6-1-6-12Z'), solid('azure', oval(-33, -8, 7, 2))),
  flagon: held(
    solid('sand', 'M-36-12h6l-1 6c9 4 7 17 2 20h-8c-5-3-7-16 2-20Z'),
    solid('azure', 'M-33-1q6 9 0 10-6-1 0-10Z'),
  ),
  coins: held(
    solid('gold', [13, 9.6, 6.2, 2.8].map((y) => oval(-33, y, 7, 2.4)).join('') + oval(-34, -8, 5.4)),
    line('leather', 0.8, 'M-34-11l2 3-2 3-2-3Z'),
  ),
  key: held(
    line('dark', 3.4, `M-33-7V16h-5M-33 11h-4${oval(-33, -12, 4.4)}`),
    line('gold', 2.2, `M-33-7V16h-5M-33 11h-4${oval(-33, -12, 4.4)}`),
  ),
  gem: held(solid('azure', 'M-38-8h10l4 6-9 12-9-12Z'), line('linen', 0.6, 'M-42-2h18M-36-8l-1 6 4 12 4-12-1-6')),
  spanner: held(solid('steel', 'M-35 24V-5c-7-3-6-12-1-14v8h6v-8c5 2 6 11-1 14v29Z')),
  transmitter: held(
    solid('leather', 'M-39 2h12v16h-12Z'),
    line('dark', 1.1, 'M-33 2v-12M-37-14q4-4 8 0M-40-18q7-7 13 0'),
    solid('azure', oval(-33, 8, 3)),
  ),
  dividers: held(line('gold', 1.8, 'M-40 14l7-26 7 26M-39 3q6 3 12 0'), solid('steel', oval(-33, -13, 3))),
  bloom: held(
    line('leather', 1.2, 'M-32 24q-3-14-1-28'),
    solid('leaf', 'M-34 10q-8-1-8-9 8 1 8 9Z'),
    solid('linen', beads(3.2, [-33, -14], [-28.6, -10.6], [-30.4, -5.6], [-35.6, -5.6], [-37.4, -10.6])),
    solid('gold', oval(-33, -9.4, 2.2)),
  ),
  fan: held(solid('linen', 'M-31 16-44-3q10-11 21-3Z'), line('dye', 0.8, 'M-31 16-39-6M-31 16-34-8M-31 16-28-7')),
  hourglass: held(
    solid('linen', 'M-39-10h12q0 7-5 11 5 4 5 11h-12q0-7 5-11-5-4-5-11Z'),
    wash('sand', 'M-37-5h8l-4 5ZM-38 12l5-6 5 6Z'),
    solid('gold', 'M-41-13h16v3h-16ZM-41 12h16v3h-16Z'),
  ),
  semuta: held(line('linen', 1.3, 'M-34 8c-9-8 8-10 0-17s-2-10 2-13'), solid('gold', 'M-41 9h15q-1 8-7.5 8T-41 9Z')),
} satisfies Record<string, Part>;
