// Whose forces make up a side, which for a joint army are two factions'.
import {
  areaOf,
  combined,
  type FactionId,
  type Forces,
  type SideView,
  type View,
  partOf,
  type ReportSide,
  say,
  size,
  wholeArmy,
  type Troop,
} from '../../rules/reference';
import { describeForces } from '../text/forces';
import { noFieldIn } from './facts';

export type Side = Pick<ReportSide, 'faction' | 'owners' | 'troops'>;

export function shareOf({ troops }: Side): Troop['share'] {
  return troops.find((troop) => troop.share)?.share;
}

export function ownerOf(side: Side, troop: Troop): FactionId {
  const share = shareOf(side);
  return troop.share?.owner ?? (share && side.owners.find((owner) => owner !== share.owner)) ?? side.faction;
}

/** Such as "2 forces of Ecaz and 1 Sardaukar of Emperor". */
export function describeByOwner(parts: readonly [FactionId, Forces][]): string {
  return say.list(parts.map(([owner, forces]) => `${describeForces(owner, forces)} of ${say.faction(owner)}`));
}

/** A set of the side's dialed forces, split between its owners if it has a share. */
export function describeDialed(side: Side, dialed: Forces): string {
  if (!shareOf(side)) return describeForces(side.faction, dialed);
  return describeByOwner(side.owners.map((owner) => [owner, partOf(side.troops, dialed, owner)]));
}

/** What the table adds to a side's troops while its battle is undecided. */
export interface Setting {
  /** A No-Field token that is still face down. */
  token: { value: number | null } | undefined;
  /** A second owner's forces, while they are no part of the dial. */
  aside: (Forces & { faction: FactionId })[];
  leadNamed: boolean;
  homeBonus: number | undefined;
}

export function settingOf(view: View, side: SideView): Setting {
  const area = view.battle?.area;
  const fighters = view.stacks.filter(({ place, advisors }) => !advisors && areaOf(place) === area);
  const idle = shareOf(side) ? [] : side.owners.filter((owner) => owner !== side.faction);
  return {
    token: noFieldIn(view, side),
    aside: idle.map((faction) => ({ faction, ...combined(fighters.filter((each) => each.faction === faction)) })),
    leadNamed: side.owners.length === 1 || !view.waiting.some(({ kind }) => kind === 'name-lead'),
    homeBonus: view.pieces.homeworlds?.find(({ place, native }) => place === area && native === side.faction)?.bonus,
  };
}

/** The lead first. */
export function namesOf({ faction, owners }: Side): string {
  return say.factions([faction, ...owners.filter((owner) => owner !== faction)]);
}

/** A verdict may be read before its losses are on record by owner. They are then the dial, or all that there was. */
export function describeLost(side: ReportSide, lost: Forces): string {
  const { owners, troops, lostBy } = side;
  if (!lostBy && (!shareOf(side) || size(lost) < size(wholeArmy(troops)))) return describeDialed(side, lost);
  const allOf = (owner: FactionId): Forces => wholeArmy(troops.filter((troop) => ownerOf(side, troop) === owner));
  return describeByOwner(owners.map((owner) => [owner, lostBy?.[owner] ?? allOf(owner)]));
}
