// Duke Vidal serves whoever occupies Ecaz.
import { type Flow, textOf } from '../../../../engine';
import { DUKE_PRICE, dukeUnavailable, exposeDuke, setDukeAside, takeDuke } from '../../../factions/duke-vidal';
import type { FactionId } from '../../../ids';
import { DUKE } from '../../../leaders';
import { sidesOf } from '../../../table/armies';
import { ask, factionField, type Spec } from '../../../table/asking';
import type { Plugin } from '../../../table/hooks';
import type { LeaderOffer } from '../../../table/revival-hooks';
import { knowsDead, leaderState } from '../../../table/leaders';
import { revivableAs } from '../../../table/revivals';
import { present, type Table } from '../../../table/table';
import { say } from '../../../text';
import { WORLDS } from '../catalog';
import { occupierOf, occupyingSide } from '../population';

declare module '../../../table/state' {
  interface Memory {
    /** He was last gained through the occupation of Ecaz, by this occupier and for this faction. */
    dukeLevy?: { occupier: FactionId; to: FactionId; turn: number };
    /** The latest turn in which he led a battle. */
    dukeFought?: number;
  }
}

declare module '../../../table/hooks' {
  interface Questions {
    /** Whether a power keeps him from the occupier. */
    dukeBeyondLevy: { query: object; result: boolean };
  }
}

const { native } = WORLDS.ecaz;

function* enlist(t: Table, to: FactionId, rule: string): Flow {
  yield* takeDuke(t, to, 'turn', rule);
  t.state.memory.dukeLevy = { occupier: present(occupierOf(t, 'ecaz'), 'occupier'), to, turn: t.state.turn };
}

/** HOME-84. As a turn ends he would be set aside at once, so the next turn's start will do. */
function* levy(t: Table): Flow {
  const { memory, turn, phase } = t.state;
  const occupier = occupierOf(t, 'ecaz');
  if (!occupier || phase === 'mentat' || memory.dukeFought === turn || dukeUnavailable(t)) return;
  if (t.query('dukeBeyondLevy', {}, false)) return;
  exposeDuke(t);
  if (dukeUnavailable(t)) return;
  const prompt: Spec = {
    kind: 'assign-duke',
    title: `You occupy Ecaz. Whom does ${say.leader(DUKE)} serve?`,
    help: 'He leads one battle in this turn.',
    rule: 'HOME-84',
    fields: [factionField('He serves', t.withAlly(occupier))],
  };
  yield* enlist(t, textOf<FactionId>(yield* ask(occupier, () => prompt, 'solid'), 'faction'), 'HOME-84');
}

/** He leaves with the occupation or the alliance, but not in the middle of his holder's battle (ECAZ-55). */
function review(t: Table, battleOver = false): void {
  const { memory, battle } = t.state;
  const { dukeLevy } = memory;
  if (!dukeLevy || (dukeLevy.occupier === occupierOf(t, 'ecaz') && occupyingSide(t, 'ecaz').includes(dukeLevy.to)))
    return;
  if (battle && !battleOver && sidesOf(battle).some((side) => side.faction === dukeLevy.to)) return;
  delete memory.dukeLevy;
  setDukeAside(t, 'HOME-84');
}

/** HOME-85. */
function occupiersRevive(t: Table): FactionId[] {
  return t.options['only-ecaz-revives-vidal'] ? [] : occupyingSide(t, 'ecaz');
}

function revivalOffer(t: Table, faction: FactionId): LeaderOffer {
  return {
    ...revivableAs(t, DUKE, native),
    price: DUKE_PRICE,
    due: true,
    uses: [],
    rule: 'HOME-85',
    ...(t.of(faction).revived.leader && { waits: 'You have revived a leader this turn.' }),
  };
}

export const ecazDuke: Plugin = {
  on: {
    *occupationChanged(t, { world }) {
      if (world !== 'ecaz') return;
      review(t);
      yield* levy(t);
    },
    *phaseOpening(t, { phase }) {
      if (phase === 'storm' && t.state.memory.dukeLevy?.turn !== t.state.turn) yield* levy(t);
    },
    allianceChanged: (t) => review(t),
    battleEnded: (t) => review(t, true),
    plansRevealed(t, battle) {
      if (sidesOf(battle).some((side) => side.plan?.leader === DUKE)) t.state.memory.dukeFought = t.state.turn;
    },
    leaderTaken(t, { leader }) {
      if (leader === DUKE) delete t.state.memory.dukeLevy;
    },
    *leaderRevived(t, { faction, leader }) {
      if (leader === DUKE && occupiersRevive(t).includes(faction) && !leaderState(t, DUKE).gholaOf)
        yield* enlist(t, faction, 'HOME-85');
    },
  },
  modify: {
    dukeWithheld(t, { from }, reason) {
      const holders = from === 'gaining' ? occupyingSide(t, 'ecaz') : occupiersRevive(t);
      return holders.length > 0 ? 'The world of Ecaz is occupied.' : reason;
    },
    leaderOffers(t, { faction }, offers) {
      if (!occupiersRevive(t).includes(faction) || !knowsDead(t, faction, DUKE)) return offers;
      // Tleilaxu who can make him a ghola get more for less.
      if (offers.some(({ id, barred, waits }) => id === DUKE && !barred && !waits)) return offers;
      return [...offers.filter(({ id }) => id !== DUKE), revivalOffer(t, faction)];
    },
  },
};
