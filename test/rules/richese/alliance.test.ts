import { describe, expect, test } from 'vitest';
import { TECH_TOKEN_IDS } from '../../../src/rules';
import { advanced, allow, basic, cancel, choices, factionSeen, ship, told } from '../../support/factions';
import { announce, AROUND, bid, bidding, cacheLot, FULL, SILENT } from './sales';
import { ADVANCED, borrow, hiding, R, shipToken, tally, TOKEN, tokenAt } from './tokens';

const CARTHAG = 'carthag:11';
const FLAT = 'the-great-flat:15';
const allied = (ally, own = {}, others = {}, more = {}) =>
  basic('shipment', { [ally]: own, richese: { ally }, ...others }, more);

describe('lending a token', () => {
  test("RICH-43 RICH-44 PIT-23 it is the ally's shipment, lands at once, and is the token shipped last", () => {
    const g = borrow(allied('harkonnen', { spice: 1, tanks: 12 }), 'harkonnen', 5, CARTHAG);
    expect([g.forces('harkonnen', 'carthag'), g.spice('harkonnen'), tokenAt(g), g.asked]).toEqual([
      5,
      0,
      null,
      ['harkonnen:move'],
    ]);
    g.until(R, 'ship').refusal(R, 'ship', { action: 'ship-no-field', token: 5, to: FLAT });
    expect(tokenAt(shipToken(g, 3, FLAT))).toBe(FLAT);
  });

  test('RICH-43 either may refuse, and nothing is spent', () => {
    const asked = () => allied('emperor').do('emperor', 'ship', { action: 'ship-no-field', to: CARTHAG });
    const declined = asked().do(R, 'lend-no-field', { token: 3 }).pass('emperor');
    for (const g of [declined, asked().do(R, 'lend-no-field', { token: 'elsewhere' })])
      expect([choices(g, 'emperor'), g.spice('emperor'), g.state.memory.noField]).toEqual([
        ['ship', 'ship-no-field', 'pass'],
        10,
        undefined,
      ]);
    expect(choices(asked().pass(R), 'emperor')).toEqual(['ship', 'pass']);
  });

  test('RICH-43 asking does not tell the ally which token lies face down', () => {
    const [one, other] = [0, 3].map((value) =>
      hiding(value, 'shipment', { emperor: {}, richese: { ally: 'emperor', forces: { arrakeen: TOKEN } } })
        .do('emperor', 'ship', { action: 'ship-no-field', to: CARTHAG })
        .do(R, 'lend-no-field', { token: 5 }),
    );
    expect(one.view('emperor')).toEqual(other.view('emperor'));
  });

  test('RICH-44 RICH-EX5 the old token is revealed first, and the ally picks its kinds', () => {
    const g = hiding(
      3,
      'shipment',
      { emperor: {}, richese: { ally: 'emperor', forces: { 'red-chasm': TOKEN } } },
      ADVANCED,
    );
    expect(tally(borrow(g, 'emperor', 5, FLAT), 'red-chasm')).toEqual([3, 17, 0]);
    g.refusal('emperor', 'fill-no-field', { forces: { normal: 4 } });
    g.do('emperor', 'fill-no-field', { forces: { normal: 3, elite: 2 } });
    expect([g.stacks('emperor', FLAT)[0], g.spice('emperor')]).toMatchObject([{ normal: 3, elite: 2 }, 8]);
  });

  test.each([
    [0, 0, 0, 'richese:ship'],
    [5, 18, 2, 'bene-gesserit:accompany'],
  ])('RICH-44 BG-33 the %i with %i dead brings %i, and an advisor only then', (token, tanks, brought, next) => {
    const g = borrow(allied('emperor', { tanks }, { 'bene-gesserit': {} }), 'emperor', token, CARTHAG);
    expect([g.forces('emperor', 'carthag'), g.asked]).toEqual([brought, [next]]);
  });

  test('RICH-45 the allies may split the price, which goes to the Guild', () => {
    const g = borrow(allied('emperor', {}, { guild: {} }).do(R, 'pledge', { amount: 1 }), 'emperor', 3, FLAT);
    expect([g.spice('emperor'), g.spice(R), g.spice('guild')]).toEqual([9, 4, 7]);
  });

  test('RICH-46 for the Guild or with Karama it is 1 spice, to the bank', () => {
    const guild = borrow(allied('guild').do(R, 'pledge', { amount: 1 }), 'guild', 5, FLAT);
    expect([guild.spice('guild'), guild.spice(R)]).toEqual([5, 4]);
    const g = allied('emperor', { hand: ['karama'] }, { guild: {} });
    allow(borrow(g, 'emperor', 5, FLAT, { action: 'ship-no-field-karama' }));
    expect([g.spice('emperor'), g.spice('guild'), g.forces('emperor', FLAT)]).toEqual([9, 5, 5]);
  });

  test('RICH-47 the Fremen cannot borrow one, nor can a stranger', () => {
    const g = allied('fremen', {}, { emperor: {} });
    for (const seat of ['fremen', 'emperor'])
      expect(choices(g.until(seat, 'ship'), seat).join()).not.toContain('no-field');
  });

  test('RICH-48 Karama stops it: the old token stays hidden and the ally ships as usual', () => {
    const g = hiding(3, 'shipment', {
      emperor: {},
      richese: { ally: 'emperor', forces: { arrakeen: TOKEN } },
      fremen: { hand: ['karama'] },
    });
    cancel(borrow(g, 'emperor', 5, CARTHAG), 'fremen', 'lent-no-field');
    expect([tokenAt(g), choices(g, 'emperor')]).toEqual(['arrakeen:10', ['ship', 'pass']]);
    expect(ship(g, 'emperor', CARTHAG, 2).spice('emperor')).toBe(8);
  });

  test("RICH-57 the Guild's special Karama stops it", () => {
    const g = allied('emperor', {}, { guild: { hand: ['karama'] } }, ADVANCED).do('guild', 'go-timing', {
      action: 'wait',
    });
    borrow(g, 'emperor', 5, CARTHAG).do('guild', 'react', { action: 'special-karama' });
    expect([g.forces('emperor', 'carthag'), g.state.memory.noField]).toEqual([0, undefined]);
  });

  test('RICH-62 Heighliners pays for an own or lent token, but not for one lent to the Guild, nor for a reveal', () => {
    const techTokens = TECH_TOKEN_IDS.map((id) => ({ id, owner: id === 'heighliners' ? 'fremen' : null, spice: 0 }));
    const more = { modules: ['tech-tokens'], memory: { techTokens } };
    const earned = (g) => g.view(null).pieces.techTokens.find(({ id }) => id === 'heighliners').spice;
    const table = (ally) => allied(ally, {}, { fremen: {} }, more);
    const revealed = hiding(5, 'shipment', { richese: { forces: { carthag: TOKEN } }, fremen: {} }, more).do(
      R,
      'reveal-no-field',
    );
    const games = [
      shipToken(table('emperor'), 0, FLAT),
      borrow(table('emperor'), 'emperor', 3, FLAT),
      borrow(table('guild'), 'guild', 3, FLAT),
      revealed,
    ];
    expect(games.map(earned)).toEqual([1, 1, 0, 0]);
  });
});

