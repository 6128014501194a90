import { flowOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { freeAction, type Spec } from '../../table/asking';
import type { Plugin } from '../../table/hooks';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { type Discovery, discoveryName, drawnTokens } from './tokens';

declare module '../../table/state' {
  interface Memory {
    /** The turn in which the holder of the Ornithopter token has readied it for its next move. */
    ornithopterReadied?: number;
  }
}

declare module '../../view/types' {
  interface Pieces {
    ornithopterToken?: { holder: FactionId; readied: boolean };
  }
}

const RANGE = 3;
const NAME = `the ${discoveryName('ornithopter-token')} token`;

function kept(t: Table): Discovery | undefined {
  return drawnTokens(t).find(({ token, found, spent }) => token === 'ornithopter-token' && found && !spent);
}

/** It is found after Shipment and Movement, so any move of its holder's is in a later turn. */
function mayFly(t: Table, faction: FactionId): boolean {
  const go = t.state.shipping?.go;
  return go?.faction === faction && go.step === 'move' && go.movesLeft > 0 && kept(t)?.found?.by === faction;
}

function isFlying(t: Table, faction: FactionId): boolean {
  return t.state.memory.ornithopterReadied === t.state.turn && mayFly(t, faction);
}

function toggle(t: Table, faction: FactionId): void {
  const flying = isFlying(t, faction);
  if (flying) delete t.state.memory.ornithopterReadied;
  else t.state.memory.ornithopterReadied = t.state.turn;
  t.log(`${say.faction(faction)} ${flying ? 'put away' : 'readied'} ${NAME}.`, { rule: 'DISC-22' });
}

export const ornithopterToken: Plugin = {
  source: { name: 'The Ornithopter token', rule: 'DISC-22' },
  on: {
    moveDeclared(t, { faction, onTheWay }) {
      const token = kept(t);
      if (!token || !isFlying(t, faction)) return;
      onTheWay.push(() => {
        token.spent = true;
        return flowOf(t.log(`${say.faction(faction)} spent ${NAME} on that move.`, { rule: 'DISC-22' }));
      });
    },
  },
  modify: {
    range: (t, { faction }, usual) => (isFlying(t, faction) ? { range: RANGE, uses: [] } : usual),
    extraRange: (t, { faction }, extra) => (isFlying(t, faction) ? 0 : extra),
    mightComeUnstuck: (t, { faction }, might) => might || mayFly(t, faction),
    actions(t, { faction }, actions) {
      if (!mayFly(t, faction)) return actions;
      const spec: Spec<'ornithopter-token'> = {
        kind: 'ornithopter-token',
        title: isFlying(t, faction) ? 'Put the Ornithopter token away' : 'Use the Ornithopter token',
        help: `Your next move may cover ${RANGE} territories. The token is spent only when you make that move.`,
        rule: 'DISC-22',
        fields: [],
      };
      return [...actions, freeAction(spec, () => toggle(t, faction))];
    },
    pieces(t, _query, pieces) {
      const holder = kept(t)?.found?.by;
      return holder ? { ...pieces, ornithopterToken: { holder, readied: isFlying(t, holder) } } : pieces;
    },
  },
};
