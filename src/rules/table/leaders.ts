import type { Flow } from '../../engine';
import type { AreaId } from '../board/location';
import type { FactionId, LeaderId } from '../ids';
import { leader, leadersOf, sharedLeaders } from '../leaders';
import { say } from '../text';
import type { LeaderState } from './state';
import { present, type Table } from './table';

export function leaderState(t: Table, id: LeaderId): LeaderState {
  return t.state.leaders[id] ?? present<LeaderState>(null, `leader "${id}" in this game`);
}

function heldBy(t: Table, faction: FactionId | null, dead: boolean): LeaderId[] {
  return Object.keys(t.state.leaders).filter(
    (id) => leaderState(t, id).holder === faction && leaderState(t, id).dead === dead,
  );
}

/** The living leaders that a faction holds. */
export function pool(t: Table, faction: FactionId): LeaderId[] {
  return heldBy(t, faction, false);
}

/** The leaders in a faction's Tanks, or in nobody's. */
export function deadLeaders(t: Table, faction: FactionId | null): LeaderId[] {
  return heldBy(t, faction, true);
}

/** The faction to whose Tanks a leader goes when it dies. A shared leader has an owner only while it is a ghola. */
export function ownerOf(t: Table, id: LeaderId): FactionId | null {
  return leaderState(t, id).gholaOf ?? (leader(id).sharedBy ? null : leader(id).faction);
}

/** The living leaders that are a faction's own or its gholas, whoever holds them. */
export function livingLeaders(t: Table, faction: FactionId): LeaderId[] {
  return Object.keys(t.state.leaders).filter((id) => !leaderState(t, id).dead && ownerOf(t, id) === faction);
}

/** Those of its pool that have not fought elsewhere in this phase (BATTLE-9). */
export function availableLeaders(t: Table, faction: FactionId, area: AreaId): LeaderId[] {
  return pool(t, faction).filter((id) => [null, area].includes(leaderState(t, id).foughtIn));
}

/** Whether a faction knows that a leader lies in the Tanks. */
export function knowsDead(t: Table, faction: FactionId, id: LeaderId): boolean {
  const { dead, secret } = leaderState(t, id);
  return dead && (!secret || secret.knownTo.includes(faction));
}

/** REVIVE-6 and REVIVE-7. A dead shared leader stands in for the last of its printed faction's five (ECAZ-59). */
export function openCycle(t: Table, faction: FactionId): void {
  if (!t.factions.includes(faction)) return;
  const five = leadersOf(faction).map((id) => leaderState(t, id));
  const own = t.of(faction);
  own.cycle = Math.max(own.cycle, Math.min(...five.map((each) => each.deaths)));
  const dead = five.filter((each) => each.dead && !each.gholaOf);
  const standIns = sharedLeaders([faction]).filter((id) => leader(id).faction === faction && knowsDead(t, faction, id));
  const enoughDead = five.filter((each) => !each.dead).length <= standIns.length;
  if (dead.length > 0 && (enoughDead || five.every((each) => each.dead || each.gholaOf || each.holder !== faction))) {
    own.cycle = Math.max(own.cycle, Math.min(...dead.map((each) => each.deaths)));
  }
}

/** From now on only these factions see what becomes of the leader, unless it is in plain sight. */
export function conceal(t: Table, id: LeaderId, knownTo: FactionId[]): void {
  if (t.query('inPlainSight', { leader: id }, false)) return;
  const state = leaderState(t, id);
  const { holder, dead, deaths, gholaOf } = state;
  state.secret = { knownTo, seemsTo: { holder, dead, deaths, ...(gholaOf && { gholaOf }) } };
}

/** HARK-10. */
function showToKeepers(t: Table, id: LeaderId, knownTo: FactionId[]): void {
  const keepers = t.query('tankKeepers', {}, []).filter((faction) => !knownTo.includes(faction));
  if (keepers.length === 0) return;
  knownTo.push(...keepers);
  t.tell(keepers, `${say.leader(id)} went to the Tanks face down.`, { rule: 'HARK-10' });
}

/** Sends a leader to its owner's Tanks. One put there face down sits out the first cycle (REVIVE-8). */
export function killLeader(t: Table, id: LeaderId, how: 'face-up' | 'face-down' = 'face-up'): Flow {
  const state = leaderState(t, id);
  const deaths = Math.max(state.deaths + 1, how === 'face-down' ? 2 : 1);
  if (leader(id).sharedBy) delete state.gholaOf;
  Object.assign(state, { holder: ownerOf(t, id), dead: true, deaths });
  // A tie to a territory is public, so it may not vanish with a death that is not.
  if (!state.secret) state.foughtIn = null;
  if (state.secret) showToKeepers(t, id, state.secret.knownTo);
  openCycle(t, state.holder ?? leader(id).faction);
  if (state.gholaOf && !state.secret) openCycle(t, leader(id).faction);
  return t.emit('leaderDied', { leader: id });
}

/** Brings a leader into a faction's pool. One of another faction becomes its ghola, and a shared one is set aside. */
export function reviveLeader(t: Table, id: LeaderId, holder: FactionId): void {
  const state = leaderState(t, id);
  Object.assign(state, { holder, dead: false, foughtIn: null, secret: null });
  if (holder === leader(id).faction) {
    delete state.gholaOf;
    state.holder = ownerOf(t, id);
    return;
  }
  state.gholaOf = holder;
  openCycle(t, leader(id).faction);
}
