import type { Plugin } from '../../table/hooks';

export const nexusCards: Plugin[] = [];
