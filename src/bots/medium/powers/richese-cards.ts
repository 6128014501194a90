import type { Repertoire } from './repertoire';

export const richeseCards: Repertoire = {};
