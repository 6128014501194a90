import { describe, expect, test } from 'vitest';
import { worldPlace } from '../../../src/rules/modules/homeworlds/catalog';
import { basic, choices, fight, victor } from '../../support/factions';
import { lying, reveal, SIETCH, TABR } from '../../support/moritani';
import { bidding, cacheLot, seal, SILENT } from './sales';
import { ADVANCED, borrow, hiding, R, shipToken, tally, TOKEN, tokenAt } from './tokens';

const CARTHAG = 'carthag:11';
const FIELD = 'rim-wall-west';

describe('with Ecaz and Moritani', () => {
  const joint = (lead, emperor = {}) => {
    const factions = {
      ecaz: { forces: { carthag: 2 }, ally: R },
      richese: { forces: { carthag: TOKEN } },
      emperor: { forces: { carthag: 3 }, ...emperor },
    };
    return hiding(5, 'battle', factions).until('ecaz', 'name-lead').do('ecaz', 'name-lead', { faction: lead });
  };

  test.each([
    ['ecaz', 'sanya-ecaz'],
    [R, 'talis-balt'],
  ])("RICH-59 ECAZ-68 the lead, %s, dials the token's forces too", (lead, leader) => {
    const g = joint(lead).until(lead, 'plan');
    expect(choices(g, lead, 'dial').at(-1)).toBe('6');
    expect(g.view('emperor').battle.aggressor.troops.map(({ count }) => count)).toEqual([1, 2]);
    expect(victor(fight(g, { [lead]: { leader, dial: 6 }, emperor: { leader: 'caid' } }))).toBe(lead);
  });

  test('RICH-59 the token is revealed even if Karama has left it out of the dial', () => {
    const g = joint('ecaz', { hand: ['karama'] });
    g.do('emperor', 'react', { action: choices(g, 'emperor').at(-1) });
    expect(choices(g.until('ecaz', 'plan'), 'ecaz', 'dial').at(-1)).toBe('2');
    expect(
      tally(fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 2 }, emperor: { leader: 'bashar' } }), 'carthag'),
    ).toEqual([5, 15, 0]);
  });

  test('RICH-57 RICH-36 MORI-10 a token sets off Terror, and Atomics take what it yields', () => {
    const g = shipToken(basic('shipment', { richese: {}, moritani: {} }, { memory: lying('atomics') }), 3, TABR);
    expect(tally(reveal(g, 'atomics'), SIETCH)).toEqual([0, 17, 3]);
  });

  test('RICH-44 an empty lent token is no entry', () => {
    const g = basic(
      'shipment',
      { emperor: {}, richese: { ally: 'emperor' }, moritani: {} },
      { memory: lying('atomics') },
    );
    expect(borrow(g, 'emperor', 0, TABR).asked).toEqual(['richese:ship']);
  });

  const cards = (own) => {
    const factions = { richese: { forces: { [FIELD]: TOKEN }, ...own }, emperor: { forces: { [FIELD]: 4 } } };
    return hiding(5, 'battle', factions, { modules: ['ecaz-cards'] });
  };

  test('RICH-61 Reinforcements needs three forces besides those that the token takes', () => {
    const plan = { leader: 'talis-balt', weapon: 'reinforcements', dial: 0 };
    cards({ hand: ['reinforcements'], tanks: 13 }).refusal(R, 'plan', plan);
    const g = fight(cards({ hand: ['reinforcements'], tanks: 12 }), { richese: plan, emperor: { leader: 'bashar' } });
    expect(tally(g, FIELD)).toEqual([5, 0, 15]);
  });

  test('RICH-61 Harass & Withdraw takes home undialed forces that the token brought', () => {
    const plan = { leader: 'talis-balt', weapon: 'harass-and-withdraw', dial: 1 };
    const g = fight(cards({ hand: ['harass-and-withdraw'] }), { richese: plan, emperor: { leader: 'caid', dial: 4 } });
    expect(tally(g, FIELD)).toEqual([0, 19, 1]);
  });
});

test('RICH-67 a token ships or moves into a revealed location as one force', () => {
  const SITE = 'site:cistern';
  const discoveries = [{ token: 'cistern', at: 'gara-kulon:8', found: { by: 'emperor', turn: 1 } }];
  const table = () =>
    hiding(
      3,
      'shipment',
      { richese: { forces: { 'gara-kulon': TOKEN } }, emperor: {} },
      { modules: ['discoveries'], memory: { discoveries } },
    );
  expect(tokenAt(shipToken(table(), 5, SITE))).toBe(SITE);
  expect(tokenAt(table().until(R, 'move').do(R, 'move', { action: 'move', from: 'gara-kulon', to: SITE }))).toBe(SITE);
});

