import type { Troop } from '../battle/types';
import type { AreaId } from '../board/location';
import type { FactionId } from '../ids';
import { combined, stacksIn } from './forces';
import type { Relies } from './hooks';
import { type Battle, FORCE_TYPES, type Forces, type Side, type Stack } from './state';
import { present, type Table } from './table';

export type Army = { troops: Troop[] } & Relies;

export function currentBattle(t: Table): Battle {
  return present(t.state.battle, 'battle');
}

export function opponentOf(battle: Battle, side: Side): Side {
  return side === battle.aggressor ? battle.defender : battle.aggressor;
}

export function sidesOf(battle: Battle): Side[] {
  return [battle.aggressor, battle.defender];
}

/** Its side in a battle that has not yet been decided. */
export function undecidedSide(t: Table, faction: FactionId): Side | undefined {
  const { battle } = t.state;
  return battle && !battle.report ? sidesOf(battle).find((side) => side.faction === faction) : undefined;
}

/** The side that faces this faction or its ally, if either is fighting. */
export function enemySide(t: Table, battle: Battle, faction: FactionId): Side | undefined {
  const own = sidesOf(battle).find((side) => t.withAlly(faction).includes(side.faction));
  return own && opponentOf(battle, own);
}

/** All of a side's fighters in the area, even those that the storm covers or cuts off (BATTLE-5). */
export function fightersOf(t: Table, area: AreaId, side: Side): Stack[] {
  return stacksIn(t, area).filter((stack) => !stack.advisors && side.owners.includes(stack.faction));
}

/** What a faction's forces are worth against these opponents. */
export function troopsOf(t: Table, faction: FactionId, forces: Forces, opponents: readonly FactionId[]): Army {
  const troops = FORCE_TYPES.filter((type) => forces[type] > 0).map((type) => ({
    type,
    count: forces[type],
    strength: 1,
    needsSupport: t.advanced,
  }));
  return t.query('troops', { faction, opponents }, { troops, uses: [] });
}

export function armyOf(t: Table, side: Side): Army {
  const battle = currentBattle(t);
  const fighters = fightersOf(t, battle.area, side);
  const parts = side.owners.map((owner) =>
    troopsOf(t, owner, combined(fighters.filter((stack) => stack.faction === owner)), opponentOf(battle, side).owners),
  );
  return { troops: parts.flatMap((part) => part.troops), uses: parts.flatMap((part) => part.uses) };
}
