import { applyChange, type ClockView, type ServerMessage, type Snapshot } from '../../protocol';

export interface LocalClock extends ClockView {
  /** When it runs out unless held, by `performance.now()`, so that a wrong time of day does no harm. */
  deadline: number;
  /** Play is paused, so `remainingMs` stands still. */
  stopped: boolean;
}

/** What one connection has been told so far. */
export interface Heard {
  /** 0 for a preview, whose logs and chat are empty. */
  seq: number;
  snapshot: Snapshot;
  clock: LocalClock | null;
}

function heard(seq: number, snapshot: Snapshot, now: number): Heard {
  const { clock, room } = snapshot;
  const stopped = Boolean(room.stoppedAt);
  return { seq, snapshot, clock: clock && { ...clock, stopped, deadline: now + clock.remainingMs } };
}

/** Throws if the message does not follow from what was heard. Only a new snapshot helps then. */
export function hear(before: Heard | null, message: ServerMessage, now: number): Heard | null {
  if (message.type === 'heartbeat') return before;
  if (message.type === 'preview') {
    const { preview } = message;
    return heard(0, { ...preview, logs: preview.views.map(() => []), chat: [], undoFrom: null, aside: {} }, now);
  }
  if (message.type === 'snapshot') return heard(message.seq, message.snapshot, now);
  if (before?.seq !== message.seq - 1) throw new Error('A message from the server is missing.');
  return heard(message.seq, applyChange(before.snapshot, message), now);
}
