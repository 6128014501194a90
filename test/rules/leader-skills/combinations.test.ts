// Skills beside the cards and factions of other boxes.
import { describe, expect, test } from 'vitest';
import { leadersOf } from '../../../src/rules';
import { dead, FIELD } from '../../support/battles';
import { found } from '../../support/discoveries';
import { fight, journey, move, ship } from '../../support/factions';
import { valuesAfter } from '../../support/ixians';
import { lying, reveal, TABR } from '../../support/moritani';
import { conceal, outcome, skilled, skilledBattle, skilledPlay, skillsOf, totals } from '../../support/skills';
import { DUKE, used } from '../ecaz/support';
import { on } from '../homeworlds/support';

const ADVANCED = { rules: 'advanced' };

test("SKILL-17 RCARD-42 under Stone Burner neither a bonus nor the Bureaucrat's penalty counts", () => {
  const factions = {
    emperor: { hand: ['stone-burner'], forces: { [FIELD]: 6, carthag: 1 } },
    guild: {},
    richese: { forces: {} },
  };
  const g = skilledBattle({ mentat: 'caid', bureaucrat: 'guild-rep' }, factions);
  conceal(conceal(g, 'emperor'), 'guild');
  fight(g, { emperor: { leader: 'caid', weapon: 'stone-burner', dial: 2 }, guild: { leader: 'guild-rep', dial: 1 } });
  g.do('emperor', 'use-weapon', { confirm: 'no' });
  expect([totals(g), outcome(g).aggressor.bonuses]).toEqual([[4, 5], []]);
});

describe('SKILL-18 ECAZ-70 the card goes back when its leader is assassinated', () => {
  test('by Terror', () => {
    const emperor = { dead: leadersOf('emperor').filter((id) => id !== 'caid') };
    const more = { phase: 'shipment', factions: { emperor, moritani: {} }, memory: lying('assassination') };
    const g = reveal(ship(skilledPlay({ mentat: 'caid' }, more), 'emperor', TABR, 1), 'assassination');
    expect([dead(g).includes('caid'), skillsOf(g)]).toEqual([true, {}]);
  });

  test('after a battle, though it lay face up', () => {
    const g = skilledBattle({ warmaster: 'caid' }, { emperor: {}, moritani: { traitors: ['caid'] } }, ADVANCED);
    fight(g, { emperor: { leader: 'hasimir-fenring' }, moritani: { leader: 'trin-kronos' } });
    g.until('moritani', 'assassinate').do('moritani', 'assassinate', { action: 'reveal', leader: 'caid' });
    expect([dead(g), skillsOf(g)]).toEqual([['caid'], {}]);
  });
});

describe('a revival', () => {
  const byAmbassador = (leader, more = {}) =>
    used('tleilaxu', { dead: [leader] }, {}, skilled({}, more)).do('ecaz', 'ambassador-revive', {
      revive: 'leader',
      leader,
    });

  test('SKILL-19 SKILL-21 by an Ambassador brings a draw, and the go then resumes', () => {
    const g = byAmbassador('sanya-ecaz');
    expect(g.asked).toEqual(['ecaz:draw-skills']);
    expect([Object.values(skillsOf(g.pass().pass())), g.asked]).toEqual([['sanya-ecaz'], ['moritani:move']]);
  });

  test("SKILL-19 by the Emperor's special Karama brings a draw", () => {
    const factions = { emperor: { dead: ['caid'], hand: ['karama'] }, guild: {} };
    const g = skilledPlay({}, { ...ADVANCED, phase: 'revival', factions });
    expect(g.do('emperor', 'special-karama', { revive: 'leader', leader: 'caid' }).asked).toEqual([
      'emperor:draw-skills',
    ]);
  });

  test('SKILL-27 of Duke Vidal brings none', () => {
    const g = byAmbassador(DUKE);
    expect([dead(g), g.asked]).toEqual([[], ['moritani:move']]);
  });

  test('SKILL-27 CHOAM-46 of the Auditor brings none', () => {
    const factions = { choam: { dead: ['auditor'], hand: ['tleilaxu-ghola'] }, guild: {} };
    const g = skilledPlay({}, { ...ADVANCED, phase: 'shipment', factions });
    const { asked } = g;
    g.do('choam', 'ghola', { revive: 'leader', leader: 'auditor' });
    expect([dead(g), g.asked]).toEqual([[], asked]);
  });
});

