import { fill } from '../../../../engine';
import { wholeArmy } from '../../../battle/dial';
import type { Troop } from '../../../battle/types';
import type { FactionId } from '../../../ids';
import { armyOf, currentBattle, sidesOf, troopsOf, undecidedSide } from '../../../table/armies';
import { forcesField, forcesIn } from '../../../table/force-fields';
import { combined, describeForces, size } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import { spendable } from '../../../table/ledger';
import type { Bill } from '../../../table/purchases';
import { declareRevival } from '../../../table/revival-terms';
import { freelyRevivable, reviveForces } from '../../../table/revivals';
import { setPledge } from '../../../table/spice';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import {
  betrayalOf,
  cunningStands,
  freeEffect,
  offerEffect,
  offerTo,
  type Play,
  revivalEffect,
  withdraw,
} from '../playing';

declare module '../../../table/state' {
  interface Battle {
    /** The faction that has ordinary forces fighting as its starred ones. */
    standIns?: FactionId;
  }
}

const STAND_INS = 5;
const EXTRA_REVIVALS = 3;

/** The Emperor's spice goes through its pledge, so that the price then takes its usual way (NEXUS-29). */
function footBill(t: Table, bill: Bill): void {
  const { pledge } = t.of('emperor');
  const pledged = Math.min(bill.price, pledge + spendable(t, 'emperor'));
  setPledge(t, 'emperor', Math.max(pledge, pledged));
  bill.shares = { own: bill.price - pledged, pledged };
  t.log(`${say.faction('emperor')} had to pay for the card of ${say.faction(bill.buyer)}, as far as they could.`, {
    rule: 'NEXUS-28',
  });
}

function waive(t: Table, bill: Bill): void {
  bill.shares = null;
  t.log(`${say.faction(bill.buyer)} kept the ${say.spice(bill.price)}, and nobody was paid.`, { rule: 'NEXUS-33' });
}

/** While plans are being made. Before that, the Sardaukar are announced and can be answered. */
function blunting(t: Table): Play | null {
  const { battle } = t.state;
  if (battle?.stage !== 'plans') return null;
  const side = sidesOf(battle).find((each) => armyOf(t, each).uses.some((use) => use.advantage === 'sardaukar'));
  if (!side) return null;
  return {
    run() {
      withdraw(t, 'sardaukar', 'battle');
      if (side.plan) t.log(`${say.faction(side.faction)} had to make their plan again.`, { rule: 'NEXUS-30' });
      side.plan = null;
    },
  };
}

function standingIn(t: Table, holder: FactionId): Play | null {
  const side = undecidedSide(t, holder);
  if (!side || side.plan || wholeArmy(armyOf(t, side).troops).elite > 0) return null;
  return {
    *run() {
      const deed = `fight with up to ${STAND_INS} forces as Sardaukar`;
      if (yield* cunningStands(t, holder, 'stand-in-sardaukar', deed)) currentBattle(t).standIns = holder;
    },
  };
}

function reviving(t: Table, holder: FactionId): Play | null {
  const tanks = freelyRevivable(t, holder);
  const count = Math.min(EXTRA_REVIVALS, size(tanks));
  if (count === 0) return null;
  const field = forcesField(t, holder, [tanks], { min: count, max: count });
  return {
    fields: [{ ...field, initial: fill(field, count) }],
    *run(answer) {
      const group = forcesIn(answer, 'tanks');
      const wanted = combined(group);
      const title = `${say.faction(holder)} will revive ${describeForces(t, holder, wanted)}`;
      if (!(yield* declareRevival(t, { faction: holder, free: true, paid: false, extra: true }, [], title))) return;
      // A card played in the meantime may have emptied the Tanks.
      const left = freelyRevivable(t, holder);
      const forces = {
        ...left,
        normal: Math.min(left.normal, wanted.normal),
        elite: Math.min(left.elite, wanted.elite),
      };
      if (size(forces) === 0) return;
      yield* reviveForces(t, holder, [forces], 'for free, beyond their limit', 'NEXUS-35');
      yield* t.emit('revivedFree', { faction: holder });
    },
  };
}

const moments: Plugin = {
  on: {
    *priceDue(t, bill) {
      const { buyer, price, atAuction, wonBack } = bill;
      const title = `${say.faction(buyer)} are about to pay ${say.spice(price)} for a card`;
      if (atAuction && t.allyOf(buyer) === 'emperor')
        yield* offerEffect(t, 'emperor-pays', title, () => ({ run: () => footBill(t, bill) }));
      if (!wonBack) yield* offerTo(t, buyer, 'free-purchase', title, { run: () => waive(t, bill) });
    },
  },
  modify: {
    /** They are worth what real Sardaukar would be, but stay ordinary pieces (NEXUS-32). */
    troops(t, { faction, opponents }, army) {
      const [ordinary, ...others] = army.troops;
      if (t.state.battle?.standIns !== faction || ordinary?.type !== 'normal' || others.length > 0) return army;
      const elite = Math.min(STAND_INS, ordinary.count);
      const standIns = troopsOf(t, faction, { normal: 0, elite }, opponents).troops.map((each): Troop => ({
        ...each,
        type: 'normal',
      }));
      const rest = ordinary.count > elite ? [{ ...ordinary, count: ordinary.count - elite }] : [];
      return { ...army, troops: [...rest, ...standIns] };
    },
  },
};

export const emperorCard: Plugin[] = [
  betrayalOf('stop-sardaukar', 'sardaukar', 'battle'),
  freeEffect('stop-sardaukar', blunting),
  freeEffect('stand-in-sardaukar', standingIn),
  ...revivalEffect('extra-revival', reviving),
  moments,
];
