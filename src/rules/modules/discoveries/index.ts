import type { Plugin } from '../../table/hooks';

export const discoveries: Plugin[] = [];
