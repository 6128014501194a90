import type { Plugin } from '../table/hooks';
import type { ModuleId } from './catalog';

/** What each module adds to the rules. What it adds to the decks is in `decks.ts`. */
export const MODULE_PLUGINS: Record<ModuleId, Plugin[]> = {
  'ix-cards': [],
  sandtrout: [],
  'cheap-hero-traitor': [],
  'tech-tokens': [],
};
