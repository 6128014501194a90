import { type Flow, type Menu, numberOf } from '../../../engine';
import type { FactionId } from '../../ids';
import { menu, type Spec, spiceField } from '../../table/asking';
import { mayWin } from '../../table/lots';
import { means, pledgeFields, sharesOf } from '../../table/spice';
import { menusOrNothing, type NextStep } from '../../table/stages';
import type { Auction, Lot } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { bidClock, lotInWords } from './bids';
import { endLot } from './sale';

function sealMenu(t: Table, lot: Lot, faction: FactionId): Menu<FactionId> {
  const prompt: Spec = {
    kind: 'silent-bid',
    title: `Seal your bid for ${lotInWords(lot)}`,
    help: 'All bids are shown together. The highest wins, a tie goes by storm order, and only the winner pays. 0 is a pass.',
    rule: 'RICH-15',
    discreet: true,
    ...(t.of(faction).orders.passAllLots && { standing: { amount: 0 } }),
    ...bidClock(t, `bid-${lot.number}`),
    fields: [spiceField('Bid', 0, means(t, faction)), ...pledgeFields(t, faction)],
  };
  return menu(faction, prompt, (answer) => {
    const amount = numberOf(answer, 'amount');
    lot.sealed.push({ by: faction, amount, ...sharesOf(t, faction, amount, answer), karama: null });
    t.tell([faction], `${say.faction(faction)} sealed a bid of ${say.spice(amount)}.`, { rule: 'RICH-15' });
    return t.emit('deedDone', { faction, deed: { kind: 'bid', amount } });
  });
}

function* showBids(t: Table, auction: Auction, lot: Lot): Flow {
  // One whose hand filled before it could seal has bid 0 (RICH-17).
  const bids = t.state.order
    .map((by) => ({ by, bid: lot.sealed.find((each) => each.by === by) }))
    .filter(({ by, bid }) => bid ?? lot.goes.includes(by));
  const shown = bids.map(({ by, bid }) => `${say.faction(by)} ${say.spice(bid?.amount ?? 0)}`);
  t.log(`The sealed bids were shown: ${say.list(shown)}.`, { rule: 'RICH-15' });

  const highest = Math.max(1, ...lot.sealed.map((bid) => bid.amount));
  const [best = null, ...tied] = bids.flatMap(({ bid }) => (bid?.amount === highest ? [bid] : []));
  if (best && tied.length > 0) t.log(`The tie went to ${say.faction(best.by)}, by storm order.`, { rule: 'RICH-16' });
  Object.assign(lot, { bid: best, goes: [], sealed: [] });
  if (!best) yield* endLot(t, auction, lot);
}

export function silentStep(t: Table, auction: Auction, lot: Lot): NextStep {
  const unsealed = lot.circuit.filter(
    (faction) => mayWin(t, lot, faction) && !lot.sealed.some(({ by }) => by === faction),
  );
  return menusOrNothing(unsealed.map((faction) => sealMenu(t, lot, faction))) ?? (() => showBids(t, auction, lot));
}
