import { describe, expect, test } from 'vitest';
import { advanced, allow, basic, cancel, choices, journey, move, ship, shipment } from '../../support/factions';

const BG = 'bene-gesserit';
const TUEK = 'tueks-sietch:5';
const CARTHAG = 'carthag:11';
const HAGGA = 'hagga-basin:12';

const cross = (to, count, from = TUEK) => journey(from, to, count, { action: 'cross' });
const back = (count) => ({ action: 'return', from: 'tueks-sietch', forces: { [`${TUEK}/normal`]: count } });

describe('income', () => {
  test('GUILD-2 what others pay for shipments is theirs to spend at once', () => {
    const g = ship(basic('shipment', { emperor: {}, guild: { spice: 0 } }), 'emperor', HAGGA, 3);
    expect([g.spice('emperor'), g.spice('guild')]).toEqual([4, 6]);
    expect(ship(g, 'guild', CARTHAG, 12).spice('guild')).toBe(0);
  });

  test('GUILD-2 a shipment priced by Karama pays the bank', () => {
    const g = basic('shipment', { emperor: { hand: ['karama'] }, guild: {} });
    ship(g, 'emperor', CARTHAG, 4, { action: 'ship-karama' });
    expect([g.spice('emperor'), g.spice('guild')]).toEqual([8, 5]);
  });

  test('GUILD-2 Karama sends one payment to the bank', () => {
    const g = basic('shipment', { emperor: { hand: ['karama'] }, harkonnen: {}, guild: {} });
    cancel(ship(g, 'emperor', CARTHAG, 4), 'emperor', 'shipping-income');
    expect([g.spice('emperor'), g.spice('guild'), g.forces('emperor', CARTHAG)]).toEqual([6, 5, 4]);
    expect(ship(g, 'harkonnen', TUEK, 2).spice('guild')).toBe(7);
  });

  test("GUILD-3 GUILD-EX2 its own share of the ally's shipment goes to the bank", () => {
    const g = basic('shipment', { emperor: { ally: 'guild' }, guild: {}, harkonnen: {} });
    ship(g.do('guild', 'pledge', { amount: 1 }), 'emperor', 'arrakeen:10', 7, { pledge: 1 });
    expect([g.spice('emperor'), g.spice('guild')]).toEqual([7, 5 - 1 + 3]);
  });

  test("GUILD-3 the ally's share of its own shipment comes to it, but cannot fund its own share", () => {
    const g = basic('shipment', { guild: { spice: 1 }, emperor: { ally: 'guild' }, harkonnen: {} });
    g.do('emperor', 'pledge', { amount: 3 }).refusal('guild', 'ship', shipment(HAGGA, 5));
    ship(g, 'guild', HAGGA, 4);
    expect([g.spice('guild'), g.spice('emperor')]).toEqual([3, 7]);
  });
});

describe('routes and prices', () => {
  const start = (hand = [], more = {}, spice = 10) =>
    basic('shipment', { guild: { spice, forces: { [TUEK]: 5 } }, emperor: { hand } }, more);
  const FIVES = [shipment(CARTHAG, 5), shipment(HAGGA, 5), cross(CARTHAG, 5), cross(HAGGA, 5), back(5)];

  test('GUILD-4 its one shipment goes onto Dune, across it, or back to reserves', () => {
    expect(choices(start(), 'guild')).toEqual(['ship', 'cross', 'return', 'pass']);
    const across = start().do('guild', 'ship', cross(HAGGA, 3));
    expect([across.forces('guild', TUEK), across.forces('guild', HAGGA), across.asked]).toEqual([2, 3, ['guild:move']]);
    expect(start().do('guild', 'ship', back(4)).forces('guild', 'reserves')).toBe(19);
    expect(choices(start().until('emperor', 'ship'), 'emperor')).toEqual(['ship', 'pass']);
  });

  test('GUILD-4 forces in the storm cannot leave, and none may land in it or in a full stronghold', () => {
    const held = start([], { storm: 5 }).until('guild', 'ship');
    for (const answer of [cross(HAGGA, 1), back(1)]) expect(held.refusal('guild', 'ship', answer)).toMatch(/storm/);
    const full = { forces: { [CARTHAG]: 1 } };
    const g = basic('shipment', { guild: { forces: { [TUEK]: 5 } }, emperor: full, harkonnen: full });
    expect(g.refusal('guild', 'ship', cross('meridian:1', 1))).toMatch(/storm/);
    expect(g.refusal('guild', 'ship', cross(CARTHAG, 1))).toMatch(/Two other factions/);
  });

  test('GUILD-5 GUILD-3 GUILD-EX1 it pays the bank half the price, rounded up', () => {
    expect(FIVES.map((answer) => 10 - start().do('guild', 'ship', answer).spice('guild'))).toEqual([3, 5, 3, 5, 3]);
  });

  test('GUILD-6 GUILD-EX1 with its price cancelled it may keep the shipment at full price', () => {
    const prices = FIVES.map((answer) => {
      const g = cancel(start(['karama']).do('guild', 'ship', answer), 'emperor', 'half-price');
      return 10 - g.do('guild', 'ship', answer).spice('guild');
    });
    expect(prices).toEqual([5, 10, 5, 10, 5]);
  });

  test('GUILD-6 or ship nothing, and the half price is back next turn', () => {
    const g = cancel(start(['karama'], {}, 4).do('guild', 'ship', shipment(CARTHAG, 6)), 'emperor', 'half-price');
    g.refusal('guild', 'ship', shipment(CARTHAG, 5));
    expect(g.pass('guild').spice('guild')).toBe(4);
    expect(ship(g, 'guild', CARTHAG, 6).spice('guild')).toBe(1);
  });

  test('GUILD-7 with its route cancelled it pays nothing, and may ship from reserves at half price', () => {
    const g = start(['karama']).do('guild', 'ship', cross(CARTHAG, 5));
    expect(choices(g, 'emperor')).toEqual(['pass', 'cancel:guild-routes', 'cancel:half-price']);
    expect(choices(cancel(g, 'emperor', 'guild-routes'), 'guild')).toEqual(['ship', 'pass']);
    expect([g.spice('guild'), g.forces('guild', TUEK)]).toEqual([10, 5]);
    expect(ship(g, 'guild', CARTHAG, 5).spice('guild')).toBe(7);
  });
});

