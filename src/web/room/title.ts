import { FACTION_NAMES, type View } from '../../rules/reference';
import type { RoomState } from './context';

/** A timed window asks many seats for three seconds, whether or not they can react, and is nobody's turn. */
export function isDue({ prompt, actions }: View): boolean {
  return (prompt !== null && !(prompt.reacting && prompt.clock)) || actions.some(({ awaited }) => awaited);
}

export function owesVote({ room: { vote }, you }: Pick<RoomState, 'room' | 'you'>): boolean {
  if (!vote || you === null) return false;
  return vote.member === you || (vote.voters.includes(you) && ![...vote.yes, ...vote.no].includes(you));
}

/** What the table wants of me, if anything. */
export function callOn(state: RoomState): string | null {
  if (owesVote(state)) return 'Your vote';
  return state.room.stoppedAt === null && !state.me?.bot && state.views.some(isDue) ? 'Your turn' : null;
}

export function titleOf(state: RoomState, view: View): string {
  if (view.result) return 'Game over';
  return callOn(state) ?? (state.room.pause ? 'Paused' : view.seat ? FACTION_NAMES[view.seat] : 'Watching');
}
