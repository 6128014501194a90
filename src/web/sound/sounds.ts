import type { Cue, FactionId, LogLine } from '../../rules/reference';

export type Sound = 'turn' | 'storm' | 'worm' | 'shipment' | 'battle' | 'sale' | 'victory';

/** The table at one moment, as far as sound goes. */
export interface Moment {
  seat: FactionId | null;
  log: readonly LogLine[];
  /** The table waits for my move or vote. */
  called: boolean;
  over: boolean;
  connected: boolean;
}

/** More lines than this at once are a backlog. */
const MOST_LINES = 40;
const MOST_SOUNDS = 2;

function soundOf(cue: Cue | undefined): Sound[] {
  switch (cue?.type) {
    case 'forces':
      return cue.shipped ? ['shipment'] : [];
    case 'storm':
    case 'worm':
    case 'battle':
    case 'sale':
      return [cue.type];
    default:
      return [];
  }
}

/** What to play for a change. Private lines are silent, since others may be in earshot. */
export function soundsBetween(before: Moment, now: Moment, inSight: boolean): Sound[] {
  const following = before.connected && inSight;
  if (now.over) return following && !before.over ? ['victory'] : [];
  const fresh = following && before.seat === now.seat ? now.log.slice(before.log.length) : [];
  const events = fresh.length > MOST_LINES ? [] : fresh.flatMap((line) => (line.private ? [] : soundOf(line.cue)));
  const call: Sound[] = now.called && !before.called ? ['turn'] : [];
  return [...[...new Set(events)].slice(0, MOST_SOUNDS), ...call];
}
