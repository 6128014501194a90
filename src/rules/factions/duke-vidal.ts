// The leader whom Ecaz and Moritani compete for. Their powers, and the modules, move him with these operations.
import type { Flow } from '../../engine';
import { ROLES } from '../battle/types';
import type { FactionId } from '../ids';
import { DUKE } from '../leaders';
import type { Plugin } from '../table/hooks';
import { leaderState, openCycle } from '../table/leaders';
import type { Table } from '../table/table';
import { say } from '../text';

/** On what terms a faction has him. He always leaves after one battle, and under `turn` with the turn too (ECAZ-54). */
export interface Service {
  to: FactionId;
  until: 'battle' | 'turn';
}

declare module '../table/state' {
  interface Memory {
    /** This is public, so it outlasts a capture that is not. */
    dukeService?: Service;
  }
}

declare module '../view/types' {
  interface Pieces {
    dukeService?: Service;
  }
}

declare module '../table/hooks' {
  interface Events {
    /** A power has taken a leader from wherever it was. */
    leaderTaken: { readonly leader: string };
  }
  interface Questions {
    /** Why Ecaz or Moritani cannot gain him, or Ecaz revive him, wherever he is. This must be public. */
    dukeWithheld: { query: { faction: FactionId; from: 'gaining' | 'reviving' }; result: string | undefined };
  }
}

export const DUKE_PRICE = 5;

export function dukeInGame(t: Table): boolean {
  return DUKE in t.state.leaders;
}

/** Why he is not available (ECAZ-53), as far as everyone knows. After `exposeDuke` that is the truth. */
export function dukeUnavailable(t: Table): string | undefined {
  const state = leaderState(t, DUKE);
  const { dead, gholaOf, holder } = state.secret?.seemsTo ?? state;
  if (dead) return 'He is in the Tanks.';
  if (gholaOf) return 'He is a ghola.';
  return holder && holder !== t.state.memory.dukeService?.to ? 'He is a captive.' : undefined;
}

/** Whoever tries to gain him brings a secret capture or execution to light (ECAZ-52). */
export function exposeDuke(t: Table): void {
  const state = leaderState(t, DUKE);
  if (!state.secret) return;
  state.secret = null;
  delete t.state.memory.dukeService;
  const fate = state.holder ? `was a captive of ${say.faction(state.holder)}` : 'had been put to death';
  t.log(`It came out that ${say.leader(DUKE)} ${fate}.`, { rule: 'ECAZ-52' });
  openCycle(t, 'ecaz');
}

/** Gives him to a faction, alive, from wherever he is. Whether it may have him is for the caller to check. */
export function takeDuke(t: Table, to: FactionId, until: Service['until'], rule: string): Flow {
  exposeDuke(t);
  const state = leaderState(t, DUKE);
  const from = state.holder && state.holder !== to ? ` from ${say.faction(state.holder)}` : '';
  Object.assign(state, { holder: to, dead: false });
  delete state.gholaOf;
  t.state.memory.dukeService = { to, until };
  const term = until === 'turn' ? 'one battle in this turn' : 'one battle';
  t.log(`${say.faction(to)} gained ${say.leader(DUKE)}${from}, for ${term}.`, { rule });
  return t.emit('leaderTaken', { leader: DUKE });
}

/** Ends his service. One who has been seized in secret stays where he is, and seems to be set aside. */
export function setDukeAside(t: Table, rule = 'ECAZ-54'): void {
  const served = t.state.memory.dukeService?.to;
  delete t.state.memory.dukeService;
  const state = leaderState(t, DUKE);
  const seen = state.secret?.seemsTo ?? state;
  if (!served || seen.holder !== served || seen.gholaOf) return;
  if (state.secret) state.secret.lostBy = served;
  seen.holder = null;
  t.log(`The service of ${say.leader(DUKE)} to ${say.faction(served)} ended.`, { rule });
}

export const dukeVidal: Plugin = {
  on: {
    battleEnded(t, report) {
      if (ROLES.some((role) => report[role].plan.leader === DUKE)) setDukeAside(t);
    },
    phaseEnded(t, { phase }) {
      if (phase === 'mentat' && t.state.memory.dukeService?.until === 'turn') setDukeAside(t);
    },
    leaderDied(t, { leader }) {
      if (leader === DUKE && !leaderState(t, DUKE).secret) delete t.state.memory.dukeService;
    },
  },
  modify: {
    leaderOffers: (t, { faction }, offers) =>
      t.options['only-ecaz-revives-vidal'] && faction !== 'ecaz' ? offers.filter(({ id }) => id !== DUKE) : offers,
    pieces(t, _, pieces) {
      const service = t.state.memory.dukeService;
      if (!service) return pieces;
      const state = leaderState(t, DUKE);
      const { holder, gholaOf } = state.secret?.seemsTo ?? state;
      return holder === service.to && !gholaOf ? { ...pieces, dukeService: { ...service } } : pieces;
    },
  },
};