describe('gifts', () => {
  const giving = (guild = {}, emperor = {}) =>
    basic('revival', {
      richese: { ally: 'guild', hand: ['ornithopter', 'stone-burner', 'lasgun'], tanks: 5 },
      guild,
      emperor,
    });

  test('RICH-49 any number of Richese cards pass unseen, while the ally has room', () => {
    const g = giving();
    g.refusal(R, 'give-card', { card: 'lasgun' });
    g.do(R, 'give-card', { card: 'ornithopter' }).do(R, 'give-card', { card: 'stone-burner' });
    expect([g.hand('guild'), factionSeen(g, 'emperor', 'guild').knownCards]).toEqual([
      ['ornithopter', 'stone-burner'],
      [],
    ]);
    expect(told(g, 'emperor')).not.toMatch(/Ornithopter|Stone Burner/);
    expect(giving({ hand: FULL }).offered(R, 'give-card')).toBeUndefined();
  });

  test('RICH-50 a bidder keeps its last place for the card that it may win', () => {
    const table = () =>
      bidding({ richese: { ally: 'guild', hand: ['ornithopter'] }, guild: { hand: FULL.slice(1) }, fremen: {} });
    const g = bid(cacheLot(table(), AROUND), 'guild', 1);
    expect(g.offered(R, 'give-card')).toBeUndefined();
    expect(bid(g, 'fremen', 2).offered(R, 'give-card')).toBeDefined();
    expect(cacheLot(table(), SILENT).do('guild', 'silent-bid', { amount: 1 }).offered(R, 'give-card')).toBeUndefined();
  });

  test('RICH-51 Karama stops that card for the phase, and no other', () => {
    const g = cancel(
      giving({}, { hand: ['karama'] }).do(R, 'give-card', { card: 'ornithopter' }),
      'emperor',
      'richese-gift',
    );
    g.refusal(R, 'give-card', { card: 'ornithopter' });
    expect(g.do(R, 'give-card', { card: 'stone-burner' }).hand('guild')).toEqual(['stone-burner']);
    expect(g.reach('shipment').do(R, 'give-card').hand(R)).toEqual(['lasgun']);
  });
});

