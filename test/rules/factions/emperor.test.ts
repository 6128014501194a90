import { describe, expect, test } from 'vitest';
import { advanced, basic, buy, cancel, choices, fight, told } from '../../support/factions';
import { play } from '../../support/play';

const TABR = 'sietch-tabr:14';
const revive = (forces, more = {}) => ({ action: 'revive', forces, ...more });

describe('auction income', () => {
  test("EMP-2 the whole price of another's card, an ally's too, is theirs to spend at once", () => {
    const g = basic('bidding', { guild: {}, emperor: { spice: 0, ally: 'fremen' }, fremen: {} });
    expect(buy(g, 'guild', 4).spice('emperor')).toBe(4);
    expect(buy(g, 'fremen', 3).spice('emperor')).toBe(7);
    expect(buy(g, 'emperor', 7).hand('emperor')).toHaveLength(1);
  });

  test('EMP-2 Karama sends one payment to the bank', () => {
    const g = basic('bidding', { guild: { hand: ['karama'] }, emperor: {} });
    cancel(buy(g, 'guild', 3), 'guild', 'auction-income');
    expect([g.spice('guild'), g.spice('emperor')]).toEqual([2, 10]);
    expect(buy(g, 'guild', 2).spice('emperor')).toBe(12);
  });

  test("EMP-3 their own card is paid to the bank, the ally's share too; their share of the ally's card returns", () => {
    const g = basic('bidding', { emperor: { ally: 'guild' }, guild: {}, fremen: {} });
    buy(g.do('guild', 'pledge', { amount: 2 }), 'emperor', 5, { pledge: 2 });
    expect([g.spice('emperor'), g.spice('guild')]).toEqual([7, 3]);
    buy(g.do('emperor', 'pledge', { amount: 4 }), 'guild', 5, { pledge: 4 });
    expect([g.spice('emperor'), g.spice('guild')]).toEqual([8, 2]);
  });

  test('EMP-3 a card taken with Karama earns them nothing', () => {
    const g = basic('bidding', { guild: { hand: ['karama', 'karama'] }, emperor: {} });
    buy(g.do('guild', 'bid', { action: 'karama' }), 'guild', 3, { pay: 'karama' });
    expect([g.spice('emperor'), g.spice('guild'), g.state.auction?.row.length ?? 0]).toEqual([10, 5, 0]);
  });
});

describe('gifts', () => {
  const start = (more = {}, hand = []) =>
    basic('bidding', { guild: { spice: 0 }, emperor: { ally: 'guild' }, fremen: { hand } }, more);

  test('EMP-4 a gift is spendable at once, is no bribe, and only the allies learn its size', () => {
    const g = start({ options: { 'no-bribes': true } });
    g.refusal('emperor', 'gift', { amount: 11 });
    g.do('emperor', 'gift', { amount: 7 });
    expect([g.spice('emperor'), g.spice('guild'), g.of('guild').bribes]).toEqual([3, 7, 0]);
    expect(told(g, 'guild')).toMatch(/7 spice/);
    expect(told(g, 'fremen')).toMatch(/gave spice/);
    expect(told(g, 'fremen')).not.toMatch(/7/);
    expect(g.offered('guild', 'gift')).toBeUndefined();
    g.do('guild', 'bid', { action: 'bid', amount: 7 });
  });

  test('EMP-4 it may come in the middle of a battle, and only to an ally', () => {
    const forces = { [TABR]: 4 };
    const factions = { guild: { forces, spice: 0 }, fremen: { forces }, emperor: { ally: 'guild' } };
    const g = advanced('battle', factions).do('emperor', 'gift', { amount: 4 });
    expect(fight(g, { guild: { leader: 'guild-rep', dial: 4 } }).state.battle.aggressor.plan.spice).toBe(4);
    expect(advanced('battle', { ...factions, emperor: {} }).offered('emperor', 'gift')).toBeUndefined();
  });

  test('EMP-4 Karama stops it, and all gifts until the next phase', () => {
    const g = cancel(start({}, ['karama']).do('emperor', 'gift', { amount: 7 }), 'fremen', 'imperial-gift');
    expect([g.spice('emperor'), g.spice('guild'), g.offered('emperor', 'gift')]).toEqual([10, 0, undefined]);
    expect(g.reach('shipment').do('emperor', 'gift', { amount: 2 }).spice('guild')).toBe(2);
  });
});

