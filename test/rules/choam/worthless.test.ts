import { describe, expect, test } from 'vitest';
import { advanced, allow, basic, buy, cancel, choices, journey, move, ship, shipment } from '../../support/factions';
import { forces, reviving } from '../../support/revivals';

const use = (g, power, more = {}) => g.do('choam', 'react', { action: power, ...more });
const IX = { modules: ['ix-cards'] };

describe('Baliset', () => {
  const BASIN = 'imperial-basin:10';
  const field = (choam = {}, emperor = {}, more = {}) =>
    basic(
      'shipment',
      {
        emperor: { forces: { arrakeen: 5 }, ...emperor },
        choam: { hand: ['baliset'], forces: { carthag: 2 }, ...choam },
      },
      more,
    );
  const close = (g, territory = 'carthag') => g.do('choam', 'baliset', { territory, faction: 'emperor' });

  test('CHOAM-21 CHOAM-23 the card is discarded for nothing, bars a move and allows a shipment', () => {
    const g = close(field());
    expect([g.hand('choam'), g.state.treachery.discards, g.spice('choam')]).toEqual([[], ['baliset'], 2]);
    expect(ship(g, 'emperor', 'carthag:11', 1).forces('emperor', 'carthag')).toBe(1);
    expect(g.refusal('emperor', 'move', journey('arrakeen:10', 'carthag:11', 5))).toContain('Baliset');
    expect(move(g, 'emperor', 'carthag:11', BASIN, 1).forces('emperor', BASIN)).toBe(1);
  });

  test('CHOAM-21 not even the ally has the powers', () => {
    const g = field({ hand: [], ally: 'emperor' }, { hand: ['baliset', 'kulon'] }).until('emperor', 'move');
    expect([g.offered('emperor', 'baliset'), choices(g, 'emperor')]).toEqual([undefined, ['move', 'pass']]);
  });

  test('CHOAM-23 it bars the way through, and only for this phase', () => {
    const blocking = () => field({ forces: { [BASIN]: 2 } });
    const through = journey('arrakeen:10', 'polar-sink:0', 5);
    expect(
      allow(blocking().until('emperor', 'move').do('emperor', 'move', through)).forces('emperor', 'arrakeen'),
    ).toBe(0);
    const g = close(blocking(), 'imperial-basin').until('emperor', 'move');
    g.refusal('emperor', 'move', through);
    expect(g.reach('storm').view(null).pieces.lastingPowers).toEqual([]);
  });

  test('CHOAM-23 it lapses when CHOAM leaves', () => {
    const g = basic('shipment', {
      choam: { hand: ['baliset'], forces: { carthag: 2 } },
      emperor: { forces: { arrakeen: 5 } },
    });
    move(close(g), 'choam', 'carthag:11', 'hagga-basin:12', 2);
    expect(move(g, 'emperor', 'arrakeen:10', 'carthag:11', 5).forces('emperor', 'carthag')).toBe(5);
  });

  test('CHOAM-24 an answered move is withdrawn and not used up', () => {
    const g = use(move(field(), 'emperor', 'arrakeen:10', 'carthag:11', 5), 'baliset');
    expect([g.forces('emperor', 'arrakeen'), g.asked]).toEqual([5, ['emperor:move']]);
    expect(move(g, 'emperor', 'arrakeen:10', BASIN, 5).forces('emperor', BASIN)).toBe(5);
  });

  test('CHOAM-22 after a Karama the move goes ahead, and the card can be neither used nor sold in this phase', () => {
    const g = field({ hand: ['baliset', 'kulon'] }, { hand: ['karama'] }).do('choam', 'trade-orders', {
      stops: 'every',
    });
    cancel(use(move(g, 'emperor', 'arrakeen:10', 'carthag:11', 5), 'baliset'), 'emperor', 'baliset');
    expect([g.forces('emperor', 'carthag'), g.hand('choam')]).toEqual([5, ['baliset', 'kulon']]);
    expect(g.offered('choam', 'baliset')).toBeUndefined();
    g.until('choam', 'trade').refusal('choam', 'trade', { action: 'sell', card: 'baliset' });
  });

  test('SECRET-9 a timed window opens whatever the card, but only for a move into its territory', () => {
    const moved = (card, to) =>
      move(field({ hand: [card] }, {}, { windows: 'timed' }), 'emperor', 'arrakeen:10', to, 5).view('emperor');
    expect(moved('stunner', 'carthag:11').window).not.toBeNull();
    expect(moved('stunner', 'carthag:11')).toEqual(moved('baliset', 'carthag:11'));
    expect(moved('baliset', BASIN).window).toBeNull();
  });
});

