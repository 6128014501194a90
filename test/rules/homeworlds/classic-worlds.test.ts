import { describe, expect, test } from 'vitest';
import { cancel, seal } from '../../support/battles';
import { shipment } from '../../support/goes';
import { ADVANCED, at, on, promptsOfPhase, visitors, worlds } from './support';

describe('Caladan', () => {
  const win = (atreides = {}, dial = 0, field = 'arrakeen') => {
    const game = worlds('battle', {
      atreides: { forces: { [field]: 2 }, ...atreides },
      guild: field === at('junction') ? { tanks: 19 } : { forces: { [field]: 1 } },
    });
    return seal(game.until('atreides', 'plan'), {
      atreides: { leader: 'thufir-hawat', dial },
      guild: { leader: 'guild-rep' },
    });
  };

  test('HOME-48 a win with a survivor may add 1 force, on Arrakis or a foreign world, while Caladan is high', () => {
    expect(win().do('atreides', 'caladan-reinforcement', { to: 'arrakeen:10' }).forces('atreides', 'arrakeen')).toBe(3);
    expect(
      visitors(win({}, 0, at('junction')).do('atreides', 'caladan-reinforcement', { to: at('junction') }), 'junction'),
    ).toEqual({ atreides: 3 });
    for (const game of [win({}, 2), win({ tanks: 13 })])
      expect(game.offered('atreides', 'caladan-reinforcement')).toBeUndefined();
  });

  test('HOME-48 ECAZ-66 in a joint army it comes only if the Atreides lead', () => {
    const offered = (lead: string, leader: string) => {
      const forces = { arrakeen: 2 };
      const game = worlds('battle', { ecaz: { forces, ally: 'atreides' }, atreides: { forces }, guild: { forces } });
      game.do('ecaz', 'name-lead', { faction: lead }).until('guild', 'plan');
      seal(game, { [lead]: { leader, dial: 1 }, guild: { leader: 'guild-rep' } });
      return promptsOfPhase(game).includes('atreides:caladan-reinforcement');
    };
    expect([offered('atreides', 'lady-jessica'), offered('ecaz', 'sanya-ecaz')]).toEqual([true, false]);
  });

  test('HOME-49 that force is an entry, and keeps out of the storm', () => {
    const game = worlds(
      'battle',
      {
        atreides: { forces: { 'imperial-basin:10': 2 } },
        guild: { forces: { 'imperial-basin:10': 1 } },
        'bene-gesserit': { forces: { 'imperial-basin:9': 1 } },
      },
      { ...ADVANCED, storm: 9 },
    );
    game.until('atreides', 'plan');
    seal(game, { atreides: { leader: 'thufir-hawat' }, guild: { leader: 'guild-rep' } });
    expect(game.refusal('atreides', 'caladan-reinforcement', { to: 'imperial-basin:9' })).toContain('storm');
    expect(game.do('atreides', 'caladan-reinforcement', { to: 'imperial-basin:11' }).asked).toEqual([
      'bene-gesserit:intrusion',
    ]);
  });

  test('HOME-50 ATR-23 a low Caladan shows no Spice card', () => {
    const seen = (tanks: number) =>
      worlds('shipment', { atreides: { tanks }, guild: {} }, { spiceDeck: ['red-chasm'] }).view('atreides')
        .nextSpiceCard;
    expect([seen(14), seen(15)]).toEqual(['red-chasm', null]);
  });

  test('HOME-51 HOME-47 HOME-6 the occupier sees each lot, its ally does not, and Karama blinds the Atreides alone', () => {
    const start = (hand = []) =>
      worlds(
        'bidding',
        { guild: on('caladan', 1, { ally: 'fremen' }), atreides: { tanks: 20 }, fremen: { hand } },
        { treacheryDeck: ['lasgun'] },
      );
    const seen = (game) => ['guild', 'atreides', 'fremen'].map((seat) => game.view(seat).auction.card);
    expect(seen(start())).toEqual(['lasgun', 'lasgun', null]);
    const game = cancel(start(['karama', 'karama']), 'fremen', 'auction-sight');
    expect([seen(game), game.asked]).toEqual([['lasgun', null, null], ['guild:bid']]);
  });
});

