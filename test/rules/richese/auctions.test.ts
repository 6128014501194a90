import { describe, expect, test } from 'vitest';
import { RICHESE_CARDS } from '../../../src/rules';
import { allow, basic, cancel, choices, factionSeen, told } from '../../support/factions';
import {
  ADVANCED,
  ALSO_FULL,
  announce,
  AROUND,
  bid,
  bidding,
  cacheLot,
  FULL,
  offerCard,
  R,
  row,
  seal,
  SILENT,
} from './sales';

const table = (own = {}, more = {}) => bidding({ fremen: {}, richese: {}, guild: {}, ...own }, more);

test.each(['basic', 'advanced'])(
  'RICH-1 RCARD-2 Richese starts a %s game with the whole cache, and none of it in the deck',
  (rules) => {
    const g = basic('setup', { richese: {}, guild: {} }, { rules }).reach('storm', 1);
    expect([g.spice(R), g.forces(R, 'reserves'), g.hand(R).length, g.of(R).traitors.length]).toEqual([5, 20, 1, 1]);
    expect(g.view(R).pieces.cache.cards).toEqual(RICHESE_CARDS);
    expect([...g.state.treachery.cards, ...g.hand(R)].filter((card) => RICHESE_CARDS.includes(card))).toEqual([]);
    expect(basic('setup', { emperor: {}, guild: {} }, { rules }).state.cache.cards).toEqual([]);
  },
);

test('RICH-2 the cache is no hand: others see only its size, and its Karama cannot be played', () => {
  const g = bidding({ richese: { ally: 'guild' }, guild: {} }, ADVANCED);
  expect(g.view('guild').pieces.cache).toMatchObject({ size: 10, cards: null });
  expect([factionSeen(g, null, R).handSize, g.offered(R, 'special-karama'), g.offered(R, 'give-card')]).toEqual([
    0,
    undefined,
    undefined,
  ]);
});

