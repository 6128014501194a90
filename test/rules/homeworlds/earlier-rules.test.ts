import { describe, expect, test } from 'vitest';
import { posted } from '../ecaz/support';
import { seal } from '../../support/battles';
import { shipment } from '../../support/goes';
import { HMS } from '../../support/ixians';
import { ADVANCED, at, invade, on, promptsOfPhase, visitors, world, worlds } from './support';

const DUKE = 'duke-prad-vidal';
const JESSICA_WINS = { atreides: { leader: 'lady-jessica' }, guild: { leader: 'guild-rep' } };

describe('the core', () => {
  test('MOVE-11 a world turns before the Bene Gesserit answer the arrival', () => {
    const game = worlds('shipment', { emperor: { spice: 20 }, 'bene-gesserit': { forces: { arrakeen: 1 } } }, ADVANCED);
    game.do('emperor', 'ship', shipment('arrakeen:10', 15));
    expect([game.asked, game.log().at(-1)]).toEqual([
      ['bene-gesserit:intrusion'],
      expect.stringContaining('Kaitain turned low'),
    ]);
  });

  test('BATTLE-36 STORM-5 those who fought on a world dial the next storm', () => {
    const game = worlds('battle', { emperor: {}, atreides: on('junction', 1), guild: {}, harkonnen: {} });
    seal(game.until('atreides', 'plan'), JESSICA_WINS).reach('storm');
    expect(game.asked.toSorted()).toEqual(['atreides:storm-dial', 'guild:storm-dial']);
  });

  test("BID-15 Kaitain's discards come before CHOAM's sales", () => {
    const game = worlds('bidding', { choam: { spice: 5, hand: ['baliset'], tanks: 15 }, emperor: { hand: ['kulon'] } });
    game.do('choam', 'bid', { action: 'bid', amount: 1 });
    expect(promptsOfPhase(game).slice(-2)).toEqual(['emperor:kaitain-discard', 'choam:trade']);
  });

  test('CARD-33 HOME-85 Ecaz cannot play Tleilaxu Ghola on Duke Vidal while its world is occupied', () => {
    const raised = (guild) => {
      const ecaz = { tanks: 20, hand: ['tleilaxu-ghola'], dead: [DUKE] };
      return worlds('shipment', { ecaz, guild });
    };
    const answer = { revive: 'leader', leader: DUKE };
    expect(raised({}).do('ecaz', 'ghola', answer).state.leaders[DUKE]!.dead).toBe(false);
    expect(raised(on('ecaz', 1)).refusal('ecaz', 'ghola', answer)).toBeTruthy();
  });
});

