import { CARDS, hasHarm, type StrongholdCardId, wholeArmy } from '../../../rules/reference';
import { offered, type Policy } from '../answering';
import { fightOf } from '../fight';
import { bestOf, sumOf } from '../mind';
import type { Repertoire } from './repertoire';

/** Picks the card that is worth most spice with this hand, against this army. */
const declareStronghold: Policy = (mind, prompt) => {
  const fight = fightOf(mind);
  if (!fight) return undefined;
  const { hand } = mind;
  const shielded = hand.some((card) => CARDS[card].type === 'defense' && hasHarm(card, 'projectile'));
  const supportable = fight.own.troops.filter((troop) => troop.needsSupport);
  const worth: Record<StrongholdCardId, number> = {
    arrakeen: Math.min(2, wholeArmy(supportable).normal + wholeArmy(supportable).elite) * (mind.spice < 3 ? 1.5 : 1),
    carthag: shielded && !hand.includes('shield-snooper') ? 3.5 : 0,
    'habbanya-sietch': fight.role === 'defender' ? 1.5 : 0,
    'sietch-tabr': 0.3 * sumOf(fight.enemy.troops, (troop) => troop.count * troop.strength),
    'tueks-sietch': 1.5 * Math.min(2, hand.filter((card) => CARDS[card].type === 'worthless').length),
    'hidden-mobile-stronghold': 0,
  };
  const stronghold = bestOf(offered<StrongholdCardId>(prompt, 'stronghold'), (id) => worth[id]);
  return stronghold ? { stronghold } : undefined;
};

export const strongholdCards: Repertoire = { policies: { 'declare-stronghold': declareStronghold } };
