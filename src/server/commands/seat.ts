import { say } from '../chat';
import { claim, dropKey, makeKey } from '../keys';
import { setDiscord, setPush } from '../notify/channels';
import { caller, type Handlers } from './call';

/** These work before, during and after the game. */
export const SEAT_COMMANDS = {
  say: (call, body) => say(call.room, caller(call), body, call.limits, call.now),
  notes: (call, { text }) => void (caller(call).notes = text),
  'recovery-key': (call) => ({ key: makeKey(call.room, caller(call), 'recovery', call.now) }),
  'device-link': (call) => ({ key: makeKey(call.room, caller(call), 'device', call.now) }),
  'hand-over': (call, { cancel }) =>
    cancel ? dropKey(caller(call), 'hand-over') : { key: makeKey(call.room, caller(call), 'hand-over', call.now) },
  claim: (call, body) => claim(call.room, call.owner, body, call.limits, call.now),
  push: (call, { subscription }) => setPush(caller(call), call.owner, call.origin, subscription),
  discord: (call, { webhook, user }) => setDiscord(caller(call), call.origin, webhook, user),
} satisfies Partial<Handlers>;
