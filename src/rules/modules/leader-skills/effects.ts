// What skills add to a battle, from public facts alone, so that the game, the plan preview and the bots agree.
import type { Bonus, Effects, Plan } from '../../battle/types';
import { defenseUsed, hasHarm, mirrored, weaponUsed, worthlessCards } from '../../battle/weapons';
import { areaOf, isStronghold } from '../../board/location';
import { type CardId, CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { distinct } from '../../table/lists';
import type { Stack } from '../../table/state';
import { type SkillCard, type SkillId, SKILLS } from './catalog';

const FOR_OTHERS = 1;
const FOR_ITSELF = 3;
const MENTAT_BONUS = 2;
const PLANETOLOGIST_BONUS = 2;
export const MOST_STAKE = 3;

/** Whether a plan has a card that qualifies, in the role in which it is really played (SKILL-30, SKILL-31). */
const DISCIPLINES: Partial<Record<SkillId, (plan: Plan) => boolean>> = {
  'killer-medic': (plan) => hasHarm(defenseUsed(plan), 'poison'),
  'master-of-assassins': (plan) => hasHarm(weaponUsed(plan), 'poison'),
  'prana-bindu-adept': (plan) => hasHarm(defenseUsed(plan), 'projectile'),
  'swordmaster-of-ginaz': (plan) => hasHarm(weaponUsed(plan), 'projectile'),
  warmaster: (plan) => worthlessCards(plan).length > 0,
};

/** The card that the plan's defense acts as, if that is a real defense. */
function realDefense(plan: Plan): CardId | null {
  const card = defenseUsed(plan);
  return card && CARDS[card].harms ? card : null;
}

/** The opposing defense, if a Worthless card of this plan could copy it (SKILL-50, ECAZ-64). */
export function copiable(plan: Plan, opposing: Plan): CardId | null {
  return worthlessCards(plan).length > 0 && !realDefense(plan) && !plan.addsGap ? realDefense(opposing) : null;
}

/** Whether a card's upper band would work for this faction's plan (SKILL-10 to SKILL-12, SKILL-23). */
export function servesPlan(card: SkillCard, faction: FactionId, plan: Plan): boolean {
  return card.owner === faction && card.holder === faction && (!card.concealed || plan.leader === card.leader);
}

export interface Engagement {
  faction: FactionId;
  opponent: FactionId;
  plan: Plan;
  opposing: Plan;
}

function strongholdsOccupied(stacks: readonly Stack[], faction: FactionId): number {
  const fighters = stacks.filter((stack) => stack.faction === faction && !stack.advisors);
  return distinct(fighters.map((stack) => areaOf(stack.place))).filter(isStronghold).length;
}

function lowerBand(id: SkillId, { plan, opponent }: Engagement, stacks: readonly Stack[]): Omit<Bonus, 'name'> {
  switch (id) {
    case 'bureaucrat':
      return { rule: 'SKILL-42', amount: -strongholdsOccupied(stacks, opponent), forOpponent: true };
    case 'mentat':
      return { rule: 'SKILL-35', amount: MENTAT_BONUS };
    case 'planetologist':
      return { rule: 'SKILL-63', amount: plan.carriesWeapon ? PLANETOLOGIST_BONUS : 0 };
    case 'spice-banker':
      return { rule: 'SKILL-48', amount: plan.stake ?? 0 };
    default:
      return { rule: 'SKILL-29', amount: DISCIPLINES[id]?.(plan) ? FOR_ITSELF : 0 };
  }
}

export function skillEffects(
  cards: readonly SkillCard[],
  stacks: readonly Stack[],
  engagement: Engagement,
): Pick<Effects, 'bonuses' | 'spent'> {
  const plan = mirrored(engagement.plan, engagement.opposing);
  const bonuses = cards.flatMap((card): Bonus[] => {
    const helps = servesPlan(card, engagement.faction, plan) && DISCIPLINES[card.id]?.(plan);
    const bonus =
      card.leader === plan.leader
        ? lowerBand(card.id, { ...engagement, plan }, stacks)
        : { rule: 'SKILL-28', amount: helps ? FOR_OTHERS : 0 };
    return bonus.amount === 0 ? [] : [{ name: SKILLS[card.id].name, needsLeader: true, ...bonus }];
  });
  // SKILL-53 and SKILL-67.
  const spent = [plan.copiedWith, plan.carriesWeapon && plan.weapon].flatMap((card) => card || []);
  return { bonuses, spent };
}
