import { describe, expect, test } from 'vitest';
import { newChance, stream } from '../../../src/engine';
import { decide } from '../../../src/bots';
import { cancel, dead } from '../../support/battles';
import { play } from '../../support/play';
import { bargain, forces, leaderBack, quoted, reviving } from '../../support/revivals';

const ADVANCED = { rules: 'advanced' };
const EMPERORS = ['hasimir-fenring', 'captain-aramsham', 'caid', 'burseg', 'bashar'];
const KARAMA = { hand: ['karama'] };

function spices(game, ...factions) {
  return factions.map((faction) => game.spice(faction));
}

describe('their own revival', () => {
  test('TLX-18 TLX-21 they revive without limit, 2 free and the rest at 1 to the bank, and earn 1 for the free ones', () => {
    const game = reviving({ tleilaxu: { tanks: 12 }, guild: {} });
    expect(quoted(game, 'tleilaxu', forces(12))).toBe(10);
    game.do('tleilaxu', 'revive', forces(12));
    expect([game.forces('tleilaxu', 'tanks'), game.spice('tleilaxu')]).toEqual([0, 11]);
  });

  test('TLX-19 TLX-17 they revive any number of their leaders, face down too, at half strength, but Zoal for 3', () => {
    const game = reviving({
      tleilaxu: { dead: { 'hidar-fen-ajidica': 2, 'master-zaaf': 1, blin: 1, zoal: 1 } },
      guild: {},
    });
    const paid = ['hidar-fen-ajidica', 'master-zaaf', 'blin', 'zoal'].map((id) => {
      const before = game.spice('tleilaxu');
      return before - game.do('tleilaxu', 'revive', leaderBack(id)).spice('tleilaxu');
    });
    expect([paid, dead(game)]).toEqual([[2, 2, 1, 3], []]);
  });

  test('TLX-36 after a Karama on unlimited revival they revive at most 3 in all, and choose afresh', () => {
    const game = reviving({ tleilaxu: { tanks: 9 }, guild: KARAMA });
    game
      .do('tleilaxu', 'revive', forces(2))
      .pass('guild')
      .do('tleilaxu', 'revive', forces(4, { then: 'done' }));
    cancel(game, 'guild', 'unlimited-revival');
    expect([game.forces('tleilaxu', 'tanks'), game.spice('tleilaxu')]).toEqual([7, 21]);
    expect(game.refusal('tleilaxu', 'revive', forces(2))).toMatch(/exactly 1/);
    expect(game.do('tleilaxu', 'revive', forces(1)).spice('tleilaxu')).toBe(20);
  });

  test('TLX-37 TLX-17 after a Karama on their discount they pay in full for forces, leaders and gholas, and 3 for Zoal', () => {
    const game = reviving(
      { tleilaxu: { tanks: 5, dead: ['zoal', 'master-zaaf'] }, guild: { ...KARAMA, dead: ['staban-tuek'] } },
      ADVANCED,
    );
    cancel(game.pass('guild').do('tleilaxu', 'revive', forces(5)), 'guild', 'cheap-revival');
    expect(game.do('tleilaxu', 'revive', forces(5)).spice('tleilaxu')).toBe(15);
    const prices = ['zoal', 'master-zaaf', 'staban-tuek'].map((id) => quoted(game, 'tleilaxu', leaderBack(id)));
    expect(prices).toEqual([3, 3, 5]);
    expect(game.do('tleilaxu', 'revive', leaderBack('staban-tuek')).spice('tleilaxu')).toBe(10);
  });

  test('TLX-40 a Karama keeps one of their own leaders dead and unpaid, and they may take another', () => {
    const game = reviving({ tleilaxu: { dead: ['wykk', 'blin'] }, guild: KARAMA });
    cancel(game.do('tleilaxu', 'revive', leaderBack('wykk')), 'guild', 'early-revival');
    expect(game.refusal('tleilaxu', 'revive', leaderBack('wykk'))).toMatch(/Karama/);
    game.do('tleilaxu', 'revive', leaderBack('blin'));
    expect([dead(game), game.spice('tleilaxu')]).toEqual([['wykk'], 19]);
  });

  test('TLX-40 a leader whom the normal rules allow cannot be stopped, but a second one can', () => {
    const game = reviving({
      tleilaxu: { dead: ['zoal', 'hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'] },
      guild: KARAMA,
    });
    expect(game.do('tleilaxu', 'revive', leaderBack('blin')).asked).toEqual(['tleilaxu:revive']);
    cancel(game.do('tleilaxu', 'revive', leaderBack('zoal')), 'guild', 'early-revival');
    expect(dead(game)).toContain('zoal');
  });
});

