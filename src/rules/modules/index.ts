import type { Plugin } from '../table/hooks';
import type { OwnedAdvantage } from '../table/table';
import { MODULE_IDS, type ModuleId, MODULES } from './catalog';
import { discoveries } from './discoveries';
import { ecazCards } from './ecaz-cards';
import { homeworlds } from './homeworlds';
import { amal } from './ix-cards/amal';
import { blowCards } from './ix-cards/blow-cards';
import { leaderSkills } from './leader-skills';
import { cunnings, nexusCards } from './nexus-cards';
import { sandtrout } from './sandtrout';
import { strongholdCards } from './stronghold-cards';
import { techTokens } from './tech-tokens';

/** What a module gives a faction that a Karama can cancel. */
export const MODULE_ADVANTAGES: Partial<Record<ModuleId, OwnedAdvantage[]>> = { 'nexus-cards': cunnings };

const PLUGINS: Record<ModuleId, Plugin[]> = {
  'ix-cards': [amal, blowCards],
  sandtrout: [sandtrout],
  'cheap-hero-traitor': [],
  'tech-tokens': [techTokens],
  'choam-cards': [],
  'leader-skills': leaderSkills,
  'stronghold-cards': strongholdCards,
  homeworlds,
  discoveries,
  'nexus-cards': nexusCards,
  'ecaz-cards': ecazCards,
};

/** What each module adds to the rules. What it adds to the decks is in `decks.ts`. */
export const MODULE_PLUGINS = Object.fromEntries(
  MODULE_IDS.map((id) => [id, PLUGINS[id].map((plugin): Plugin => ({ source: MODULES[id], ...plugin }))]),
) as Record<ModuleId, Plugin[]>;
