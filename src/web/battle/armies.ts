// Whose forces make up a side, which for a joint army are two factions'.
import { type FactionId, type Forces, partOf, type ReportSide, say, type Troop } from '../../rules/reference';
import { describeForces } from '../text/forces';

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
