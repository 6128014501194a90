import type { Exchange, Member, Room, Settings, Standing } from '../protocol';
import type { FactionId } from '../rules';
import type { ClockRecord } from './clocks';
import type { SeatKey } from './keys';
import type { LessonRecord } from './learn/lessons';
import type { Channel } from './notify/channels';
import type { TakeBack } from './play/undo';
import type { VoteRecord } from './play/votes';
import type { WaitRecord } from './play/waits';

export type ByFaction<T> = Partial<Record<FactionId, T>>;

export interface MemberRecord extends Member {
  /** The hashes of the secrets that hold the seat, one for each device. None for a bot. */
  owners: string[];
  keys: SeatKey[];
  channels: Channel[];
  /** Since when the table has needed this person, and when they are to be told, if they have not been. */
  summons: { since: number; at: number | null } | null;
  /** In a row. */
  timeouts: number;
  /** How many messages the room had when this person took the seat. Earlier private ones are not theirs. */
  chatFrom: number;
  /** `movedAt` when this person's last proposal failed. */
  refusedAt: number | null;
  /** Private to this person. */
  notes?: string;
}

/** All of a room but its game and its chat. Plain JSON. */
export interface RoomRecord {
  settings: Settings;
  standing: Standing;
  /** For a replay from a file: the hash of the secret that brought it. */
  importer: string | null;
  /** A lesson's room is on no list, opens only to its learner, and has a script in place of bots. */
  lesson?: LessonRecord;
  firstGame?: true;
  host: string | null;
  members: MemberRecord[];
  /** How many members there have ever been, so that no id is used twice. */
  joined: number;
  draft: string[] | null;
  exchanges: Exchange[];
  /** How many steps of the game are stored. */
  steps: number;
  /** How many messages of the chat are stored. */
  messages: number;
  /** The latest last. */
  clocks: ClockRecord[];
  /** When the table last saw something happen. Bots are due one pace later. */
  movedAt: number;
  pause: Room['pause'];
  stoppedAt: number | null;
  waits: WaitRecord[];
  /** How much of its time bank each faction has used. */
  drawn: ByFaction<number>;
  vote: VoteRecord | null;
  /** How many votes there have been. */
  votes: number;
  /** The step of each person's latest input. */
  lastInputs: ByFaction<number>;
  takeBacks: TakeBack[];
  rematch?: { code: string; by: string };
}

export function memberOwnedBy(record: RoomRecord, owner: string | null): MemberRecord | undefined {
  return owner === null ? undefined : record.members.find((member) => member.owners.includes(owner));
}

/** Who finds the room among their games. */
export type Seating = { owner: string; member: string | null }[];

export function seatingOf({ members, importer, lesson }: RoomRecord): Seating {
  if (lesson) return [];
  if (importer) return [{ owner: importer, member: null }];
  const seating: Seating = [];
  for (const { id, owners } of members) for (const owner of owners) seating.push({ owner, member: id });
  return seating;
}

export function factionsOf(member: Member): FactionId[] {
  return member.seats.map((seat) => seat.faction).filter((faction) => faction !== null);
}

export function holderOf(record: RoomRecord, faction: FactionId): MemberRecord | undefined {
  return record.members.find((member) => member.seats.some((seat) => seat.faction === faction));
}

/** Nobody can play, and no clock runs. */
export function isStopped({ pause, standing, vote }: RoomRecord): boolean {
  return pause !== null || standing !== 'open' || vote?.kind === 'undo';
}

/** The people who have a say in the open vote. */
export function votersOf({ members, vote }: RoomRecord): string[] {
  return vote ? members.filter(({ id, bot }) => !bot && id !== vote.member).map(({ id }) => id) : [];
}
