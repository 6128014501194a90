import type { CardId } from '../../rules/reference';
import { circle, drop, type Emblem, spark } from './shapes';

/** The Richese and Ecaz cards. */
export const EXPANSION_EMBLEMS: Partial<Record<CardId, Emblem>> = {
  // A bat, which carries the message in its cry.
  distrans: {
    body: 'M50 48Q32 26 4 34Q14 46 11 60Q22 54 28 68Q40 62 50 82Q60 62 72 68Q78 54 89 60Q86 46 96 34Q68 26 50 48Z',
    lines: 'M41 22Q50 15 59 22M34 13Q50 1 66 13M28 68 27 42M72 68 73 42',
    solid: 'M42 31 47 38H53L58 31 59 50 50 72 41 50Z',
  },
  'juice-of-sapho': {
    body: 'M20 28H68L61 90H27Z',
    lines: 'M50 62 62 8H78M80 74V46M72 54 80 45 88 54',
    solid: `M28 50Q36 44 44 50T60 50L56 84H32Z${drop(34, 16, 5)}`,
  },
  'richese-karama': {
    body: 'M50 6 63 19H81V37L94 50 81 63V81H63L50 94 37 81H19V63L6 50 19 37V19H37Z',
    lines: 'M50 20 77 68H23Z',
    solid: spark(50, 52, 15),
  },
  'mirror-weapon': {
    body: 'M50 6 62 16V84L50 94 38 84V16Z',
    lines: 'M45 34 55 24M45 48 55 38M8 62H32M20 62V82M68 62H92M80 62V82M80 16 86 28V62H74V28Z',
    solid: 'M20 14 27 28V60H13V28Z',
  },
  'nullentropy-box': {
    body: 'M50 34 86 48V78L50 94 14 78V48Z',
    lines: 'M14 48 50 63 86 48M50 63V94M24 64 40 71M76 64 60 71',
    solid: 'M38 4H62L52 21 62 38 50 50 38 38 48 21Z',
  },
  ornithopter: {
    tilt: 24,
    body: 'M46 38Q20 14 0 26Q14 44 46 44ZM54 38Q80 14 100 26Q86 44 54 44ZM46 48Q18 46 6 64Q28 70 46 54ZM54 48Q82 46 94 64Q72 70 54 54Z',
    lines: 'M50 84 39 94M50 84 61 94',
    solid: 'M50 12Q61 22 57 46L52 90H48L43 46Q39 22 50 12Z',
  },
  'portable-snooper': {
    tilt: -12,
    body: 'M32 40H68V84Q68 93 59 93H41Q32 93 32 84ZM44 30H56V40H44Z',
    lines: 'M38 21Q50 11 62 21M29 12Q50-5 71 12M42 76H58M42 84H58',
    solid: circle(50, 57, 9),
  },
  'residual-poison': {
    body: 'M28 14H72Q72 40 54 50Q72 60 72 86H28Q28 60 46 50Q28 40 28 14Z',
    lines: 'M20 12H80M20 88H80',
    solid: `M37 28H63Q59 40 50 45Q41 40 37 28Z${drop(50, 72, 8)}`,
  },
  'semuta-drug': {
    body: 'M14 68H70Q68 90 42 90T14 68Z',
    lines: 'M40 60C14 46 62 42 40 26S34 10 44 6M54 58Q62 52 58 44M82 44V14Q90 18 94 28',
    solid: `${circle(74, 45, 9)}M26 74H58Q54 83 42 83T26 74Z`,
  },
  'stone-burner': {
    body: 'M6 64H36L44 76 38 92H6ZM94 64H64L57 78 63 92H94Z',
    lines: 'M22 50 10 40M78 50 90 40M26 28 18 16M74 28 82 16M18 64 22 78M82 64 77 80',
    solid: 'M50 2Q54 20 64 30Q74 48 56 64L50 94 44 64Q26 50 37 30Q39 40 44 40Q42 18 50 2Z',
  },
  recruits: {
    body: `M4 82Q4 56 22 56T40 82ZM60 82Q60 56 78 56T96 82Z${circle(22, 43, 9)}${circle(78, 43, 9)}`,
    lines: 'M50 4V22M41 13H59',
    solid: `M28 92Q28 60 50 60T72 92Z${circle(50, 45, 11)}`,
  },
  reinforcements: {
    body: 'M18 72 50 52 82 72V90L50 70 18 90ZM18 48 50 28 82 48V64L50 44 18 64Z',
    solid: 'M16 24 50 2 84 24V42L50 20 16 42Z',
  },
  'harass-and-withdraw': {
    body: 'M10 22H48C86 22 86 78 48 78H32V90L8 71 32 52V64H48C66 64 66 36 48 36H10Z',
    lines: 'M18 29H42',
    solid: `${spark(86, 22, 14)}${spark(89, 74, 8)}`,
  },
};
