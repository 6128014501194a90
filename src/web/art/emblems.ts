import { EXPANSION_EMBLEMS } from './expansion-emblems';
import { circle, drop, type Emblem, spark } from './shapes';

export type CardType = 'weapon' | 'defense' | 'worthless' | 'special' | 'leader';

const hero: Emblem = {
  body: 'M16 90Q18 66 40 63L50 72 60 63Q82 66 84 90ZM33 38Q33 18 50 18T67 38V52L56 62H44L33 52Z',
  lines: 'M50 72V90M32 68 36 90M68 68 64 90',
  solid: 'M38 36H62V42H53V57H47V42H38ZM47 18Q44 0 68 4Q56 8 54 18Z',
};

const karama: Emblem = {
  body: 'M50 6 63 19H81V37L94 50 81 63V81H63L50 94 37 81H19V63L6 50 19 37V19H37Z',
  lines: circle(50, 50, 23),
  solid: spark(50, 50, 21),
};

const ghola: Emblem = {
  body: 'M28 20Q50 0 72 20V80H28ZM22 80H78V92H22Z',
  lines: 'M28 22H72M28 44H17V80M72 44H83V80',
  solid: `${circle(50, 35, 7)}M39 48Q50 41 61 48L54 76H46Z${circle(35, 66, 2)}${circle(65, 36, 2)}${circle(65, 62, 1.5)}`,
};

