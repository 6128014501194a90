import type { Summary } from '../../protocol';
import { FACTION_IDS, FACTION_NAMES, PHASE_NAMES, PHASES, say } from '../../rules/reference';
import { factionsOf, isPerson, nameOf } from '../room/members';
import { timingName } from '../room/time';
import { RULES } from './words';

/** Who plays, from the side of the member `you`. */
export function headline(room: Summary, you: string | null): string {
  const me = room.members.find(({ id }) => id === you);
  const others = room.members.filter((member) => member !== me && isPerson(member)).map(({ name }) => name);
  if (room.imported) return `Replay: ${say.list(room.members.map(({ name }) => name))}`;
  if (!me) return say.list(others) || `Room ${room.code}`;
  const subject = say.list(factionsOf(me).map((id) => FACTION_NAMES[id])) || `Room ${room.code}`;
  if (others.length > 0) return `${subject} with ${say.list(others)}`;
  return room.status === 'lobby' ? subject : `${subject} against bots`;
}

function progress({ status, turn, phase, winners, members, capacity }: Summary): string {
  if (status === 'lobby') return `${members.length} of ${capacity} seats taken`;
  if (status === 'over') {
    const names = FACTION_IDS.filter((id) => winners.includes(id)).map((id) => FACTION_NAMES[id]);
    return names.length > 0 ? `Won by ${say.list(names)}` : 'Nobody won';
  }
  const known = PHASES.find((each) => each === phase);
  return turn && known ? `Turn ${turn}, ${PHASE_NAMES[known]}` : PHASE_NAMES.setup;
}

export function details(room: Summary): string {
  const { rules, modules, timing, status } = room;
  return [
    progress(room),
    RULES[rules].name,
    modules.length > 0 && say.count(modules.length, 'module'),
    timing.mode !== 'none' && status !== 'over' && timingName(timing),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What holds the game up, if anything does. */
export function holdUp(room: Summary): string | null {
  if (room.standing !== 'open') return 'Closed by the admin';
  if (room.pause) return 'Paused';
  return room.awaited.length > 0 ? `Waiting for ${say.list(room.awaited.map((id) => nameOf(room, id)))}` : null;
}
