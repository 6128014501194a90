import { describe, expect, test } from 'vitest';
import { march } from '../../support/goes';
import { at, on, visitors, world, worlds } from './support';

const token = (to: string, more = {}) => ({ action: 'ship-no-field', token: '3', to, ...more });

describe('the world of Richese', () => {
  test('HOME-78 while high, forces go beside a No-Field at their price plus one', () => {
    const start = (tanks: number) => worlds('shipment', { richese: { tanks }, guild: {} });
    const game = start(10).do('richese', 'ship', token('arrakeen:10', { forces: { normal: 2 } }));
    expect([game.spice('richese'), game.stacks('richese', 'arrakeen')]).toMatchObject([
      2,
      [{ normal: 3, noField: true }],
    ]);
    expect(start(11).refusal('richese', 'ship', token('arrakeen:10', { forces: { normal: 2 } }))).toBeTruthy();
  });

  test('HOME-79 while low, the token stays and other forces move away from it', () => {
    const start = (tanks: number) =>
      worlds('shipment', { richese: { tanks, forces: { arrakeen: 1 } }, guild: {} }).do(
        'richese',
        'ship',
        token('arrakeen:10'),
      );
    const withToken = { ...march('arrakeen:10', 'imperial-basin:10', 1), forces: { 'arrakeen:10/no-field': 1 } };
    expect(start(9).do('richese', 'move', withToken).stacks('richese', 'imperial-basin')).toMatchObject([
      { noField: true },
    ]);
    const game = start(10);
    expect(game.refusal('richese', 'move', withToken)).toBeTruthy();
    game.do('richese', 'move', march('arrakeen:10', 'imperial-basin:10', 1));
    expect(game.stacks('richese', 'arrakeen')).toMatchObject([{ normal: 1, noField: true }]);
  });

  test("HOME-79 nor can Junction's offer ship it", () => {
    const game = worlds('shipment', { richese: { tanks: 11 }, guild: {} }).do('richese', 'ship', token('arrakeen:10'));
    game.reach('storm').until('richese', 'ship');
    expect(world(game, 'richese').side).toBe('high');
    const low = worlds('shipment', { richese: { tanks: 17 }, guild: {} }).do('richese', 'ship', token('arrakeen:10'));
    const cross = {
      action: 'junction-cross',
      from: 'arrakeen',
      to: 'carthag:11',
      forces: { 'arrakeen:10/no-field': 1 },
    };
    low.reach('storm').until('richese', 'ship').do('guild', 'offer-passage', { price: 'full' });
    expect(low.refusal('richese', 'ship', cross)).toContain('no forces there that can be shipped');
    game.do('guild', 'offer-passage', { price: 'full' }).do('richese', 'ship', cross);
    expect(game.stacks('richese', 'carthag')).toMatchObject([{ noField: true }]);
  });

  test('HOME-80 the occupier picks the cache card once the terms are fixed, and gets half of its price', () => {
    const game = worlds('bidding', {
      emperor: { spice: 10 },
      guild: on('richese', 1, { spice: 0 }),
      richese: { spice: 0, tanks: 20 },
    });
    game.do('richese', 'cache-timing', { when: 'first' }).do('richese', 'cache-lot', { method: 'silent' });
    game.do('guild', 'pick-cache-card', { card: 'ornithopter' }).do('emperor', 'silent-bid', { amount: 5 });
    game.passWhile(() => game.hand('emperor').length === 0);
    expect([game.hand('emperor'), game.spice('guild'), game.spice('richese')]).toEqual([['ornithopter'], 2, 3]);
  });

  test('HOME-23 HOME-105 RICH-63 RICH-64 a No-Field is one visitor, whose forces stay at home until it is revealed', () => {
    const game = worlds('shipment', { richese: { tanks: 9 }, guild: { tanks: 20 } });
    game.do('richese', 'ship', token(at('junction'), { action: 'invade-no-field' })).until('guild', 'ship');
    expect(world(game, 'junction')).toMatchObject({ occupier: 'richese', visitors: [{ normal: 1, noField: true }] });
    expect(world(game, 'richese').side).toBe('high');
    game.do('richese', 'reveal-no-field');
    expect([visitors(game, 'junction'), world(game, 'richese').population, world(game, 'richese').side]).toEqual([
      { richese: 3 },
      8,
      'low',
    ]);
  });
});
