import { type Answer, type Field, type Flow, type Menu, numberOf, type Option, textOf } from '../../../engine';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { actionField, choice, menu, offer, type Spec, spiceField } from '../../table/asking';
import { cardField } from '../../table/hands';
import { karamasInHand, playKarama } from '../../table/karama';
import { removeOne } from '../../table/lists';
import { means, pledgeFields, sharesOf } from '../../table/spice';
import type { Auction, Lot } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { awardLot, declareLotPurchase } from './sale';

/** A Karama allows any bid, but a field needs an end. */
const OVERBID_ROOM = 999;

/** Choosing with the bid spares the table a pause after every sale, which would be needed to hide who holds a Karama. */
function payField(karamas: readonly CardId[]): Field[] {
  if (karamas.length === 0) return [];
  const options = [{ id: 'spice', label: 'Spice' }, ...cardField(karamas).options];
  return [choice('pay', 'If this bid wins, pay with', options, { initial: 'spice' })];
}

function karamaOptions(karamas: readonly CardId[], least: number): Option[] {
  if (karamas.length === 0) return [];
  return [
    {
      id: 'overbid',
      label: 'Bid beyond your means',
      hint: 'If it wins, your Karama pays for it. If not, nobody learns of the card.',
      fields: [spiceField('Bid', least, least + OVERBID_ROOM), cardField(karamas)],
    },
    { id: 'karama', label: 'Take the card with Karama', fields: [cardField(karamas)] },
  ];
}

function standingOrder(t: Table, faction: FactionId, least: number): Pick<Spec, 'standing'> {
  const { lotLimit, passAllLots } = t.of(faction).orders;
  if (lotLimit === null) return passAllLots ? { standing: { action: 'pass' } } : {};
  return {
    standing: least <= Math.min(lotLimit, means(t, faction)) ? { action: 'bid', amount: least } : { action: 'pass' },
  };
}

export function bidClock(t: Table, key: string): Pick<Spec, 'clock'> {
  const seconds = t.options['bid-clock'];
  return seconds ? { clock: { key, seconds } } : {};
}

export function lotInWords({ consigned }: Lot): string {
  if (!consigned) return 'the card';
  return consigned.source === 'cache' ? say.card(consigned.card) : `the card of ${say.faction(consigned.seller)}`;
}

const ONCE_AROUND = {
  help: 'You get only this one go, and the seller may outbid everyone at the end.',
  rule: 'RICH-13',
};

function bidPrompt(t: Table, lot: Lot, faction: FactionId): Spec {
  const least = (lot.bid?.amount ?? 0) + 1;
  const most = means(t, faction);
  // Karama buys only from the deck (RICH-10).
  const karamas = lot.consigned ? [] : karamasInHand(t, faction);
  return {
    kind: 'bid',
    title: lot.bid ? `${say.faction(lot.bid.by)} bid ${say.spice(lot.bid.amount)}` : 'Nobody has bid yet',
    ...(lot.method === 'once-around' ? ONCE_AROUND : { rule: 'BID-4' }),
    discreet: true,
    ...standingOrder(t, faction, least),
    ...bidClock(t, `bid-${lot.number}-${least}-${faction}`),
    fields: [
      actionField([
        { id: 'pass', label: 'Pass' },
        offer('bid', 'Bid', most < least && `You cannot pay ${say.spice(least)}.`, () => [
          spiceField('Bid', least, most),
          ...pledgeFields(t, faction),
          ...payField(karamas),
        ]),
        ...karamaOptions(karamas, Math.max(least, most + 1)),
      ]),
    ],
  };
}

export function spendGo(lot: Lot, faction: FactionId): void {
  removeOne(lot.goes, faction);
  if (lot.method === 'normal') lot.goes.push(faction);
}

function* takeTurn(t: Table, auction: Auction, lot: Lot, faction: FactionId, answer: Answer): Flow {
  if (answer.action === 'karama') {
    if ((yield* declareLotPurchase(t, auction, lot, faction)).stopped) return;
    const taken = yield* playKarama(
      t,
      faction,
      textOf<CardId>(answer, 'card'),
      'to take the card up for bid',
      'KARAMA-13',
    );
    if (taken) yield* awardLot(t, auction, lot, faction);
    return;
  }
  spendGo(lot, faction);
  if (answer.action === 'pass') {
    lot.passed.push(faction);
    return t.log(`${say.faction(faction)} passed.`, { rule: lot.method === 'normal' ? 'BID-5' : ONCE_AROUND.rule });
  }
  const amount = numberOf(answer, 'amount');
  const beyond = answer.action === 'overbid';
  const card = beyond ? answer.card : answer.pay;
  const shares = beyond ? { own: 0, pledged: 0 } : sharesOf(t, faction, amount, answer);
  lot.bid = { by: faction, amount, ...shares, karama: card && card !== 'spice' ? (card as CardId) : null };
  if (lot.method === 'normal') lot.passed = [];
  t.log(`${say.faction(faction)} bid ${say.spice(amount)}.`, {
    rule: lot.method === 'normal' ? 'BID-4' : ONCE_AROUND.rule,
  });
  yield* t.emit('deedDone', { faction, deed: { kind: 'bid', amount } });
}

export function bidMenu(t: Table, auction: Auction, lot: Lot, faction: FactionId): Menu<FactionId> {
  return menu(faction, bidPrompt(t, lot, faction), (answer) => takeTurn(t, auction, lot, faction, answer));
}