describe('their income', () => {
  test('TLX-20 REVIVE-13 what another faction pays for forces and leaders goes to them at once', () => {
    const game = reviving({ tleilaxu: {}, emperor: { tanks: 3, dead: EMPERORS } });
    game.do('emperor', 'revive', forces(3, { leader: 'hasimir-fenring' }));
    expect(spices(game, 'emperor', 'tleilaxu')).toEqual([10, 31]);
  });

  test("EMP-13 TLX-20 the Emperor's extra revivals pay them, or the bank if they are his ally", () => {
    const game = reviving({ tleilaxu: {}, emperor: { ally: 'guild' }, guild: { tanks: 3 } });
    game.do('emperor', 'pay-for-revivals', { amount: 2 });
    expect(spices(game, 'emperor', 'tleilaxu')).toEqual([16, 24]);
    const allied = reviving({ tleilaxu: { tanks: 3 }, emperor: { ally: 'tleilaxu' }, guild: {} });
    allied.do('emperor', 'pay-for-revivals', { amount: 2 });
    expect(spices(allied, 'emperor', 'tleilaxu')).toEqual([16, 20]);
  });

  test('PIT-13 TLX-21 free revivals pay 1 for each faction and turn, however many steps they take', () => {
    const game = reviving({ tleilaxu: {}, fremen: { tanks: 3 }, guild: { tanks: 2 } });
    game.do('fremen', 'revive', forces(1)).do('fremen', 'revive', forces(2));
    expect(game.spice('tleilaxu')).toBe(21);
    expect(game.do('guild', 'revive', forces(1, { then: 'done' })).spice('tleilaxu')).toBe(22);
    game.reach('revival').until('guild', 'revive');
    const before = game.spice('tleilaxu');
    expect(game.do('guild', 'revive', forces(1)).spice('tleilaxu')).toBe(before + 1);
  });

  test("TLX-21 the Emperor's special Karama earns them nothing", () => {
    const game = reviving({ tleilaxu: {}, emperor: { tanks: 3, ...KARAMA } }, ADVANCED);
    game.do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 } });
    expect([game.forces('emperor', 'tanks'), game.spice('tleilaxu')]).toEqual([0, 20]);
  });

  test.each(['guild', 'tleilaxu'])('TLX-22 CARD-33 Tleilaxu Ghola played by %s in any phase earns them 1', (player) => {
    const factions = { guild: {}, tleilaxu: {}, [player]: { tanks: 4, hand: ['tleilaxu-ghola'] } };
    const game = play({ phase: 'shipment', factions }).do(player, 'ghola', { revive: 'forces', forces: { normal: 4 } });
    expect(game.spice('tleilaxu')).toBe(6);
  });

  test('TLX-38 a Karama takes away the spice for one Tleilaxu Ghola, whose revival stands', () => {
    const game = reviving({ tleilaxu: {}, guild: { tanks: 3, hand: ['tleilaxu-ghola', 'karama'] } });
    cancel(game.do('guild', 'ghola', { revive: 'forces', forces: { normal: 2 } }), 'guild', 'ghola-card-income');
    expect([game.forces('guild', 'tanks'), game.spice('tleilaxu')]).toEqual([1, 20]);
    expect(game.do('guild', 'revive', forces(1)).spice('tleilaxu')).toBe(21);
  });

  test('TLX-EX4 TLX-38 five Atreides forces earn them 7, or nothing after a Karama, which leaves other income alone', () => {
    const start = () =>
      reviving({ tleilaxu: {}, atreides: { tanks: 5 }, guild: { tanks: 2, ...KARAMA } }).do(
        'tleilaxu',
        'revival-terms',
        { 'raise-atreides': 'yes' },
      );
    const paid = start().do('atreides', 'revive', forces(5)).pass('guild');
    expect(spices(paid, 'atreides', 'tleilaxu')).toEqual([14, 27]);
    const game = cancel(start().do('atreides', 'revive', forces(3)), 'guild', 'revival-income');
    game.do('atreides', 'revive', forces(2));
    expect([game.forces('atreides', 'tanks'), ...spices(game, 'atreides', 'tleilaxu')]).toEqual([0, 14, 20]);
    expect(game.do('guild', 'revive', forces(2)).spice('tleilaxu')).toBe(23);
  });

  test('TLX-38 OPT-14 with full-phase Karama all their income is lost for the phase', () => {
    const game = reviving(
      { tleilaxu: {}, atreides: { tanks: 3 }, guild: { tanks: 2, ...KARAMA } },
      { options: { 'full-phase-karama': true } },
    );
    cancel(game.do('atreides', 'revive', forces(3)), 'guild', 'revival-income');
    expect(game.do('guild', 'revive', forces(2)).spice('tleilaxu')).toBe(20);
  });
});