describe('Wallach IX', () => {
  const ship = (sisters = {}, more = {}) =>
    worlds('shipment', { emperor: {}, 'bene-gesserit': sisters }, more).do(
      'emperor',
      'ship',
      shipment('arrakeen:10', 1),
    );

  test('HOME-52 while high, 2 may go to the Polar Sink, but 1 with the shipment', () => {
    expect(
      ship().do('bene-gesserit', 'accompany', { to: 'polar-sink:0', count: 2 }).forces('bene-gesserit', 'polar-sink'),
    ).toBe(2);
    expect(
      ship({}, ADVANCED).do('bene-gesserit', 'accompany', { to: 'arrakeen:10' }).forces('bene-gesserit', 'arrakeen'),
    ).toBe(1);
  });

  test('HOME-53 while low, none may go', () => {
    expect(ship({ tanks: 10 }).asked).toEqual(['emperor:move']);
  });

  test('HOME-54 the Voice does not reach the occupier or its ally', () => {
    const asked = (emperor = {}) =>
      worlds('battle', {
        emperor: { forces: { arrakeen: 1 }, ...emperor },
        'bene-gesserit': { tanks: 19, forces: { arrakeen: 1 } },
        guild: on('wallach-ix', 1),
      }).asked;
    expect(asked()).toEqual(['bene-gesserit:voice']);
    expect(asked({ ally: 'guild' })).toEqual(['emperor:plan', 'bene-gesserit:plan']);
  });
});

describe('Kaitain and Salusa Secundus', () => {
  const buy = (emperor, guild = {}, more = {}) => {
    const game = worlds('bidding', { guild: { spice: 5, ...guild }, emperor }, more);
    return game.do('guild', 'bid', { action: 'bid', amount: 5 }).pass('emperor');
  };

  test('HOME-55 a high Kaitain lets the Emperor pay 2 for each discard as Bidding ends', () => {
    const start = (tanks: number) =>
      worlds('bidding', { emperor: { spice: 5, tanks, hand: ['kulon', 'baliset', 'shield'] }, guild: {} });
    const game = start(15).until('emperor', 'kaitain-discard');
    expect(game.refusal('emperor', 'kaitain-discard', { cards: { kulon: 1, baliset: 1, shield: 1 } })).toBeTruthy();
    game.do('emperor', 'kaitain-discard', { cards: { kulon: 1, baliset: 1 } });
    expect([game.hand('emperor'), game.spice('emperor')]).toEqual([['shield'], 1]);
    expect(promptsOfPhase(start(16))).not.toContain('emperor:kaitain-discard');
  });

  test('HOME-56 HOME-57 HOME-EX10 EMP-14 a low Kaitain gets half, and the rest goes to the bank or the occupier', () => {
    const purses = (game) => [game.spice('emperor'), game.spice('guild')];
    expect(purses(buy({ tanks: 16 }))).toEqual([13, 0]);
    expect(purses(buy({ tanks: 20 }, on('kaitain', 1)))).toEqual([13, 2]);
    expect(
      purses(cancel(buy({ tanks: 20 }, on('kaitain', 1, { hand: ['karama'] })), 'guild', 'auction-income')),
    ).toEqual([10, 2]);
  });

  test("PIT-32 an empty Salusa leaves the Emperor's income whole", () => {
    expect(buy({ tanks: { normal: 7, elite: 5 } }, {}, ADVANCED).spice('emperor')).toBe(15);
  });

  test('HOME-58 HOME-60 HOME-EX9 Sardaukar need no spice under a high Salusa, and are ordinary under an occupied one', () => {
    const dials = (emperor = {}, guild = {}) => {
      const game = worlds(
        'battle',
        {
          emperor: { forces: { arrakeen: { normal: 2, elite: 2 } }, ...emperor },
          guild: { forces: { arrakeen: 1, ...guild } },
        },
        ADVANCED,
      );
      const { options } = game.game.prompt('emperor')!.fields.find((field) => field.key === 'dial')!;
      return Object.fromEntries(options.map((each) => [each.id, Number(each.fields[0].options[0].id)]));
    };
    expect(dials()).toMatchObject({ 5: 0, 6: 2 });
    expect(dials({ tanks: { elite: 2 } })).toMatchObject({ 3: 0, 6: 4 });
    const ordinary = dials({ tanks: { elite: 3 } }, { [at('salusa-secundus')]: 1 });
    expect([ordinary[4], ordinary[5]]).toEqual([4, undefined]);
  });

  test('HOME-59 under a low Salusa a Sardaukar must be paid for, and uses no free revival', () => {
    const game = worlds(
      'revival',
      { emperor: { tanks: { normal: 1, elite: 5 }, hand: ['tleilaxu-ghola', 'karama'] }, guild: {} },
      ADVANCED,
    );
    for (const kind of ['ghola', 'special-karama'])
      expect(game.refusal('emperor', kind, { revive: 'forces', forces: { elite: 1 } })).toBeTruthy();
    game.do('emperor', 'revive', { action: 'revive', starred: '1', forces: { normal: 0 }, then: 'more' });
    expect(game.spice('emperor')).toBe(8);
    game.do('emperor', 'revive', { action: 'revive', forces: { normal: 1 } });
    expect([game.spice('emperor'), game.of('emperor').tanks]).toEqual([8, { normal: 0, elite: 4 }]);
  });
});

