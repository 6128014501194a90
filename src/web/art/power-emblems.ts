import type { SkillId, StrongholdCardId } from '../../rules/reference';
import { circle, drop, type Emblem, spark } from './shapes';

const SHIELD = 'M50 8 84 20Q86 72 50 93Q14 72 16 20Z';

export const SKILL_EMBLEMS: Record<SkillId, Emblem> = {
  bureaucrat: {
    body: 'M20 8H58L74 24V88H20Z',
    lines: 'M30 28H50M30 41H62M30 54H48',
    solid: `${circle(68, 68, 15)}M59 78 55 98 68 91 81 98 77 78Z`,
  },
  diplomat: {
    body: 'M40 62Q14 62 12 36Q36 36 40 62ZM42 62Q62 50 76 72Q54 84 42 62ZM56 42Q34 36 38 12Q60 18 56 42Z',
    lines: 'M20 92Q40 56 66 32',
    solid: 'M62 36Q64 10 92 8Q90 36 62 36Z',
  },
  'killer-medic': { body: SHIELD, solid: 'M43 28H57V41H70V55H57V68H43V55H30V41H43Z' },
  'master-of-assassins': {
    body: 'M50 6Q82 24 82 62L92 90H8L18 62Q18 24 50 6Z',
    lines: 'M50 26Q70 40 68 60L50 78 32 60Q30 40 50 26Z',
    solid: drop(50, 56, 9),
  },
  mentat: {
    body: 'M30 92V72C6 52 18 8 52 8C74 8 82 24 80 38L90 56 80 59V72Q80 78 64 77V92Z',
    lines: 'M36 44 48 24 62 42Z',
    solid: `${circle(36, 44, 7)}${circle(48, 24, 7)}${circle(62, 42, 7)}`,
  },
  planetologist: {
    body: circle(50, 50, 40),
    lines: 'M12 62Q30 52 50 66T86 66',
    solid: 'M47 64V48Q28 50 26 30Q44 28 49 42Q52 20 74 22Q74 44 53 46V68Z',
  },
  'prana-bindu-adept': {
    body: 'M38 40H62L80 64 62 66Q92 72 88 86H12Q8 72 38 66L20 64Z',
    lines: 'M22 42Q14 14 36 6M78 42Q86 14 64 6',
    solid: `${circle(50, 24, 11)}${circle(50, 60, 6)}`,
  },
  'rihani-decipherer': {
    body: 'M16 14Q50 26 84 14Q92 74 50 94Q8 74 16 14Z',
    lines: 'M50 21V93M58 44Q66 36 75 44M58 70 66 67',
    solid: 'M24 44Q34 32 44 46Q32 54 24 44ZM32 66H46V76Q37 75 32 66Z',
  },
  sandmaster: {
    body: 'M4 84Q28 70 46 36Q64 66 96 84Z',
    lines: 'M46 36Q36 60 58 66T60 84M8 42Q20 44 26 34M6 28Q26 32 34 18',
    solid: circle(74, 26, 13),
  },
  smuggler: {
    body: 'M36 8H64L58 28C98 58 88 92 50 92S2 58 42 28Z',
    lines: 'M36 29H64L76 22',
    solid: `${circle(50, 57, 9)}M46 60H54L58 80H42Z`,
  },
  'spice-banker': {
    body: 'M12 76H58V90H12ZM16 62H62V76H16ZM10 48H56V62H10ZM14 34H60V48H14Z',
    solid: `${circle(72, 70, 21)}${spark(74, 24, 14)}`,
  },
  'suk-graduate': {
    body: 'M50 4 88 50 50 96 12 50Z',
    solid: 'M50 72C18 50 36 26 50 42C64 26 82 50 50 72Z',
  },
  'swordmaster-of-ginaz': {
    body: 'M92 8 88 24 34 74 26 66 76 12Z',
    lines: 'M18 60 40 82M29 71 12 88M82 60 60 82M71 71 88 88',
    solid: 'M6 6 25 11 75 66 66 75 11 25Z',
  },
  warmaster: {
    body: 'M26 14H88L74 36 88 58H26Z',
    lines: 'M24 6V94M12 94H36',
    solid: spark(50, 36, 17),
  },
};

export const STRONGHOLD_EMBLEMS: Record<StrongholdCardId, Emblem> = {
  arrakeen: {
    body: 'M8 88V50H18V34L24 24 30 34V54Q30 28 50 24Q70 28 70 54V34L76 24 82 34V50H92V88Z',
    lines: 'M50 24V8M30 56H70',
    solid: 'M41 88V74A9 9 0 0 1 59 74V88Z',
  },
  carthag: {
    body: 'M8 88V52L24 42V20H34V46H42V8H58V46H66V28H76V46L92 56V88Z',
    lines: 'M8 62H92',
    solid: 'M47 16H53V38H47ZM20 70H30V78H20ZM70 70H80V78H70ZM42 70H58V88H42Z',
  },
  'habbanya-sietch': {
    body: 'M4 88 20 38 32 52 50 10 68 52 80 38 96 88Z',
    lines: 'M50 10 45 36 54 46',
    solid: 'M38 88 50 58 62 88Z',
  },
  'sietch-tabr': {
    body: 'M6 88 16 44 30 38 36 18H66L72 42 86 48 94 88Z',
    lines: 'M30 88Q30 50 50 42Q70 50 70 88',
    solid: drop(50, 73, 9),
  },
  'tueks-sietch': {
    body: 'M6 88 14 56 34 46 46 28 62 48 84 54 94 88Z',
    lines: 'M22 88V70H42V88M22 70 42 88',
    solid: 'M54 88V74Q66 56 78 74V88ZM78 6A16 16 0 1 0 94 28A14 14 0 0 1 78 6Z',
  },
  'hidden-mobile-stronghold': {
    body: 'M8 54H92L76 74H24ZM26 54V36H38V22H62V36H74V54Z',
    lines: 'M50 22V8M32 82V88M50 82V94M68 82V88',
    solid: `M44 32H56V46H44Z${circle(34, 64, 3)}${circle(50, 64, 3)}${circle(66, 64, 3)}`,
  },
};