describe('the terms that they set', () => {
  test('TLX-23 REVIVE-13 they are asked first, raise limits one by one and for one turn, and may add but not take back', () => {
    const game = reviving({ guild: { tanks: 12 }, atreides: { tanks: 6 }, tleilaxu: {} });
    expect(game.asked).toEqual(['tleilaxu:revival-terms']);
    game.do('tleilaxu', 'revival-terms', { 'raise-guild': 'yes' });
    expect(game.log()).toContain('Tleilaxu raised the revival limit of Guild to 5.');
    expect(game.refusal('guild', 'revive', forces(6))).toMatch(/1 to 5/);
    expect(game.refusal('atreides', 'revive', forces(4))).toMatch(/1 to 3/);
    expect(game.refusal('tleilaxu', 'grant-terms', { 'raise-guild': 'no' })).toMatch(/not asked/);
    game.do('atreides', 'revive', forces(3)).do('tleilaxu', 'grant-terms', { 'raise-atreides': 'yes' });
    game.do('atreides', 'revive', forces(2)).do('guild', 'revive', forces(5, { then: 'done' }));
    expect(spices(game, 'guild', 'atreides')).toEqual([12, 14]);
    game.reach('revival').until('guild', 'revive');
    expect(game.refusal('guild', 'revive', forces(4))).toMatch(/1 to 3/);
  });

  test('TLX-23 a raised limit still allows one Sardaukar', () => {
    const game = reviving({ tleilaxu: {}, emperor: { tanks: { normal: 4, elite: 3 } } }, ADVANCED);
    game.do('tleilaxu', 'revival-terms', { 'raise-emperor': 'yes' });
    expect(game.refusal('emperor', 'revive', { action: 'revive', forces: { normal: 3, elite: 2 } })).toMatch(/0 to 1/);
    expect(game.do('emperor', 'revive', { action: 'revive', forces: { normal: 4, elite: 1 } }).spice('emperor')).toBe(
      12,
    );
  });

  test("TLX-23 REVIVE-11 in ordered revival they are asked as each faction's go begins", () => {
    const game = reviving(
      { guild: { tanks: 5 }, atreides: { tanks: 5 }, tleilaxu: {} },
      { options: { 'ordered-charity-and-revival': true } },
    );
    const keys = () => game.game.prompt('tleilaxu').fields.map((field) => field.key);
    expect(keys()).toEqual(['raise-guild']);
    game.pass('tleilaxu').pass('guild');
    expect(keys()).toEqual(['raise-atreides']);
  });

  test('TLX-39 a Karama puts one faction back at 3, for good in this phase', () => {
    const game = reviving({
      tleilaxu: {},
      guild: { tanks: 5 },
      atreides: { tanks: 5, ...KARAMA },
      emperor: { tanks: 5 },
    });
    game.do('tleilaxu', 'revival-terms', { 'raise-guild': 'yes', 'raise-atreides': 'yes' });
    cancel(game.do('guild', 'revive', forces(5)), 'atreides', 'raised-limit');
    expect(game.refusal('guild', 'revive', forces(4))).toMatch(/1 to 3/);
    expect(game.refusal('tleilaxu', 'grant-terms', { 'raise-guild': 'yes' })).toMatch(/not asked/);
    expect([game.spice('guild'), game.do('atreides', 'revive', forces(5)).forces('atreides', 'tanks')]).toEqual([
      20, 0,
    ]);
  });

  test.each([
    ['before', { tleilaxu: {}, fremen: { tanks: 6 } }],
    ['after', { fremen: { tanks: 6 }, tleilaxu: {} }],
  ])('TLX-24 REVIVE-13 FRE-2 the Fremen may buy up to their limit, with the Tleilaxu seated %s them', (_, factions) => {
    const game = reviving(factions).do('tleilaxu', 'revival-terms', { 'raise-fremen': 'yes' });
    expect(spices(game.do('fremen', 'revive', forces(5)), 'fremen', 'tleilaxu')).toEqual([16, 25]);
  });

  test('TLX-27 their ally pays them half for forces and, separately, for a leader, within its usual limits', () => {
    const factions = { tleilaxu: {}, emperor: { ally: 'tleilaxu', tanks: 5, dead: EMPERORS }, guild: {} };
    const game = reviving(factions).do('tleilaxu', 'revival-terms', { discount: 'yes' });
    expect(game.refusal('emperor', 'revive', forces(4))).toMatch(/1 to 3/);
    game.do('emperor', 'revive', forces(3, { leader: 'captain-aramsham' }));
    expect(spices(game, 'emperor', 'tleilaxu')).toEqual([15, 26]);
    const withheld = reviving(factions).do('tleilaxu', 'revival-terms', { discount: 'no' });
    expect(quoted(withheld, 'emperor', forces(3, { leader: 'captain-aramsham' }))).toBe(9);
  });

  test('TLX-41 after a Karama the ally chooses afresh at full price, and the discount cannot be given again', () => {
    const game = reviving({ tleilaxu: {}, emperor: { ally: 'tleilaxu', tanks: 3 }, guild: KARAMA }).pass('tleilaxu');
    cancel(game.do('emperor', 'revive', forces(3)), 'guild', 'ally-discount');
    expect([game.forces('emperor', 'tanks'), game.offered('tleilaxu', 'grant-terms')]).toEqual([3, undefined]);
    expect(game.do('emperor', 'revive', forces(3)).spice('emperor')).toBe(16);
  });
});

