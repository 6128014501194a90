import type { Repertoire } from './repertoire';

export const moritani: Repertoire = {};