describe('the Southern Hemisphere', () => {
  const revive = (tanks: number) =>
    worlds('revival', { fremen: { forces: { 'sietch-tabr': 2 }, tanks: { normal: tanks, elite: 1 } }, guild: {} }).do(
      'fremen',
      'revive',
      { action: 'revive', forces: { elite: 1 } },
    );

  test('HOME-61 a revived star may join Fremen forces, by the side shown once it is home', () => {
    const game = revive(15);
    expect(game.refusal('fremen', 'place-fedaykin', { action: 'send', to: 'arrakeen:10' })).toContain('no forces');
    game.do('fremen', 'place-fedaykin', { action: 'send', to: 'sietch-tabr:14' });
    expect(game.stacks('fremen', 'sietch-tabr')).toMatchObject([{ normal: 2, elite: 1 }]);
    expect(revive(16).offered('fremen', 'place-fedaykin')).toBeUndefined();
  });

  test('HOME-61 so may one that Ghola revives, once the battle that is under way is over', () => {
    const game = worlds('battle', {
      fremen: { forces: { 'sietch-tabr': 2, arrakeen: 1 }, tanks: { elite: 1 }, hand: ['tleilaxu-ghola'] },
      guild: { forces: { arrakeen: 1 } },
    });
    game.do('fremen', 'ghola', { revive: 'forces', forces: { elite: 1 } });
    expect(game.asked).toEqual(['fremen:plan', 'guild:plan']);
    seal(game, { fremen: { leader: 'stilgar' }, guild: { leader: 'guild-rep' } });
    game.do('fremen', 'place-fedaykin', { action: 'send', to: 'arrakeen:10' });
    expect(game.forces('fremen', 'arrakeen')).toBe(2);
  });

  test('HOME-61 nor does it come between a shipment and its landing, or into an auction', () => {
    const fremen = { forces: { 'sietch-tabr': 2 }, tanks: { elite: 1 }, hand: ['tleilaxu-ghola', 'karama'] };
    const raise = (game) => game.do('fremen', 'ghola', { revive: 'forces', forces: { elite: 1 } });
    const landing = raise(worlds('shipment', { guild: {}, fremen }).do('guild', 'ship', shipment('arrakeen:10', 2)));
    expect(landing.asked).toEqual(['fremen:react']);
    expect([landing.pass().forces('guild', 'arrakeen'), landing.asked]).toEqual([2, ['fremen:place-fedaykin']]);

    const auction = raise(worlds('bidding', { guild: {}, fremen }).do('guild', 'bid', { action: 'bid', amount: 1 }));
    expect(auction.asked).toEqual(['fremen:bid']);
    expect([auction.pass().hand('guild').length, auction.asked]).toEqual([1, ['fremen:place-fedaykin']]);
  });

  test('HOME-62 reserves still come free from a low one', () => {
    const game = worlds('shipment', { fremen: { tanks: 18 }, guild: {} }).do(
      'fremen',
      'ship',
      shipment('sietch-tabr:14', 2),
    );
    expect([game.forces('fremen', 'sietch-tabr'), game.spice('fremen')]).toEqual([2, 3]);
  });

  test("HOME-63 HOME-68 HOME-103 HOME-EX13 the occupier takes half of all that they collected, before Giedi Prime's 2", () => {
    const game = worlds(
      'collection',
      {
        fremen: { spice: 0, forces: { carthag: 1, 'red-chasm': 2 }, tanks: { normal: 14, elite: 3 } },
        harkonnen: on('southern-hemisphere', 1, { spice: 0 }),
      },
      { ...ADVANCED, spice: { 'red-chasm': 5 } },
    );
    const collected = game.events.filter((each) => each.phase === 'collection').map((each) => each.rule);
    expect(collected.slice(-4)).toEqual(['COLLECT-2', 'COLLECT-5', 'HOME-63', 'HOME-68']);
    expect([game.spice('fremen'), game.spice('harkonnen')]).toEqual([4, 5]);
  });
});

