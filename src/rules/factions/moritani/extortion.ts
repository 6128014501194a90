import type { Flow } from '../../../engine';
import type { FactionId } from '../../ids';
import { ask, saidYes, type Spec, yesOrNo } from '../../table/asking';
import type { Advantage } from '../../table/faction';
import type { Use } from '../../table/hooks';
import { spendable } from '../../table/ledger';
import { pay, receive } from '../../table/spice';
import type { Table } from '../../table/table';
import { eachInTurn } from '../../table/turn-order';
import { say } from '../../text';
import { returnTerror, terrorName } from './tokens';

declare module '../../table/state' {
  interface Memory {
    /** The spice that Extortion has put by until the Mentat Pause. */
    extortion?: number;
  }
}

declare module '../../view/types' {
  interface Pieces {
    extortion?: number;
  }
}

const TAKINGS = 5;
const RANSOM = 3;

export function extort(t: Table, by: FactionId): void {
  t.state.memory.extortion = TAKINGS;
  t.log(`${say.spice(TAKINGS)} was put by for ${say.faction(by)} until the Mentat Pause.`, { rule: 'MORI-14' });
}

function ransomPrompt(t: Table, by: FactionId, payer: FactionId): Spec {
  return yesOrNo({
    kind: 'extortion',
    title: `Pay ${say.faction(by)} ${say.spice(RANSOM)} to be rid of Extortion?`,
    help: 'One payment removes the token from the game. If nobody pays, it can be placed again.',
    rule: 'MORI-15',
    discreet: true,
    yes: 'Pay',
    no: 'Do not pay',
    blocked: spendable(t, payer) < RANSOM ? `You do not have ${say.spice(RANSOM)}.` : undefined,
  });
}

function* buyOff(t: Table, by: FactionId, payer: FactionId): Flow<boolean> {
  if (!saidYes(yield* ask(payer, () => ransomPrompt(t, by, payer), 'between'))) return false;
  t.log(`${say.faction(payer)} paid ${say.faction(by)} ${say.spice(RANSOM)}, and Extortion left the game.`, {
    rule: 'MORI-15',
  });
  yield* pay(t, { reason: 'token', faction: payer, legs: [{ from: payer, to: by, amount: RANSOM }] });
  return true;
}

function* settle(t: Table, { by }: Use): Flow {
  const amount = t.state.memory.extortion;
  if (!amount) return;
  delete t.state.memory.extortion;
  t.log(`${say.faction(by)} received ${say.spice(amount)} from ${terrorName('extortion')}.`, { rule: 'MORI-14' });
  yield* receive(t, by, amount, 'token');
  if (yield* eachInTurn(t, 'in paying off Extortion', t.others(by), (payer) => buyOff(t, by, payer))) return;
  returnTerror(t, 'extortion');
  t.log('Nobody paid, so Extortion went back to the supply.', { rule: 'MORI-15' });
}

export const extortion: Advantage = {
  id: 'extortion',
  name: 'Extortion',
  text: 'A revealed Extortion token pays you 5 spice in the Mentat Pause, and then comes back unless another faction pays you 3.',
  rule: 'MORI-14',
  on: {
    mentatTokens: settle,
    // MORI-39.
    phaseEnded: (t, use, { phase }) => (phase === 'mentat' ? settle(t, use) : undefined),
  },
  modify: {
    pieces: ({ state: { memory } }, _use, pieces) =>
      memory.extortion ? { ...pieces, extortion: memory.extortion } : pieces,
  },
};
