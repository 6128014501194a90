import type { Member, Room } from '../../protocol';
import type { FactionId } from '../../rules/reference';

/** A person's seat stays theirs while a bot stands in. */
export function isPerson({ bot, standIn }: Member): boolean {
  return bot === null || standIn !== null;
}

export function factionsOf({ seats }: Member): FactionId[] {
  return seats.flatMap(({ faction }) => faction ?? []);
}

export function holderOf({ members }: Pick<Room, 'members'>, faction: FactionId): Member | undefined {
  return members.find((member) => factionsOf(member).includes(faction));
}

export function nameOf({ members }: Pick<Room, 'members'>, id: string | null | undefined): string {
  return members.find((member) => member.id === id)?.name ?? 'nobody';
}
