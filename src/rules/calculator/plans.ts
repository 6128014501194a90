// A described side's plan, and whether a game would let it be played.
import { legalDials, wholeArmy } from '../battle/dial';
import { canBetray, dialedSets, planCards } from '../battle/resolve';
import { fitsSlot, otherSlot } from '../battle/slots';
import { REINFORCEMENTS_COST, reinforces } from '../battle/tactics';
import { opposite, type Plan, type Role, ROLES, type Troop } from '../battle/types';
import { mirrored, weaponPlayed, worthlessCards } from '../battle/weapons';
import { type CardId, CARDS, isCard } from '../cards/catalog';
import { copiesOf } from '../decks';
import { ESCORT } from '../factions/atreides/kwisatz-haderach';
import { captives } from '../factions/harkonnen';
import { gholas } from '../factions/tleilaxu/gholas';
import { FACTION_NAMES } from '../ids';
import { leader, leadersOf, rosterOf } from '../leaders';
import { MODULE_IDS } from '../modules/catalog';
import { copiable } from '../modules/leader-skills/effects';
import { size } from '../table/forces';
import { countOf } from '../table/lists';
import type { Table } from '../table/table';
import { demandsOn, type DescribedBattle, type DescribedSide } from './described';

/** Whether the side's leader could carry this card for strength, where it is no weapon (SKILL-63). */
export function canCarry({ skill, skilledLeaderFights }: DescribedSide, card: CardId): boolean {
  return (
    skill === 'planetologist' && skilledLeaderFights && CARDS[card].type === 'special' && !fitsSlot(card, 'weapon')
  );
}

function carries(side: DescribedSide): boolean {
  return side.weapon !== null && canCarry(side, side.weapon);
}

function sealedPlan(side: DescribedSide): Plan {
  const { leader: lead, kwisatzHaderach, weapon, defense, dial, spice } = side;
  const hero = lead !== null && isCard(lead) ? lead : null;
  return {
    leader: hero ? null : lead,
    hero,
    escort: kwisatzHaderach ? ESCORT : null,
    weapon,
    defense,
    dial,
    spice,
    ...(side.stake > 0 && { stake: side.stake }),
    ...(carries(side) && { carriesWeapon: true }),
    ...(side.dialedForces !== undefined && { pieces: side.dialedForces }),
  };
}

/** A side's plan, with the choices that follow the reveal. */
export function describedPlan(battle: DescribedBattle, role: Role): Plan {
  const side = battle[role];
  const opposing = sealedPlan(battle[opposite(role)]);
  let plan = mirrored(sealedPlan(side), opposing);
  const copiedDefense = side.skill === 'diplomat' && side.copiesDefense && copiable(plan, opposing);
  if (copiedDefense) plan = { ...plan, copiedDefense, copiedWith: worthlessCards(plan).at(-1) };
  const weapon = weaponPlayed(plan);
  if (!weapon || !CARDS[weapon].optional) return plan;
  return { ...plan, usesWeapon: CARDS[weapon].countsUndialed ? side.stoneBurnerKills : side.usesPoisonTooth };
}

export function checkLeaderAndCards(t: Table, battle: DescribedBattle, role: Role): void {
  const [side, other] = [battle[role], battle[opposite(role)]];
  const name = FACTION_NAMES[side.faction];
  const demand = demandsOn(role);
  const has = (advantage: string): boolean => t.advantages.get(advantage)?.owner === side.faction;
  if (side.leader && !isCard(side.leader)) {
    const { faction, sharedBy, sixth, name: leaderName } = leader(side.leader);
    // A shared leader can come to any faction, by a loan or with an occupied world (ECAZ-18, HOME-84).
    const serves = sharedBy !== undefined || (!sixth && (has(captives.id) || has(gholas.id)));
    demand(faction === side.faction || serves, 'leader', `${leaderName} is not a leader of ${name}.`);
    demand(!sixth || t.advanced, 'leader', `${leaderName} is only in the Advanced game.`);
    demand(
      leadersOf(faction).includes(side.leader) || !side.skill || !side.skilledLeaderFights,
      'skill',
      `${leaderName} cannot have a skill.`,
    );
    demand(side.leader !== other.leader, 'leader', `${leaderName} cannot lead both sides.`);
  }
  for (const slot of ['weapon', 'defense'] as const) {
    const card = side[slot];
    if (!card) continue;
    const played = ROLES.flatMap((each) => planCards(sealedPlan(battle[each])));
    const unless = CARDS[card].changesSlot ? ` unless the plan has another ${CARDS[card].type}` : '';
    demand(
      fitsSlot(card, slot, side[otherSlot(slot)]) || (slot === 'weapon' && carries(side)),
      slot,
      `${CARDS[card].name} does not fit the ${slot} slot${unless}.`,
    );
    demand(side.leader !== null, slot, 'A plan with no leader or Cheap Hero holds no cards.');
    demand(
      countOf(played, card) <= copiesOf({ modules: MODULE_IDS, seats: [{ faction: 'richese' }] }, card),
      slot,
      `The deck has only one ${CARDS[card].name}.`,
    );
  }
  if (side.kwisatzHaderach) {
    demand(has(ESCORT.id), 'kwisatzHaderach', `Only Atreides have the ${ESCORT.name}, and only in the Advanced game.`);
    demand(side.leader !== null, 'kwisatzHaderach', `The ${ESCORT.name} never fights without a leader or Cheap Hero.`);
  }
  const opposing = sealedPlan(other);
  const hasCard = !opposing.leader || rosterOf(leader(opposing.leader).faction, 'advanced').includes(opposing.leader);
  demand(
    !side.callsTraitor || (canBetray(opposing) && hasCard),
    'callsTraitor',
    'The opposing plan has no leader who can turn traitor.',
  );
}

export function checkDial(battle: DescribedBattle, role: Role, troops: Troop[]): void {
  const [side, plan, demand] = [battle[role], describedPlan(battle, role), demandsOn(role)];
  const dials = legalDials(troops, Infinity);
  const lowest = dials[0]?.dial ? ` The lowest is ${dials[0].dial}.` : '';
  const support = dials.find((each) => each.dial === side.dial)?.spice ?? [];
  const army = size(wholeArmy(troops));
  demand(
    support.length > 0,
    'dial',
    `No set of these ${army} forces gives a dial of ${side.dial}.${lowest} The highest is ${dials.at(-1)?.dial}.`,
  );
  demand(
    support.includes(side.spice),
    'spice',
    `A dial of ${side.dial} takes ${support.join(' or ')} spice here, not ${side.spice}.`,
  );
  demand(
    dialedSets({ troops, plan }).length > 0,
    'dialedForces',
    `That dial and spice cannot stand for ${side.dialedForces} of these forces.`,
  );
  demand(
    !reinforces(plan) || side.reserves >= REINFORCEMENTS_COST,
    'reserves',
    `${CARDS.reinforcements.name} needs ${REINFORCEMENTS_COST} forces in reserves.`,
  );
}
