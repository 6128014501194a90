import type { Repertoire } from './repertoire';

export const leaderSkills: Repertoire = {};
