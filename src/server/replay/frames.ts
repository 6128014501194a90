import type { Frame, FrameQuery } from '../../protocol';
import { type FactionId, stillView } from '../../rules';
import { ApiError } from '../errors';
import { factionsOf, memberOwnedBy } from '../record';
import type { Room } from '../room';
import type { History } from '../storage/history';

/** The step behind each line of a seat's log. Players point by line, since step numbers would count others' private acts. */
export function stepsOfLines({ log, status }: Room, seat: FactionId | null): number[] {
  return log
    .told()
    .filter(([, { audience }]) => !audience || status === 'over' || (seat !== null && audience.includes(seat)))
    .map(([step]) => step);
}

export async function frameOf(room: Room, history: History, owner: string | null, query: FrameQuery): Promise<Frame> {
  const { game } = room;
  if (!game) throw new ApiError('conflict', 'The game has not started.');
  const seat = game.table.factions.find((faction) => faction === query.seat) ?? null;
  const all = query.seat === 'all';
  if (query.seat !== undefined && !seat && !all) throw new ApiError('illegal', 'That faction is not in this game.');
  const member = memberOwnedBy(room.record, owner);
  if (!game.result && (all || (seat && !(member && factionsOf(member).includes(seat)))))
    throw new ApiError('forbidden', 'Until the game ends you can replay only your own view and the public one.');

  const steps = stepsOfLines(room, seat);
  const step = steps[query.line];
  if (step === undefined) throw new ApiError('illegal', `The log has only ${steps.length} lines.`);
  const { state } = await history.positionAt(room.code, step);
  // A past view would show again what could be looked at but not noted (OPT-22).
  const keepsNoNotes = !game.result && state.setup.options['atreides-only-tracker'];
  const view = stillView(state, all ? 'all' : keepsNoNotes ? null : seat);
  return { view, first: steps.indexOf(step), last: steps.lastIndexOf(step), lines: steps.length };
}
