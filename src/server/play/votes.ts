import { abandonedMs, type CommandBody, type Vote } from '../../protocol';
import { logFor, stillView } from '../../rules';
import { ApiError } from '../errors';
import { findMember } from '../lobby/members';
import { factionsOf, isStopped, type MemberRecord, type RoomRecord, votersOf } from '../record';
import { stepsOfLines } from '../replay/frames';
import type { Room } from '../room';
import type { History } from '../storage/history';
import { revelations } from './revelations';
import { standIn } from './stand-ins';
import { MINUTE_MS, voteMs } from './timing';
import { goBack } from './undo';

export interface VoteRecord extends Omit<Vote, 'voters'> {
  openedAt: number;
  /** For an undo: the first step to be undone. */
  step: number | null;
}

function open(
  record: RoomRecord,
  by: MemberRecord,
  about: Pick<VoteRecord, 'kind' | 'member' | 'step' | 'revealed'>,
  now: number,
): void {
  if (record.vote) throw new ApiError('conflict', 'The table is already voting on something.');
  const deadline = now + voteMs(record.settings.timing);
  record.vote = { id: ++record.votes, ...about, by: by.id, yes: [by.id], no: [], openedAt: now, deadline };
}

export async function proposeUndo(
  room: Room,
  history: History,
  by: MemberRecord,
  body: CommandBody<'propose-undo'>,
  now: number,
): Promise<void> {
  const { record } = room;
  const { faction, line } = body;
  // This vote stops play, so it cannot be asked for over and over.
  if (by.refusedAt === record.movedAt)
    throw new ApiError('conflict', 'The table has turned you down. You can ask again once the game has moved on.');
  const step = line === undefined ? record.lastInputs[faction] : stepsOfLines(room, faction)[line];
  if (step === undefined || step === 1) throw new ApiError('illegal', 'There is no action there to go back before.');
  const then = stillView((await history.positionAt(room.code, step - 1)).state, null);
  const since = room.log.eventsFrom(step);
  const revealed = revelations(then, room.sight(null), logFor(since, null));
  open(record, by, { kind: 'undo', member: null, step, revealed }, now);
}

export function proposeBot({ record }: Room, by: MemberRecord, id: string, now: number): void {
  const member = findMember(record, id);
  if (member === by || member.bot) throw new ApiError('illegal', 'Name another person.');
  if (isStopped(record)) throw new ApiError('conflict', 'Nobody keeps the table waiting while play is stopped.');
  const least = abandonedMs(record.settings.timing);
  if (!record.waits.some(({ faction, since }) => factionsOf(member).includes(faction) && now - since >= least)) {
    const span = least > 60 * MINUTE_MS ? `${least / 60 / MINUTE_MS} hours` : `${least / MINUTE_MS} minutes`;
    throw new ApiError('conflict', `That seat has not kept the table waiting for ${span}.`);
  }
  open(record, by, { kind: 'bot', member: id, step: null, revealed: [] }, now);
}

/** A seat whose owner shows up is not abandoned. */
export function showUp(record: RoomRecord, member: MemberRecord): void {
  if (record.vote?.member === member.id) record.vote = null;
}

export function castVote(record: RoomRecord, voter: MemberRecord, { vote: id, agree }: CommandBody<'vote'>): void {
  const { vote } = record;
  if (vote?.id !== id) throw new ApiError('stale', 'That vote is over.');
  if (vote.member === voter.id && !agree) return showUp(record, voter);
  if (!votersOf(record).includes(voter.id)) throw new ApiError('forbidden', 'You have no say in this vote.');
  vote.yes = vote.yes.filter((each) => each !== voter.id).concat(agree ? [voter.id] : []);
  vote.no = vote.no.filter((each) => each !== voter.id).concat(agree ? [] : [voter.id]);
}

/** An undo needs everyone. A bot needs a majority, or at the deadline more for than against, since others may be gone too. */
function verdict(record: RoomRecord, vote: VoteRecord, now: number): boolean | null {
  const voters = votersOf(record);
  const count = (ids: string[]): number => ids.filter((id) => voters.includes(id)).length;
  const [yes, no] = [count(vote.yes), count(vote.no)];
  if (vote.no.includes(vote.by) || !voters.includes(vote.by)) return false;
  if (vote.member === null) {
    if (yes === voters.length) return true;
    return no > 0 || now >= vote.deadline ? false : null;
  }
  if (findMember(record, vote.member).bot || no >= voters.length / 2) return false;
  if (yes > voters.length / 2) return true;
  return now >= vote.deadline ? yes > no : null;
}

/** Closes the vote if it is decided, and carries it out. */
export async function settleVote(room: Room, history: History, now: number): Promise<void> {
  const { record } = room;
  const { vote } = record;
  const passed = vote && verdict(record, vote, now);
  if (!vote || passed === null) return;
  record.vote = null;
  if (vote.member !== null) {
    if (passed) standIn(room, findMember(record, vote.member), 'vote', now);
  } else if (passed && vote.step !== null) await goBack(room, history, vote.step, now);
  else if (vote.no.includes(vote.by)) room.note('The request for an undo was withdrawn.', now);
  else {
    findMember(record, vote.by).refusedAt = record.movedAt;
    room.note('The table did not agree to an undo.', now);
  }
}
