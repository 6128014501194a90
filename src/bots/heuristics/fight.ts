import { type AreaId, commitments, opposite, placesOf, type Role, ROLES, type SideView } from '../../rules/reference';
import { endgame } from './endgame';
import { type Mind, remembered, sumOf } from './mind';
import { withHiddenForces } from './no-fields';
import { tokenStake } from './tokens';
import { occupationWorth } from './worlds';
import { strongholdWorth, thrift } from './worth';

/** The battle in progress, seen from the side of the bot or its ally. */
export interface Fight {
  area: AreaId;
  role: Role;
  own: SideView;
  enemy: SideView;
}

export function fightOf(mind: Mind): Fight | undefined {
  const { battle } = mind.view;
  const role = battle && ROLES.find((each) => mind.isFriend(battle[each].faction));
  if (!role) return undefined;
  const { area } = battle;
  return { area, role, own: battle[role], enemy: withHiddenForces(mind, battle[opposite(role)], area) };
}

/** How much of a victory hangs on one more stronghold for this faction, given its side's other battles. */
function decisiveness(mind: Mind, { faction }: SideView, area: AreaId): number {
  const { view } = mind;
  if (!view.strongholds.includes(area)) return 0;
  const side = mind.sideOf(faction);
  const counted = side.some((each) => mind.faction(each).strongholds.includes(area));
  const short = mind.shortOfVictory(faction) + Number(counted);
  const elsewhere = view.conflicts.filter(
    (each) =>
      each !== area &&
      view.strongholds.includes(each) &&
      mind.stacksIn(each).some((stack) => side.includes(stack.faction)),
  );
  return short - 1 > elsewhere.length ? 0 : mind.weights.otherBattle ** Math.max(0, short - 1);
}

export interface Stakes {
  /** For winning at all, which clears the enemy out. */
  win: number;
  /** For winning with a force left standing. */
  hold: number;
  spice: number;
}

export function stakesOf(mind: Mind, { area, own, enemy }: Fight): Stakes {
  const ground = strongholdWorth(mind, area) + occupationWorth(mind, area);
  const slain = sumOf(enemy.troops, (troop) => troop.count);
  return {
    win:
      mind.weights.clearing * ground +
      tokenStake(mind, own.faction, enemy.faction) +
      tokenStake(mind, enemy.faction, own.faction) +
      mind.weights.slain * slain * thrift(mind) +
      (mind.winsWith(enemy.faction) ? -1 : endgame(mind).dread) *
        mind.weights.victory *
        decisiveness(mind, enemy, area),
    hold: mind.weights.holding * ground + mind.weights.victory * decisiveness(mind, own, area),
    spice: sumOf(placesOf(area), (place) => mind.view.spice[place] ?? 0),
  };
}

/** Every way for a side to dial. */
export const commitmentsOf = remembered((_mind, { troops }: SideView) => commitments(troops));

export function weightOf({ win, hold, spice }: Stakes): number {
  return win + hold + spice / 2;
}
