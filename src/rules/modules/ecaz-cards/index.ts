import type { Plugin } from '../../table/hooks';

export const ecazCards: Plugin[] = [];