describe("the ally's extra revivals", () => {
  const start = (more = {}, hand = []) =>
    basic('revival', { atreides: { tanks: 8, ally: 'emperor' }, emperor: {}, guild: { hand, tanks: 1 } }, more);

  test("EMP-5 EMP-EX2 after the ally's own three, the Emperor pays for up to three more", () => {
    const g = start().do('atreides', 'revive', revive({ normal: 3 }));
    g.refusal('emperor', 'fund-revivals', { amount: 4 });
    g.do('emperor', 'fund-revivals', { amount: 3 });
    expect([g.forces('atreides', 'tanks'), g.spice('atreides'), g.spice('emperor')]).toEqual([2, 8, 4]);
    expect(g.offered('emperor', 'pay-for-revivals')).toBeUndefined();
  });

  test("EMP-5 paying first, in steps, leaves the ally's limit and free revivals whole", () => {
    const g = start().do('emperor', 'pay-for-revivals', { amount: 2 });
    g.refusal('emperor', 'pay-for-revivals', { amount: 2 });
    g.do('emperor', 'pay-for-revivals', { amount: 1 }).do('atreides', 'revive', revive({ normal: 3 }));
    expect([g.forces('atreides', 'tanks'), g.spice('atreides'), g.spice('emperor')]).toEqual([2, 8, 4]);
  });

  test("EMP-5 in storm order it falls within the ally's go, and it never covers leaders", () => {
    const g = start({ options: { 'ordered-charity-and-revival': true } });
    expect(g.offered('emperor', 'pay-for-revivals')).toBeDefined();
    expect(g.until('guild', 'revive').offered('emperor', 'pay-for-revivals')).toBeUndefined();
    const leaderOnly = basic('revival', {
      atreides: { dead: ['duncan-idaho'], ally: 'emperor' },
      emperor: {},
      guild: { tanks: 1 },
    });
    expect(leaderOnly.offered('emperor', 'pay-for-revivals')).toBeUndefined();
  });

  test('EMP-5 EMP-13 FRE-2 a Fremen ally picks the forces, and still gets one Fedaykin a turn', () => {
    const g = advanced('revival', {
      fremen: { tanks: { normal: 5, elite: 3 }, ally: 'emperor' },
      emperor: {},
      guild: {},
    });
    g.do('emperor', 'pay-for-revivals', { amount: 2 }).refusal('fremen', 'pick-revivals', { forces: { elite: 2 } });
    g.do('fremen', 'pick-revivals', { forces: { normal: 1, elite: 1 } });
    g.refusal('fremen', 'revive', revive({ elite: 1 }));
    expect(g.do('fremen', 'revive', revive({ normal: 3 })).of('fremen').tanks).toEqual({ normal: 1, elite: 2 });
  });

  test("EMP-6 Karama ends them for the turn, and leaves the ally's own revival", () => {
    const g = cancel(start({}, ['karama']).do('emperor', 'pay-for-revivals', { amount: 1 }), 'guild', 'extra-revivals');
    expect(g.offered('emperor', 'pay-for-revivals')).toBeUndefined();
    expect(g.do('atreides', 'revive', revive({ normal: 3 })).asked).toEqual(['guild:revive']);
    expect([g.forces('atreides', 'tanks'), g.spice('emperor')]).toEqual([5, 10]);
  });
});