describe('the order of the phase', () => {
  test('RICH-3 BID-15 IX-37 the Black Market, the announcement, the cache lot and then the Ixians', () => {
    const g = bidding({ ixians: {}, richese: { hand: ['kulon'] }, guild: {} }, ADVANCED);
    expect(g.asked).toEqual(['richese:black-market']);
    expect(g.pass().asked).toEqual(['richese:cache-timing']);
    expect(seal(cacheLot(g, SILENT), { guild: 1 }).asked).toEqual(['ixians:put-back-card']);
  });

  test('RICH-23 the Basic game has no Black Market', () => {
    expect(table({ richese: { hand: ['kulon'] } }).asked).toEqual(['richese:cache-timing']);
  });

  test('RICH-4 RICH-12 the row is one shorter, though the cache lot filled a hand, and opens as usual', () => {
    const g = cacheLot(table({ guild: { hand: FULL.slice(1) } }), AROUND);
    expect(row(bid(g, 'guild', 1))).toMatchObject({ lots: 2, opener: 'fremen' });
  });

  test('RICH-4 with no ordinary lot the Ixians draw nothing', () => {
    const g = bidding({ ixians: { hand: FULL }, richese: {} });
    const deck = [...g.state.treachery.cards];
    seal(cacheLot(g, SILENT), { richese: 1 });
    expect([g.state.phase === 'bidding', g.state.treachery.cards]).toEqual([false, deck]);
  });

  test('RICH-5 the lot cannot be declined, but an empty cache leaves the row whole', () => {
    expect(choices(table(), R, 'when')).toEqual(['first', 'last']);
    expect(table({}, { cache: [] }).view(null).auction).toMatchObject({ lots: 3, sale: null });
  });

  test('RICH-6 RICH-8 a last lot is held after all have passed, and its card is picked and shown only then', () => {
    const g = announce(table(), 'last');
    expect([g.asked, g.view(null).auction.card]).toEqual([['fremen:bid'], null]);
    expect(choices(g.pass().pass().pass(), R, 'method')).toEqual(['once-around', 'silent']);
    g.do(R, 'cache-lot', { card: 'distrans', ...SILENT });
    expect(g.view(null).auction).toMatchObject({
      card: 'distrans',
      method: 'silent',
      sale: { seller: R, source: 'cache' },
    });
  });

  test('RICH-7 the lot is skipped if every hand is full when it is due', () => {
    for (const when of ['first', 'last']) {
      const full = announce(bidding({ richese: { hand: FULL }, guild: { hand: ALSO_FULL } }), when);
      expect([full.state.cache.cards.length, told(full, null)]).toEqual([10, expect.stringMatching(/no cache card/)]);
    }
  });

  test('RICH-3 RICH-7 hands that were full at the count do not cancel it', () => {
    const guild = { hand: [...ALSO_FULL.slice(1), 'tleilaxu-ghola'], dead: ['esmar-tuek'] };
    const g = bidding({ richese: { hand: FULL }, guild });
    g.do('guild', 'ghola', { revive: 'leader', leader: 'esmar-tuek' });
    announce(g, 'last').do(R, 'cache-lot', { card: 'distrans', ...SILENT });
    expect(g.asked).toEqual(['guild:silent-bid']);
  });

  test('RICH-5 RICH-52 a cache that is emptied before the announcement leaves the row whole', () => {
    const g = bidding({ richese: { hand: ['karama'] }, guild: {} }, { ...ADVANCED, cache: ['distrans'] });
    g.until(R, 'cache-timing').do(R, 'special-karama', { wanted: 'distrans', card: 'karama' });
    expect(row(g).lots).toBe(2);
  });

  test('RICH-9 Karama cancels the lot, and the row is whole', () => {
    const g = announce(table({ guild: { hand: ['karama'] }, fremen: { hand: ['karama'] } }), 'first');
    cancel(g, 'guild', 'cache-auction').pass('fremen');
    expect([g.asked, g.view(null).auction.lots, g.state.cache.cards.length]).toEqual([['fremen:bid'], 3, 10]);
  });

  test('RICH-9 RICH-10 KARAMA-21 Karama neither buys a cache lot nor stops its price', () => {
    const g = cacheLot(table({ guild: { hand: ['karama'] } }), AROUND);
    expect(choices(g, 'guild')).toEqual(['pass', 'bid']);
    g.refusal('guild', 'bid', { action: 'bid', amount: 2, pay: 'karama' });
    expect([bid(g, 'guild', 2).pass().pass().asked, g.spice(R)]).toEqual([['fremen:bid'], 12]);
  });

  test('RICH-10 RCARD-3 Karama takes a Richese card that comes from the deck', () => {
    const g = announce(table({ fremen: { hand: ['karama'] } }, { treacheryDeck: ['distrans'] }), 'last');
    expect(g.until('fremen', 'bid').do('fremen', 'bid', { action: 'karama' }).hand('fremen')).toEqual(['distrans']);
  });

  test.each([
    [AROUND, 'bid', { action: 'bid' }],
    [SILENT, 'silent-bid', {}],
  ])('RICH-11 a bid is limited by spice and pledge', (terms, kind, answer) => {
    const g = table({ guild: { spice: 2, ally: 'fremen' } }).do('fremen', 'pledge', { amount: 3 });
    cacheLot(g, terms).refusal('guild', kind, { ...answer, amount: 6 });
    row(g.do('guild', kind, { ...answer, amount: 5 }));
    expect([g.spice('guild'), g.spice('fremen'), g.spice(R)]).toEqual([0, 7, 15]);
  });
});

