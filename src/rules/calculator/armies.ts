// What a described side's forces are worth.
import { opposite, type Role, ROLES, type Troop } from '../battle/types';
import { ecazShare, jointArmy } from '../factions/ecaz/battle';
import { FACTION_NAMES } from '../ids';
import { worldAt, WORLDS } from '../modules/homeworlds/catalog';
import { newState } from '../new-state';
import { Referee } from '../referee';
import { usualCircles } from '../setup';
import { sharedTroop, troopsOf } from '../table/armies';
import { elitesOf } from '../table/faction';
import { FORCES_PER_FACTION, size } from '../table/forces';
import type { Table } from '../table/table';
import { demandsOn, type DescribedBattle, membersOf, ownersOf } from './described';
import { sideOfWorld } from './worlds';

const SALUSA = 'salusa-secundus';
/** A long file of joint armies could otherwise ask for thousands. */
const MOST_TABLES = 500;
const tables = new Map<string, Table>();

/** An empty table of the factions in the battle, which answers for their powers. It is only read, so it can be shared. */
export function tableFor(battle: DescribedBattle): Table {
  const factions = ROLES.flatMap((role) => ownersOf(battle[role]));
  const salusa =
    battle.salusa !== 'occupied' && worldAt(battle.territory) === SALUSA ? sideOfWorld(battle, SALUSA) : battle.salusa;
  const key = [battle.rules, salusa, ...factions].join();
  const known = tables.get(key);
  if (known) return known;
  const circles = usualCircles(factions.length);
  const seats = factions.map((faction, at) => ({ faction, circle: circles[at] as number }));
  const state = newState({ rules: battle.rules, seats, options: {}, modules: ['homeworlds'], windows: 'quick' }, '');
  // Who the occupier is makes no difference to a battle.
  const occupier = (salusa === 'occupied' && factions.find((each) => each !== WORLDS[SALUSA].native)) || null;
  state.memory.worldsInBattle = { [SALUSA]: { side: salusa === 'high' ? 'high' : 'low', occupier, qualified: [] } };
  const { table } = new Referee(state, () => undefined);
  if (tables.size >= MOST_TABLES) tables.clear();
  tables.set(key, table);
  return table;
}

/** Throws an `IllegalBattle` if the side could not have these forces. */
export function describedTroops(t: Table, battle: DescribedBattle, role: Role): Troop[] {
  const [side, demand] = [battle[role], demandsOn(role)];
  const members = membersOf(side);
  for (const { faction, forces } of members) {
    const [name, field] = [FACTION_NAMES[faction], faction === side.faction ? 'forces' : 'ally'] as const;
    const { elites } = t.sheet(faction);
    const mostNormal = FORCES_PER_FACTION - (elitesOf(t.sheet(faction), t.advanced) || forces.elite);
    demand(size(forces) > 0, field, `${side.ally ? 'Each member of a side' : 'A side'} needs at least one force.`);
    demand(forces.elite <= elites, field, `There are ${elites} elite forces of ${name}.`);
    demand(forces.normal <= mostNormal, field, `There are only ${mostNormal} ordinary forces of ${name}.`);
  }
  const fixed = side.ally && members.find(({ faction }) => faction === t.advantages.get(jointArmy.id)?.owner);
  demand(fixed !== undefined, 'ally', 'Only Ecaz and its ally fight as one army.');
  const opponents = ownersOf(battle[opposite(role)]);
  const dialed = members
    .filter((member) => member !== fixed)
    .flatMap(({ faction, forces }) => troopsOf(t, faction, forces, opponents).troops);
  if (!fixed) return dialed;
  const count = size(fixed.forces);
  return [...dialed, sharedTroop({ owner: fixed.faction, count: ecazShare(count) }, count)];
}
