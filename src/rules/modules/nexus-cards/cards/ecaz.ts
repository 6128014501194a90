import { copy, textOf } from '../../../../engine';
import { takeDuke } from '../../../factions/duke-vidal';
import { type FactionId, PHASES } from '../../../ids';
import { DUKE, isLeader, leader } from '../../../leaders';
import { sidesOf } from '../../../table/armies';
import { choice, factionField } from '../../../table/asking';
import { areasOf, describeForces, stacksIn, stacksOf, transfer, transfersOf } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import { leaderState } from '../../../table/leaders';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { freeEffect, offerEffect, type Play } from '../playing';

/** Whether one faction held a Traitor card for a leader of another. It may have changed its cards since. */
interface TraitorAnswer {
  by: FactionId;
  asked: FactionId;
  holds: boolean;
  turn: number;
}

declare module '../../../view/types' {
  interface Pieces {
    /** Those that the viewer asked for or gave. */
    traitorAnswers?: TraitorAnswer[];
  }
}

declare module '../../../table/state' {
  interface Memory {
    /** The latest turn in which Ecaz took Duke Vidal by its Nexus card. */
    dukeClaimed?: number;
    traitorAnswers?: TraitorAnswer[];
  }
}

function isBeforeShipping({ state: { phase, stage } }: Table): boolean {
  return PHASES.indexOf(phase) < PHASES.indexOf('shipment') || (phase === 'shipment' && stage === 'start');
}

function sendingHome(t: Table): Play | null {
  const ally = t.allyOf('ecaz');
  if (!ally) return null;
  const shared = areasOf(stacksOf(t, ally)).filter((area) => stacksIn(t, area, 'ecaz').length > 0);
  if (shared.length === 0) return null;
  const options = shared.map((id) => ({ id, label: say.area(id) }));
  return {
    fields: [choice('territory', 'Territory', options, { of: 'territory' })],
    *run(answer) {
      const group = stacksIn(t, textOf(answer, 'territory'), ally);
      for (const { place, ...forces } of group) {
        t.log(`${say.faction(ally)} took ${describeForces(t, ally, forces)} ${say.inPlace(place)} back to reserves.`, {
          rule: 'NEXUS-75',
          cue: { type: 'forces', faction: ally, from: place, to: null },
        });
      }
      yield* transfer(t, 'card', transfersOf(ally, group, 'reserves'));
    },
  };
}

/** Whether public facts leave it possible that he is in a sealed plan. A captor's plan could hold any leader. */
function mayBeInPlan(t: Table): boolean {
  const { battle, leaders } = t.state;
  const duke = leaderState(t, DUKE);
  return (battle ? sidesOf(battle) : []).some(({ faction, plan }) => {
    if (!plan) return false;
    if (battle?.revealed) return plan.leader === DUKE;
    const hasSeized = Object.values(leaders).some(({ secret }) => secret?.knownTo[0] === faction);
    return hasSeized || (duke.secret?.seemsTo ?? duke).holder === faction;
  });
}

function takingDuke(t: Table, holder: FactionId): Play | null {
  // The end of the turn, at which he would be set aside, has already been settled.
  const turnIsOver = t.state.phase === 'mentat' && t.state.stage === 'closing';
  if (turnIsOver || mayBeInPlan(t)) return null;
  return {
    run() {
      t.state.memory.dukeClaimed = t.state.turn;
      return takeDuke(t, holder, 'turn', 'NEXUS-77');
    },
  };
}

/** NEXUS-80. */
function holdsTraitorOf(t: Table, asked: FactionId, asker: FactionId): boolean {
  return (
    t.sheet(asked).callsTraitors && t.of(asked).traitors.some((id) => isLeader(id) && leader(id).faction === asker)
  );
}

function describeAnswer({ by, asked, holds }: TraitorAnswer): string {
  return `${say.faction(asked)} held ${holds ? 'a' : 'no'} Traitor card for a leader of ${say.faction(by)}`;
}

function askingAboutTraitors(t: Table, holder: FactionId): Play {
  return {
    fields: [factionField('Ask', t.others(holder))],
    run(answer) {
      const asked = textOf<FactionId>(answer, 'faction');
      const [name, other] = [say.faction(holder), say.faction(asked)];
      t.log(`${name} asked ${other} whether any leader of ${name} was their traitor.`, { rule: 'NEXUS-79' });
      const reply = { by: holder, asked, holds: holdsTraitorOf(t, asked, holder), turn: t.state.turn };
      (t.state.memory.traitorAnswers ??= []).push(reply);
      t.tell([holder, asked], `${describeAnswer(reply)}.`, { rule: 'NEXUS-79' });
    },
  };
}

const moments: Plugin = {
  on: {
    *phaseStarted(t, { phase }) {
      if (phase === 'shipment')
        yield* offerEffect(t, 'send-ally-home', 'The first shipment is about to be made', () => sendingHome(t));
    },
    // Once his holder has sealed a plan it is too late, and a quick seal must not decide that.
    battleCards: (t, battle) =>
      offerEffect(t, 'take-duke', `Leaders are about to be chosen ${say.inArea(battle.area)}`, (holder) => {
        const duke = leaderState(t, DUKE);
        const serves = (duke.secret?.seemsTo ?? duke).holder;
        return (
          serves !== holder &&
          sidesOf(battle).some(({ faction }) => faction === serves || faction === holder) &&
          takingDuke(t, holder)
        );
      }),
  },
  modify: {
    pieces(t, { sees }, pieces) {
      const known = (t.state.memory.traitorAnswers ?? []).filter(({ by, asked }) => sees([by, asked]));
      return known.length > 0 ? { ...pieces, traitorAnswers: copy(known) } : pieces;
    },
    notes: (t, _query, notes) => [
      ...notes,
      ...(t.state.memory.traitorAnswers ?? []).map((each) => ({
        faction: each.by,
        label: 'Asked about traitors',
        text: `Turn ${each.turn}: ${describeAnswer(each)}`,
        private: true,
      })),
    ],
    dukeWithheld: (t, { faction, from }, reason) =>
      from === 'gaining' && faction !== 'ecaz' && t.state.memory.dukeClaimed === t.state.turn
        ? 'Ecaz has claimed him for this turn.'
        : reason,
    dukeBeyondLevy: (t, _query, beyond) => beyond || t.state.memory.dukeClaimed === t.state.turn,
  },
};

export const ecazCard: Plugin[] = [
  freeEffect('send-ally-home', (t) => isBeforeShipping(t) && sendingHome(t)),
  freeEffect('take-duke', takingDuke),
  freeEffect('ask-traitors', askingAboutTraitors),
  moments,
];