describe('Jubba Cloak', () => {
  const storm = (guild = {}) => {
    const choam = {
      hand: ['jubba-cloak'],
      forces: { 'cielago-north:2': 2, 'cielago-north:3': 3, 'cielago-south:2': 4 },
    };
    const factions = { choam, guild: { forces: { 'cielago-north:3': 1 }, ...guild } };
    const g = basic('storm', factions, { storm: 1, spice: { 'cielago-north:3': 8 } });
    return g.do('choam', 'storm-dial', { dial: 1 }).do('guild', 'storm-dial', { dial: 1 });
  };

  test('CHOAM-25 it saves only CHOAM, in every sector of one territory', () => {
    const g = use(storm(), 'jubba-cloak', { territory: 'cielago-north' });
    expect([g.forces('choam', 'cielago-north'), g.forces('choam', 'tanks'), g.forces('guild', 'tanks')]).toEqual([
      5, 4, 1,
    ]);
    expect(g.log()).toContain('8 spice in Cielago North (sector 3) was lost to the storm.');
    g.until('choam', 'move').refusal('choam', 'move', journey('cielago-north:3', 'polar-sink:0', 3));
  });

  test('CHOAM-25 CARD-32 it comes after Weather Control', () => {
    const g = storm({ hand: ['weather-control'] });
    expect(g.asked).toEqual(['guild:react']);
    g.do('guild', 'react', { action: 'weather-control', distance: 0 });
    expect([g.asked.includes('choam:react'), g.forces('choam', 'tanks')]).toEqual([false, 0]);
  });

  test('CHOAM-22 after a Karama the storm strikes', () => {
    const g = cancel(
      use(storm({ hand: ['karama'] }), 'jubba-cloak', { territory: 'cielago-north' }),
      'guild',
      'jubba-cloak',
    );
    expect([g.forces('choam', 'tanks'), g.hand('choam')]).toEqual([9, ['jubba-cloak']]);
  });
});

describe('Kulon', () => {
  const go = (forces, guild = {}) =>
    basic('shipment', { choam: { hand: ['kulon'], forces }, guild }).until('choam', 'move');
  const reach = (g, from) => {
    const origins = g.game.prompt('choam').fields[0].options[0].fields[0].options;
    const { routes } = origins.find((each) => each.id === from).fields[0];
    return Math.max(...Object.values(routes).map((places) => new Set(places.map((id) => id.split(':')[0])).size - 1));
  };

  test.each([
    ['sietch-tabr', 1],
    ['arrakeen', 3],
  ])('CHOAM-30 from %s it adds 1 to a range of %i', (from, usual) => {
    const g = go({ [from]: 3 });
    expect([reach(g, from), reach(g.do('choam', 'move', { action: 'kulon' }), from)]).toEqual([usual, usual + 1]);
  });

  test('CHOAM-30 it gives no extra move', () => {
    const g = go({ 'sietch-tabr': 3 }).do('choam', 'move', { action: 'kulon' });
    move(g, 'choam', 'sietch-tabr:14', 'hagga-basin:13', 2);
    expect([g.forces('choam', 'hagga-basin'), g.state.shipping.go.faction]).toEqual([2, 'guild']);
  });
});

