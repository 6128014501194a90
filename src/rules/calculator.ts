import { legalDials, wholeArmy } from './battle/dial';
import { canBetray, dialedSets, planCards, resolveBattle } from './battle/resolve';
import { fitsSlot, otherSlot } from './battle/slots';
import { afterWithdrawal, REINFORCEMENTS_COST, reinforces, withdraws } from './battle/tactics';
import { type Combatant, type Losses, opposite, type Outcome, type Plan, type Role, ROLES } from './battle/types';
import { mirrored, weaponPlayed } from './battle/weapons';
import { POLAR_SINK, TERRITORIES } from './board/board';
import type { AreaId } from './board/location';
import { type CardId, CARDS, isCard } from './cards/catalog';
import { copiesOf } from './decks';
import { ESCORT } from './factions/atreides/kwisatz-haderach';
import { captives } from './factions/harkonnen';
import { MOBILE_STRONGHOLD } from './factions/ixians/stronghold';
import { gholas } from './factions/tleilaxu/gholas';
import { FACTION_NAMES, type FactionId, type LeaderId } from './ids';
import { leader } from './leaders';
import { MODULE_IDS } from './modules/catalog';
import { newState } from './new-state';
import { Referee } from './referee';
import { type Setup, usualCircles } from './setup';
import { troopsOf } from './table/armies';
import { elitesOf } from './table/faction';
import { FORCES_PER_FACTION, size } from './table/forces';
import { countOf } from './table/lists';
import type { Forces } from './table/state';
import type { Table } from './table/table';

export interface DescribedSide {
  faction: FactionId;
  forces: Forces;
  /** A leader, a Cheap Hero's card, or null. */
  leader: LeaderId | null;
  dial: number;
  spice: number;
  weapon: CardId | null;
  defense: CardId | null;
  kwisatzHaderach: boolean;
  callsTraitor: boolean;
  /** These two also speak for a Mirror Weapon that copies the card. */
  usesPoisonTooth: boolean;
  stoneBurnerKills: boolean;
  reserves: number;
  /** How many forces the dial stands for. */
  dialedForces?: number | undefined;
}

/** A battle outside any game. */
export interface DescribedBattle extends Record<Role, DescribedSide> {
  rules: Setup['rules'];
  territory: AreaId;
}

/** A described battle that no game could bring about. */
export class IllegalBattle extends Error {
  constructor(
    readonly path: readonly string[],
    message: string,
  ) {
    super(message);
  }
}

const tables = new Map<string, Table>();

/** An empty table of the two factions, which answers for their powers. It is only read, so it can be shared. */
function tableFor(battle: DescribedBattle): Table {
  const key = `${battle.rules} ${battle.aggressor.faction} ${battle.defender.faction}`;
  const known = tables.get(key);
  if (known) return known;
  const seats = usualCircles(ROLES.length).map((circle, at) => ({
    circle,
    faction: battle[ROLES[at] as Role].faction,
  }));
  const { table } = new Referee(
    newState({ rules: battle.rules, seats, options: {}, windows: 'quick' }, ''),
    () => undefined,
  );
  tables.set(key, table);
  return table;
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
    ...(side.dialedForces !== undefined && { pieces: side.dialedForces }),
  };
}

/** A side's plan, with the choices that follow the reveal. */
export function describedPlan(battle: DescribedBattle, role: Role): Plan {
  const side = battle[role];
  const plan = mirrored(sealedPlan(side), sealedPlan(battle[opposite(role)]));
  const weapon = weaponPlayed(plan);
  if (!weapon || !CARDS[weapon].optional) return plan;
  return { ...plan, usesWeapon: CARDS[weapon].countsUndialed ? side.stoneBurnerKills : side.usesPoisonTooth };
}

