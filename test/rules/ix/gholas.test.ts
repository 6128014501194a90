import { describe, expect, test } from 'vitest';
import { battle, cancel, choices, dead, seal, winner } from '../../support/battles';
import { bargain, forces, leaderBack, reviving } from '../../support/revivals';

const ADVANCED = { rules: 'advanced' };
const KARAMA = { hand: ['karama'] };
const GHOLA = { hand: ['tleilaxu-ghola'] };
const OWN = ['zoal', 'hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin'];

function advanced(factions, more = {}) {
  return reviving(factions, { ...ADVANCED, ...more });
}

function seen(game, id, seat = null) {
  return game.view(seat).leaders.find((each) => each.id === id);
}

describe('gholas', () => {
  test('TLX-28 they take several dead leaders, face down too, without consent and at half strength to the bank', () => {
    const game = advanced({ tleilaxu: { dead: ['wykk', 'blin'] }, fremen: { dead: { stilgar: 1, chani: 2 } } });
    game.do('tleilaxu', 'revive', leaderBack('stilgar')).do('tleilaxu', 'revive', leaderBack('chani'));
    expect([game.spice('tleilaxu'), game.spice('fremen')]).toEqual([13, 20]);
    expect(seen(game, 'chani')).toMatchObject({ holder: 'tleilaxu', gholaOf: 'tleilaxu', dead: false, deaths: 2 });
    expect(game.log()).toContain('Tleilaxu revived Stilgar as a ghola for 4 spice.');
  });

  test('TLX-28 there are none in the Basic game, or with five living leaders', () => {
    const factions = (own) => ({ tleilaxu: { tanks: 1, dead: own }, fremen: { dead: ['stilgar'] } });
    for (const game of [reviving(factions(['blin'])), advanced(factions([]))])
      expect(game.refusal('tleilaxu', 'revive', leaderBack('stilgar'))).toMatch(/not on offer/);
  });

  test('TLX-EX3 TLX-29 seven forces, Master Zaaf and Stilgar cost 11, and five leaders are the most, even by the card', () => {
    const game = advanced({
      tleilaxu: { tanks: 8, dead: ['master-zaaf', 'blin'], ...GHOLA },
      fremen: { dead: ['stilgar'] },
    });
    game.do('tleilaxu', 'revive', forces(7, { leader: 'master-zaaf' })).do('tleilaxu', 'revive', leaderBack('stilgar'));
    expect(game.spice('tleilaxu')).toBe(20 - 11 + 1);
    expect(game.refusal('tleilaxu', 'revive', leaderBack('blin'))).toMatch(/5 living leaders/);
    expect(game.refusal('tleilaxu', 'ghola', { revive: 'leader', leader: 'blin' })).toMatch(/no leader/);
  });

  test('TLX-29 a leader held captive counts among the five', () => {
    const edit = (state) => {
      state.leaders.wykk.holder = 'harkonnen';
      state.memory.captives = { wykk: 'tleilaxu' };
    };
    const game = advanced({ tleilaxu: { tanks: 1 }, harkonnen: { dead: ['feyd-rautha'] } }, { edit });
    expect(game.refusal('tleilaxu', 'revive', leaderBack('feyd-rautha'))).toMatch(/not on offer/);
  });

  test('PIT-15 a living ghola cannot be revived again', () => {
    const game = advanced({ tleilaxu: { dead: ['wykk', 'blin'] }, fremen: { dead: ['otheym'] } });
    game.do('tleilaxu', 'revive', leaderBack('otheym'));
    expect(game.refusal('tleilaxu', 'revive', leaderBack('otheym'))).toMatch(/not on offer/);
    expect([dead(game), seen(game, 'otheym').holder, game.spice('tleilaxu')]).toEqual([
      ['blin', 'wykk'],
      'tleilaxu',
      17,
    ]);
  });

  test('TLX-30 CARD-33 the Kwisatz Haderach is never a ghola, and the card returns a dead ghola but makes no new one', () => {
    const edit = (state) => (state.memory.kwisatz = { losses: 7, dead: true, fought: null });
    const tleilaxu = { gholas: ['gurney-halleck'], dead: ['blin', 'gurney-halleck'], ...GHOLA };
    const game = advanced({ tleilaxu, atreides: { dead: ['duncan-idaho'] } }, { edit });
    expect(game.refusal('tleilaxu', 'revive', leaderBack('kwisatz-haderach'))).toMatch(/not on offer/);
    expect(game.refusal('tleilaxu', 'ghola', { revive: 'leader', leader: 'duncan-idaho' })).toMatch(/not on offer/);
    game.do('tleilaxu', 'ghola', { revive: 'leader', leader: 'gurney-halleck' });
    expect(seen(game, 'gurney-halleck')).toMatchObject({ holder: 'tleilaxu', dead: false });
  });

  const withCaid = { gholas: ['caid'], dead: ['blin'] };

  test('TLX-31 a ghola leads for the Tleilaxu at its printed strength, and not for its first faction', () => {
    const game = battle({ tleilaxu: withCaid, emperor: {} }, ADVANCED);
    expect(choices(game, 'emperor', 'leader')).not.toContain('caid');
    seal(game, { tleilaxu: { leader: 'caid' }, emperor: { leader: 'bashar' } });
    expect(game.log()).toContain('Tleilaxu won in Rim Wall West, 3 to 2.');
  });

  test('TLX-31 TLX-32 its Traitor card still betrays it, and it dies to the Tleilaxu Tanks, to be revived at the same price', () => {
    const game = battle({ tleilaxu: withCaid, emperor: { traitors: ['caid'] } }, ADVANCED);
    seal(game, { tleilaxu: { leader: 'caid' }, emperor: { leader: 'bashar' } }).do('emperor', 'call-traitor', {
      confirm: 'yes',
    });
    expect([winner(game), seen(game, 'caid')]).toMatchObject([
      'emperor',
      { holder: 'tleilaxu', dead: true, deaths: 2 },
    ]);
    const before = game.until('tleilaxu', 'revive').spice('tleilaxu');
    game.do('tleilaxu', 'revive', leaderBack('caid', { forces: {} }));
    expect([before - game.spice('tleilaxu'), seen(game, 'caid').dead]).toEqual([2, false]);
  });

  /** The Harkonnen beat the Tleilaxu, whose only leader is a ghola, and seize it. */
  function seized(action) {
    const factions = {
      harkonnen: { forces: { carthag: 6, arrakeen: 6 } },
      tleilaxu: { gholas: ['bashar'], dead: OWN, forces: { carthag: 1 } },
      emperor: { forces: { arrakeen: 1 } },
    };
    const game = battle(factions, ADVANCED).do('harkonnen', 'choose-battle', { battle: 'carthag/tleilaxu' });
    seal(game, { harkonnen: { leader: 'feyd-rautha' }, tleilaxu: { leader: 'bashar' } });
    return game.do('harkonnen', 'capture', { confirm: 'yes' }).do('harkonnen', 'captive', { action });
  }

  test('HARK-21 TLX-31 a captured ghola goes home to the Tleilaxu', () => {
    const game = seized('keep');
    expect(seen(game, 'bashar', 'harkonnen').holder).toBe('harkonnen');
    // It fought in Carthag, so it waits for a later turn.
    seal(game, { harkonnen: { leader: 'beast-rabban' }, emperor: { leader: 'caid' } }).do('harkonnen', 'capture', {
      confirm: 'no',
    });
    game.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to: 'arrakeen:10', forces: { normal: 1 } });
    seal(game.until('harkonnen', 'plan'), { harkonnen: { leader: 'bashar' }, emperor: { leader: 'caid' } });
    expect(seen(game, 'bashar')).toMatchObject({ holder: 'tleilaxu', gholaOf: 'tleilaxu', dead: false });
  });

  test('HARK-21 TLX-32 a ghola that the Harkonnen kill lies in the Tleilaxu Tanks, unknown to its first faction', () => {
    const game = seized('kill');
    expect(seen(game, 'bashar', 'tleilaxu')).toMatchObject({ holder: 'tleilaxu', dead: true });
    expect(seen(game, 'bashar', 'emperor').dead).toBe(false);
    seal(game, { harkonnen: { leader: 'beast-rabban' }, emperor: { leader: 'caid' } }).do('harkonnen', 'capture', {
      confirm: 'no',
    });
    expect(game.until('emperor', 'revive').offered('emperor', 'ask-revival')).toBeUndefined();
  });

  test('HARK-10 the Tleilaxu see which leader the Harkonnen killed, and the others do not', () => {
    const game = battle({ harkonnen: {}, emperor: {}, tleilaxu: { forces: {} }, guild: { forces: {} } }, ADVANCED);
    seal(game, { harkonnen: { leader: 'feyd-rautha' }, emperor: { leader: 'caid' } });
    game.do('harkonnen', 'capture', { confirm: 'yes' }).do('harkonnen', 'captive', { action: 'kill' });
    const count = (seat) => game.view(seat).leaders.filter((each) => each.dead).length;
    expect([count('tleilaxu'), count('guild')]).toEqual([1, 0]);
  });

  test('HARK-14 TLX-31 a Harkonnen leader who lives as a ghola is not theirs, so their captives go home', () => {
    const edit = (state) => {
      state.leaders.caid.holder = 'harkonnen';
      state.memory.captives = { caid: 'emperor' };
    };
    const harkonnen = { dead: ['beast-rabban', 'piter-de-vries', 'captain-iakin-nefud'] };
    const tleilaxu = { forces: {}, gholas: ['feyd-rautha'], dead: ['blin'] };
    const game = battle({ harkonnen, emperor: { hand: ['crysknife'] }, tleilaxu }, { ...ADVANCED, edit });
    seal(game, { harkonnen: { leader: 'umman-kudu' }, emperor: { leader: 'burseg', weapon: 'crysknife' } });
    expect(seen(game, 'caid').holder).toBe('emperor');
  });

  test.each([
    ['living', ['blin']],
    ['dead', ['blin', 'caid']],
  ])(
    "TLX-32 REVIVE-7 a %s ghola does not hold up its first faction's cycle, nor can that faction revive it",
    (_, own) => {
      const emperor = { dead: { 'hasimir-fenring': 2, 'captain-aramsham': 2, burseg: 2, bashar: 2 }, ...GHOLA };
      const game = advanced({ tleilaxu: { gholas: ['caid'], dead: own }, emperor });
      expect(game.refusal('emperor', 'revive', leaderBack('caid'))).toMatch(/not on offer/);
      expect(game.refusal('emperor', 'ghola', { revive: 'leader', leader: 'caid' })).toMatch(/not on offer/);
      expect(game.do('emperor', 'revive', leaderBack('burseg')).spice('emperor')).toBe(17);
    },
  );

  test('TLX-32 REVIVE-7 taking the one revivable leader as a ghola opens the next cycle at once', () => {
    const emperor = { dead: { 'hasimir-fenring': 2, 'captain-aramsham': 2, burseg: 2, bashar: 2, caid: 1 } };
    const game = advanced({ tleilaxu: { dead: ['blin'] }, emperor });
    expect(game.refusal('emperor', 'revive', leaderBack('burseg'))).toMatch(/must wait/);
    game.do('tleilaxu', 'revive', leaderBack('caid')).do('emperor', 'revive', leaderBack('burseg'));
    expect(seen(game, 'burseg').dead).toBe(false);
  });

  test('TLX-33 a dead ghola can be bought back with all five in the Tanks and is then its own again, but no living one', () => {
    const tleilaxu = { gholas: ['caid', 'guild-rep'], dead: ['blin', 'wykk', 'caid'] };
    const emperor = { dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'] };
    const game = advanced({ tleilaxu, emperor, guild: { tanks: 1 } });
    expect(game.offered('guild', 'ask-revival')).toBeUndefined();
    bargain(game, 'emperor', 'caid', 5).do('emperor', 'revive', leaderBack('caid'));
    expect(seen(game, 'caid')).toEqual({ id: 'caid', holder: 'emperor', dead: false, deaths: 1, foughtIn: null });
    expect(game.spice('tleilaxu')).toBe(25);
  });

  test('TLX-42 a Karama stops one ghola unpaid, and they may pick another', () => {
    const game = advanced({ tleilaxu: { dead: ['blin'] }, fremen: { dead: ['stilgar', 'jamis'], ...KARAMA } });
    cancel(game.do('tleilaxu', 'revive', leaderBack('stilgar')), 'fremen', 'gholas');
    expect(game.refusal('tleilaxu', 'revive', leaderBack('stilgar'))).toMatch(/Karama/);
    game.do('tleilaxu', 'revive', leaderBack('jamis'));
    expect([dead(game), game.spice('tleilaxu')]).toEqual([['blin', 'stilgar'], 19]);
  });
});

