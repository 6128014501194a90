import type { PlaceId } from '../../board/board';
import type { FactionId } from '../../ids';
import { playCard } from '../../table/hands';
import type { Plugin, Reaction } from '../../table/hooks';
import type { Table } from '../../table/table';
import { say } from '../../text';

declare module '../../table/state' {
  interface Memory {
    /** Thumper has been played, and its worm comes with the first blow. */
    thumping?: true;
  }
}

function thumper(t: Table, faction: FactionId): Reaction {
  return {
    id: 'thumper',
    label: 'Play Thumper',
    hint:
      t.state.turn === 1
        ? 'No worm comes in the first turn, so this only rids you of the card.'
        : 'A worm comes as if it were the first Spice card.',
    cards: ['thumper'],
    run(card) {
      t.state.memory.thumping = true;
      return playCard(t, faction, card, 'to call a worm', 'IXCARD-19');
    },
  };
}

function harvester(t: Table, faction: FactionId, place: PlaceId, blown: number): Reaction {
  // A worm that was called in the meantime may have eaten the blow.
  const amount = t.state.spice[place] ? blown : 0;
  return {
    id: 'harvester',
    label: 'Play Harvester',
    hint:
      amount > 0
        ? `Adds ${say.spice(amount)} in ${say.place(place)}.`
        : 'The blow left no spice, so this only rids you of the card.',
    cards: ['harvester'],
    *run(card) {
      yield* playCard(t, faction, card, `on the blow in ${say.place(place)}`, 'IXCARD-18');
      if (amount === 0) return;
      t.state.spice[place] = (t.state.spice[place] ?? 0) + amount;
      t.log(`The Harvester added ${say.spice(amount)} in ${say.place(place)}.`, {
        rule: 'IXCARD-18',
        cue: { type: 'spice', place },
      });
    },
  };
}

export const blowCards: Plugin = {
  on: {
    blowBeginning({ state: { memory } }, beginning) {
      if (memory.thumping) beginning.wormCalled = true;
      delete memory.thumping;
    },
  },
  modify: {
    reactions(t, { faction, moment }, reactions) {
      if (moment.at === 'blow' && moment.blown)
        return [...reactions, harvester(t, faction, moment.blown.place, moment.blown.amount)];
      return moment.at === 'phase' && moment.phase === 'blow' ? [...reactions, thumper(t, faction)] : reactions;
    },
  },
};
