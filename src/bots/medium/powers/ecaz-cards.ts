import type { Repertoire } from './repertoire';

export const ecazCards: Repertoire = {};
