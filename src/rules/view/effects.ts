// What a view shows that powers would add to a plan, so that the preview and the bots use the game's own resolver.
import { noEffects, withEffects } from '../battle/effects';
import { resolveBattle } from '../battle/resolve';
import { type Combatant, type Effects, opposite, type Outcome, type Plan, type Role } from '../battle/types';
import { homeBonus } from '../modules/homeworlds/catalog';
import { skillEffects } from '../modules/leader-skills/effects';
import { strongholdEffects } from '../modules/stronghold-cards/catalog';
import type { View } from './types';

type Seen = Pick<View, 'battle' | 'pieces' | 'stacks'>;

export function effectsInView({ battle, pieces, stacks }: Seen, role: Role, plan: Plan, opposing: Plan): Effects {
  let effects = noEffects();
  if (!battle) return effects;
  const [faction, opponent] = [battle[role].faction, battle[opposite(role)].faction];
  const edge = pieces.strongholdCards?.edge;
  if (pieces.skills)
    effects = withEffects(effects, skillEffects(pieces.skills, stacks, { faction, opponent, plan, opposing }));
  if (edge?.faction === faction) effects = withEffects(effects, strongholdEffects(edge.card, plan, opposing));
  const home = pieces.homeworlds?.find(({ place, native }) => place === battle.area && native === faction);
  return home ? withEffects(effects, { bonuses: [homeBonus(home.bonus)] }) : effects;
}

function affected(view: Seen, role: Role, { troops, plan, callsTraitor }: Combatant, opposing: Plan): Combatant {
  return { troops, plan, callsTraitor, effects: effectsInView(view, role, plan, opposing) };
}

/** How the present battle would come out between `own`, fighting in `role`, and `enemy`. */
export function forecastInView(view: Seen, role: Role, own: Combatant, enemy: Combatant): Outcome {
  const ours = affected(view, role, own, enemy.plan);
  const theirs = affected(view, opposite(role), enemy, own.plan);
  return role === 'aggressor' ? resolveBattle(ours, theirs) : resolveBattle(theirs, ours);
}
