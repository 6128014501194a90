import type { Share, Troop } from '../battle/types';
import type { AreaId } from '../board/location';
import type { FactionId } from '../ids';
import { combined, noFieldYield, size, stacksIn } from './forces';
import type { Relies } from './hooks';
import { type Battle, FORCE_TYPES, type Forces, type Foreseen, type ReportSide, type Side, type Stack } from './state';
import { present, type Table } from './table';

declare module './hooks' {
  interface Questions {
    /** Whether its share joins a joint army's dial. If not, the lead dials only its own forces (ECAZ-62). */
    jointDial: { query: { faction: FactionId }; result: Relies | null };
  }
}

declare module './state' {
  interface Side {
    /** A second element, which binds like the first (NEXUS-21). */
    foreseenAlso?: Foreseen;
  }
}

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

/** The elements of a side's plan that have been asked for, in the order of asking. */
export function foresights({ foreseen, foreseenAlso }: Pick<Side, 'foreseen' | 'foreseenAlso'>): Foreseen[] {
  return [foreseen, foreseenAlso].flatMap((each) => each ?? []);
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

/** All `count` forces of the owner whose part in a joint dial is fixed (ECAZ-42). */
export function sharedTroop(share: Share, count: number): Troop {
  return { type: 'normal', count, strength: 1, needsSupport: false, share: { ...share } };
}

function jointDial(t: Table, { share }: Side): Relies | null {
  return share ? t.query('jointDial', { faction: share.owner }, null) : null;
}

/** The owner whose forces the lead dials as it likes. */
export function dialedOwner(t: Table, side: Side): FactionId {
  return (jointDial(t, side) && side.owners.find((owner) => owner !== side.share?.owner)) ?? side.faction;
}

/** Whose face-down No-Field token fights for the side, if any does. */
export function noFieldOwner(t: Table, side: Side): FactionId | null {
  return fightersOf(t, currentBattle(t).area, side).find((stack) => stack.noField)?.faction ?? null;
}

/** A No-Field token counts as the forces that it would bring (RICH-38), but as one in what is `apparent` to others. */
export function armyOf(t: Table, side: Side, apparent = false): Army {
  const battle = currentBattle(t);
  const fighters = fightersOf(t, battle.area, side).map((stack) =>
    stack.noField && !apparent ? { ...stack, normal: stack.normal - 1 + noFieldYield(t, stack.faction) } : stack,
  );
  const forcesOf = (owner: FactionId): Forces => combined(fighters.filter((stack) => stack.faction === owner));
  const owner = dialedOwner(t, side);
  const army = troopsOf(t, owner, forcesOf(owner), opponentOf(battle, side).owners);
  const joint = jointDial(t, side);
  if (!joint || !side.share) return army;
  const fixed = sharedTroop(side.share, size(forcesOf(side.share.owner)));
  return { troops: [...army.troops, fixed], uses: [...joint.uses, ...army.uses] };
}

export function recordLosses(side: ReportSide, fallen: readonly (Forces & { faction: FactionId })[]): void {
  side.lost = combined(fallen);
  if (side.owners.length === 1) return;
  const lostBy = (owner: FactionId): Forces => combined(fallen.filter(({ faction }) => faction === owner));
  side.lostBy = Object.fromEntries(side.owners.map((owner) => [owner, lostBy(owner)]));
}
