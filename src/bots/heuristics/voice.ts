import type { Answer, Harm } from '../../rules/reference';
import { offered, type Policy } from './answering';
import { chanceHolds, isOfKind } from './beliefs';
import { fightOf } from './fight';
import { bestOf } from './mind';

/** Forbids the card that is most likely to decide whether a leader lives. */
export const voice: Policy = (mind, prompt): Answer | undefined => {
  const fight = fightOf(mind);
  if (!fight) return undefined;
  const ours = (type: 'weapon' | 'defense', harm: Harm): number =>
    chanceHolds(mind, fight.own.faction, isOfKind(type, harm));
  const theirs = (type: 'weapon' | 'defense', harm: Harm): number =>
    chanceHolds(mind, fight.enemy.faction, isOfKind(type, harm));

  const worth: Record<string, number> = { lasgun: theirs('weapon', 'lasgun') * (1 + ours('defense', 'projectile')) };
  // No kind of weapon covers it, and only a Shield stops it.
  worth['artillery-strike'] = chanceHolds(mind, fight.enemy.faction, (card) => card === 'artillery-strike');
  for (const [harm, other] of [
    ['projectile', 'poison'],
    ['poison', 'projectile'],
  ] as const) {
    worth[`${harm}-defense`] = ours('weapon', harm) * theirs('defense', harm) * 1.1;
    // With the other defense in hand, forbidding this weapon leaves no way through.
    worth[`${harm}-weapon`] = theirs('weapon', harm) * (1 - 0.7 * ours('defense', harm) + 0.3 * ours('defense', other));
  }
  const cards = bestOf(offered(prompt, 'cards', { action: 'forbid' }), (id) => worth[id] ?? -1);
  return cards ? { action: 'forbid', cards } : undefined;
};