describe('Sardaukar', () => {
  const army = { forces: { [TABR]: { normal: 3, elite: 2 } }, spice: 3 };
  const against = (faction, start = advanced, hand = []) =>
    start('battle', { emperor: army, [faction]: { forces: { [TABR]: 1 }, hand } });
  const highestDial = (g) => Number(choices(g, 'emperor', 'dial').at(-1));

  test('EMP-7 in the Basic game they fight and revive as ordinary forces', () => {
    expect(highestDial(against('guild', basic))).toBe(5);
    const g = basic('revival', { emperor: { tanks: { elite: 3 } }, guild: {} });
    expect(g.do('emperor', 'revive', revive({ elite: 3 })).forces('emperor', 'tanks')).toBe(0);
  });

  test('EMP-8 EMP-9 EMP-EX1 they count 2 with spice and 1 without, but not against the Fremen', () => {
    expect([highestDial(against('guild')), highestDial(against('fremen'))]).toEqual([6, 4]);
    const g = against('guild');
    g.refusal('emperor', 'plan', { leader: 'caid', dial: 4, spice: 0 });
    g.do('emperor', 'plan', { leader: 'caid', dial: 3.5, spice: 0 });
  });

  test('EMP-8 one supported Sardaukar pays for a dial of 2', () => {
    const g = fight(against('guild'), {
      emperor: { leader: 'caid', dial: 2, spice: 1 },
      guild: { leader: 'guild-rep' },
    });
    expect(choices(g, 'emperor', 'losses').toSorted()).toEqual(['0+1', '1+1', '3+0']);
  });

  test('EMP-8 each is one force when shipping and collecting', () => {
    const g = advanced('shipment', { emperor: {}, harkonnen: {} }, { spice: { 'red-chasm': 8 } });
    expect(g.do('emperor', 'ship', { action: 'ship', to: 'red-chasm:7', forces: { elite: 2 } }).spice('emperor')).toBe(
      6,
    );
    expect(g.reach('storm').spice('emperor')).toBe(10);
  });

  test('EMP-10 one a turn leaves the Tanks, by any means, and it may be the free one', () => {
    const g = advanced('revival', {
      emperor: { tanks: { normal: 5, elite: 3 }, hand: ['karama', 'tleilaxu-ghola'] },
      guild: {},
    });
    g.refusal('emperor', 'revive', revive({ elite: 2 }));
    expect(g.do('emperor', 'revive', revive({ elite: 1 }, { then: 'more' })).spice('emperor')).toBe(10);
    g.refusal('emperor', 'revive', revive({ elite: 1 }));
    for (const kind of ['ghola', 'special-karama'])
      g.refusal('emperor', kind, { revive: 'forces', forces: { elite: 1 } });
    g.reach('revival').do('emperor', 'ghola', { revive: 'forces', forces: { elite: 1 } });
    g.refusal('emperor', 'revive', revive({ elite: 1 }));
  });

  test('EMP-11 Karama makes them ordinary for one battle', () => {
    const g = advanced('battle', {
      emperor: { ...army, forces: { ...army.forces, 'habbanya-sietch': { elite: 1 } } },
      guild: { forces: { [TABR]: 1, 'habbanya-sietch': 1 }, hand: ['karama'] },
    });
    cancel(g.do('emperor', 'choose-battle', { battle: 'sietch-tabr/guild' }), 'guild', 'sardaukar');
    expect(highestDial(g)).toBe(4);
    expect(highestDial(fight(g, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }))).toBe(2);
  });
});

describe('the special power', () => {
  const emperor = { tanks: 8, dead: { caid: 2 }, hand: ['karama', 'karama'] };

  test('EMP-12 three forces come back free, once a game, on top of the usual revival', () => {
    const g = advanced('revival', { emperor, guild: {} });
    g.refusal('emperor', 'special-karama', { revive: 'forces', forces: { normal: 4 } });
    g.do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 } });
    expect(g.offered('emperor', 'special-karama')).toBeUndefined();
    g.do('emperor', 'revive', revive({ normal: 3 }));
    expect([g.forces('emperor', 'tanks'), g.spice('emperor'), g.hand('emperor')]).toEqual([2, 6, ['karama']]);
  });

  test('EMP-12 or one leader, even face down while the others live; only in Revival', () => {
    const g = advanced('bidding', { emperor: { ...emperor, tanks: 0 }, guild: {} });
    expect(g.offered('emperor', 'special-karama')).toBeUndefined();
    g.reach('revival').do('emperor', 'special-karama', { revive: 'leader', leader: 'caid' });
    expect([g.state.leaders.caid.dead, g.spice('emperor')]).toEqual([false, 10]);
  });
});

test("EMP-5: an ally who finishes first does not interrupt the Emperor's own revival", () => {
  const g = play({
    phase: 'revival',
    factions: { emperor: { tanks: 2, ally: 'atreides' }, atreides: { tanks: 8 }, guild: {} },
  });
  g.pass('atreides');
  expect(g.asked).toEqual(['emperor:revive']);
  g.pass('emperor').do('emperor', 'fund-revivals', { amount: 2 });
  expect(g.forces('atreides', 'tanks')).toBe(4);
});
