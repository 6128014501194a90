import type { Repertoire } from './repertoire';

export const homeworlds: Repertoire = {};