describe('Giedi Prime', () => {
  test('HOME-68 HOME-69 desert spice brings 2 more, once, while it is high; stronghold income does not', () => {
    const gained = (forces, tanks = 0) =>
      worlds(
        'collection',
        { harkonnen: { spice: 0, forces, tanks }, guild: {} },
        { ...ADVANCED, spice: { 'red-chasm': 1, 'the-great-flat': 1 } },
      ).spice('harkonnen');
    const desert = { 'red-chasm': 1, 'the-great-flat': 1 };
    expect([gained(desert), gained(desert, 12), gained({ carthag: 1 })]).toEqual([4, 2, 2]);
  });

  test('HOME-70 HARK-19 the extra card goes to the occupier or its ally, if either has room', () => {
    const FULL = ['kulon', 'baliset', 'shield', 'snooper'];
    const buy = (guild = {}) => {
      const game = worlds('bidding', { harkonnen: { tanks: 20 }, guild: on('giedi-prime', 1, guild), fremen: {} });
      game.do('harkonnen', 'bid', { action: 'bid', amount: 1 });
      return game.passWhile(() => game.hand('harkonnen').length === 0);
    };
    const sizes = (game) => ['harkonnen', 'guild', 'fremen'].map((id) => game.hand(id).length);
    expect(sizes(buy())).toEqual([1, 1, 0]);
    expect(sizes(buy({ ally: 'fremen' }).do('guild', 'assign-extra-card', { faction: 'fremen' }))).toEqual([1, 0, 1]);
    expect(sizes(buy({ hand: FULL }))).toEqual([1, 4, 0]);
  });
});

describe('Ix', () => {
  test('HOME-71 HOME-EX14 each cyborg paid for brings 2 suboids, if Ix was high before', () => {
    const left = (forces, cyborgs: string) => {
      const game = worlds('revival', { ixians: { forces, tanks: { normal: 3, elite: 3 } }, guild: {} });
      return game.do('ixians', 'revive', { action: 'revive', starred: cyborgs }).of('ixians').tanks.normal;
    };
    expect([left({}, '3'), left({}, '2'), left({}, '1'), left({ arrakeen: 10 }, '3')]).toEqual([0, 1, 3, 3]);
  });

  test('HOME-72 IX-44 a low Ix grounds the stronghold, Karama or not', () => {
    const start = (phase, normal: number) =>
      worlds(
        phase,
        {
          ixians: {
            forces: { 'mobile-stronghold:hidden-mobile-stronghold': { elite: 7 } },
            tanks: normal,
            hand: ['karama'],
          },
          guild: {},
        },
        { ...ADVANCED, memory: { strongholdAt: 'polar-sink:0' } },
      );
    expect([8, 9].map((tanks) => start('storm', tanks).asked.includes('ixians:move-stronghold'))).toEqual([
      true,
      false,
    ]);
    expect(
      [8, 9].map((tanks) =>
        Boolean(start('shipment', tanks).until('ixians', 'ship').offered('ixians', 'special-karama')),
      ),
    ).toEqual([true, false]);
  });

  test('HOME-73 HOME-6 the occupier inspects the auction, with no chance for Karama, and the Ixians see nothing', () => {
    const game = worlds(
      'bidding',
      { ixians: { tanks: { normal: 13, elite: 7 }, hand: ['karama'] }, guild: on('ix', 1) },
      { ...ADVANCED, treacheryDeck: ['lasgun', 'kulon', 'shield'] },
    );
    game.do('guild', 'put-back-card', { card: 'lasgun', end: 'top' });
    expect(['guild', 'ixians'].map((seat) => game.view(seat).pieces.inspection?.lots)).toEqual([
      ['kulon', 'shield'],
      undefined,
    ]);
    expect(game.asked).toEqual(['ixians:technology']);
  });
});

