import type { Repertoire } from './repertoire';

export const choam: Repertoire = {};
