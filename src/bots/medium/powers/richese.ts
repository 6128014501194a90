import type { Repertoire } from './repertoire';

export const richese: Repertoire = {};