describe('the special Karama', () => {
  test('TLX-34 in answer to a declared revival it makes that one fail for nothing, while finished ones stand', () => {
    const game = advanced({ tleilaxu: KARAMA, guild: { tanks: 3 }, emperor: { tanks: 1 } });
    game.do('guild', 'revive', forces(1)).pass('tleilaxu').do('guild', 'revive', forces(2));
    game.do('tleilaxu', 'react', { action: 'special-karama' });
    expect([game.forces('guild', 'tanks'), game.spice('guild'), game.asked]).toEqual([2, 20, ['emperor:revive']]);
    game.reach('revival').until('guild', 'revive').pass('guild');
    expect(game.forces('guild', 'tanks')).toBe(1);
  });

  test('TLX-34 it works once a game, in the Revival phase of an Advanced game', () => {
    const factions = { tleilaxu: { hand: ['karama', 'karama'] }, guild: { tanks: 3 }, emperor: { tanks: 1 } };
    for (const game of [reviving(factions), advanced(factions, { phase: 'shipment' })])
      expect(game.offered('tleilaxu', 'special-karama')).toBeUndefined();
    const game = advanced(factions).do('tleilaxu', 'special-karama', { faction: 'guild' });
    expect(game.offered('tleilaxu', 'special-karama')).toBeUndefined();
    expect(game.do('emperor', 'revive', forces(1)).forces('emperor', 'tanks')).toBe(0);
  });

  test('TLX-35 CARD-33 it covers early and Emperor-paid revivals, not Tleilaxu Ghola, and no Karama cancels it', () => {
    const guild = { tanks: 3, dead: ['guild-rep'], ally: 'emperor', hand: ['tleilaxu-ghola', 'karama'] };
    const game = bargain(advanced({ tleilaxu: KARAMA, guild, emperor: { tanks: 1 } }), 'guild', 'guild-rep', 1);
    game.do('tleilaxu', 'special-karama', { faction: 'guild' });
    expect(game.asked).toEqual(['emperor:revive']);
    expect([game.offered('guild', 'ask-revival'), game.offered('emperor', 'pay-for-revivals')]).toEqual([
      undefined,
      undefined,
    ]);
    game.do('guild', 'ghola', { revive: 'forces', forces: { normal: 3 } });
    expect([game.forces('guild', 'tanks'), dead(game)]).toEqual([0, ['guild-rep']]);
  });

  test('TLX-34 TLX-35 it answers a revival that the Emperor has declared for his ally', () => {
    const game = advanced({ tleilaxu: KARAMA, guild: { tanks: 3, ally: 'emperor' }, emperor: {} });
    game.do('emperor', 'pay-for-revivals', { amount: 3 }).do('tleilaxu', 'react', { action: 'special-karama' });
    expect([game.forces('guild', 'tanks'), game.spice('emperor')]).toEqual([3, 20]);
  });

  test("TLX-35 it does not stop the Emperor's special Karama", () => {
    const game = advanced({ tleilaxu: KARAMA, emperor: { tanks: 3, ...KARAMA } });
    game.do('tleilaxu', 'special-karama', { faction: 'emperor' });
    expect(game.refusal('emperor', 'revive', forces(1))).toMatch(/nothing that you can revive/);
    game.do('emperor', 'special-karama', { revive: 'forces', forces: { normal: 3 } });
    expect(game.forces('emperor', 'tanks')).toBe(0);
  });

  test('KARAMA-5 a revival whose forces a card has raised in the meantime is chosen afresh', () => {
    const game = advanced({ tleilaxu: KARAMA, guild: { tanks: 3, ...GHOLA } }).do(
      'guild',
      'revive',
      forces(3, { then: 'done' }),
    );
    game.do('guild', 'ghola', { revive: 'forces', forces: { normal: 2 } }).pass('tleilaxu');
    expect([game.asked, game.spice('guild'), game.forces('guild', 'tanks')]).toEqual([['guild:revive'], 20, 1]);
  });
});
