import type { Repertoire } from './repertoire';

export const discoveries: Repertoire = {};
