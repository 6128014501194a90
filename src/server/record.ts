import type { Exchange, Member, Settings } from '../protocol';
import type { FactionId } from '../rules';
import type { ClockRecord } from './clocks';

export interface MemberRecord extends Member {
  /** The hash of the secret that holds the seat. Null for a bot. */
  owner: string | null;
}

/** All of a room but its game. Plain JSON. */
export interface RoomRecord {
  settings: Settings;
  host: string | null;
  members: MemberRecord[];
  /** How many members there have ever been, so that no id is used twice. */
  joined: number;
  draft: string[] | null;
  exchanges: Exchange[];
  /** How many steps of the game are stored. */
  steps: number;
  /** The latest last. */
  clocks: ClockRecord[];
  /** When the table last saw something happen. Bots are due one pace later. */
  movedAt: number;
}

export function memberOwnedBy(record: RoomRecord, owner: string | null): MemberRecord | undefined {
  return owner === null ? undefined : record.members.find((member) => member.owner === owner);
}

export function factionsOf(member: Member): FactionId[] {
  return member.seats.flatMap((seat) => seat.faction ?? []);
}

export function holderOf(record: RoomRecord, faction: FactionId): MemberRecord | undefined {
  return record.members.find((member) => factionsOf(member).includes(faction));
}