describe('La La La', () => {
  const choam = { hand: ['la-la-la'] };

  test('CHOAM-31 in answer, the faction chooses afresh and pays for each force', () => {
    const g = use(reviving({ choam, atreides: { tanks: 5 } }).do('atreides', 'revive', forces(2)), 'la-la-la');
    expect(g.forces('atreides', 'tanks')).toBe(5);
    expect(g.do('atreides', 'revive', forces(3)).spice('atreides')).toBe(14);
  });

  test('CHOAM-31 forces already revived stay, and the Fremen still cannot buy', () => {
    const g = reviving({ choam, fremen: { tanks: 5 }, guild: { tanks: 1 } }).do('fremen', 'revive', forces(1));
    allow(g).do('choam', 'la-la-la', { faction: 'fremen' });
    expect([g.forces('fremen', 'tanks'), g.asked]).toEqual([4, ['guild:revive']]);
  });

  test("CHOAM-32 it removes the Fremen's grant, but not the Ghola card", () => {
    const g = reviving({ fremen: { ally: 'guild' }, guild: { tanks: 9, hand: ['tleilaxu-ghola'] }, choam });
    g.do('fremen', 'grant-revivals', { confirm: 'yes' }).do('choam', 'la-la-la', { faction: 'guild' });
    g.do('guild', 'ghola', { revive: 'forces', forces: { normal: 5 } }).do('guild', 'revive', forces(3));
    expect([g.forces('guild', 'tanks'), g.spice('guild')]).toEqual([1, 14]);
  });

  test('CHOAM-32 it leaves the forces that the Emperor pays for', () => {
    const g = reviving({ emperor: { ally: 'guild' }, guild: { tanks: 9 }, choam });
    g.do('choam', 'la-la-la', { faction: 'guild' }).do('emperor', 'pay-for-revivals', { amount: 3 });
    expect(g.forces('guild', 'tanks')).toBe(6);
  });

  test('TLX-47 a denied free revival earns the Tleilaxu nothing', () => {
    const g = reviving({ choam, guild: { tanks: 1 }, tleilaxu: {} }).do('guild', 'revive', forces(1));
    expect(use(g, 'la-la-la').reach('shipment').spice('tleilaxu')).toBe(20);
  });
});

describe('Trip to Gamont', () => {
  const trip = (g, faction, place, more = {}) =>
    use(g.until('choam', 'react'), 'trip-to-gamont', { faction, place, ...more });
  const choam = { hand: ['trip-to-gamont'] };

  test('CHOAM-33 it comes before victory is checked', () => {
    const pause = () =>
      basic('mentat', { choam, guild: { forces: { arrakeen: 1, carthag: 2, 'sietch-tabr': 2 } }, emperor: {} });
    const g = trip(pause(), 'guild', 'arrakeen:10');
    expect([g.game.result, g.forces('guild', 'reserves'), g.forces('guild', 'arrakeen')]).toEqual([null, 16, 0]);
    expect(pause().reach('storm').game.result.winners).toEqual(['guild']);
  });

  test('CHOAM-33 CHOAM picks the kind, even in the storm', () => {
    const g = advanced('mentat', { choam, emperor: { forces: { arrakeen: { normal: 2, elite: 1 } } } }, { storm: 10 });
    expect(trip(g, 'emperor', 'arrakeen:10', { kind: 'elite' }).stacks('emperor', 'arrakeen')).toMatchObject([
      { normal: 2, elite: 0 },
    ]);
  });

  test('CHOAM-33 an advisor may be picked', () => {
    const sisters = { forces: { arrakeen: { normal: 2, advisors: true } } };
    const g = advanced('mentat', { choam, 'bene-gesserit': sisters, guild: { forces: { arrakeen: 1 } } });
    expect(trip(g, 'bene-gesserit', 'arrakeen:10').forces('bene-gesserit', 'arrakeen')).toBe(1);
  });
});

