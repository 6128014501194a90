import type { Room, Wait } from '../../protocol';
import type { FactionId, Game, View } from '../../rules';
import { factionsOf, holderOf, isStopped, type RoomRecord } from '../record';
import { bankMs, moveMs } from './timing';

/** A person's decision. It follows the public waiting list alone, so no deadline or bank can give a secret away. */
export interface WaitRecord {
  faction: FactionId;
  since: number;
  /** Null where there is no limit, or the prompt has a clock of its own. */
  bankFrom: number | null;
}

function bankLeft(record: RoomRecord, faction: FactionId): number {
  return Math.max(0, bankMs(record.settings.timing) - (record.drawn[faction] ?? 0));
}

export function deadlineOf(record: RoomRecord, { faction, bankFrom }: WaitRecord): number | null {
  return bankFrom === null ? null : bankFrom + bankLeft(record, faction);
}

export function delayed({ faction, since, bankFrom }: WaitRecord, ms: number): WaitRecord {
  return { faction, since: since + ms, bankFrom: bankFrom === null ? null : bankFrom + ms };
}

export function endWait(record: RoomRecord, faction: FactionId, now: number): void {
  const bankFrom = record.waits.find((wait) => wait.faction === faction)?.bankFrom ?? Infinity;
  const over = Math.min((record.stoppedAt ?? now) - bankFrom, bankLeft(record, faction));
  if (over > 0) record.drawn[faction] = (record.drawn[faction] ?? 0) + over;
  record.waits = record.waits.filter((wait) => wait.faction !== faction);
}

export function syncWaits(record: RoomRecord, game: Game, { waiting }: View, now: number): void {
  if (isStopped(record)) record.stoppedAt ??= now;
  else if (record.stoppedAt !== null) {
    const stood = now - record.stoppedAt;
    record.waits = record.waits.map((wait) => delayed(wait, stood));
    record.stoppedAt = null;
  }
  const move = moveMs(record.settings.timing);
  const since = record.stoppedAt ?? now;
  const wanted = waiting
    .filter(({ faction }) => holderOf(record, faction)?.bot === null)
    .map(({ faction }) => ({
      faction,
      since,
      bankFrom: move === null || game.prompt(faction)?.clock ? null : since + move,
    }));
  const isAmong = (waits: WaitRecord[], { faction, bankFrom }: WaitRecord): boolean =>
    waits.some((each) => each.faction === faction && (each.bankFrom === null) === (bankFrom === null));
  for (const wait of record.waits) if (!isAmong(wanted, wait)) endWait(record, wait.faction, now);
  record.waits.push(...wanted.filter((wait) => !isAmong(record.waits, wait)));
}

export function waitViews(record: RoomRecord): Wait[] {
  return record.waits.map((wait) => ({
    faction: wait.faction,
    member: holderOf(record, wait.faction)?.id ?? '',
    since: wait.since,
    bankFrom: wait.bankFrom,
    deadline: deadlineOf(record, wait),
  }));
}

export function bankViews(record: RoomRecord): Room['banks'] {
  if (record.settings.timing.mode !== 'live') return [];
  const people = record.members.filter(({ owners }) => owners.length > 0);
  return people.flatMap(factionsOf).map((faction) => ({ faction, ms: bankLeft(record, faction) }));
}