describe('Once Around', () => {
  test.each([
    ['counterclockwise', ['guild', 'emperor', 'fremen']],
    ['clockwise', ['fremen', 'emperor', 'guild']],
  ])('RICH-13 going %s, each seat gets one go and must raise', (direction, seats) => {
    const g = cacheLot(table({ emperor: {} }, { storm: 7 }), { ...AROUND, direction });
    seats.forEach((seat, at) => {
      g.refusal(seat, 'bid', { action: 'bid', amount: at });
      bid(g, seat, at + 1);
    });
    expect(g.pass(R).hand(seats[2])).toEqual(['stone-burner']);
    expect(seats.map((seat) => g.spice(seat))).toEqual([10, 10, 7]);
  });

  test('RICH-14 Richese goes last and must outbid', () => {
    const g = bid(cacheLot(table(), AROUND), 'guild', 3).pass('fremen');
    g.refusal(R, 'bid', { action: 'bid', amount: 3 });
    expect([bid(g, R, 4).hand(R), g.spice(R)]).toEqual([['stone-burner'], 6]);
  });

  test('RICH-13 RICH-14 a full hand gets no go, nor does Richese if all pass', () => {
    const g = cacheLot(table({ richese: { hand: FULL }, guild: { hand: ALSO_FULL } }), AROUND);
    expect(bid(g, 'fremen', 1).hand('fremen')).toEqual(['stone-burner']);
    expect(cacheLot(table(), AROUND).pass('guild').pass('fremen').asked).toEqual(['richese:unsold-card']);
  });
});

describe('Silent', () => {
  test('RICH-15 all with room seal at once, and the bids are shown together', () => {
    const g = cacheLot(table({ emperor: { hand: FULL } }), SILENT);
    expect(g.asked).toEqual(['fremen:silent-bid', 'richese:silent-bid', 'guild:silent-bid']);
    expect(g.do('guild', 'silent-bid', { amount: 3 }).offered('guild', 'silent-bid')).toBeUndefined();
    expect(told(seal(g, { fremen: 2 }), null)).toContain('shown: Fremen 2 spice, Richese 0 spice and Guild 3 spice');
  });

  test('RICH-15 sealed spice cannot be spent elsewhere', () => {
    const g = cacheLot(table({ guild: { ally: 'fremen' } }), SILENT).do('guild', 'silent-bid', { amount: 7 });
    g.refusal('guild', 'pledge', { amount: 4 });
    expect(g.do('guild', 'pledge', { amount: 3 }).of('guild').pledge).toBe(3);
  });

  test("RICH-15 RICH-50 nothing tells a sealed bid, not even an ally's pledge or gift", () => {
    const [none, high] = [0, 9].map((amount) => {
      const g = table({ richese: { ally: 'guild', hand: ['ornithopter'] }, guild: { hand: FULL.slice(1) } });
      return cacheLot(g.do(R, 'pledge', { amount: 4 }), SILENT).do('guild', 'silent-bid', { amount });
    });
    for (const seat of [R, 'fremen', null])
      expect([high.view(seat), high.log(seat)]).toEqual([none.view(seat), none.log(seat)]);
  });

  test('RICH-16 RICH-EX2 a tie goes by storm order, and Richese pays the bank', () => {
    const g = seal(cacheLot(table(), SILENT), { fremen: 2, richese: 4, guild: 4 });
    expect([g.hand(R), g.spice('fremen'), g.spice(R), g.spice('guild')]).toEqual([['stone-burner'], 10, 6, 10]);
    expect(seal(cacheLot(table({}, { storm: 10 }), SILENT), { fremen: 4, guild: 4 }).hand('guild')).toEqual([
      'stone-burner',
    ]);
  });

  test('RICH-17 a hand that fills before sealing bids 0', () => {
    const g = cacheLot(
      table({ richese: { ally: 'guild', hand: ['ornithopter'] }, guild: { hand: FULL.slice(1) } }),
      SILENT,
    );
    expect(g.do(R, 'give-card').asked).toEqual(['fremen:silent-bid', 'richese:silent-bid']);
    expect(told(seal(g, { fremen: 1 }), null)).toContain('Richese 0 spice and Guild 0 spice');
  });

  test('RICH-16 RICH-18 an unsold card is taken for nothing or removed, and a full hand must remove it', () => {
    const unsold = (own = {}) => seal(cacheLot(table({ richese: own }), SILENT), {});
    const taken = unsold().do(R, 'unsold-card', { action: 'take' });
    expect([factionSeen(taken, null, R).knownCards, taken.spice(R)]).toEqual([['stone-burner'], 10]);
    for (const g of [unsold().do(R, 'unsold-card', { action: 'remove' }), unsold({ hand: FULL })])
      expect(g.state.treachery).toMatchObject({ removed: ['stone-burner'], discards: [] });
  });
});

