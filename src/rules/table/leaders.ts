import type { Flow } from '../../engine';
import type { AreaId } from '../board/location';
import type { FactionId, LeaderId } from '../ids';
import { leader, leadersOf } from '../leaders';
import type { LeaderState } from './state';
import { present, type Table } from './table';

export function leaderState(t: Table, id: LeaderId): LeaderState {
  return present(t.state.leaders[id], `leader "${id}" in this game`);
}

function heldBy(t: Table, faction: FactionId, dead: boolean): LeaderId[] {
  return Object.keys(t.state.leaders).filter(
    (id) => leaderState(t, id).holder === faction && leaderState(t, id).dead === dead,
  );
}

/** The living leaders that a faction holds. */
export function pool(t: Table, faction: FactionId): LeaderId[] {
  return heldBy(t, faction, false);
}

export function deadLeaders(t: Table, faction: FactionId): LeaderId[] {
  return heldBy(t, faction, true);
}

/** Those of its pool that have not fought elsewhere in this phase (BATTLE-9). */
export function availableLeaders(t: Table, faction: FactionId, area: AreaId): LeaderId[] {
  return pool(t, faction).filter((id) => [null, area].includes(leaderState(t, id).foughtIn));
}

/** REVIVE-6 and REVIVE-7. */
export function openCycle(t: Table, faction: FactionId): void {
  const five = leadersOf(faction).map((id) => leaderState(t, id));
  const own = t.of(faction);
  own.cycle = Math.max(own.cycle, Math.min(...five.map((each) => each.deaths)));
  const dead = five.filter((each) => each.dead);
  if (dead.length > 0 && five.every((each) => each.dead || each.holder !== faction)) {
    own.cycle = Math.max(own.cycle, Math.min(...dead.map((each) => each.deaths)));
  }
}

/** From now on only these factions see what becomes of the leader. */
export function conceal(t: Table, id: LeaderId, knownTo: FactionId[]): void {
  const state = leaderState(t, id);
  state.secret = { knownTo, seemsTo: { holder: state.holder, dead: state.dead, deaths: state.deaths } };
}

/** Sends a leader to its own faction's Tanks. One put there face down sits out the first cycle (REVIVE-8). */
export function killLeader(t: Table, id: LeaderId, how: 'face-up' | 'face-down' = 'face-up'): Flow {
  const state = leaderState(t, id);
  const deaths = Math.max(state.deaths + 1, how === 'face-down' ? 2 : 1);
  Object.assign(state, { holder: leader(id).faction, dead: true, deaths });
  // A tie to a territory is public, so it may not vanish with a death that is not.
  if (!state.secret) state.foughtIn = null;
  openCycle(t, state.holder);
  return t.emit('leaderDied', { leader: id });
}

export function reviveLeader(t: Table, id: LeaderId): void {
  Object.assign(leaderState(t, id), { dead: false, foughtIn: null, secret: null });
}
