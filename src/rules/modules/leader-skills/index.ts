import type { Plugin } from '../../table/hooks';

export const leaderSkills: Plugin[] = [];