describe('early revival', () => {
  const mourning = (more = {}, guild = {}) =>
    reviving({ tleilaxu: {}, emperor: { dead: { caid: 1, burseg: 2 }, ...more }, guild });

  test.each([0, 7])(
    'TLX-25 REVIVE-13 a faction asks, they name %i, and it pays them and has the leader back',
    (price) => {
      const game = mourning();
      expect(game.refusal('emperor', 'revive', leaderBack('burseg'))).toMatch(/nothing that you can revive/);
      bargain(game, 'emperor', 'burseg', price).do('emperor', 'revive', leaderBack('burseg'));
      expect([dead(game), ...spices(game, 'emperor', 'tleilaxu')]).toEqual([['caid'], 20 - price, 20 + price]);
    },
  );

  test('TLX-25 they may refuse, and the faction may decline a price and ask again', () => {
    const game = mourning().do('emperor', 'ask-revival', { leader: 'caid' });
    expect(game.offered('tleilaxu', 'price-revival').awaited).toBe(true);
    game.do('tleilaxu', 'price-revival', { reply: 'refuse' });
    expect(game.refusal('emperor', 'revive', leaderBack('caid'))).toMatch(/nothing that you can revive/);
    bargain(bargain(game, 'emperor', 'caid', 9), 'emperor', 'caid', 4);
    expect(quoted(game, 'emperor', leaderBack('caid'))).toBe(4);
  });

  test('TLX-25 a faction cannot ask with five leaders in the Tanks, or for one that it could revive anyway', () => {
    const five = mourning({ dead: { ...Object.fromEntries(EMPERORS.map((id) => [id, 1])), caid: 2 } });
    expect(five.offered('emperor', 'ask-revival')).toBeUndefined();
    const edit = (state) => (state.factions.emperor.cycle = 1);
    const game = reviving({ tleilaxu: {}, emperor: { dead: { caid: 1, burseg: 2 } } }, { edit });
    expect(game.offered('emperor', 'ask-revival').fields[0].options.map(({ id }) => id)).toEqual(['burseg']);
  });

  test("PIT-14 TLX-26 it is the turn's one leader revival, so a second offer cannot be taken", () => {
    const game = bargain(bargain(mourning({ tanks: 1 }), 'emperor', 'caid', 2), 'emperor', 'burseg', 3);
    game.do('emperor', 'revive', leaderBack('caid', { forces: {} }));
    expect(game.refusal('emperor', 'revive', leaderBack('burseg'))).toMatch(/revived a leader this turn/);
    expect([dead(game), game.spice('emperor')]).toEqual([['burseg'], 18]);
  });

  test('TLX-26 no discount applies to the agreed price', () => {
    const game = mourning({ ally: 'tleilaxu' }).do('tleilaxu', 'revival-terms', { discount: 'yes' });
    expect(bargain(game, 'emperor', 'caid', 6).do('emperor', 'revive', leaderBack('caid')).spice('emperor')).toBe(14);
  });

  test('TLX-26 nobody else learns of a request or its price', () => {
    const games = [0, 5].map((price) => {
      const game = mourning({}, KARAMA);
      const before = game.view('guild');
      bargain(game, 'emperor', 'caid', price);
      expect([game.view('guild'), game.log('guild')]).toEqual([before, []]);
      const asked = game.do('emperor', 'revive', leaderBack('caid')).view('guild');
      return [asked, game.pass('guild').view('guild'), game.log('guild')];
    });
    expect(games[0]).toEqual(games[1]);
    expect(games[0][2]).toContain('Emperor revived Caid at an agreed price.');
  });

  test('TLX-26 a request and an offer lapse when the asker finishes', () => {
    const game = bargain(mourning({}, { tanks: 1 }), 'emperor', 'caid', 1).do('emperor', 'ask-revival', {
      leader: 'burseg',
    });
    game.do('emperor', 'revive', { action: 'done' });
    expect([game.offered('tleilaxu', 'price-revival'), game.offered('emperor', 'ask-revival')]).toEqual([
      undefined,
      undefined,
    ]);
    game.reach('revival').until('emperor', 'revive');
    expect(game.refusal('emperor', 'revive', leaderBack('caid'))).toMatch(/nothing that you can revive/);
  });

  test('TLX-26 TLX-20 the Atreides may buy back the Kwisatz Haderach', () => {
    const edit = (state) => (state.memory.kwisatz = { losses: 7, dead: true, fought: null });
    const game = bargain(
      reviving({ tleilaxu: {}, atreides: {} }, { ...ADVANCED, edit }),
      'atreides',
      'kwisatz-haderach',
      4,
    );
    game.do('atreides', 'revive', leaderBack('kwisatz-haderach'));
    expect([game.state.memory.kwisatz.dead, game.spice('tleilaxu')]).toEqual([false, 24]);
  });

  test('TLX-40 a Karama keeps the leader dead this phase, even as a ghola, and nothing is paid', () => {
    const game = reviving(
      { tleilaxu: { dead: ['blin'] }, emperor: { dead: ['caid', 'burseg'] }, guild: KARAMA },
      ADVANCED,
    );
    cancel(bargain(game, 'emperor', 'caid', 2).do('emperor', 'revive', leaderBack('caid')), 'guild', 'early-revival');
    expect(spices(game, 'emperor', 'tleilaxu')).toEqual([20, 20]);
    expect(game.refusal('emperor', 'ask-revival', { leader: 'caid' })).toMatch(/not on offer/);
    expect(game.refusal('tleilaxu', 'revive', leaderBack('caid'))).toMatch(/Karama/);
    bargain(game, 'emperor', 'burseg', 1).do('emperor', 'revive', leaderBack('burseg'));
    expect(dead(game)).toEqual(['blin', 'caid']);
  });
});

