import type { FactionId } from '../../rules';
import { openClock, setHold } from '../clocks';
import { ApiError } from '../errors';
import { requireUnstopped, setPause } from '../play/pause';
import { reclaim, standIn } from '../play/stand-ins';
import { playUndoably, takeBack } from '../play/undo';
import { castVote, proposeBot, proposeUndo, showUp } from '../play/votes';
import { factionsOf, type MemberRecord } from '../record';
import { type Call, caller, type Handlers } from './call';

/** The caller, who must be playing in person, and with that faction if one is named. */
function player(call: Call, faction?: FactionId): MemberRecord {
  const member = caller(call);
  call.room.requireRunning();
  if (faction && !factionsOf(member).includes(faction))
    throw new ApiError('forbidden', 'You do not play that faction.');
  if (member.bot) throw new ApiError('conflict', 'A bot is playing your seat. Take it back first.');
  return member;
}

export const PLAY_COMMANDS = {
  input(call, { faction, prompt, answer }) {
    const { room, now } = call;
    const member = player(call, faction);
    requireUnstopped(room);
    const isAsked = room.record.waits.some((wait) => wait.faction === faction);
    const answersPrompt = room.sight(faction).prompt?.id === prompt;
    playUndoably(room, { seat: faction, prompt, answer }, now);
    member.timeouts = 0;
    // A private act must not end the vote, or the voters would learn of it.
    if (isAsked && answersPrompt) showUp(room.record, member);
  },
  hold(call, { faction, held, prompt }) {
    player(call, faction);
    requireUnstopped(call.room);
    const open = call.room.requireRunning().prompt(faction);
    const clock = openClock(call.room.record);
    if (!clock?.holdable || (prompt !== undefined && prompt !== open?.id))
      throw new ApiError('stale', 'That reaction window is not open now.');
    setHold(clock, faction, held);
  },
  pause(call, { paused }) {
    setPause(call.room, caller(call), paused, call.now);
  },
  'stand-in'(call, { level }) {
    standIn(call.room, caller(call), 'chosen', call.now, level);
  },
  reclaim(call) {
    reclaim(call.room, caller(call), call.now);
  },
  undo(call, { faction }) {
    player(call, faction);
    requireUnstopped(call.room);
    return takeBack(call.room, call.history, faction, call.now);
  },
  'propose-undo'(call, body) {
    const member = player(call, body.faction);
    if (call.room.record.pause?.by === null) requireUnstopped(call.room);
    return proposeUndo(call.room, call.history, member, body, call.now);
  },
  'propose-bot'(call, { member }) {
    proposeBot(call.room, player(call), member, call.now);
  },
  vote(call, body) {
    castVote(call.room.record, player(call), body);
  },
} satisfies Partial<Handlers>;
