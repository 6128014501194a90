import type { Flow } from '../../engine';
import type { FactionId } from '../ids';
import { say } from '../text';
import { setPledge } from './spice';
import { present, type Table } from './table';

/** The factions that this one could ally with (ALLY-1, OPT-2, HOME-19). */
export function possibleAllies(t: Table, faction: FactionId): FactionId[] {
  if (t.factions.length === 2) return [];
  const others = t.others(faction).filter((other) => !t.query('barredFromAllying', { faction, other }, false));
  if (!t.options['two-factions-each']) return others;
  const seats = t.state.setup.seats.map((seat) => seat.faction);
  const person = (each: FactionId): number => Math.floor(seats.indexOf(each) / 2);
  return others.filter((each) => person(each) === person(faction));
}

function dissolve(t: Table, faction: FactionId): FactionId[] {
  const members = t.withAlly(faction);
  for (const member of members) {
    setPledge(t, member, 0);
    t.of(member).ally = null;
  }
  const go = t.state.shipping?.go;
  // A visit to a former ally need not be left (ALLY-7).
  if (go && members.includes(go.faction)) go.visit = null;
  return members;
}

/** Makes two factions allies, in a Nexus or outside one (ALLY-13). Any alliance that either is in ends. */
export function* formAlliance(t: Table, one: FactionId, other: FactionId, rule = 'ALLY-3'): Flow {
  const ended = [one, other].filter((each) => t.allyOf(each)).map((each) => dissolve(t, each));
  for (const members of ended) t.log(`The alliance of ${say.factions(members)} ended.`, { rule });
  t.of(one).ally = other;
  t.of(other).ally = one;
  t.log(`${say.factions([one, other])} became allies.`, { rule });
  for (const members of ended) yield* t.emit('allianceChanged', { members, formed: false });
  yield* t.emit('allianceChanged', { members: [one, other], formed: true });
}

/** Ends the faction's alliance. `line` is what the log says of it. */
export function* endAlliance(t: Table, faction: FactionId, line: string, rule: string): Flow {
  const members = dissolve(t, faction);
  t.log(line, { rule });
  yield* t.emit('allianceChanged', { members, formed: false });
}

export function breakAlliance(t: Table, faction: FactionId): Flow {
  const ally = present(t.allyOf(faction), 'ally');
  return endAlliance(t, faction, `${say.faction(faction)} broke the alliance with ${say.faction(ally)}.`, 'ALLY-4');
}