describe('who is paid', () => {
  const purses = (g, ...seats) => seats.map((seat) => g.spice(seat) + g.of(seat).pledge);
  const helped = (ally, others, more = ADVANCED, amount = 4) => {
    const g = bidding({ richese: { ally }, [ally]: {}, ...others }, more).do(R, 'pledge', { amount });
    return seal(cacheLot(g, SILENT), { [ally]: 8 });
  };

  test.each([
    ['guild', [14, 10, 6]],
    ['emperor', [14, 6, 10]],
  ])('RICH-19 EMP-13 the %s pay Richese alone', (buyer, after) => {
    const g = seal(cacheLot(table({ emperor: {} }), SILENT), { [buyer]: 4 });
    expect(purses(g, R, 'emperor', 'guild')).toEqual(after);
  });

  test('RICH-20 PIT-21 Richese pays the Emperor for its own lot, or the bank after a Karama', () => {
    const won = () => seal(cacheLot(table({ emperor: {}, guild: { hand: ['karama'] } }), SILENT), { richese: 4 });
    expect(purses(allow(won()), R, 'emperor')).toEqual([6, 14]);
    expect(purses(cancel(won(), 'guild', 'auction-income'), R, 'emperor')).toEqual([6, 10]);
  });

  test("RICH-21 RICH-22 RICH-EX3 Richese's own share comes back only in the Basic game", () => {
    expect(purses(helped('guild', {}), R, 'guild')).toEqual([10, 6]);
    expect(purses(helped('guild', { emperor: {} }, {}), R, 'guild', 'emperor')).toEqual([14, 6, 10]);
  });

  test('RICH-21 its share goes to the Emperor, even as the buyer, and Karama stops only that', () => {
    expect(purses(helped('guild', { emperor: {} }), R, 'guild', 'emperor')).toEqual([10, 6, 14]);
    expect(purses(helped('emperor', {}), R, 'emperor')).toEqual([10, 10]);
    const g = cancel(helped('guild', { emperor: {}, fremen: { hand: ['karama'] } }), 'fremen', 'auction-income');
    expect(purses(g, R, 'guild', 'emperor')).toEqual([10, 6, 10]);
  });

  test('RICH-21 a stranger cannot tell whether Richese helped', () => {
    const [alone, aided] = [0, 4].map((amount) =>
      helped('guild', { emperor: {}, fremen: { hand: ['karama'] } }, ADVANCED, amount),
    );
    expect(alone.view('fremen')).toEqual(aided.view('fremen'));
    expect(allow(alone).log('fremen')).toEqual(allow(aided).log('fremen'));
  });
});

