import type { Plugin } from '../../table/hooks';
import { piles } from './piles';

export const nexusCards: Plugin[] = [piles];
