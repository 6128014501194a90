import type { Repertoire } from './repertoire';

export const strongholdCards: Repertoire = {};
