// What is different about a described battle on a homeworld.
import { type Losses, type Role, ROLES } from '../battle/types';
import { areaName } from '../board/location';
import { CARDS } from '../cards/catalog';
import { worldAt, type WorldId, WORLDS, type WorldSide } from '../modules/homeworlds/catalog';
import { size } from '../table/forces';
import { demandsOn, type DescribedBattle, IllegalBattle, membersOf } from './described';

const HARASS = 'harass-and-withdraw';

/** The native fights with all its forces there, so they are the population (HOME-26). */
export function sideOfWorld(battle: DescribedBattle, id: WorldId): WorldSide {
  const { native, threshold, countsElites } = WORLDS[id];
  const natives = ROLES.flatMap((role) => membersOf(battle[role])).find(({ faction }) => faction === native)?.forces;
  const population = natives ? (countsElites ? natives.elite : size(natives)) : 0;
  return battle.worldSide ?? (population >= threshold ? 'high' : 'low');
}

/** The side's bonus, if it is the world's native. */
export function nativeBonus(battle: DescribedBattle, role: Role): number | undefined {
  const id = worldAt(battle.territory);
  return id && WORLDS[id].native === battle[role].faction ? WORLDS[id].bonus[sideOfWorld(battle, id)] : undefined;
}

export function checkWorld(battle: DescribedBattle, role: Role): void {
  const id = worldAt(battle.territory);
  if (!id) return;
  if (WORLDS[id].advanced && battle.rules === 'basic')
    throw new IllegalBattle(['territory'], `${areaName(battle.territory)} is only in the Advanced game.`);
  const [side, demand] = [battle[role], demandsOn(role)];
  const atHome = WORLDS[id].native === side.faction;
  const hosts = side.ally && (atHome || side.ally.faction === WORLDS[id].native);
  demand(!hosts, 'ally', "No faction has forces on its ally's world.");
  demand(atHome || !side.callsTraitor, 'callsTraitor', 'On a homeworld only its native may call a traitor.');
  for (const slot of ['weapon', 'defense'] as const)
    demand(!atHome || side[slot] !== HARASS, slot, `${CARDS[HARASS].name} cannot be played on a faction's own world.`);
}

/** The sets of forces that a native may give up to an explosion, fewest elites first (HOME-31, HOME-32). */
export function explosionLosses(forces: Losses, bonus: number): Losses[] {
  const toll = Math.min(bonus, size(forces));
  return Array.from({ length: toll + 1 }, (_, elite) => ({ normal: toll - elite, elite })).filter(
    ({ normal, elite }) => normal <= forces.normal && elite <= forces.elite,
  );
}
