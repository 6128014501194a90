import type { FactionId } from '../ids';
import { say } from '../text';
import { setPledge } from './spice';
import type { Table } from './table';

/** The factions that this one could ever ally with (ALLY-1, OPT-2). */
export function possibleAllies(t: Table, faction: FactionId): FactionId[] {
  if (t.factions.length === 2) return [];
  if (!t.options['two-factions-each']) return t.others(faction);
  const seats = t.state.setup.seats.map((seat) => seat.faction);
  const person = (each: FactionId): number => Math.floor(seats.indexOf(each) / 2);
  return t.others(faction).filter((each) => person(each) === person(faction));
}

export function formAlliance(t: Table, one: FactionId, other: FactionId): void {
  t.of(one).ally = other;
  t.of(other).ally = one;
  t.log(`${say.factions([one, other])} became allies.`, { rule: 'ALLY-3' });
}

/** Gives the former allies, this faction first. */
export function endAlliance(t: Table, faction: FactionId): FactionId[] {
  const members = t.withAlly(faction);
  for (const member of members) {
    setPledge(t, member, 0);
    t.of(member).ally = null;
  }
  return members;
}

export function breakAlliance(t: Table, faction: FactionId): void {
  const members = endAlliance(t, faction);
  t.log(`${say.faction(faction)} broke the alliance with ${say.factions(members.slice(1))}.`, { rule: 'ALLY-4' });
}
