// Semuta Drug at the discards of other factions and modules.
import { describe, expect, test } from 'vitest';
import { shipment } from '../../support/factions';
import { sprung, TABR } from '../../support/moritani';
import { used } from '../ecaz/support';
import { worlds } from '../homeworlds/support';
import { withCards } from './support';

const richese = { hand: ['semuta-drug'] };
const FOUR = ['shield', 'snooper', 'kulon', 'baliset'];

function take(g, card) {
  return g.do('richese', 'react', { action: 'semuta-drug', ...(card && { take: card }) });
}

describe('RCARD-39 the chance comes', () => {
  test("for the CHOAM Ambassador's cards together, once they are paid for", () => {
    const g = used('choam', { hand: ['kulon', 'lasgun'] }, { richese });
    g.do('ecaz', 'ambassador-sell', { cards: { kulon: 1, lasgun: 1 } });
    expect([g.spice('ecaz'), take(g, 'lasgun').hand('richese')]).toEqual([18, ['lasgun']]);
  });

  test("for the Ixian Ambassador's discard, before its one draw", () => {
    const g = used('ixian', { hand: ['kulon', 'shield'] }, { richese }, { treacheryDeck: ['lasgun'] });
    expect(g.do('ecaz', 'ambassador-swap', { card: 'kulon' }).hand('ecaz')).toEqual(['shield']);
    expect([take(g, 'kulon').hand('richese'), g.hand('ecaz')]).toEqual([['kulon'], ['lasgun', 'shield']]);
  });

  test("for Kaitain's cards together, once they are paid for", () => {
    const g = worlds('bidding', { emperor: { spice: 5, hand: ['kulon', 'shield'] }, richese }, { cache: [] });
    g.until('emperor', 'kaitain-discard').do('emperor', 'kaitain-discard', { cards: { kulon: 1, shield: 1 } });
    expect([g.spice('emperor'), take(g, 'shield').hand('richese')]).toEqual([1, ['shield']]);
  });

  test('for the card that a Robbery leaves over', () => {
    const g = sprung('robbery', { moritani: { hand: FOUR }, richese }, { treacheryDeck: ['lasgun'] });
    g.do('moritani', 'robbery', { action: 'card' }).do('moritani', 'discard', { cards: { kulon: 1 } });
    expect([take(g).do('richese', 'take-discard').hand('richese'), g.hand('moritani')]).toEqual([
      ['kulon'],
      ['baliset', 'lasgun', 'shield', 'snooper'],
    ]);
  });

  test('for each hand that Terror Atomics cuts down, before the next', () => {
    const moritani = { hand: FOUR, ally: 'atreides' };
    const atreides = { hand: ['shield', 'snooper', 'stunner', 'chaumas'] };
    const g = sprung('atomics', { moritani, atreides, richese });
    const sizes = () => [g.hand('moritani').length, g.hand('atreides').length];
    expect([g.asked, sizes()]).toEqual([['richese:react'], [3, 4]]);
    expect([g.pass().asked, sizes()]).toEqual([['richese:react'], [3, 3]]);
    expect(atreides.hand).toContain(take(g).hand('richese')[0]);
  });

  test('for a Karama that buys a shipment, whose rate stands', () => {
    const g = withCards('shipment', { emperor: { hand: ['karama'], spice: 10 }, richese });
    g.do('emperor', 'ship', shipment(TABR, 6, { action: 'ship-karama', card: 'karama' }));
    expect([take(g, 'karama').hand('richese'), g.spice('emperor'), g.forces('emperor', TABR)]).toEqual([
      ['karama'],
      7,
      6,
    ]);
  });
});