describe('with Leader Skills', () => {
  const skilled = (skills, more = {}) => ({ modules: ['leader-skills'], ...more, memory: { skills } });

  test('RICH-65 SKILL-81 a Smuggler adds one free force to its own token in an empty territory', () => {
    const table = () =>
      basic('shipment', { richese: {}, emperor: { forces: { arrakeen: 1 } } }, skilled({ smuggler: 'talis-balt' }));
    const answer = { action: 'ship-no-field', token: 0 };
    table().refusal(R, 'ship', { ...answer, to: CARTHAG, forces: { normal: 2 } });
    table().refusal(R, 'ship', { ...answer, to: 'arrakeen:10', forces: { normal: 1 } });
    const g = shipToken(table(), 0, CARTHAG, { forces: { normal: 1 } });
    expect([tally(g, 'carthag'), tokenAt(g), g.spice(R)]).toEqual([[2, 19, 0], CARTHAG, 4]);
  });

  test('RICH-65 a lent token gets no such force', () => {
    const g = basic('shipment', { emperor: {}, richese: { ally: 'emperor' } }, skilled({ smuggler: 'caid' }));
    g.refusal('emperor', 'ship', { action: 'ship-no-field', to: CARTHAG, forces: { normal: 1 } });
  });

  test('RICH-65 a Planetologist moves it further, still face down', () => {
    const g = hiding(
      5,
      'shipment',
      { richese: { forces: { 'tueks-sietch': TOKEN } }, emperor: {} },
      skilled({ planetologist: 'talis-balt' }),
    );
    g.until(R, 'move').do(R, 'move', { action: 'move', from: 'tueks-sietch', to: 'red-chasm:7' });
    expect([tokenAt(g), g.forces(R, 'reserves')]).toEqual(['red-chasm:7', 20]);
  });

  test("RICH-66 a Bureaucrat diverts part of a lot's price from Richese", () => {
    const g = bidding({ richese: {}, guild: {}, fremen: {} }, skilled({ bureaucrat: 'stilgar' }));
    seal(cacheLot(g, SILENT), { guild: 6 }).do('fremen', 'divert-payment', { confirm: 'yes' });
    expect([g.spice(R), g.spice('guild')]).toEqual([14, 4]);
  });

  test.each([
    [4, 1],
    [3, 0],
  ])('RICH-66 SKILL-93 SKILL-EX4 of a share of %i that reaches the bank, a Spice Banker gains %i', (amount, gain) => {
    const g = bidding(
      { richese: { ally: 'fremen' }, fremen: {}, guild: {} },
      skilled({ 'spice-banker': 'esmar-tuek' }, ADVANCED),
    );
    seal(cacheLot(g.do(R, 'pledge', { amount }), SILENT), { fremen: 8 });
    expect(g.of('guild').bribes).toBe(gain);
  });
});

describe('with Homeworlds', () => {
  const WORLDS = { modules: ['homeworlds'] };

  test("RICH-63 the token's forces leave the world only when it is revealed", () => {
    const g = shipToken(basic('shipment', { richese: { tanks: 8 }, emperor: {} }, WORLDS), 5, CARTHAG);
    expect(g.state.memory.worlds.richese.side).toBe('high');
    expect(g.do(R, 'reveal-no-field').state.memory.worlds.richese.side).toBe('low');
  });

  test('RICH-37 a token that is shipped home comes back unrevealed, brings nothing, and was still the last', () => {
    const factions = { richese: { forces: { carthag: TOKEN } }, guild: {} };
    const g = hiding(5, 'shipment', factions, { ...WORLDS, memory: { junctionOffer: { to: R, half: false } } });
    g.do(R, 'ship', { action: 'junction-launch', from: 'carthag', to: worldPlace('richese') });
    expect([tally(g, 'carthag'), g.view('guild').pieces.noField]).toEqual([
      [0, 20, 0],
      { value: null, revealed: false },
    ]);
    expect(
      g.reach('shipment').until(R, 'ship').refusal(R, 'ship', { action: 'ship-no-field', token: 5, to: CARTHAG }),
    ).toMatch(/last to be shipped/);
  });

  test("RICH-29 a token may use the Guild's offer, at its price", () => {
    const g = basic(
      'shipment',
      { richese: {}, guild: {} },
      { ...WORLDS, memory: { junctionOffer: { to: R, half: true } } },
    );
    shipToken(g, 5, 'red-chasm:7', { action: 'junction-ship-no-field' });
    expect([tokenAt(g), g.spice(R)]).toEqual(['red-chasm:7', 4]);
  });

  test('RICH-64 HOME-23 a token goes to a foreign world, and is the one in play', () => {
    const kaitain = worldPlace('kaitain');
    const g = hiding(3, 'shipment', { richese: { forces: { carthag: TOKEN } }, emperor: {} }, WORLDS);
    g.do(R, 'ship', { action: choices(g, R).findLast((id) => id.endsWith('no-field')), token: 5, to: kaitain });
    expect([tally(g, 'carthag'), g.spice(R), g.state.memory.visitors]).toMatchObject([
      [3, 17, 0],
      4,
      [{ place: kaitain, noField: true }],
    ]);
    expect(choices(g.until(R, 'plan'), R, 'dial').at(-1)).toBe('5');
    fight(g, { richese: { leader: 'talis-balt' }, emperor: { leader: 'caid', dial: 1 } });
    expect(g.forces(R, 'tanks')).toBe(5);
  });
});