describe('the special Karama', () => {
  const buying = (own = {}, others = { guild: {} }, more = {}) =>
    advanced('shipment', { richese: { hand: ['karama'], ...own }, ...others }, more).until(R, 'ship');
  const buy = (g, wanted = 'stone-burner') => g.do(R, 'special-karama', { wanted });

  test('RICH-52 once a game, 3 spice buy any cache card, even with a full hand', () => {
    const g = buy(buying({ hand: ['karama', 'karama', 'kulon', 'baliset'], spice: 9 }));
    expect([g.hand(R), g.spice(R), g.offered(R, 'special-karama')]).toEqual([
      ['baliset', 'karama', 'kulon', 'stone-burner'],
      6,
      undefined,
    ]);
    expect(buying({ spice: 2 }).offered(R, 'special-karama')).toBeUndefined();
  });

  test('RICH-52 PIT-20 nobody can tell which card it was, not even by the windows that open', () => {
    const [one, other] = ['richese-karama', 'semuta-drug'].map((card) =>
      allow(buy(buying({}, { atreides: {} }, { windows: 'timed' }), card)).reach('storm'),
    );
    expect([one.view('atreides'), one.log('atreides')]).toEqual([other.view('atreides'), other.log('atreides')]);
  });

  test('RICH-52 the card that is being auctioned cannot be bought', () => {
    const g = cacheLot(bidding({ richese: { hand: ['karama'] }, guild: {} }, ADVANCED), SILENT);
    g.refusal(R, 'special-karama', { wanted: 'stone-burner' });
    expect(buy(g, 'distrans').hand(R)).toEqual(['distrans']);
  });

  test('RICH-53 the Emperor is paid, and Karama stops only that', () => {
    const bought = () => buy(buying({}, { emperor: {}, fremen: { hand: ['karama'] } }));
    expect(allow(bought()).spice('emperor')).toBe(13);
    const g = cancel(bought(), 'fremen', 'auction-income');
    expect([g.spice('emperor'), g.spice(R), g.hand(R)]).toEqual([10, 2, ['stone-burner']]);
  });

  test('RICH-53 buying the last card skips an announced lot', () => {
    const g = announce(
      bidding({ richese: { hand: ['karama'] }, guild: {} }, { ...ADVANCED, cache: ['stone-burner'] }),
      'last',
    );
    expect(told(buy(g).reach('revival'), null)).toContain('The cache was empty');
  });

  test('RCARD-5 KARAMA-21 the Richese Karama cancels, and pays for the special power of whoever holds it', () => {
    const g = shipToken(basic('shipment', { richese: {}, emperor: { hand: ['richese-karama'] } }), 5, CARTHAG);
    expect(tokenAt(cancel(g, 'emperor', 'no-field', 'richese-karama'))).toBeNull();
    const both = advanced('revival', { emperor: { hand: ['karama', 'richese-karama'], tanks: 9 }, richese: {} });
    both.do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 }, card: 'richese-karama' });
    expect([both.hand('emperor'), both.forces('emperor', 'tanks'), both.state.treachery.discards]).toEqual([
      ['karama'],
      6,
      ['richese-karama'],
    ]);
  });
});