describe('Tleilax', () => {
  const revive = (tanks: number, count: number) =>
    worlds('revival', { tleilaxu: { tanks }, guild: {}, 'bene-gesserit': { forces: { arrakeen: 1 } } }, ADVANCED)
      .until('tleilaxu', 'revive')
      .do('tleilaxu', 'revive', { action: 'revive', forces: { normal: count } });

  test('HOME-74 the free forces may go to a territory or a world, by the side shown once they are home', () => {
    const game = revive(5, 4);
    expect(
      game.refusal('tleilaxu', 'dispatch-revived', { action: 'invade', to: at('junction'), count: 3 }),
    ).toBeTruthy();
    expect(
      visitors(game.do('tleilaxu', 'dispatch-revived', { action: 'invade', to: at('junction'), count: 2 }), 'junction'),
    ).toEqual({ tleilaxu: 2 });
    expect([14, 15].map((tanks) => Boolean(revive(tanks, 3).offered('tleilaxu', 'dispatch-revived')))).toEqual([
      true,
      false,
    ]);
  });

  test('HOME-74 reviving in steps opens no second destination', () => {
    const one = { action: 'revive', forces: { normal: 1 }, then: 'more' };
    const game = worlds('revival', { tleilaxu: { tanks: 2 }, guild: {} }).do('tleilaxu', 'revive', one);
    game.do('tleilaxu', 'dispatch-revived', { action: 'send', to: 'arrakeen:10' }).do('tleilaxu', 'revive', one);
    expect(game.refusal('tleilaxu', 'dispatch-revived', { action: 'send', to: 'carthag:11' })).toContain('Arrakeen');
    expect(game.refusal('tleilaxu', 'dispatch-revived', { action: 'invade', to: at('junction') })).toBeTruthy();
    game.do('tleilaxu', 'dispatch-revived', { action: 'send', to: 'arrakeen:10' });
    expect(game.forces('tleilaxu', 'arrakeen')).toBe(2);
  });

  test('HOME-75 BG-6 they enter the territory, under its limits, and no advisor follows', () => {
    const game = revive(2, 2);
    expect(game.refusal('tleilaxu', 'dispatch-revived', { action: 'send', to: 'meridian:1' })).toContain('storm');
    game.do('tleilaxu', 'dispatch-revived', { action: 'send', to: 'arrakeen:10' });
    expect(game.asked).toEqual(['bene-gesserit:intrusion']);
    expect(game.pass().asked).not.toContain('bene-gesserit:accompany');
  });

  test("HOME-76 a Tleilax that begins Revival low earns nothing for others' free revivals, even once high", () => {
    const earned = (tanks: number) => {
      const game = worlds('revival', { tleilaxu: { spice: 0, tanks }, guild: { tanks: 2 } }).until(
        'tleilaxu',
        'revive',
      );
      game.do('tleilaxu', 'revive', { action: 'revive', forces: { normal: 2 } }).pass('tleilaxu');
      return game.do('guild', 'revive', { action: 'revive', forces: { normal: 2 } }).spice('tleilaxu');
    };
    expect([earned(11), earned(12)]).toEqual([4, 3]);
  });

  test('HOME-77 TLX-45 the occupier and its ally cannot be Face Danced', () => {
    const asked = (emperor = {}) => {
      const game = worlds('battle', {
        emperor: { forces: { arrakeen: 2 }, ...emperor },
        guild: { forces: { arrakeen: 1 } },
        tleilaxu: { tanks: 20, traitors: ['caid', 'bashar', 'jamis'] },
        fremen: on('tleilax', 1),
      });
      return seal(game, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }).asked;
    };
    expect(asked()).toEqual(['tleilaxu:face-dance']);
    expect(asked({ ally: 'fremen' })).not.toContain('tleilaxu:face-dance');
  });
});
