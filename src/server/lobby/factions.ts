import { type Draw, pick, shuffled } from '../../engine';
import type { Seat, Settings } from '../../protocol';
import { dealSeats, FACTION_IDS, type FactionId, type Seating } from '../../rules';
import { ApiError } from '../errors';
import { factionsOf, holderOf, type MemberRecord, type RoomRecord } from '../record';
import { allSeats, clearFactions, findMember, seatOf } from './members';

export function checkFaction(faction: FactionId): void {
  if (!FACTION_IDS.includes(faction)) throw new ApiError('illegal', `There is no faction "${faction}".`);
}

export function isPickable({ offered, onRequest }: Settings, faction: FactionId): boolean {
  return offered.includes(faction) || onRequest.includes(faction);
}

export function offerFault(record: RoomRecord): string | undefined {
  const { offered } = record.settings;
  const short = offered.length < allSeats(record).filter(({ faction }) => !faction || offered.includes(faction)).length;
  return short ? 'There are more seats than factions on offer.' : undefined;
}

/** Every seat in order, with whatever was not picked dealt. */
export function dealRest(record: RoomRecord, draw: Draw): Seating[] {
  const picks = allSeats(record).map((seat) => ({
    faction: seat.faction ?? undefined,
    circle: seat.circle ?? undefined,
  }));
  return dealSeats(draw, picks, record.settings.offered);
}

function take(record: RoomRecord, seat: Seat, faction: FactionId | null): void {
  if (faction !== null && faction !== seat.faction) {
    checkFaction(faction);
    if (!isPickable(record.settings, faction)) throw new ApiError('illegal', 'That faction is not on offer.');
    if (holderOf(record, faction)) throw new ApiError('conflict', 'That faction is taken.');
  }
  seat.faction = faction;
}

export function pickFreely(record: RoomRecord, seat: Seat, faction: FactionId | null): void {
  if (faction === seat.faction) return;
  if (record.settings.choosing !== 'free') throw new ApiError('conflict', 'Factions are not picked freely here.');
  take(record, seat, faction);
}

function draftFor(record: RoomRecord, member: MemberRecord, faction: FactionId): void {
  take(record, seatOf(member, factionsOf(member).length), faction);
  record.draft?.shift();
}

function draftForBots(record: RoomRecord, draw: Draw): void {
  for (let next = record.draft?.[0]; next; next = record.draft?.[0]) {
    const member = findMember(record, next);
    if (!member.bot) return;
    const left = record.settings.offered.filter((faction) => !holderOf(record, faction));
    draftFor(record, member, pick(draw, left));
  }
}

export function pickInTurn(record: RoomRecord, member: MemberRecord, faction: FactionId | null, draw: Draw): void {
  if (!record.draft) throw new ApiError('conflict', 'The host has yet to draw the order of picking.');
  if (record.draft[0] !== member.id) throw new ApiError('conflict', 'It is not your turn to pick.');
  if (faction === null) throw new ApiError('illegal', 'Name the faction that you pick.');
  draftFor(record, member, faction);
  draftForBots(record, draw);
}

/** Deals the factions, or draws the order in which they are picked (SETUP-3). */
export function deal(record: RoomRecord, draw: Draw): void {
  const fault = record.settings.choosing === 'free' ? 'Factions are picked freely here.' : offerFault(record);
  if (fault) throw new ApiError('conflict', fault);
  clearFactions(record);
  if (record.settings.choosing === 'random') {
    const dealt = dealRest(record, draw);
    allSeats(record).forEach((seat, index) => (seat.faction = dealt[index]?.faction ?? null));
    return;
  }
  const order = shuffled(draw, record.members);
  record.draft = [0, 1].flatMap((slot) => order.filter((member) => member.seats[slot]).map((member) => member.id));
  draftForBots(record, draw);
}

export function exchange(record: RoomRecord, member: MemberRecord, seat: Seat, wanted: FactionId | null): void {
  if (wanted === null) {
    record.exchanges = record.exchanges.filter(({ from, to }) => from !== member.id && to !== member.id);
    return;
  }
  checkFaction(wanted);
  const give = seat.faction;
  const other = holderOf(record, wanted);
  const theirs = other?.seats.find((each) => each.faction === wanted);
  if (!give) throw new ApiError('conflict', 'You have no faction to give in exchange.');
  if (!other || !theirs || other === member) throw new ApiError('conflict', 'No other player has that faction.');
  const agreed = other.bot !== null || record.exchanges.some((offer) => offer.give === wanted && offer.take === give);
  record.exchanges = record.exchanges.filter((offer) => offer.from !== member.id);
  if (agreed) [seat.faction, theirs.faction] = [wanted, give];
  else record.exchanges.push({ from: member.id, to: other.id, give, take: wanted });
}

/** An offer lapses once either faction has changed hands. */
export function dropLapsedExchanges(record: RoomRecord): void {
  record.exchanges = record.exchanges.filter(
    (offer) => holderOf(record, offer.give)?.id === offer.from && holderOf(record, offer.take)?.id === offer.to,
  );
}
