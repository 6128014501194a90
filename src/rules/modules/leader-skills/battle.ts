// Where skills meet the plan, the resolver and the steps after a battle.
import type { Flow } from '../../../engine';
import { withEffects } from '../../battle/effects';
import { ROLES } from '../../battle/types';
import { CARD_IDS, CARDS } from '../../cards/catalog';
import { currentBattle } from '../../table/armies';
import type { Plugin } from '../../table/hooks';
import { alone, spend } from '../../table/spice';
import type { BattleReport } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { skillName } from './catalog';
import { retreat } from './diplomat';
import { MOST_STAKE, skillEffects } from './effects';
import { cardOn, cardsInPlay } from './holdings';
import { decipher } from './rihani';
import { enrich } from './sandmaster';
import { plunder } from './smuggler';
import { rescue } from './suk';

/** SKILL-64. */
const GREEN_CARDS = CARD_IDS.filter((id) => CARDS[id].type === 'special');

/** SKILL-49. */
function* payStakes(t: Table, report: BattleReport): Flow {
  const { winner, decidedBy } = report.outcome;
  for (const role of ROLES) {
    const { faction, plan } = report[role];
    if (!plan.stake || (winner === role && decidedBy === 'traitor')) continue;
    t.log(`${say.faction(faction)} paid ${say.spice(plan.stake)} for the ${skillName('spice-banker')}.`, {
      rule: 'SKILL-49',
    });
    yield* spend(t, faction, alone(plan.stake), 'fee');
  }
}

export const inBattle: Plugin = {
  // In the order of SKILL-89.
  on: {
    *battleDecided(t, report) {
      const { winner } = report.outcome;
      yield* payStakes(t, report);
      yield* plunder(t, currentBattle(t));
      if (winner) enrich(t, report[winner].faction, report.area);
      yield* retreat(t, report);
    },
    *savingLosses(t, losses) {
      yield* rescue(t, losses);
      yield* decipher(t, losses.faction);
    },
  },
  modify: {
    battleEffects: (t, engagement, effects) =>
      withEffects(effects, skillEffects(cardsInPlay(t), t.state.stacks, engagement)),
    liberties(t, { leader }, liberties) {
      const skill = cardOn(t, leader)?.id;
      if (skill === 'planetologist') return { ...liberties, carries: GREEN_CARDS };
      return skill === 'spice-banker' ? { ...liberties, mostStake: MOST_STAKE } : liberties;
    },
  },
};
