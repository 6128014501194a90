import { describe, expect, test } from 'vitest';
import { cancel } from '../../support/battles';
import { shipment } from '../../support/goes';
import { ADVANCED, at, invade, leave, on, visitors, world, worlds } from './support';

describe('shipping between worlds', () => {
  test('HOME-14 HOME-16 an invasion costs 1 a force, the Fremen too, is paid to the Guild and leaves the move', () => {
    const game = worlds('shipment', { fremen: { forces: { 'sietch-tabr': 1 } }, guild: {}, atreides: {} }).do(
      'fremen',
      'ship',
      invade('caladan', 3),
    );
    expect([game.spice('fremen'), game.spice('guild'), visitors(game, 'caladan')]).toEqual([0, 8, { fremen: 3 }]);
    expect(game.asked).toEqual(['fremen:move']);
  });

  test('HOME-14 visitors go on from one world to another', () => {
    const game = worlds('shipment', { emperor: on('caladan', 3), atreides: {}, harkonnen: {} });
    game.do('emperor', 'ship', leave('onward', 'caladan', 2, at('giedi-prime')));
    expect([game.spice('emperor'), visitors(game, 'caladan'), visitors(game, 'giedi-prime')]).toEqual([
      8,
      { emperor: 1 },
      { emperor: 2 },
    ]);
  });

  test("HOME-15 the Guild's ally pays half and gains no route, and a Karama's half goes to the bank", () => {
    const game = worlds('shipment', {
      emperor: { ally: 'guild', forces: { arrakeen: 2 } },
      guild: {},
      atreides: { hand: ['karama'] },
      harkonnen: {},
    });
    expect(game.refusal('emperor', 'ship', { action: 'launch' })).toBeTruthy();
    game.do('emperor', 'ship', invade('caladan', 3)).until('atreides', 'ship');
    game.do('atreides', 'ship', invade('kaitain', 5, { action: 'invade-karama', card: 'karama' }));
    expect(['emperor', 'atreides', 'guild'].map((id) => game.spice(id))).toEqual([8, 7, 7]);
  });

  test('HOME-17 visitors ship to Arrakis at the usual price, Fremen anywhere, and an advisor may follow', () => {
    const game = worlds('shipment', { fremen: on('wallach-ix', 2, { spice: 5 }), 'bene-gesserit': {} });
    game.do('fremen', 'ship', leave('descend', 'wallach-ix', 2, 'rim-wall-west:9'));
    expect([game.spice('fremen'), game.forces('fremen', 'rim-wall-west'), game.asked]).toEqual([
      1,
      2,
      ['bene-gesserit:accompany'],
    ]);
  });

  test('HOME-18 only the Guild ships from Arrakis to a world or home, not out of the storm, and Karama can stop it', () => {
    const launch = { action: 'launch', from: 'arrakeen', to: at('caladan'), forces: { 'arrakeen:10/normal': 4 } };
    const factions = (hand = []) => ({ guild: { forces: { arrakeen: 4 } }, atreides: on('junction', 1, { hand }) });
    const game = worlds('shipment', factions()).do('guild', 'ship', launch).until('atreides', 'ship');
    expect([game.spice('guild'), visitors(game, 'caladan')]).toEqual([3, { guild: 4 }]);
    expect(game.refusal('atreides', 'ship', leave('recall', 'junction', 1))).toBeTruthy();
    expect(
      worlds('shipment', factions(), { storm: 10 }).until('guild', 'ship').refusal('guild', 'ship', launch),
    ).toContain('storm');
    const stopped = cancel(
      worlds('shipment', factions(['karama'])).do('guild', 'ship', launch),
      'atreides',
      'guild-routes',
    );
    expect(stopped.until('guild', 'ship').refusal('guild', 'ship', launch)).toBeTruthy();
  });

  test("HOME-19 nobody lands on an ally's world, or allies with its host or its invader", () => {
    const game = worlds('shipment', { emperor: { ally: 'atreides' }, atreides: {}, guild: {} });
    expect(game.refusal('emperor', 'ship', invade('caladan', 1))).toContain("ally's world");
    const nexus = worlds(
      'blow',
      { emperor: on('caladan', 1), atreides: {}, guild: {} },
      { spiceDeck: ['shai-hulud'] },
    ).until('emperor', 'nexus');
    expect(nexus.refusal('emperor', 'nexus', { action: 'offer', faction: 'atreides' })).toContain("other's world");
    expect(nexus.refusal('atreides', 'nexus', { action: 'offer', faction: 'emperor' })).toContain("other's world");
    expect(nexus.do('emperor', 'nexus', { action: 'offer', faction: 'guild' }).state.nexus!.offers).toHaveLength(1);
  });

  test('HOME-19 a faction that is barred from every ally is told why', () => {
    const factions = { emperor: on('caladan', 1), atreides: {}, guild: on('kaitain', 1) };
    const game = worlds('blow', factions, { spiceDeck: ['shai-hulud'] }).until('emperor', 'nexus');
    expect(game.refusal('emperor', 'nexus', { action: 'offer' })).toContain("other's world");
    expect(game.do('guild', 'nexus', { action: 'offer' }).state.nexus!.offers).toEqual([
      { from: 'guild', to: 'atreides' },
    ]);
  });

  test('HOME-20 allies share a third world without parting or fighting, and neither is alone', () => {
    const game = worlds(
      'shipment',
      { emperor: on('caladan', 2, { ally: 'guild' }), guild: on('caladan', 2), atreides: { tanks: 20 } },
      ADVANCED,
    ).reach('storm');
    expect(world(game, 'caladan').occupier).toBeNull();
    expect(visitors(game, 'caladan')).toEqual({ emperor: 2, guild: 2 });
  });

  test('HOME-21 no advisor follows an invasion, and none is sent to a world', () => {
    const game = worlds(
      'shipment',
      {
        emperor: { forces: { arrakeen: 1 } },
        'bene-gesserit': { forces: { arrakeen: { normal: 2, advisors: true } } },
        guild: {},
      },
      ADVANCED,
    );
    game.until('emperor', 'ship').do('emperor', 'ship', invade('wallach-ix', 1));
    expect(game.asked).toEqual(['emperor:move']);
    game.until('bene-gesserit', 'ship').do('guild', 'offer-passage', { price: 'full' });
    const answer = {
      action: 'junction-launch',
      from: 'arrakeen',
      to: at('kaitain'),
      forces: { 'arrakeen:10/normal': 1 },
    };
    expect(game.refusal('bene-gesserit', 'ship', answer)).toContain('Advisors');
  });

  test('HOME-22 TECH-8 a Fremen invasion pays Heighliners, and the Guild can stop it unless it offered it', () => {
    const tokens = worlds('shipment', { fremen: {}, ixians: {} }, { modules: ['tech-tokens'] }).do(
      'fremen',
      'ship',
      invade('ix', 1),
    );
    expect(tokens.view(null).pieces.techTokens!.find((each) => each.id === 'heighliners')!.spice).toBe(1);
    const start = () =>
      worlds('shipment', { fremen: {}, guild: { hand: ['karama'] } }, ADVANCED).until('fremen', 'ship');
    const stopped = start()
      .do('fremen', 'ship', invade('junction', 1))
      .do('guild', 'react', { action: 'special-karama', card: 'karama' });
    expect(visitors(stopped, 'junction')).toEqual({});
    const offered = start()
      .do('guild', 'offer-passage', { price: 'full' })
      .do('fremen', 'ship', invade('junction', 1, { action: 'junction-invade' }));
    expect(visitors(offered, 'junction')).toEqual({ fremen: 1 });
  });
});

