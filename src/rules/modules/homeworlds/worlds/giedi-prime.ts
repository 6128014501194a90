import { type Flow, textOf } from '../../../../engine';
import type { FactionId } from '../../../ids';
import { ask, factionField, type Spec } from '../../../table/asking';
import { drawCard, hasRoom } from '../../../table/hands';
import type { Plugin } from '../../../table/hooks';
import { receive } from '../../../table/spice';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { WORLDS } from '../catalog';
import { takingsOf } from '../income';
import { isHigh, occupierOf } from '../population';

const GIEDI = 'giedi-prime';
const { native } = WORLDS[GIEDI];
const BONUS = 2;

/** HOME-68. */
function* payBonus(t: Table): Flow {
  if (!isHigh(t, GIEDI) || !takingsOf(t, native).afield) return;
  t.log(`${say.faction(native)} received ${say.spice(BONUS)} more, as Giedi Prime was high.`, { rule: 'HOME-68' });
  yield* receive(t, native, BONUS, 'homeworld');
}

/** HOME-70. */
function* seizeExtraCard(t: Table, occupier: FactionId): Flow {
  const takers = t.withAlly(occupier).filter((faction) => hasRoom(t, faction));
  if (takers.length === 0)
    return t.log("Nobody took the extra card: Giedi Prime's occupier had no room for it.", { rule: 'HOME-70' });
  const prompt: Spec = {
    kind: 'assign-extra-card',
    title: `Who takes the extra card of ${say.faction(native)}, unseen?`,
    rule: 'HOME-70',
    fields: [factionField('Give it to', takers)],
  };
  const taker = textOf<FactionId>(yield* ask(occupier, () => prompt, 'solid'), 'faction');
  if (yield* drawCard(t, taker, 'HOME-70'))
    t.log(`${say.faction(taker)} took the extra card, as Giedi Prime was occupied.`, { rule: 'HOME-70' });
}

export const giediPrime: Plugin = {
  on: {
    collectionClosing: payBonus,
    *cardBought(t, { buyer }) {
      const occupier = buyer === native && occupierOf(t, GIEDI);
      if (occupier) yield* seizeExtraCard(t, occupier);
    },
  },
  modify: {
    holders: (t, { advantage }, uses) =>
      advantage === 'extra-card' && occupierOf(t, GIEDI) ? uses.filter((use) => use.by !== native) : uses,
  },
};