function combatant(t: Table, battle: DescribedBattle, role: Role): Combatant {
  const [side, other] = [battle[role], battle[opposite(role)]];
  const name = FACTION_NAMES[side.faction];
  const plan = describedPlan(battle, role);
  const demand = (holds: boolean, field: keyof DescribedSide, fault: string): void => {
    if (!holds) throw new IllegalBattle([role, field], fault);
  };
  const has = (advantage: string): boolean => t.advantages.get(advantage)?.owner === side.faction;

  const { elites } = t.sheet(side.faction);
  const mostNormal = FORCES_PER_FACTION - (elitesOf(t.sheet(side.faction), t.advanced) || side.forces.elite);
  demand(size(side.forces) > 0, 'forces', 'A side needs at least one force.');
  demand(side.forces.elite <= elites, 'forces', `There are ${elites} elite forces of ${name}.`);
  demand(side.forces.normal <= mostNormal, 'forces', `There are only ${mostNormal} ordinary forces of ${name}.`);
  if (plan.leader) {
    const { faction, name: leaderName } = leader(plan.leader);
    demand(
      faction === side.faction || has(captives.id) || has(gholas.id),
      'leader',
      `${leaderName} is not a leader of ${name}.`,
    );
    demand(plan.leader !== other.leader, 'leader', `${leaderName} cannot lead both sides.`);
  }
  for (const slot of ['weapon', 'defense'] as const) {
    const card = side[slot];
    if (!card) continue;
    const played = ROLES.flatMap((each) => planCards(sealedPlan(battle[each])));
    const unless = CARDS[card].changesSlot ? ` unless the plan has another ${CARDS[card].type}` : '';
    demand(
      fitsSlot(card, slot, side[otherSlot(slot)]),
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
  demand(
    !side.callsTraitor || canBetray(sealedPlan(other)),
    'callsTraitor',
    'The opposing plan has no leader who can turn traitor.',
  );

  const { troops } = troopsOf(t, side.faction, side.forces, [other.faction]);
  const dials = legalDials(troops, Infinity);
  const support = dials.find((each) => each.dial === side.dial)?.spice ?? [];
  const army = size(wholeArmy(troops));
  demand(
    support.length > 0,
    'dial',
    `No set of these ${army} forces gives a dial of ${side.dial}. The highest is ${dials.at(-1)?.dial}.`,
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
  return { troops, plan, callsTraitor: side.callsTraitor };
}

/** Where a battle can be described. */
export const BATTLEFIELDS: readonly AreaId[] = [...TERRITORIES.map((each) => each.id), MOBILE_STRONGHOLD];

/** An outcome, with what a side's cards did to its forces before it. */
export type Calculation = Outcome & Record<Role, { withdrawn: Losses; reservesLost: number }>;

/** Resolves a battle as a game with every module would, or throws an `IllegalBattle`. */
export function calculateBattle(battle: DescribedBattle): Calculation {
  if (battle.territory === POLAR_SINK)
    throw new IllegalBattle(['territory'], 'There are no battles in the Polar Sink.');
  if (battle.aggressor.faction === battle.defender.faction)
    throw new IllegalBattle(['defender', 'faction'], 'A faction cannot battle itself.');
  const t = tableFor(battle);
  const sides = { aggressor: combatant(t, battle, 'aggressor'), defender: combatant(t, battle, 'defender') };
  const staying = (role: Role): Combatant =>
    withdraws(sides[role], sides[opposite(role)]) ? afterWithdrawal(sides[role]) : sides[role];
  const outcome = resolveBattle(staying('aggressor'), staying('defender'));
  const result = (role: Role): Calculation[Role] => {
    const [before, after] = [wholeArmy(sides[role].troops), wholeArmy(staying(role).troops)];
    return {
      ...outcome[role],
      withdrawn: { normal: before.normal - after.normal, elite: before.elite - after.elite },
      reservesLost: reinforces(sides[role].plan) ? REINFORCEMENTS_COST : 0,
    };
  };
  return { ...outcome, aggressor: result('aggressor'), defender: result('defender') };
}
