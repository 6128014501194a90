import type { Plugin } from '../../table/hooks';

export const strongholdCards: Plugin[] = [];
