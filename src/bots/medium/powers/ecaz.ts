import type { Repertoire } from './repertoire';

export const ecaz: Repertoire = {};
