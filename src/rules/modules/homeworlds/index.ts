import type { Plugin } from '../../table/hooks';

export const homeworlds: Plugin[] = [];
