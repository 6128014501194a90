import type { Repertoire } from './repertoire';

export const nexusCards: Repertoire = {};