describe('the ally', () => {
  const start = (hand = []) =>
    basic('shipment', { emperor: { ally: 'guild', forces: { [TUEK]: 5 } }, guild: {}, harkonnen: { hand } });

  test('GUILD-8 ships from reserves or across the planet at half price, paid to the Guild, but not back', () => {
    expect(choices(start(), 'emperor')).toEqual(['ship', 'cross', 'pass']);
    for (const answer of [shipment(CARTHAG, 5), cross(CARTHAG, 5)]) {
      const g = start().do('emperor', 'ship', answer);
      expect([g.spice('emperor'), g.spice('guild'), g.forces('emperor', CARTHAG)]).toEqual([7, 8, 5]);
    }
  });

  test("GUILD-8 Karama takes its price or its route for that shipment, and leaves the Guild's own", () => {
    const declared = () => start(['karama']).do('emperor', 'ship', cross(CARTHAG, 5));
    const g = cancel(declared(), 'harkonnen', 'half-price').do('emperor', 'ship', cross(CARTHAG, 5));
    expect([g.spice('emperor'), g.spice('guild')]).toEqual([5, 10]);
    expect(ship(g, 'guild', TUEK, 4).spice('guild')).toBe(8);
    expect(choices(cancel(declared(), 'harkonnen', 'guild-routes'), 'emperor')).toEqual(['ship', 'pass']);
  });

  test('GUILD-15 Fremen keep their free arrival, or pay half to go anywhere, and that is not from off the planet', () => {
    const fremen = () =>
      advanced('shipment', { fremen: { ally: 'guild' }, guild: { hand: ['karama'] }, [BG]: {} }).until(
        'fremen',
        'ship',
      );
    expect(ship(fremen(), 'fremen', HAGGA, 5).spice('fremen')).toBe(3);
    const g = ship(fremen(), 'fremen', TUEK, 5, { action: 'lift' });
    expect([g.spice('fremen'), g.spice('guild'), g.forces('fremen', TUEK)]).toEqual([0, 8, 5]);
    expect(g.asked).toEqual(['fremen:move']);
  });
});

