import type { Plugin } from '../../table/hooks';
import { inBattle } from './battle';
import { diplomat } from './diplomat';
import { mentat } from './mentat';
import { payments } from './payments';
import { planetologist } from './planetologist';
import { posture } from './posture';
import { sandmaster } from './sandmaster';
import { smuggler } from './smuggler';
import { training } from './training';

/** The Mentat asks before postures are chosen (SKILL-88). */
export const leaderSkills: Plugin[] = [
  training,
  mentat,
  posture,
  inBattle,
  diplomat,
  payments,
  planetologist,
  sandmaster,
  smuggler,
];
