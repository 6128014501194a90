import type { Plugin } from '../table/hooks';
import type { ModuleId } from './catalog';
import { amal } from './ix-cards/amal';
import { blowCards } from './ix-cards/blow-cards';
import { sandtrout } from './sandtrout';
import { techTokens } from './tech-tokens';

/** What each module adds to the rules. What it adds to the decks is in `decks.ts`. */
export const MODULE_PLUGINS: Record<ModuleId, Plugin[]> = {
  'ix-cards': [amal, blowCards],
  sandtrout: [sandtrout],
  'cheap-hero-traitor': [],
  'tech-tokens': [techTokens],
};
