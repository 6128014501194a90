import { expect, test } from 'vitest';
import { digest } from '../../src/engine';
import { logFor, type View } from '../../src/rules';
import { play } from '../support/play';

const of = (view: View, faction: string) => view.factions.find((each) => each.id === faction)!;

test('SECRET-1: the board, forces, dead leaders, alliances, bribes, deck sizes and worm territories are public', () => {
  const g = play({
    phase: 'shipment',
    storm: 3,
    spice: { 'red-chasm': 8 },
    wormTerritories: ['red-chasm'],
    factions: {
      emperor: {
        forces: { carthag: { normal: 3, elite: 1 } },
        tanks: 2,
        dead: { caid: 2 },
        ally: 'guild',
        hand: ['kulon'],
      },
      guild: {},
      harkonnen: {},
    },
  });
  g.do('emperor', 'bribe', { faction: 'harkonnen', amount: 3 });
  const view = g.view(null);
  expect(view).toMatchObject({
    turn: 2,
    storm: { sector: 3 },
    spice: { 'red-chasm:7': 8 },
    decks: { treachery: 32, spice: 21, traitors: 15 },
  });
  expect(view.stacks).toEqual([{ faction: 'emperor', place: 'carthag:11', normal: 3, elite: 1, advisors: false }]);
  expect(of(view, 'emperor')).toMatchObject({
    circle: 2,
    ally: 'guild',
    reserves: { normal: 14 },
    tanks: { normal: 2 },
  });
  expect(of(view, 'harkonnen').bribes).toBe(3);
  expect(view.leaders.find((each) => each.id === 'caid')).toMatchObject({ dead: true, deaths: 2 });
  expect(view.spicePiles[0]!.wormTerritory).toBe('red-chasm');
});

test('SECRET-1: everyone sees which leaders have fought where', () => {
  const g = play({
    phase: 'battle',
    factions: { emperor: { forces: { carthag: 3, arrakeen: 1 } }, guild: { forces: { carthag: 1, arrakeen: 1 } } },
  });
  g.do('emperor', 'choose-battle', { battle: 'carthag/guild' });
  g.do('emperor', 'plan', { leader: 'caid', dial: 1 }).do('guild', 'plan', { leader: 'guild-rep', dial: 0 });
  expect(
    g
      .view(null)
      .leaders.filter((each) => each.foughtIn === 'carthag')
      .map((each) => each.id),
  ).toEqual(['caid', 'guild-rep']);
});

test('SECRET-2 SECRET-3: outside Bidding too a hand shows its size, while cards, spice and traitors are hidden even from an ally', () => {
  const g = play({
    phase: 'shipment',
    factions: {
      emperor: { hand: ['lasgun', 'kulon'], traitors: ['guild-rep'], spice: 7, ally: 'guild' },
      guild: {},
      harkonnen: {},
    },
  });
  for (const seat of ['guild', 'harkonnen', null] as const) {
    expect(of(g.view(seat), 'emperor')).toMatchObject({ handSize: 2, spice: null, secrets: null, knownCards: [] });
    expect(JSON.stringify(g.view(seat))).not.toMatch(/"(lasgun|kulon)"/);
  }
  expect(of(g.view('emperor'), 'emperor')).toMatchObject({
    spice: 7,
    secrets: { hand: ['lasgun', 'kulon'], traitors: ['guild-rep'] },
  });
});

test('OPT-19: with public spice everyone sees each amount, and a pledge still does not show', () => {
  const g = play({
    phase: 'shipment',
    options: { 'public-spice': true },
    factions: { emperor: { spice: 7, ally: 'guild' }, guild: {}, harkonnen: {} },
  });
  g.do('emperor', 'pledge', { amount: 3 });
  expect(g.view(null).factions.map((each) => each.spice)).toEqual([7, 5, 10]);
});

test('SECRET-4: nobody sees an unsold lot, the next Spice card or the waiting Storm card', () => {
  const g = play({
    phase: 'bidding',
    options: { 'storm-deck-always': true },
    stormCard: 4,
    treacheryDeck: ['lasgun'],
    factions: { emperor: {}, guild: {} },
  });
  for (const seat of ['emperor', 'guild', null] as const) {
    expect(g.view(seat)).toMatchObject({
      auction: { card: null },
      nextSpiceCard: null,
      storm: { card: null },
      seed: null,
    });
    expect(JSON.stringify([g.view(seat), g.log(seat)])).not.toMatch(/lasgun/i);
  }
});