describe('the Black Market', () => {
  const market = (terms, own = {}, hand = ['lasgun', 'kulon']) =>
    offerCard(table({ richese: { hand }, ...own }, ADVANCED), hand[0], terms);

  test('RICH-23 RICH-19 any card is sold, and is committed in the hand until then', () => {
    const g = market(SILENT, { guild: { ally: R } }, ['ornithopter', 'distrans']);
    g.refusal(R, 'give-card', { card: 'ornithopter' });
    expect(g.hand(R)).toEqual(['distrans', 'ornithopter']);
    expect([seal(g, { fremen: 3 }).hand('fremen'), g.hand(R), g.spice(R)]).toEqual([['ornithopter'], ['distrans'], 13]);
  });

  test('RICH-24 ATR-20 only the Atreides see it, and then the buyer', () => {
    const [g, other] = [
      ['lasgun', 'kulon'],
      ['kulon', 'lasgun'],
    ].map((hand) => market(SILENT, { atreides: {} }, hand));
    expect([R, 'atreides', 'guild'].map((seat) => g.view(seat).auction.card)).toEqual(['lasgun', 'lasgun', null]);
    g.refusal(R, 'propose-deal', { faction: 'guild', term: 'show-lot' });
    for (const each of [g, other]) seal(each, { guild: 1 });
    expect([g.view('fremen'), g.log('fremen')]).toEqual([other.view('fremen'), other.log('fremen')]);
    expect(factionSeen(g, 'atreides', 'guild').knownCards).toEqual(['lasgun']);
  });

  test.each([SILENT, AROUND, { method: 'normal' }])(
    'RICH-25 an unsold card is kept, and no second is offered ($method)',
    (terms) => {
      const g = market(terms);
      g.passWhile(() => g.state.auction.lot !== null);
      expect([g.asked, g.hand(R)]).toEqual([['richese:cache-timing'], ['kulon', 'lasgun']]);
      expect(row(g).lots).toBe(2);
    },
  );

  test('RICH-26 Richese may buy its own card with a full hand, which shortens the row and is no new card', () => {
    const g = seal(market(SILENT, { emperor: {}, ixians: { ally: R } }, FULL), { richese: 3 });
    expect([g.asked, g.hand(R).length, g.spice(R), g.spice('emperor')]).toEqual([['richese:cache-timing'], 4, 7, 13]);
    expect(row(g).lots).toBe(2);
  });

  test('RICH-27 normal bidding goes round and round, and moves the first opener on', () => {
    const g = market({ method: 'normal' });
    bid(bid(bid(g, 'fremen', 1).pass(R), 'guild', 2), 'fremen', 3)
      .pass(R)
      .pass('guild');
    expect([g.hand('fremen'), row(g).opener]).toEqual([['lasgun'], R]);
  });

  test('RICH-28 Karama stops the offer before the Atreides see it, and spares the cache lot', () => {
    const g = cancel(market(SILENT, { atreides: {}, guild: { hand: ['karama'] } }), 'guild', 'black-market');
    expect([g.asked, g.hand(R)]).toEqual([['richese:cache-timing'], ['kulon', 'lasgun']]);
    expect(told(g, 'atreides')).not.toContain('Lasgun');
  });

  test('RICH-EX1 five with room after a sale make three ordinary lots, or four without the cache lot', () => {
    const sold = () =>
      announce(
        seal(allow(market(SILENT, { emperor: {}, tleilaxu: { hand: ['karama'] } }, FULL)), { guild: 1 }),
        'last',
      );
    expect([row(sold()).lots, row(cancel(sold(), 'tleilaxu', 'cache-auction')).lots]).toEqual([3, 4]);
  });

  test('RICH-54 HARK-19 the Harkonnen draw their extra card for either lot, and not for a gift', () => {
    const g = market(SILENT, { harkonnen: { ally: R } }, ['lasgun', 'distrans']);
    expect(seal(g, { harkonnen: 1 }).hand('harkonnen')).toHaveLength(2);
    expect(allow(seal(cacheLot(g, SILENT), { harkonnen: 1 })).hand('harkonnen')).toHaveLength(4);
    expect(allow(g.do(R, 'give-card')).hand('harkonnen')).toHaveLength(5);
  });

  test("RICH-55 RICH-56 IX-38 the Ixians' ally replaces only a Black Market card, and Technology reaches neither lot", () => {
    const g = market(SILENT, { ixians: { ally: 'guild', hand: ['kulon'] } }, ['distrans']);
    expect(seal(g, { guild: 1 }).asked).toEqual(['guild:replace-card']);
    expect(seal(cacheLot(g.pass(), SILENT), { guild: 1 }).asked).toEqual(['ixians:put-back-card']);
    expect(g.pass().asked).toEqual(['ixians:technology']);
  });
});