describe('the classic factions', () => {
  test('ATR-23 HOME-26 the Voice and Prescience work on a world', () => {
    const game = worlds('battle', { atreides: on('wallach-ix', 3), 'bene-gesserit': {} });
    expect(game.asked).toEqual(['bene-gesserit:voice']);
    expect(game.pass().do('atreides', 'prescience', { element: 'dial' }).asked).toEqual(['bene-gesserit:foresee']);
  });

  test("HOME-51 ATR-20 Caladan's occupier sees a Black Market card too", () => {
    const factions = { richese: { hand: ['lasgun'] }, atreides: { tanks: 20 }, guild: on('caladan', 1), emperor: {} };
    const game = worlds('bidding', factions, ADVANCED);
    game.do('richese', 'black-market', { action: 'offer', card: 'lasgun', method: 'silent' });
    expect(['atreides', 'guild', 'emperor'].map((seat) => game.log(seat).join().includes('Lasgun'))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('BG-26 HOME-21 Bene Gesserit visitors stay fighters when others land', () => {
    const game = worlds('shipment', { emperor: {}, 'bene-gesserit': on('caladan', 2), atreides: {} }, ADVANCED);
    expect(game.do('emperor', 'ship', invade('caladan', 1)).asked).not.toContain('bene-gesserit:intrusion');
    expect(game.state.memory.visitors!.map((stack) => stack.advisors)).toEqual([false, false]);
  });

  test("EMP-14 HOME-59 a low Salusa keeps Sardaukar from Ghola and from the Emperor's Karama", () => {
    const emperor = { tanks: { normal: 2, elite: 4 }, hand: ['tleilaxu-ghola', 'karama'] };
    const game = worlds('revival', { emperor, guild: {} }, ADVANCED);
    for (const kind of ['ghola', 'special-karama']) {
      expect(game.refusal('emperor', kind, { revive: 'forces', forces: { elite: 1 } })).toBeTruthy();
      game.do('emperor', kind, { revive: 'forces', forces: { normal: 1 } });
    }
    expect(game.of('emperor').tanks).toEqual({ normal: 0, elite: 4 });
  });

  test('FRE-24 a worm cannot be ridden to a world', () => {
    const game = worlds(
      'blow',
      { fremen: { forces: { 'red-chasm': 3 } }, guild: {} },
      { wormTerritories: ['red-chasm'], spiceDeck: ['shai-hulud', 'old-gap'] },
    ).until('fremen', 'ride');
    const ride = (to: string) => ({ action: 'ride', to, forces: { 'red-chasm:7/normal': 3 } });
    expect(game.refusal('fremen', 'ride', ride(at('junction')))).toBeTruthy();
    expect(game.do('fremen', 'ride', ride('arrakeen:10')).forces('fremen', 'arrakeen')).toBe(3);
  });
});

describe('Ixians and Tleilaxu', () => {
  test('IX-41 HOME-49 a Caladan reinforcement goes straight into the Hidden Mobile Stronghold', () => {
    const forces = { [HMS]: 1 };
    const memory = { strongholdAt: 'the-great-flat:15' };
    const game = worlds('battle', { atreides: { forces }, guild: { forces }, ixians: {} }, { memory });
    seal(game.until('atreides', 'plan'), JESSICA_WINS).do('atreides', 'caladan-reinforcement', { to: HMS });
    expect(game.forces('atreides', HMS)).toBe(2);
  });

  test('IX-44 HOME-73 the Ixians keep Technology under an occupier', () => {
    const game = worlds(
      'bidding',
      { ixians: { tanks: { normal: 13, elite: 7 }, hand: ['kulon'] }, guild: on('ix', 1) },
      ADVANCED,
    );
    expect(game.asked).toEqual(['guild:put-back-card']);
    expect(game.pass().asked).toEqual(['ixians:technology']);
  });

  test('TLX-43 HOME-48 a Caladan reinforcement comes before the Face Dance, and goes home with the rest', () => {
    const forces = { arrakeen: 2 };
    const game = worlds('battle', {
      atreides: { forces },
      guild: { forces },
      tleilaxu: { traitors: ['lady-jessica'] },
    });
    seal(game.until('atreides', 'plan'), JESSICA_WINS).do('atreides', 'caladan-reinforcement', { to: 'arrakeen:10' });
    game.do('tleilaxu', 'face-dance', { confirm: 'yes' }).do('tleilaxu', 'replace-forces', { count: 3 });
    expect([game.forces('tleilaxu', 'arrakeen'), game.forces('atreides', 'reserves')]).toEqual([3, 20]);
  });

  test('TLX-44 TLX-45 a Face Dance draws on no foreign world, and sends Sardaukar to Salusa Secundus', () => {
    const factions = {
      emperor: { forces: { arrakeen: { normal: 2, elite: 4 } } },
      guild: { forces: { arrakeen: 1 } },
      tleilaxu: on('caladan', 19, { traitors: ['caid'] }),
      atreides: { tanks: 20 },
    };
    const game = worlds('battle', factions, ADVANCED);
    seal(game, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } }).do('tleilaxu', 'face-dance', {
      confirm: 'yes',
    });
    expect(game.refusal('tleilaxu', 'replace-forces', { count: 2 })).toBeTruthy();
    game.do('tleilaxu', 'replace-forces', { count: 1 });
    expect([world(game, 'kaitain').natives, world(game, 'salusa-secundus').natives, visitors(game, 'caladan')]).toEqual(
      [{ normal: 15, elite: 0 }, { normal: 0, elite: 5 }, { tleilaxu: 19 }],
    );
  });

  test('TECH-8 HOME-75 forces that Tleilax sends earn Heighliners nothing', () => {
    const memory = { techTokens: [{ id: 'heighliners', owner: 'guild', spice: 0 }] };
    const game = worlds('revival', { tleilaxu: { tanks: 2 }, guild: {} }, { modules: ['tech-tokens'], memory });
    game
      .until('tleilaxu', 'dispatch-revived')
      .do('tleilaxu', 'dispatch-revived', { action: 'send', to: 'arrakeen:10' });
    expect(game.reach('collection').spice('guild')).toBe(5);
  });
});

describe('Ecaz and Moritani', () => {
  test("HOME-36 battles on worlds do not count toward Moritani's claim to Duke Vidal", () => {
    const moritani = { forces: { arrakeen: 1, [at('kaitain')]: 1, [at('junction')]: 1 } };
    const game = worlds('shipment', { moritani, emperor: { forces: { arrakeen: 1 } }, guild: {} }).reach('battle');
    expect(game.state.leaders[DUKE]!.holder).toBeNull();
  });

  test('HOME-107 Assassinate Leaders works on a world', () => {
    const game = worlds('battle', { moritani: on('junction', 1, { traitors: ['esmar-tuek'] }), guild: {} }, ADVANCED);
    seal(game, { moritani: { leader: 'vando-terboli' }, guild: { leader: 'staban-tuek' } });
    game.until('moritani', 'assassinate').do('moritani', 'assassinate', { action: 'reveal', leader: 'esmar-tuek' });
    expect(game.state.leaders['esmar-tuek']!.dead).toBe(true);
  });

  test('HOME-59 HOME-61 the Tleilaxu Ambassador revives no Sardaukar under a low Salusa, and a Fedaykin that can be placed', () => {
    const visit = (ally: string, position) =>
      worlds('shipment', { guild: {}, ecaz: { ally }, [ally]: position }, { ...ADVANCED, memory: posted('tleilaxu') })
        .until('guild', 'ship')
        .do('guild', 'ship', shipment('carthag:11', 1))
        .do('ecaz', 'trigger-ambassador', { action: 'ally' });
    const star = { revive: 'forces', forces: { elite: 1 } };
    expect(
      visit('emperor', { tanks: { normal: 1, elite: 4 } }).refusal('emperor', 'ambassador-revive', star),
    ).toBeTruthy();
    const game = visit('fremen', { tanks: { elite: 1 }, forces: { arrakeen: 1 } }).do(
      'fremen',
      'ambassador-revive',
      star,
    );
    expect(game.asked).toEqual(['fremen:place-fedaykin']);
  });

  test('HOME-79 the Fremen Ambassador cannot move a token that a low Richese pins', () => {
    const visit = (tanks: number) =>
      worlds(
        'shipment',
        {
          guild: {},
          ecaz: { ally: 'richese' },
          richese: { tanks, forces: { arrakeen: { normal: 1, noField: true } } },
        },
        { memory: { ...posted('fremen'), noField: { value: 3, revealed: false } } },
      )
        .do('guild', 'ship', shipment('carthag:11', 1))
        .do('ecaz', 'trigger-ambassador', { action: 'ally' });
    const move = { action: 'move', from: 'arrakeen', to: 'sietch-tabr:14', forces: { 'arrakeen:10/no-field': 1 } };
    expect(visit(0).do('richese', 'ambassador-move', move).stacks('richese', 'sietch-tabr')[0]!.noField).toBe(true);
    expect(visit(15).refusal('richese', 'ambassador-move', move)).toBeTruthy();
  });

  test("HOME-68 a share of an Ecaz pot, or of an ally's occupation spice, earns Giedi Prime's 2", () => {
    const forces = { 'red-chasm': 1 };
    const pot = worlds(
      'collection',
      { ecaz: { ally: 'harkonnen', forces }, harkonnen: { spice: 0, forces }, guild: {} },
      { spice: { 'red-chasm': 4 } },
    );
    expect(pot.reach('mentat').spice('harkonnen')).toBe(4);
    const shared = (amount: number) =>
      worlds('collection', {
        guild: on('caladan', 1, { ally: 'harkonnen' }),
        harkonnen: { spice: 0 },
        atreides: { tanks: 20 },
      })
        .do('guild', 'share-occupation', { amount })
        .spice('harkonnen');
    expect([shared(0), shared(1)]).toEqual([0, 3]);
  });
});