test('SECRET-5 SECRET-8: plans and kept cards are shown to all and stay on record, while the discard pile is only a number', () => {
  const g = play({
    phase: 'battle',
    factions: {
      emperor: { forces: { carthag: 5 }, hand: ['shield', 'lasgun', 'stunner'] },
      guild: { forces: { carthag: 1 }, hand: ['kulon'] },
    },
  });
  g.do('emperor', 'plan', { leader: 'caid', weapon: 'stunner', defense: 'shield', dial: 2 });
  g.do('guild', 'plan', { leader: 'guild-rep', weapon: 'kulon', dial: 1 });
  g.do('emperor', 'keep-cards', { cards: { stunner: 1 } });
  expect(g.log()).toEqual(
    expect.arrayContaining([
      'Emperor revealed Caid, Stunner, Shield and a dial of 2.',
      'Guild revealed Guild Rep., Kulon and a dial of 1.',
      'Emperor kept Shield, and discarded Stunner.',
    ]),
  );
  expect(of(g.view('guild'), 'emperor').knownCards).toEqual(['shield']);
  expect(g.view('guild').decks.treacheryDiscards).toBe(2);
});

test('SECRET-5: a card discarded over the hand limit is not shown', () => {
  const g = play({
    phase: 'shipment',
    factions: { emperor: { hand: ['shield', 'lasgun', 'stunner', 'kulon', 'hajr'] }, guild: {} },
  });
  g.do('emperor', 'discard', { cards: { lasgun: 1 } });
  expect(of(g.view('guild'), 'emperor').handSize).toBe(4);
  expect(JSON.stringify([g.view('guild'), g.log('guild')])).not.toMatch(/lasgun/i);
});

test('SECRET-6: payments and income are public with their amounts', () => {
  const g = play({ phase: 'shipment', spice: { 'red-chasm': 8 }, factions: { emperor: {}, guild: {} } });
  g.do('emperor', 'ship', { action: 'ship', to: 'red-chasm:7', forces: { normal: 2 } }).reach('storm');
  expect(g.log()).toEqual(
    expect.arrayContaining([
      'Emperor shipped 2 forces to Red Chasm for 4 spice.',
      'Guild received 4 spice for the shipment.',
      'Emperor collected 4 spice in Red Chasm.',
    ]),
  );
});

test('SECRET-7: what a player says about its secrets is not checked against them', () => {
  const g = play({ phase: 'shipment', factions: { emperor: { hand: ['kulon'] }, guild: {} } });
  g.do('emperor', 'propose-deal', { faction: 'guild', wording: 'I hold the Lasgun, so keep away.' });
  expect(g.view('guild').deals[0]!.wording).toBe('I hold the Lasgun, so keep away.');
  expect(of(g.view('guild'), 'emperor').knownCards).toEqual([]);
});

test('SECRET-8: a seat can look back over what it alone was shown', () => {
  const g = play({ phase: 'bidding', treacheryDeck: ['lasgun'], factions: { emperor: {}, guild: {} } });
  g.do('emperor', 'bid', { action: 'bid', amount: 1 }).reach('shipment', 3);
  const past = (seat: 'emperor' | 'guild') =>
    logFor(g.events, seat, 'past').filter((line) => line.text.includes('lasgun'));
  expect(past('emperor')).toMatchObject([{ turn: 2, private: true }]);
  expect(past('guild')).toEqual([]);
});

test('SECRET-9: a bidder with no spice, a rich faction at Charity and a side with no traitor are all asked', () => {
  const g = play({
    phase: 'charity',
    windows: 'timed',
    factions: { emperor: { spice: 0, forces: { carthag: 1 } }, guild: { forces: { carthag: 1 } } },
  });
  expect(g.asked).toEqual(['emperor:charity', 'guild:charity']);
  g.do('emperor', 'charity', { action: 'pass' }).pass('guild');
  expect(g.asked).toEqual(['emperor:bid']);
  g.until('emperor', 'plan').pass();
  expect(g.asked).toEqual(['emperor:call-traitor', 'guild:call-traitor']);
});

test('SECRET-9: only the quick setting, which all can see, skips a seat that has no choice', () => {
  const g = play({ phase: 'charity', windows: 'quick', factions: { emperor: { spice: 0 }, guild: {} } });
  expect(g.asked).toEqual(['emperor:charity']);
  expect(g.view(null).setup.windows).toBe('quick');
});

test('SECRET-10: a spectator sees no secret until the game ends, and then sees them all and can check the seed', () => {
  const g = play({
    phase: 'bidding',
    turn: 10,
    seed: 'the seed',
    treacheryDeck: ['lasgun'],
    factions: { emperor: { traitors: ['guild-rep'] }, guild: {} },
  });
  g.do('emperor', 'bid', { action: 'bid', amount: 1 }).reach('shipment');
  const before = g.view(null);
  expect(before).toMatchObject({
    seed: null,
    seedHash: digest('the seed'),
    prompt: null,
    actions: [],
    factions: [{ secrets: null }, { secrets: null }],
  });
  g.reach('storm');
  expect(g.view(null).seed).toBe('the seed');
  expect(of(g.view(null), 'emperor')).toMatchObject({
    spice: 9,
    secrets: { hand: ['lasgun'], traitors: ['guild-rep'] },
  });
  expect(logFor(g.events, null, 'over').some((line) => line.text.includes('lasgun'))).toBe(true);
});