describe('cyborgs', () => {
  const tanks = { normal: 3, elite: 4 };
  const mixed = (starred, normal) => ({
    action: 'revive',
    starred,
    ...(normal && { forces: { normal } }),
    then: 'more',
  });

  test.each(['basic', 'advanced'])(
    'IX-23 in %s any number may be cyborgs, a cyborg is the free one, and each other costs 3',
    (rules) => {
      const start = () => reviving({ ixians: { tanks }, guild: {} }, { rules });
      const paid = [mixed(3, 0), mixed(2, 1), mixed(1, 2), mixed(0, 3)].map(
        (answer) => 20 - start().do('ixians', 'revive', answer).spice('ixians'),
      );
      expect(paid).toEqual([6, 5, 4, 4]);
      expect(start().do('ixians', 'revive', mixed(2, 1)).of('ixians').tanks).toEqual({ normal: 2, elite: 2 });
      expect(start().refusal('ixians', 'revive', mixed(2, 2))).toMatch(/0 to 1/);
    },
  );

  test('IX-23 they may make a suboid the free one, and cannot choose what they cannot pay for', () => {
    const game = reviving({ ixians: { tanks, spice: 5 }, guild: {} }).do('ixians', 'revive', mixed(0, 1));
    expect(game.refusal('ixians', 'revive', mixed(2, 0))).toMatch(/not on offer/);
    expect(game.do('ixians', 'revive', mixed(1, 0)).spice('ixians')).toBe(2);
  });

  test('IX-EX5 TLX-27 two cyborgs and a suboid at half price cost 3', () => {
    const game = reviving({ tleilaxu: {}, ixians: { tanks, ally: 'tleilaxu' }, guild: {} }).pass('tleilaxu');
    expect(spices(game.do('ixians', 'revive', mixed(2, 1)), 'ixians', 'tleilaxu')).toEqual([17, 24]);
  });

  test("TLX-27 the turn's total is halved, so two paid cyborgs cost 3 in one step or in two", () => {
    const game = reviving({ tleilaxu: {}, ixians: { tanks, ally: 'tleilaxu' }, guild: {} }).pass('tleilaxu');
    expect([1, 1, 1].map((count) => game.do('ixians', 'revive', mixed(count, 0)).spice('ixians'))).toEqual([
      20, 18, 17,
    ]);
  });

  test('EMP-13 IX-23 the Emperor pays 3 for a cyborg, and says how many he will pay for', () => {
    const game = reviving({ emperor: { ally: 'ixians', spice: 8 }, ixians: { tanks }, guild: {} }, ADVANCED);
    expect(game.refusal('emperor', 'pay-for-revivals', { starred: 3, amount: 3 })).toMatch(/not on offer/);
    game.do('emperor', 'pay-for-revivals', { starred: 2, amount: 3 });
    expect(game.refusal('ixians', 'pick-revivals', { forces: { elite: 3 } })).toMatch(/0 to 2/);
    expect(game.do('ixians', 'pick-revivals', { forces: { elite: 2, normal: 1 } }).spice('emperor')).toBe(0);
  });

  test("EMP-13 a Fremen ally's one Fedaykin a turn holds for his extra revivals too", () => {
    const game = reviving(
      { emperor: { ally: 'fremen' }, fremen: { tanks: { normal: 4, elite: 2 } }, tleilaxu: {} },
      ADVANCED,
    );
    game.pass('tleilaxu').do('fremen', 'revive', { action: 'revive', forces: { elite: 1 }, then: 'more' });
    expect(game.do('emperor', 'pay-for-revivals', { amount: 3 }).of('fremen').tanks).toEqual({ normal: 1, elite: 1 });
  });

  test('CARD-33 IX-23 any number of the five forces of Tleilaxu Ghola may be cyborgs', () => {
    const game = reviving({ ixians: { tanks, hand: ['tleilaxu-ghola'] }, guild: {} }, ADVANCED);
    game.do('ixians', 'ghola', { revive: 'forces', forces: { elite: 4, normal: 1 } });
    expect([game.of('ixians').tanks, game.spice('ixians')]).toEqual([{ normal: 2, elite: 0 }, 20]);
  });

  test('IX-23 TLX-27 whatever is chosen, the prompt shows the price that is then paid', () => {
    const draw = stream(newChance('revival-prices'), 'test');
    let compared = 0;
    for (let round = 0; round < 60; round++) {
      const dead = ['ctair-pilru', 'tessia-vernius', 'dominic-vernius', 'kailea-vernius', 'cammar-pilru'];
      const ixians = {
        tanks: { normal: draw(4), elite: draw(6) },
        spice: draw(16),
        dead,
        ...(draw(2) && { ally: 'tleilaxu' }),
      };
      const game = reviving({ tleilaxu: {}, ixians, guild: {} });
      const terms = game.offered('tleilaxu', 'revival-terms');
      if (terms) game.do('tleilaxu', 'revival-terms', Object.fromEntries(terms.fields.map(({ key }) => [key, 'yes'])));
      for (let step = 0; step < 6 && game.offered('ixians', 'revive'); step++) {
        const { prompt, answer } = decide('random', game.view('ixians'), `${round}-${step}`);
        if (!prompt.startsWith('revive') || answer.action !== 'revive') continue;
        const left = game.spice('ixians') - quoted(game, 'ixians', answer);
        expect(game.do('ixians', 'revive', { ...answer, then: 'more' }).spice('ixians')).toBe(left);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(60);
  });
});