describe('going out of order', () => {
  const start = (hand = []) => advanced('shipment', { emperor: { hand }, guild: {}, harkonnen: {}, atreides: {} });
  /** Plays the phase out with these answers to the Guild's question, and lists who shipped in turn. */
  function goes(g, ...timing) {
    const order = [];
    while (g.state.phase === 'shipment') {
      const [asked] = g.asked;
      if (asked.endsWith(':ship')) order.push(asked.split(':')[0]);
      if (asked === 'guild:go-timing') g.do('guild', 'go-timing', { action: timing.shift() });
      else g.pass();
    }
    return order.join(' ');
  }

  test('GUILD-10 it is asked before each go, and may be first, between any two or last', () => {
    expect(goes(start(), 'go')).toBe('guild emperor harkonnen atreides');
    expect(goes(start(), 'wait', 'go')).toBe('emperor guild harkonnen atreides');
    expect(goes(start(), 'wait', 'wait', 'go')).toBe('emperor harkonnen guild atreides');
    expect(goes(start(), 'wait', 'wait', 'wait')).toBe('emperor harkonnen atreides guild');
    expect(goes(basic('shipment', { emperor: {}, guild: {}, harkonnen: {} }))).toBe('emperor guild harkonnen');
  });

  test("GUILD-10 it ships and moves together, and never inside another's go", () => {
    const g = ship(start(), 'emperor', CARTHAG, 1);
    expect(g.asked).toEqual(['emperor:move']);
    expect(ship(g.pass().do('guild', 'go-timing', { action: 'go' }), 'guild', TUEK, 1).asked).toEqual(['guild:move']);
  });

  test('GUILD-11 Karama against going early or waiting holds it to its place', () => {
    const early = allow(start(['karama'])).do('guild', 'go-timing', { action: 'go' });
    expect(goes(cancel(early, 'emperor', 'guild-timing'))).toBe('emperor guild harkonnen atreides');
    const late = start(['karama']).until('emperor', 'ship').pass().do('guild', 'go-timing', { action: 'wait' });
    expect(goes(cancel(late, 'emperor', 'guild-timing'))).toBe('guild harkonnen atreides');
  });

  test('GUILD-11 once it has been allowed to wait, that cannot be cancelled', () => {
    const g = start(['karama']).until('emperor', 'ship').pass().do('guild', 'go-timing', { action: 'wait' });
    g.until('harkonnen', 'ship').pass();
    expect(g.do('guild', 'go-timing', { action: 'wait' }).asked).toEqual(['atreides:ship']);
  });
});

describe('stopping a shipment', () => {
  const STOP = { action: 'special-karama' };

  test('GUILD-12 BG-6 nothing lands, is paid or is set off; the shipment is spent but the move is not', () => {
    const g = advanced('shipment', {
      emperor: { forces: { [TUEK]: 1 }, hand: ['karama'] },
      guild: { hand: ['karama'] },
      [BG]: { forces: { [CARTHAG]: 1 } },
    });
    ship(g, 'emperor', CARTHAG, 4, { action: 'ship-karama' }).do('guild', 'react', STOP);
    expect([g.forces('emperor', 'reserves'), g.spice('emperor'), g.hand('emperor')]).toEqual([19, 10, ['karama']]);
    expect([g.hand('guild'), g.asked]).toEqual([[], ['emperor:move']]);
    expect(move(g, 'emperor', TUEK, 'pasty-mesa:5', 1).forces('emperor', 'pasty-mesa')).toBe(1);
  });

  test('GUILD-12 once a game, and only in the Advanced game', () => {
    const factions = { emperor: {}, harkonnen: {}, guild: { hand: ['karama', 'karama'] } };
    const g = ship(advanced('shipment', factions), 'emperor', CARTHAG, 1).do('guild', 'react', STOP);
    expect(ship(g, 'harkonnen', CARTHAG, 1).asked).toEqual(['harkonnen:move']);
    expect(ship(basic('shipment', factions), 'emperor', CARTHAG, 1).asked).toEqual(['emperor:move']);
  });

  test('GUILD-13 not Fremen reserves, a shipment that starts on Dune, or a spiritual advisor', () => {
    const g = advanced('shipment', {
      fremen: {},
      emperor: { ally: 'guild', forces: { [TUEK]: 2 } },
      harkonnen: {},
      guild: { hand: ['karama'] },
      [BG]: {},
    });
    expect(ship(g, 'fremen', HAGGA, 1).asked).toEqual(['fremen:move']);
    expect(g.until('emperor', 'ship').do('emperor', 'ship', cross(CARTHAG, 2)).asked).toEqual(['emperor:move']);
    ship(g, 'harkonnen', TUEK, 1).until(BG, 'accompany').do(BG, 'accompany', { to: TUEK });
    expect(choices(g, 'guild')).toEqual(['pass', 'cancel:spiritual-advisor']);
  });
});

test('GUILD-14 the special power, Karama, payment, arrival, Intrusion, then the advisor', () => {
  const g = advanced('shipment', {
    emperor: { ally: 'guild' },
    guild: { hand: ['karama'] },
    harkonnen: { hand: ['karama'] },
    [BG]: { forces: { [CARTHAG]: 1 } },
  });
  const position = () => [g.spice('emperor'), g.forces('emperor', CARTHAG)];
  expect(choices(ship(g, 'emperor', CARTHAG, 4), 'guild')).toEqual(['pass', 'special-karama']);
  expect(choices(g.pass(), 'harkonnen')).toEqual(['pass', 'cancel:half-price']);
  expect([choices(g.pass(), 'harkonnen'), position()]).toEqual([
    ['pass', 'cancel:shipping-income'],
    [10, 0],
  ]);
  expect([g.pass().asked, position()]).toEqual([[`${BG}:intrusion`], [8, 4]]);
  expect(g.pass().asked).toEqual([`${BG}:accompany`]);
});