describe('Kull Wahad', () => {
  const choam = { hand: ['kull-wahad'], spice: 10 };
  const auction = (guild, more = {}) =>
    basic('bidding', { guild: { hand: ['karama'], ...guild }, choam, ...more }, IX).until('guild', 'bid');
  const TAKE = { action: 'karama', card: 'karama' };

  test('CHOAM-26 KARAMA-22 the Karama stays in hand, and none can be played for the rest of the phase', () => {
    const g = use(auction().do('guild', 'bid', TAKE), 'kull-wahad');
    expect([g.hand('guild'), g.hand('choam'), g.state.auction.sold]).toEqual([['karama'], [], 0]);
    expect(choices(g, 'guild')).toEqual(['pass', 'bid']);
    g.until('guild', 'ship').do('guild', 'ship', shipment('arrakeen:10', 1, { action: 'ship-karama' }));
    expect(g.hand('guild')).toEqual([]);
  });

  test('CHOAM-26 a stopped special power is not used up', () => {
    const g = advanced('revival', { emperor: { hand: ['karama'], tanks: 5 }, choam }, IX).until('emperor', 'revive');
    use(g.do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 } }), 'kull-wahad');
    expect([g.forces('emperor', 'tanks'), g.of('emperor').usedSpecialKarama]).toEqual([5, false]);
    expect([g.hand('emperor'), g.offered('emperor', 'special-karama')]).toEqual([['karama'], undefined]);
  });

  test('a special power that has become impossible in the window costs nothing', () => {
    const emperor = { hand: ['karama', 'tleilaxu-ghola'], tanks: 3 };
    const g = advanced('revival', { emperor, choam }, IX).until('emperor', 'revive');
    const three = { revive: 'forces', forces: { normal: 3 } };
    allow(g.do('emperor', 'special-karama', three).do('emperor', 'ghola', three));
    expect([g.hand('emperor'), g.of('emperor').usedSpecialKarama]).toEqual([['karama'], false]);
  });

  test('CHOAM-26 it protects an advantage of CHOAM from a Karama', () => {
    const g = basic('charity', { guild: { hand: ['karama'] }, choam }, IX);
    expect(use(cancel(g, 'guild', 'charity-income'), 'kull-wahad').spice('choam')).toBe(14);
  });

  test('CHOAM-27 IXCARD-27 a Worthless card played as Karama stays in hand', () => {
    const g = advanced('bidding', { 'bene-gesserit': { hand: ['kulon'] }, choam }, IX).until('bene-gesserit', 'bid');
    use(g.do('bene-gesserit', 'bid', { action: 'karama', card: 'kulon' }), 'kull-wahad');
    expect([g.hand('bene-gesserit'), choices(g, 'bene-gesserit')]).toEqual([['kulon'], ['pass', 'bid']]);
  });

  test('CHOAM-27 the ban binds the player of the card, not the ally that it was for', () => {
    const factions = { emperor: { hand: ['karama'], ally: 'atreides' }, atreides: { hand: ['karama'] }, choam };
    const g = basic('shipment', factions, IX).until('emperor', 'ship').do('atreides', 'offer-karama');
    use(g.do('emperor', 'ship', shipment('carthag:11', 4, { action: 'ship-karama', card: 'offered' })), 'kull-wahad');
    expect(allow(g).view(null).pieces.lastingPowers).toEqual([{ power: 'kull-wahad', faction: 'atreides' }]);
    g.do('emperor', 'ship', shipment('carthag:11', 4, { action: 'ship-karama', card: 'karama' }));
    expect([g.hand('emperor'), g.hand('atreides'), g.spice('emperor')]).toEqual([[], ['karama'], 8]);
  });

  test('CHOAM-28 RCARD-47 another Karama cancels it, and the first then resolves', () => {
    const g = use(auction({ hand: ['karama', 'karama'] }).do('guild', 'bid', TAKE), 'kull-wahad');
    cancel(g, 'guild', 'kull-wahad');
    expect([g.state.auction.sold, g.hand('choam'), g.state.treachery.discards]).toEqual([
      1,
      ['kull-wahad'],
      ['karama', 'karama'],
    ]);
  });

  test('CHOAM-28 the interrupted card cannot answer it, but that of a third faction can', () => {
    const g = use(auction({}, { atreides: { hand: ['karama'] } }).do('guild', 'bid', TAKE), 'kull-wahad');
    expect(g.asked).toEqual(['atreides:react']);
    expect(cancel(g, 'atreides', 'kull-wahad').state.auction.sold).toBe(1);
  });

  test('CHOAM-29 a winner whose Karama is stopped pays in spice', () => {
    const g = use(buy(auction({ spice: 5 }), 'guild', 4, { pay: 'karama' }), 'kull-wahad');
    expect([g.spice('guild'), g.hand('guild').length]).toEqual([1, 2]);
  });

  test('CHOAM-29 if it cannot, the lot starts again with the same opener, and it can bid only its means', () => {
    const g = use(buy(auction({ spice: 5 }), 'guild', 9, { action: 'overbid' }), 'kull-wahad');
    expect([g.state.auction.sold, g.asked, choices(g, 'guild')]).toEqual([0, ['guild:bid'], ['pass', 'bid']]);
  });
});
