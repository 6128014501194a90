import { describe, expect, test } from 'vitest';
import { PHASES } from '../../../src/rules';
import { advanced, allow, basic, buy, cancel, choices, factionSeen, told } from '../../support/factions';
import { play } from '../../support/play';

/** The end of a Charity phase that paid nobody. */
const market = (choam, others = { guild: {} }, more = {}) =>
  play({
    phase: 'charity',
    factions: { choam: { spice: 10, ...choam }, ...others },
    memory: { inflation: { side: 'cancel', turned: true } },
    ...more,
  });
const sell = (g, card) => g.do('choam', 'trade', { action: 'sell', card });
const unsellable = (g, card) => g.refusal('choam', 'trade', { action: 'sell', card });

function stopsInTurn(g) {
  const stops = [];
  const { turn } = g.state;
  g.passWhile(() => {
    if (g.state.turn === turn && g.asked.includes('choam:trade')) stops.push(g.state.phase);
    return g.state.turn === turn;
  });
  return stops;
}

describe('stops', () => {
  const turn = () => basic('storm', { choam: { hand: ['shield', 'shield'] }, guild: {} });

  test('CHOAM-16 CHOAM can sell at the end of each of the nine phases', () => {
    expect(stopsInTurn(turn().do('choam', 'trade-orders', { stops: 'every' }))).toEqual(PHASES.slice(1));
  });

  test('without an order the table stops before Bidding, and after a phase that brought a card', () => {
    expect(stopsInTurn(turn())).toEqual(['charity']);
    expect(stopsInTurn(buy(turn().reach('bidding'), 'choam', 1))).toEqual(['bidding']);
  });

  test('an order adds one stop, once, or removes them all', () => {
    const g = turn().do('choam', 'trade-orders', { stops: 'once', phase: 'revival' });
    expect(g.view('guild').orders.trade).toBeUndefined();
    expect([stopsInTurn(g), stopsInTurn(g)]).toEqual([['charity', 'revival'], ['charity']]);
    expect(stopsInTurn(turn().do('choam', 'trade-orders', { stops: 'never' }))).toEqual([]);
  });

  test('CHOAM-16 the sale comes after the other business of the phase', () => {
    const factions = { choam: { hand: ['kulon'] }, fremen: { spice: 5 }, guild: { spice: 0 } };
    const g = basic('charity', factions, { modules: ['tech-tokens'] }).until('choam', 'trade');
    expect(g.spice('fremen')).toBe(6);
  });

  test('SECRET-9 at a timed table the stop does not show whether there is anything to sell', () => {
    const [one, other] = ['kulon', 'stunner'].map((card) => market({ hand: [card] }, undefined, { windows: 'timed' }));
    expect(other.asked).toEqual(['choam:trade']);
    expect(one.view('guild')).toEqual(other.view('guild'));
    expect(market({ hand: [] }, undefined, { windows: 'timed' }).state.phase).toBe('bidding');
  });
});

