import { describe, expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { advanced, basic, cancel, choices, fight, journey, ship, told } from '../../support/factions';

const BG = 'bene-gesserit';
const SINK = 'polar-sink:0';
const forces = { 'sietch-tabr': 4 };

describe('the spiritual advisor', () => {
  test("BG-5 one free force goes to the Polar Sink with each shipment, an ally's too, and their own shipment remains", () => {
    const g = basic('shipment', { emperor: { ally: BG }, harkonnen: {}, [BG]: {} });
    ship(g, 'emperor', 'arrakeen:10', 2);
    expect(choices(g, BG, 'to')).toEqual([SINK, 'none']);
    g.do(BG, 'accompany', { to: SINK });
    ship(g, 'harkonnen', 'carthag:11', 2).do(BG, 'accompany', { to: SINK });
    expect([g.forces(BG, SINK), g.forces(BG, 'reserves'), g.spice(BG)]).toEqual([2, 18, 5]);
    expect(ship(g, BG, 'sietch-tabr:14', 1).forces(BG, 'sietch-tabr')).toBe(1);
  });

  test('BG-5 Karama stops the force for that one shipment', () => {
    const g = basic('shipment', { emperor: { hand: ['karama'] }, harkonnen: {}, [BG]: {} });
    cancel(ship(g, 'emperor', 'arrakeen:10', 2).do(BG, 'accompany', { to: SINK }), 'emperor', 'spiritual-advisor');
    expect(g.forces(BG, 'reserves')).toBe(20);
    ship(g, 'harkonnen', 'carthag:11', 2).do(BG, 'accompany', { to: SINK });
    expect(g.forces(BG, SINK)).toBe(1);
  });

  test('BG-6 neither Fremen reserves nor their own shipment set it off', () => {
    const g = basic('shipment', { fremen: {}, [BG]: {} });
    expect(ship(g, 'fremen', 'sietch-tabr:14', 2).asked).toEqual(['fremen:move']);
    expect(ship(g, BG, 'arrakeen:10', 2).asked).toEqual([`${BG}:move`]);
  });

  test('BG-6 PIT-8 nor does a shipment across the planet, or back to reserves', () => {
    const start = () => basic('shipment', { guild: { forces: { 'tueks-sietch': 5 } }, [BG]: {} });
    const across = start().do('guild', 'ship', journey('tueks-sietch:5', 'carthag:11', 4, { action: 'cross' }));
    const back = { action: 'return', from: 'tueks-sietch', forces: { 'tueks-sietch:5/normal': 4 } };
    expect([across.asked, start().do('guild', 'ship', back).asked]).toEqual([['guild:move'], ['guild:move']]);
  });

  test('BG-6 nor does a worm ride', () => {
    const worm = { wormTerritories: ['red-chasm'], spiceDeck: ['shai-hulud', 'old-gap'] };
    const g = basic('blow', { fremen: { forces: { 'red-chasm': 2 } }, [BG]: {} }, worm);
    g.do('fremen', 'ride', { action: 'ride', to: 'carthag:11', forces: { 'red-chasm:7/normal': 2 } });
    expect(g.asked).toEqual(['fremen:bid']);
  });
});

describe('the Voice', () => {
  const against = (emperor = {}) => basic('battle', { [BG]: { forces }, emperor: { forces, ...emperor } });
  const ordered = (action, cards, emperor) => against(emperor).do(BG, 'voice', { action, cards });
  const plan = (more = {}) => ({ leader: 'caid', dial: 0, ...more });

  test('BG-7 BG-32 it is one public order about a kind of card or the Lasgun, and nothing else', () => {
    const g = against();
    for (const cards of ['stunner', 'caid', 'karama', 'dial']) g.refusal(BG, 'voice', { action: 'forbid', cards });
    g.do(BG, 'voice', { action: 'forbid', cards: 'lasgun' });
    expect(told(g, null)).toMatch(/must not play the Lasgun/);
    expect(g.asked).toEqual([`${BG}:plan`, 'emperor:plan']);
  });

  test('BG-7 Karama voids the order once it is heard, and no other is given', () => {
    const g = ordered('forbid', 'lasgun', { hand: ['lasgun', 'karama'] });
    expect(told(g, 'emperor')).toMatch(/must not play the Lasgun/);
    expect(cancel(g, 'emperor', 'voice').asked).toEqual([`${BG}:plan`, 'emperor:plan']);
    g.do('emperor', 'plan', plan({ weapon: 'lasgun' }));
  });

  describe.each([
    ['projectile-weapon', 'weapon', 'crysknife', 'chaumas'],
    ['poison-weapon', 'weapon', 'gom-jabbar', 'stunner'],
    ['projectile-defense', 'defense', 'shield', 'snooper'],
    ['poison-defense', 'defense', 'snooper', 'shield'],
    ['lasgun', 'weapon', 'lasgun', 'stunner'],
    ['worthless', 'weapon', 'kulon', 'stunner'],
  ])('about %s', (kind, slot, matching, other) => {
    test('BG-7 BG-8 "play" needs a matching card in the plan', () => {
      const g = ordered('play', kind, { hand: [matching, other] });
      for (const card of ['none', other])
        g.refusal('emperor', 'plan', { weapon: 'none', defense: 'none', ...plan({ [slot]: card }) });
      g.do('emperor', 'plan', plan({ [slot]: matching }));
    });

    test('BG-7 BG-8 "do not play" bars it and no other', () => {
      const g = ordered('forbid', kind, { hand: [matching, other] });
      g.refusal('emperor', 'plan', plan({ [slot]: matching }));
      g.do('emperor', 'plan', plan({ [slot]: other }));
    });
  });

  test('BG-8 the opponent picks the card, and the slot of a Worthless card', () => {
    for (const slots of [{ weapon: 'kulon' }, { weapon: 'stunner', defense: 'baliset' }]) {
      const g = ordered('play', 'worthless', { hand: ['kulon', 'baliset', 'stunner'] });
      expect(g.do('emperor', 'plan', plan(slots)).view('emperor').battle.defender.plan).toMatchObject(slots);
    }
  });

  test('BG-9 one who cannot obey plans freely, and nobody is told', () => {
    const [unable, able] = ['stunner', 'chaumas'].map((card) => ordered('play', 'poison-weapon', { hand: [card] }));
    expect([unable.view(BG), unable.log(BG)]).toEqual([able.view(BG), able.log(BG)]);
    unable.do('emperor', 'plan', plan({ weapon: 'stunner' }));
  });

  test('BG-9 with no leader to carry the card, they need not play Tleilaxu Ghola', () => {
    const g = ordered('play', 'poison-weapon', { hand: ['chaumas', 'tleilaxu-ghola'], dead: leadersOf('emperor') });
    expect(g.do('emperor', 'plan', { leader: 'none', dial: 1 }).asked).toEqual([`${BG}:plan`]);
  });

  test('BG-10 a projectile or poison order never covers the Lasgun', () => {
    for (const kind of ['projectile-weapon', 'poison-weapon']) {
      const forbidden = ordered('forbid', kind, { hand: ['lasgun'] }).do('emperor', 'plan', plan({ weapon: 'lasgun' }));
      const demanded = ordered('play', kind, { hand: ['lasgun'] }).do('emperor', 'plan', plan());
      expect([forbidden, demanded].map((g) => g.state.battle.defender.plan.weapon)).toEqual(['lasgun', null]);
    }
  });

  test('BG-10 a Cheap Hero that is ordered replaces free discs, and one that is barred leaves no leader and no cards', () => {
    expect(choices(ordered('play', 'cheap-hero', { hand: ['cheap-heroine'] }), 'emperor', 'leader')).toEqual([
      'cheap-hero',
    ]);
    const g = ordered('forbid', 'cheap-hero', { hand: ['cheap-heroine', 'stunner'], dead: leadersOf('emperor') });
    expect(choices(g, 'emperor', 'leader')).toEqual(['none']);
    g.refusal('emperor', 'plan', plan({ leader: 'none', weapon: 'stunner' }));
  });

  const forAlly = (hand) => basic('battle', { guild: { forces, ally: BG }, emperor: { forces, hand }, [BG]: {} });

  test("BG-11 they may use it on their ally's opponent, and in no other battle", () => {
    const g = forAlly(['lasgun']).do(BG, 'voice', { action: 'forbid', cards: 'lasgun' });
    g.refusal('emperor', 'plan', plan({ weapon: 'lasgun' }));
    const unallied = basic('battle', { guild: { forces }, emperor: { forces }, [BG]: {} });
    expect(unallied.asked).toEqual(['guild:plan', 'emperor:plan']);
  });

  test('BG-11 Karama voids it for the ally too', () => {
    const g = forAlly(['lasgun', 'karama']).do(BG, 'voice', { action: 'forbid', cards: 'lasgun' });
    fight(cancel(g, 'emperor', 'voice'), { emperor: { leader: 'caid', weapon: 'lasgun' } });
    expect(g.state.battle.defender.plan.weapon).toBe('lasgun');
  });
});

describe('charity', () => {
  const claim = (spice, hand = []) =>
    advanced('charity', { [BG]: { spice }, emperor: { hand } }).do(BG, 'charity', { action: 'claim' });

  test('BG-12 BG-EX3 it is 2 spice however much they hold, in the Advanced game only', () => {
    expect([0, 1, 7].map((spice) => claim(spice).spice(BG))).toEqual([2, 3, 9]);
    expect(
      basic('charity', { [BG]: { spice: 7 }, emperor: {} })
        .reach('revival')
        .spice(BG),
    ).toBe(7);
  });

  test('BG-12 BG-EX3 Karama leaves the ordinary top-up, and uses up the claim', () => {
    const games = [1, 7].map((spice) => cancel(claim(spice, ['karama']), 'emperor', 'sisterhood-charity'));
    expect(games.map((g) => [g.spice(BG), g.state.phase])).toEqual([
      [2, 'bidding'],
      [7, 'bidding'],
    ]);
  });
});

describe('Worthless cards as Karama', () => {
  test('BG-14 they cancel, take a card and buy a shipment, any number of times', () => {
    const g = advanced(
      'bidding',
      { [BG]: { hand: ['kulon', 'baliset', 'la-la-la'] }, atreides: {} },
      { treacheryDeck: ['lasgun'] },
    );
    expect(cancel(g, BG, 'auction-sight', 'kulon').view('atreides').auction.card).toBeNull();
    g.do(BG, 'bid', { action: 'karama', card: 'baliset' });
    ship(g, BG, 'carthag:11', 4, { action: 'ship-karama', card: 'la-la-la' });
    expect([g.hand(BG), g.spice(BG)]).toEqual([['lasgun'], 3]);
  });

  test('BG-14 not in the Basic game, and they have no once-a-game power', () => {
    expect(choices(basic('bidding', { [BG]: { hand: ['kulon'] }, emperor: {} }), BG)).toEqual(['pass', 'bid']);
    const g = advanced('bidding', { [BG]: { hand: ['karama'] }, emperor: {} });
    g.passWhile(() => {
      expect(JSON.stringify([g.view(BG).prompt, g.view(BG).actions])).not.toMatch(/special-karama/);
      return g.state.turn === 2 || g.state.phase !== 'bidding';
    });
  });

  test('BG-14 Karama wastes the card, and they may try again with another', () => {
    const g = advanced(
      'bidding',
      { [BG]: { hand: ['kulon', 'baliset'] }, guild: { hand: ['karama'] } },
      { treacheryDeck: ['lasgun'] },
    );
    cancel(g.do(BG, 'bid', { action: 'karama', card: 'kulon' }), 'guild', 'worthless-karama');
    expect(g.hand(BG)).toEqual(['baliset']);
    expect(g.do(BG, 'bid', { action: 'karama', card: 'baliset' }).hand(BG)).toEqual(['lasgun']);
  });
});
