// What Leader Skills, Stronghold Cards and homeworlds add to a described side.
import { noEffects, withEffects } from '../battle/effects';
import { type Effects, opposite, type Role } from '../battle/types';
import { PLACE_IDS } from '../board/board';
import { areaName, areaOf, isStronghold, JACURUTU_SIETCH } from '../board/location';
import { MOBILE_STRONGHOLD } from '../factions/ixians/stronghold';
import { isLeader } from '../leaders';
import { homeBonus } from '../modules/homeworlds/catalog';
import { SKILLS } from '../modules/leader-skills/catalog';
import { MOST_STAKE, skillEffects } from '../modules/leader-skills/effects';
import {
  STRONGHOLD_CARD_IDS,
  STRONGHOLD_CARDS,
  type StrongholdCardId,
  strongholdEffects,
} from '../modules/stronghold-cards/catalog';
import { demandsOn, type DescribedBattle } from './described';
import { describedPlan } from './plans';
import { nativeBonus } from './worlds';

const STRONGHOLDS = [...PLACE_IDS.filter((id) => isStronghold(areaOf(id))), MOBILE_STRONGHOLD, JACURUTU_SIETCH];
export const MOST_STRONGHOLDS = STRONGHOLDS.length;

/** Stands for whichever skilled leader lies face up. */
const BYSTANDER = 'bystander';

/** The cards whose benefit a side can have there. The mobile stronghold's lends that of another (HOLD-19). */
export function strongholdCardsAt({ territory }: DescribedBattle): StrongholdCardId[] {
  return STRONGHOLD_CARD_IDS.filter(
    (id) => (STRONGHOLD_CARDS[id].area === territory) !== (territory === MOBILE_STRONGHOLD),
  );
}

/** Unless the side says, it occupies only where it fights. */
export function strongholdsOf(battle: DescribedBattle, role: Role): number {
  return battle[role].strongholds ?? Number(isStronghold(battle.territory));
}

export function checkPowers(battle: DescribedBattle, role: Role): void {
  const [side, other, demand] = [battle[role], battle[opposite(role)], demandsOn(role)];
  const { skill, skilledLeaderFights, stake, strongholdCard } = side;
  if (skill) {
    demand(skill !== other.skill, 'skill', `There is only one ${SKILLS[skill].name} card.`);
    demand(!skilledLeaderFights || isLeader(side.leader ?? ''), 'skill', 'Only a leader with a disc can have a skill.');
  }
  const banks = skill === 'spice-banker' && skilledLeaderFights;
  demand(stake === 0 || banks, 'stake', 'Only a Spice Banker who fights can buy strength.');
  demand(stake <= MOST_STAKE, 'stake', `A Spice Banker can stake at most ${MOST_STAKE} spice.`);
  demand(
    strongholdsOf(battle, role) <= MOST_STRONGHOLDS,
    'strongholds',
    `There are only ${MOST_STRONGHOLDS} strongholds.`,
  );
  if (!strongholdCard) return;
  demand(
    strongholdCardsAt(battle).includes(strongholdCard),
    'strongholdCard',
    battle.territory === MOBILE_STRONGHOLD
      ? 'Name the other card whose benefit the Hidden Mobile Stronghold card lends.'
      : `The ${STRONGHOLD_CARDS[strongholdCard].name} card does nothing in ${areaName(battle.territory)}.`,
  );
  demand(!other.strongholdCard, 'strongholdCard', "Only one side can hold the stronghold's card.");
}

export function describedEffects(battle: DescribedBattle, role: Role): Effects {
  const { faction, skill, skilledLeaderFights, strongholdCard } = battle[role];
  const opponent = battle[opposite(role)].faction;
  const [plan, opposing] = [describedPlan(battle, role), describedPlan(battle, opposite(role))];
  let effects = noEffects();
  if (skill) {
    const leader = (skilledLeaderFights && plan.leader) || BYSTANDER;
    const card = { id: skill, leader, owner: faction, holder: faction, concealed: skilledLeaderFights, spent: false };
    const held = STRONGHOLDS.slice(0, strongholdsOf(battle, opposite(role)));
    const stacks = held.map((place) => ({ faction: opponent, place, normal: 1, elite: 0, advisors: false }));
    effects = withEffects(effects, skillEffects([card], stacks, { faction, opponent, plan, opposing }));
  }
  if (strongholdCard) effects = withEffects(effects, strongholdEffects(strongholdCard, plan, opposing));
  const bonus = nativeBonus(battle, role);
  return bonus === undefined ? effects : withEffects(effects, { bonuses: [homeBonus(bonus)] });
}