describe('the Planetologist', () => {
  // From Basin these are one to four territories away.
  const LINE = ['old-gap:9', 'broken-land:11', 'rock-outcroppings:13', TABR];
  const range = (g, seat) => LINE.filter((to) => valuesAfter(g, seat, 'move', 'move', 'basin').includes(to)).length;
  const going = (leader, factions, more = {}) =>
    skilledPlay({ planetologist: leader }, { phase: 'shipment', factions, ...more }).until(
      Object.keys(factions)[0],
      'move',
    );

  test.each([
    [{}, 3],
    [{ carthag: 1 }, 4],
  ])('SKILL-58 CHOAM-30 has Kulon added after its cap: with %o the range is %i', (city, expected) => {
    const g = going('lady-jalma', { choam: { hand: ['kulon'], forces: { basin: 2, ...city } }, guild: {} });
    expect(range(g.do('choam', 'move', { action: 'kulon' }), 'choam')).toBe(expected);
  });

  test('SKILL-58 takes a group with a cyborg 3 territories, and suboids alone 2', () => {
    const g = going('cammar-pilru', { ixians: { forces: { basin: { normal: 2, elite: 1 } } }, guild: {} });
    expect(range(g, 'ixians')).toBe(3);
    expect(g.refusal('ixians', 'move', journey('basin:9', LINE[2], 2))).toBeTruthy();
    expect(move(g, 'ixians', 'basin:9', LINE[1], 2).forces('ixians', LINE[1])).toBe(2);
  });

  test("SKILL-97 leaves the Ornithopter token's 3 as it is, and gathers two groups at that range", () => {
    const token = found('ornithopter-token');
    const more = { modules: ['discoveries'], memory: { discoveries: [token] } };
    const g = going('caid', { emperor: { forces: { basin: 2, 'polar-sink': 1 } }, guild: {} }, more);
    expect(range(g.do('emperor', 'ornithopter-token'), 'emperor')).toBe(3);
    move(g, 'emperor', 'basin:9', LINE[2], 2).do('emperor', 'gather', {
      from: 'polar-sink',
      forces: { 'polar-sink:0/normal': 1 },
    });
    expect(g.forces('emperor', LINE[2])).toBe(3);
  });

  describe('SKILL-66 with a carried card', () => {
    const voiced = (command, hand) => {
      const g = skilledBattle({ planetologist: 'caid' }, { emperor: { hand }, 'bene-gesserit': {} });
      return conceal(g, 'emperor').do('bene-gesserit', 'voice', command).until('emperor', 'plan');
    };
    const plan = { leader: 'caid', weapon: 'hajr', dial: 0 };

    test('does not obey a Voice to play a weapon', () => {
      const g = voiced({ action: 'play', cards: 'poison-weapon' }, ['hajr', 'chaumas']);
      expect(g.refusal('emperor', 'plan', plan)).toBeTruthy();
    });

    test('does not break a Voice against one', () => {
      const g = voiced({ action: 'forbid', cards: 'poison-weapon' }, ['hajr', 'chaumas']);
      expect(totals(fight(g, { emperor: plan, 'bene-gesserit': { leader: 'alia' } }))).toEqual([5, 5]);
    });
  });
});

test("SKILL-90 HOME-57 an occupier's share is worked out on what the Bureaucrat leaves", () => {
  const factions = {
    guild: { spice: 9 },
    emperor: { spice: 0, tanks: 20 },
    fremen: {},
    harkonnen: on('kaitain', 1, { spice: 0 }),
  };
  const g = skilledPlay({ bureaucrat: 'stilgar' }, { phase: 'bidding', factions, modules: ['homeworlds'] });
  g.do('guild', 'bid', { action: 'bid', amount: 9 }).until('fremen', 'divert-payment');
  g.do('fremen', 'divert-payment', { confirm: 'yes' });
  expect(['guild', 'emperor', 'harkonnen'].map((id) => g.spice(id))).toEqual([0, 4, 3]);
});

test('RICH-65 SKILL-72 a Sandmaster collects with a token of 0, which stays face down', () => {
  const factions = { richese: { spice: 0, forces: { basin: { noField: true } } }, guild: {} };
  const memory = { noField: { value: 0, revealed: false } };
  const g = skilledPlay(
    { sandmaster: 'talis-balt' },
    { phase: 'shipment', factions, memory, spice: { 'old-gap:10': 6 } },
  );
  move(g, 'richese', 'basin:9', 'old-gap:9', 0, { forces: { 'basin:9/no-field': 1 } }).pass('richese');
  expect([g.spice('richese'), g.view('guild').pieces.noField]).toEqual([1, { value: null, revealed: false }]);
});

test("SKILL-42 the Bureaucrat's penalty leaves out a stronghold in which the opponent has only advisors", () => {
  const factions = {
    emperor: { forces: { [FIELD]: 6, arrakeen: 1 } },
    'bene-gesserit': { forces: { [FIELD]: 6, carthag: 1, arrakeen: { normal: 1, advisors: true } } },
  };
  const g = conceal(skilledBattle({ bureaucrat: 'caid' }, factions, ADVANCED), 'emperor');
  expect(totals(fight(g, { emperor: { leader: 'caid' }, 'bene-gesserit': { leader: 'alia' } }))).toEqual([3, 4]);
});