const BY_KIND: Record<string, Emblem> = {
  ...EXPANSION_EMBLEMS,
  crysknife: {
    tilt: 38,
    body: 'M44 68H56L57 96Q50 104 43 96Z',
    lines: 'M44 76 56 79M44 85 56 88M36 66H64',
    solid: 'M41 63C35 36 42 12 61-6C56 18 62 40 59 63Z',
  },
  'maula-pistol': {
    tilt: -14,
    body: 'M14 34H66V50H38L32 80H13L20 50Q10 46 14 34ZM66 38H82V46H66Z',
    lines: 'M38 62Q52 64 52 50M26 46l4-8 4 8 4-8 4 8 4-8 4 8 4-8M20 34 16 27M61 34V29',
    solid: 'M87 37 101 42 87 47 90 42Z',
  },
  'slip-tip': {
    tilt: -40,
    body: `M45 64H55V90H45Z${circle(50, 96, 6)}`,
    lines: 'M30 52Q32 63 50 63T70 52M55 90Q76 82 66 60',
    solid: 'M50-8 56 20 53 26 55 60H45L47 26 44 20Z',
  },
  stunner: {
    body: 'M10 36H44L62 26V64L44 54H34L31 78H15L18 54H10Z',
    lines: 'M44 36V54M71 32Q79 45 71 58M80 24Q93 45 80 66',
    solid: 'M30 38 19 47H27L25 53 37 43H29Z',
  },
  chaumas: {
    body: 'M18 72Q18 42 50 42T82 72ZM8 72H92L84 82H16Z',
    lines: 'M30 32Q23 25 30 18T30 6M70 32Q63 25 70 18T70 6',
    solid: `${circle(50, 37, 5)}${drop(50, 61, 6)}`,
  },
  chaumurky: {
    body: 'M26 32H74Q74 62 54 67V82L68 91H32L46 82V67Q26 62 26 32Z',
    solid: `M32 43Q41 38 50 43T68 43Q64 61 50 61T32 43Z${drop(50, 18, 7)}`,
  },
  'ellaca-drug': {
    body: 'M42 20H58V40A26 26 0 1 1 42 40Z',
    lines: 'M37 20H63',
    solid: `M43 7H57L55 17H45ZM30 64Q40 58 50 64T70 64A20 20 0 0 1 30 64Z${circle(54, 52, 3)}${circle(48, 43, 2)}`,
  },
  'gom-jabbar': {
    body: 'M10 34 29 14 50 38Q56 48 50 54T34 54Z',
    lines: 'M17 41 36 22M24 47 42 29',
    solid: `M47 56 53 50 84 80Z${drop(85, 92, 4)}${spark(76, 44, 9)}`,
  },
  lasgun: {
    tilt: -32,
    body: 'M0 46 22 42H58V56H40L36 70H27L28 56L2 62ZM58 45H72V53H58ZM30 32H48V38H30Z',
    lines: 'M62 40V58M68 40V58M72 49H96M39 38V42M30 49H50',
    solid: spark(92, 49, 17),
  },
  shield: {
    body: 'M50 5 88 27V73L50 95 12 73V27Z',
    lines: 'M50 16 78 33V67L50 84 22 67V33Z',
    solid: `${circle(50, 34, 7)}M37 47Q50 39 63 47L55 73H45Z`,
  },
  snooper: {
    body: `M24 44Q26 18 50 18T76 44ZM28 80H72Q68 93 50 93T28 80Z`,
    lines: 'M50 18V5M24 44 12 56 16 68M76 44 88 56 84 68M41 54Q50 61 59 54M34 63Q50 75 66 63',
    solid: circle(50, 33, 6),
  },
  'cheap-hero': hero,
  'cheap-heroine': {
    body: 'M20 90Q22 70 42 66L50 76 58 66Q78 70 80 90ZM35 38Q35 20 50 20T65 38Q65 56 50 63Q35 56 35 38Z',
    lines: 'M50 76V90M35 46Q24 56 28 68M65 46Q76 56 72 68',
    solid: 'M38 38 50 42 62 38 60 46 50 47 40 46ZM34 36Q14 30 16 8Q24 22 37 26ZM66 36Q86 30 84 8Q76 22 63 26Z',
  },
  baliset: {
    tilt: 35,
    body: 'M45 12H55V44Q76 58 74 78Q70 98 50 98T26 78Q24 58 45 44ZM42-2H58L56 12H44Z',
    lines: 'M50 12V84M40 85H60M36 2H42M58 2H64M37 9H43M57 9H63',
    solid: circle(50, 66, 8),
  },
  'jubba-cloak': {
    body: 'M50 6Q68 14 66 36Q80 56 86 88Q68 82 60 92Q46 84 36 92Q26 84 14 88Q20 56 34 36Q32 14 50 6Z',
    lines: 'M50 18Q62 28 50 40Q38 28 50 18M46 52 36 92M54 52 60 92',
    solid: circle(50, 46, 4),
  },
  kulon: {
    body: 'M22 46H58L66 30 63 10 73 25 78 11 80 29 94 45 88 52 77 47 70 64V90H63L59 70H36L28 90H21L21 68Q14 54 22 46Z',
    lines: 'M20 49Q8 54 9 70',
    solid: `M31 36Q42 30 53 36V60H31Z${circle(78, 37, 2)}`,
  },
  'la-la-la': {
    body: 'M38 22 78 12V24L38 34Z',
    lines: 'M38 30V76M78 20V66M14 30Q9 38 14 46M90 36Q95 44 90 52',
    solid: `${circle(28, 76, 11)}${circle(68, 66, 11)}`,
  },
  'trip-to-gamont': {
    body: circle(46, 54, 26),
    lines: 'M21 55C-12 80 40 84 76 58C98 42 90 34 68 39M31 46Q35 37 45 36',
    solid: `${spark(80, 16, 11)}${spark(16, 22, 6)}${spark(80, 82, 6)}`,
  },
  'family-atomics': {
    body: 'M42 44H58Q56 74 70 86H30Q44 74 42 44ZM24 46C6 44 10 22 26 24C30 4 70 4 74 24C90 22 94 44 76 46Z',
    lines: 'M10 87H90M36 57C10 66 90 66 64 57M20 76 12 70M80 76 88 70',
    solid: spark(50, 29, 13),
  },
  hajr: {
    body: 'M6 88Q26 66 46 78T94 74V88Z',
    lines: 'M12 66Q22 28 44 58Q56 14 80 38',
    solid: `M91 50 70 44 85 29Z${circle(12, 66, 4)}${circle(44, 58, 4)}${spark(26, 20, 8)}`,
  },
  karama,
  'tleilaxu-ghola': ghola,
  truthtrance: {
    body: 'M8 52Q50 12 92 52Q50 92 8 52Z',
    lines: `${circle(50, 52, 15)}M50 22V8M28 27 21 16M72 27 79 16M50 82V94M28 77 22 86M72 77 78 86`,
    solid: circle(50, 52, 8),
  },
  'hunter-seeker': {
    tilt: -24,
    body: 'M22 50Q34 37 62 42L70 50 62 58Q34 63 22 50ZM34 42 24 24 48 40ZM34 58 24 76 48 60Z',
    lines: 'M14 50H2M12 39H5M12 61H5M42 42V58',
    solid: `M71 46 104 50 71 54Z${circle(55, 50, 4)}`,
  },
  'basilia-weapon': {
    body: 'M50 46C26 44 24 22 30 12Q40 16 43 26Q44 12 50 4Q56 12 57 26Q60 16 70 12C76 22 74 44 50 46ZM50 80Q26 82 18 60Q42 58 50 80Z',
    lines: 'M50 46V94M50 60 60 54M50 72 60 66',
    solid: `${drop(77, 54, 6)}${drop(77, 78, 4)}`,
  },
  'poison-blade': {
    tilt: 40,
    body: 'M45 70H55V96H45ZM50-6Q64 10 57 22Q66 32 58 42Q66 52 59 66H41Q47 52 41 42Q48 32 42 22Q50 10 50-6Z',
    lines: 'M33 68H67M51 22V60',
    solid: `${drop(76, 22, 6)}${drop(82, 42, 4)}`,
  },
  'weirding-way': {
    body: 'M36 32 52 30 56 52 90 38 94 46 54 66 50 92H40L40 62Z',
    lines: 'M37 36 20 44 14 32M52 34 66 24M66 10Q84 12 92 26M8 60Q12 78 26 86',
    solid: circle(40, 19, 9),
  },
  'poison-tooth': {
    body: 'M50 24Q72 8 78 32Q78 48 70 58L64 90Q56 90 55 68Q50 60 45 68Q44 90 36 90L30 58Q22 48 22 32Q28 8 50 24Z',
    lines: 'M86 44Q96 36 89 26T92 10M14 44Q4 36 11 26T8 10',
    solid: drop(50, 46, 7),
  },
  'artillery-strike': {
    body: `M16 62 62 28 72 42 28 78Z${circle(34, 76, 15)}`,
    lines: 'M58 24 75 47M46 84 70 92M34 61V91M19 76H49',
    solid: spark(82, 22, 16),
  },
  'shield-snooper': {
    body: 'M50 5 88 27V73L50 95 12 73V27Z',
    lines: 'M30 48Q32 28 50 28T70 48ZM50 28V18M42 58Q50 64 58 58M35 68Q50 79 65 68',
    solid: circle(50, 39, 5),
  },
  chemistry: {
    body: 'M41 12H59V38L82 80Q85 90 74 90H26Q15 90 18 80L41 38Z',
    lines: 'M36 12H64M51 24H59M51 33H59',
    solid: `M35 62H65L76 84H24Z${circle(47, 53, 3)}${circle(54, 45, 2)}${spark(80, 28, 8)}`,
  },
  'kull-wahad': {
    body: 'M24 14H76Q90 14 90 28V58Q90 72 76 72H46L26 90 30 72H24Q10 72 10 58V28Q10 14 24 14Z',
    solid: `M44 24H56L53 50H47Z${circle(50, 59, 5)}`,
  },
  harvester: {
    body: 'M14 44H40V32H62L70 44H80L94 70H14ZM20 72H72A8 8 0 0 1 72 88H20A8 8 0 0 1 20 72Z',
    lines: 'M24 44V28M24 20Q14 18 16 8M26 56H60M78 54 86 70',
    solid: `M46 37H59L63 44H46Z${circle(22, 80, 3)}${circle(38, 80, 3)}${circle(54, 80, 3)}${circle(70, 80, 3)}`,
  },
  thumper: {
    body: 'M38 18H62V44H38ZM46 44H54V72L50 88 46 72Z',
    lines: 'M38 31H62M36 68C20 80 80 80 64 68M24 62C-12 98 112 98 76 62M28 22Q23 31 28 40M72 22Q77 31 72 40',
    solid: 'M42 5H58V13H42Z',
  },
  amal: {
    body: 'M50 10A40 40 0 0 0 50 90Z',
    lines: 'M50 2V98M61 12 70 16M79 23 85 32M89 44V56M85 68 79 77M70 84 61 88',
    solid: `M17 62Q28 56 34 40Q38 52 46 58V64Z${circle(64, 42, 3)}${circle(72, 54, 2.5)}${circle(62, 64, 2)}`,
  },
  'weather-control': {
    body: 'M40 18H60V32H40ZM10 15H33V35H10ZM67 15H90V35H67Z',
    lines:
      'M33 25H40M60 25H67M21 15V35M79 15V35M50 18V9M20 54Q50 64 80 54M28 66Q52 75 72 66M38 78Q52 84 64 78M48 90H57',
    solid: 'M41 44Q50 28 59 44Z',
  },
};

const BY_TYPE: Record<CardType, Emblem> = {
  weapon: { tilt: 45, body: 'M50-2 59 14V66H41V14Z', lines: 'M32 67H68M50 20V92', solid: circle(50, 95, 6) },
  defense: { body: 'M50 8 84 20Q86 72 50 93Q14 72 16 20Z', solid: 'M50 20 74 28Q73 64 50 81Z' },
  worthless: { body: 'M36 14H64L59 28Q92 56 64 88H36Q8 56 41 28Z', lines: 'M56 34 47 50 57 58 48 74' },
  special: { body: 'M50 6 90 50 50 94 10 50Z', solid: spark(50, 50, 24) },
  leader: hero,
};

export function emblemFor(kind: string, type: CardType): Emblem {
  return (Object.hasOwn(BY_KIND, kind) && BY_KIND[kind]) || BY_TYPE[type];
}
