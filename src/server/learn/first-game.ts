import { LEARNER } from '../../lessons';
import type { FactionId } from '../../rules';
import type { Call } from '../commands/call';
import { LOBBY_COMMANDS } from '../commands/lobby';
import { pickFreely } from '../lobby/factions';
import { addBot, addPerson, seatOf } from '../lobby/members';
import { changeSettings } from '../lobby/settings';

/** None of them interrupts a newcomer's go, and they leave two strongholds empty. */
const RIVALS: FactionId[] = ['harkonnen', 'emperor', 'guild'];

/** A short Basic game, which goes to whoever has the most strongholds if nobody wins outright. */
export function openFirstGame(call: Call): void {
  const { record } = call.room;
  changeSettings(record, { rules: 'basic', options: { 'game-length': 5, 'no-guild-victory': true } });
  record.firstGame = true;
  pickFreely(record, seatOf(addPerson(record, 'You', call.owner)), LEARNER);
  for (const faction of RIVALS) pickFreely(record, seatOf(addBot(record, 'easy')), faction);
  LOBBY_COMMANDS.start(call);
}