describe('sales', () => {
  test('CHOAM-17 CHOAM-19 CHOAM-EX3 duplicates sell for 3 and a Worthless card for 2, but never the last copy', () => {
    const hand = ['snooper', 'snooper', 'snooper', 'portable-snooper', 'kulon'];
    const g = market({ hand }, { richese: {} });
    sell(sell(g, 'snooper'), 'snooper');
    unsellable(g, 'snooper');
    unsellable(g, 'portable-snooper');
    expect(factionSeen(g, 'richese', 'choam').knownCards).toEqual(['snooper']);
    sell(g, 'kulon');
    expect([g.spice('choam'), g.hand('choam')]).toEqual([18, ['portable-snooper', 'snooper']]);
    expect(g.state.treachery.discards).toEqual(['snooper', 'snooper', 'kulon']);
    expect(g.view(null).pieces.lastingPowers).toEqual([]);
  });

  test('CHOAM-18 only the name makes a duplicate', () => {
    const more = { modules: ['ix-cards'] };
    const g = market({ hand: ['chaumas', 'chaumurky', 'snooper', 'shield-snooper', 'kulon'] }, undefined, more);
    for (const card of ['chaumas', 'snooper', 'shield-snooper']) unsellable(g, card);
    expect(sell(market({ hand: ['kulon', 'baliset'] }), 'kulon').spice('choam')).toBe(12);
    expect(sell(market({ hand: ['cheap-hero', 'cheap-heroine'] }), 'cheap-heroine').spice('choam')).toBe(13);
  });

  test('CHOAM-18 the Richese Karama duplicates a Karama', () => {
    const g = sell(market({ hand: ['karama', 'richese-karama'] }, { richese: {} }), 'richese-karama');
    expect([g.spice('choam'), g.hand('choam')]).toEqual([13, ['karama']]);
  });

  test('CHOAM-20 a Karama stops one sale, and that card for the phase', () => {
    const g = market({ hand: ['kulon', 'baliset'] }, { guild: { hand: ['karama'] } });
    cancel(sell(g, 'kulon'), 'guild', 'selling-cards');
    expect(unsellable(g, 'kulon')).toContain('in this phase');
    expect([sell(g, 'baliset').spice('choam'), g.hand('choam')]).toEqual([12, ['kulon']]);
    g.do('choam', 'trade-orders', { stops: 'every' }).until('choam', 'trade');
    expect([g.state.phase, sell(g, 'kulon').spice('choam')]).toEqual(['bidding', 14]);
  });

  test('CHOAM-20 a stopped copy leaves the other copies on sale', () => {
    const g = market({ hand: ['shield', 'shield', 'shield'] }, { guild: { hand: ['karama'] } });
    cancel(sell(g, 'shield'), 'guild', 'selling-cards');
    expect(sell(sell(g, 'shield'), 'shield').hand('choam')).toEqual(['shield']);
  });

  test('CHOAM-47 once a game a Karama sells any other cards for 3 each, and cannot be cancelled', () => {
    const hand = ['karama', 'stunner', 'kulon', 'shield'];
    const g = advanced('shipment', { choam: { hand }, guild: { hand: ['karama'] } });
    g.refusal('choam', 'special-karama', { cards: { karama: 1 } });
    g.refusal('choam', 'special-karama', { cards: {} });
    g.do('choam', 'special-karama', { cards: { stunner: 1, kulon: 1 } });
    expect([g.spice('choam'), g.hand('choam'), g.of('choam').usedSpecialKarama]).toEqual([8, ['shield'], true]);
    expect(basic('shipment', { choam: { hand }, guild: {} }).offered('choam', 'special-karama')).toBeUndefined();
  });

  test('CHOAM-47 with two kinds of Karama, one is played and the other sold', () => {
    const g = advanced('shipment', { choam: { hand: ['karama', 'richese-karama'] }, richese: {} });
    g.do('choam', 'special-karama', { card: 'richese-karama', cards: { 'richese-karama': 1 } });
    expect([g.spice('choam'), g.hand('choam')]).toEqual([5, []]);
  });
});

describe('the swap', () => {
  const FULL = ['stunner', 'chaumas', 'shield', 'snooper'];
  const allies = (emperor = {}) =>
    market(
      { hand: ['lasgun', 'hajr', 'crysknife', 'gom-jabbar', 'kulon'], ally: 'guild' },
      {
        guild: { hand: FULL },
        emperor,
      },
    );
  const swap = (g) =>
    g
      .do('choam', 'trade', { action: 'swap', card: 'lasgun' })
      .do('guild', 'answer-swap', { action: 'swap', card: 'shield' });

  test('CHOAM-48 full hands swap one for one, once a turn, and others learn only that they did', () => {
    const g = swap(allies());
    expect([g.hand('choam').includes('shield'), g.hand('guild').includes('lasgun')]).toEqual([true, true]);
    expect([g.hand('choam').length, g.hand('guild').length]).toEqual([5, 4]);
    expect(told(g, 'emperor')).toContain('swapped a card');
    expect(told(g, 'emperor')).not.toMatch(/Lasgun|Shield/);
    expect(factionSeen(g, 'emperor', 'guild').knownCards).toEqual([]);
    expect(factionSeen(g, 'choam', 'guild').knownCards).toEqual(['lasgun']);
    expect(choices(g, 'choam')).toEqual(['done', 'sell']);
    expect(choices(g.pass().until('choam', 'trade'), 'choam')).toContain('swap');
    expect(g.state.turn).toBe(3);
  });

  test('CHOAM-48 a refusal changes nothing and leaves the swap for a later phase', () => {
    const g = allies().do('choam', 'trade', { action: 'swap', card: 'lasgun' }).pass('guild');
    expect([g.hand('guild'), choices(g, 'choam')]).toEqual([FULL.toSorted(), ['done', 'sell']]);
    g.do('choam', 'trade-orders', { stops: 'every' }).pass('choam').until('choam', 'trade');
    expect(swap(g).hand('guild')).toContain('lasgun');
  });

  test('CHOAM-49 a Karama stops the swap and uses it up', () => {
    const g = cancel(swap(allies({ hand: ['karama'] })), 'emperor', 'card-swap');
    expect([allow(g).hand('guild'), choices(g, 'choam')]).toEqual([FULL.toSorted(), ['done', 'sell']]);
  });
});