describe('Junction', () => {
  const cross = {
    action: 'junction-cross',
    from: 'arrakeen',
    to: 'rim-wall-west:9',
    forces: { 'arrakeen:10/normal': 3 },
  };
  const start = (guild = {}, emperor = {}) =>
    worlds('shipment', {
      emperor: { forces: { arrakeen: 3 }, ...emperor },
      guild,
      harkonnen: { forces: { carthag: 3 } },
    });

  test.each([
    ['full', 6],
    ['half', 3],
  ])('HOME-64 HOME-65 an offer at %s price carries another faction for %i, ally or not', (price, cost) => {
    for (const guild of [{}, { ally: 'emperor' }]) {
      const game = start(guild);
      expect(game.refusal('emperor', 'ship', cross)).toBeTruthy();
      game.do('guild', 'offer-passage', { price }).do('emperor', 'ship', cross);
      expect([game.spice('emperor'), game.spice('guild')]).toEqual([10 - cost, 5 + cost]);
    }
  });

  test("HOME-64 the offer reaches one's own world, lapses with the shipment, and needs a high Junction", () => {
    const game = start().do('guild', 'offer-passage', { price: 'full' });
    game.do('emperor', 'ship', { ...cross, action: 'junction-launch', to: at('kaitain') });
    expect([game.forces('emperor', 'reserves'), game.spice('emperor')]).toEqual([20, 7]);
    expect(game.until('harkonnen', 'ship').view(null).pieces.junctionOffer).toBeUndefined();
    expect(start({ tanks: 16 }).offered('guild', 'offer-passage')).toBeUndefined();
  });

  test("HOME-64 it carries the Emperor's forces from one of its worlds to the other, which no other shipment does", () => {
    const game = worlds('shipment', { emperor: {}, guild: {} }, { rules: 'advanced' })
      .until('guild', 'go-timing')
      .pass();
    const sardaukar = { to: at('kaitain'), forces: { [`${at('salusa-secundus')}/elite`]: 4 } };
    expect(game.refusal('emperor', 'ship', { action: 'invade', ...sardaukar })).toBeTruthy();
    game
      .do('guild', 'offer-passage', { price: 'full' })
      .do('emperor', 'ship', { action: 'junction-invade', ...sardaukar });
    const [kaitain, salusa] = game.view(null).pieces.homeworlds!.filter(({ native }) => native === 'emperor');
    expect([kaitain!.population, salusa!.side, game.spice('emperor')]).toEqual([19, 'low', 6]);
  });

  test("HOME-64 a shipper may ask once, and its shipment waits for the Guild's answer", () => {
    const asking = () => start().do('emperor', 'ask-passage');
    expect(asking().asked).toEqual(['guild:answer-passage']);
    const refused = asking().do('guild', 'answer-passage', { price: 'none' });
    expect([refused.asked, refused.offered('emperor', 'ask-passage')]).toEqual([['emperor:ship'], undefined]);
    expect(refused.view(null).pieces.junctionOffer).toBeUndefined();
    const granted = asking().do('guild', 'answer-passage', { price: 'half' });
    expect(granted.view(null).pieces.junctionOffer).toEqual({ to: 'emperor', half: true });
  });

  test('HOME-66 HOME-EX11 a low Junction halves each payment once, rounded up', () => {
    expect(start({ tanks: 16 }).do('emperor', 'ship', shipment('arrakeen:10', 5)).spice('guild')).toBe(8);
    const game = start({ tanks: 16 }, { ally: 'harkonnen' }).do('harkonnen', 'pledge', { amount: 1 });
    expect(game.do('emperor', 'ship', shipment('arrakeen:10', 2, { pledge: 1 })).spice('guild')).toBe(6);
  });

  test("HOME-67 HOME-6 the occupier gets the rest, of its own fare too, and Karama takes only the Guild's half", () => {
    const held = (hand = []) =>
      worlds('shipment', { emperor: on('junction', 1), guild: { tanks: 20 }, harkonnen: { hand } });
    const own = held().do('emperor', 'ship', shipment('arrakeen:10', 5));
    expect([own.spice('emperor'), own.spice('guild')]).toEqual([7, 8]);
    const cancelled = cancel(
      held(['karama']).do('emperor', 'ship', shipment('arrakeen:10', 5)),
      'harkonnen',
      'shipping-income',
    );
    expect([cancelled.spice('emperor'), cancelled.spice('guild')]).toEqual([7, 5]);
    const bought = held(['karama'])
      .until('harkonnen', 'ship')
      .do('harkonnen', 'ship', shipment('arrakeen:10', 8, { action: 'ship-karama', card: 'karama' }));
    expect(bought.spice('emperor')).toBe(10);
  });
});
