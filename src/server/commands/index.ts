import type { CommandBody, CommandName } from '../../protocol';
import { ApiError } from '../errors';
import { answerLearner } from '../learn/lessons';
import { dropLapsedExchanges } from '../lobby/factions';
import { settleVote } from '../play/votes';
import type { Call, Handlers, Outcome } from './call';
import { LOBBY_COMMANDS } from './lobby';
import { PLAY_COMMANDS } from './play';
import { SEAT_COMMANDS } from './seat';

const HANDLERS: Handlers = { ...LOBBY_COMMANDS, ...PLAY_COMMANDS, ...SEAT_COMMANDS };

/** A command that throws may leave the record half changed: `Rooms` puts it back. */
export async function runCommand<Name extends CommandName>(
  call: Call,
  name: Name,
  body: CommandBody<Name>,
): Promise<Outcome> {
  const { room, history, now } = call;
  if (room.record.standing !== 'open') throw new ApiError('conflict', "The server's admin has closed this room.");
  if (room.record.lesson && name !== 'input') throw new ApiError('conflict', 'A lesson takes only your moves.');
  const outcome = await HANDLERS[name](call, body);
  answerLearner(room, now);
  dropLapsedExchanges(room.record);
  await settleVote(room, history, now);
  return outcome;
}
