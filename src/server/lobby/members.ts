import { BOT_LEVELS } from '../../bots';
import type { Seat, Settings } from '../../protocol';
import { CIRCLES } from '../../rules';
import { ApiError } from '../errors';
import { memberOwnedBy, type MemberRecord, type RoomRecord } from '../record';

export function seatsEach({ options }: Settings): number {
  return options['two-factions-each'] ? 2 : 1;
}

export function capacity({ options }: Settings): number {
  return options['two-factions-each'] ? 2 : CIRCLES.length;
}

export function seatsFor(settings: Settings, kept: readonly Seat[] = []): Seat[] {
  return Array.from({ length: seatsEach(settings) }, (_, slot) => kept[slot] ?? { faction: null, circle: null });
}

export function allSeats(record: RoomRecord): Seat[] {
  return record.members.flatMap((member) => member.seats);
}

export function findMember(record: RoomRecord, id: string): MemberRecord {
  const member = record.members.find((each) => each.id === id);
  if (!member) throw new ApiError('not-found', 'There is no such player in this room.');
  return member;
}

export function seatOf(member: MemberRecord, slot = 0): Seat {
  const seat = member.seats[slot];
  if (!seat) throw new ApiError('illegal', 'Each player has only one faction at this table.');
  return seat;
}

export function clearReadiness(record: RoomRecord): void {
  for (const member of record.members) member.ready = member.bot !== null;
}

export function clearFactions(record: RoomRecord): void {
  for (const seat of allSeats(record)) seat.faction = null;
  record.draft = null;
  record.exchanges = [];
}

/** A deal or a draft is fair only among those who took part in it. */
export function undoDeal(record: RoomRecord): void {
  if (record.settings.choosing === 'free') return;
  if (allSeats(record).some((seat) => seat.faction)) clearReadiness(record);
  clearFactions(record);
}

export function checkName(record: RoomRecord, name: string): void {
  if (isNamed(record, name)) throw new ApiError('conflict', 'Someone at this table already has that name.');
}

export function checkUnseated(record: RoomRecord, owner: string): void {
  if (memberOwnedBy(record, owner)) throw new ApiError('conflict', 'You already sit at this table.');
}

/** What a seat holds of the person in it, as it is when they sit down. */
export function newcomer(): Omit<MemberRecord, 'id' | 'name' | 'bot' | 'owners' | 'ready' | 'seats' | 'muted'> {
  return { standIn: null, keys: [], channels: [], summons: null, timeouts: 0, chatFrom: 0, refusedAt: null };
}

function isNamed(record: RoomRecord, name: string): boolean {
  return record.members.some((member) => member.name.toLowerCase() === name.toLowerCase());
}

export function admit(record: RoomRecord, who: Pick<MemberRecord, 'name' | 'bot' | 'owners'>): MemberRecord {
  if (record.members.length >= capacity(record.settings)) throw new ApiError('conflict', 'The table is full.');
  checkName(record, who.name);
  const member = {
    id: `m${++record.joined}`,
    ...who,
    ...newcomer(),
    muted: false,
    ready: who.bot !== null,
    seats: seatsFor(record.settings),
  };
  record.members.push(member);
  undoDeal(record);
  return member;
}

export function addPerson(record: RoomRecord, name: string, owner: string): MemberRecord {
  checkUnseated(record, owner);
  const member = admit(record, { name, bot: null, owners: [owner] });
  record.host ??= member.id;
  return member;
}

export function checkLevel(level = 'medium'): string {
  if (BOT_LEVELS.some((each) => each === level)) return level;
  throw new ApiError('illegal', `There is no bot level "${level}". The levels are ${BOT_LEVELS.join(', ')}.`);
}

export function addBot(record: RoomRecord, level?: string): MemberRecord {
  let number = 1;
  while (isNamed(record, `Bot ${number}`)) number++;
  return admit(record, { name: `Bot ${number}`, bot: checkLevel(level), owners: [] });
}

export function removeMember(record: RoomRecord, member: MemberRecord): void {
  record.members = record.members.filter((each) => each !== member);
  if (record.host === member.id) record.host = record.members.find((each) => each.bot === null)?.id ?? null;
  undoDeal(record);
}

export function assignCircle(record: RoomRecord, seat: Seat, circle: number | null): void {
  if (circle !== null && !CIRCLES.includes(circle))
    throw new ApiError('illegal', `Circles lie in sectors ${CIRCLES.join(', ')}.`);
  if (circle !== null && allSeats(record).some((each) => each !== seat && each.circle === circle))
    throw new ApiError('conflict', 'That circle is taken.');
  seat.circle = circle;
}
