import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../src/bots';
import { table as tableFor } from './table';

// PIT-41 is the lobby's business, and is tested there.
describe.each(BOT_LEVELS.filter((level) => level !== 'random'))('the %s bot', (level) => {
  const table = (described) => tableFor(described, level);

  test('PIT-37: it contests the weakest of four strongholds instead of going for spice', () => {
    const game = table({
      phase: 'shipment',
      spice: { 'the-great-flat': 10 },
      factions: {
        emperor: { ally: 'guild', forces: { arrakeen: 10, carthag: 9 } },
        guild: { forces: { 'tueks-sietch': 12, 'habbanya-sietch': 5 } },
        atreides: { forces: { 'sietch-tabr': 12 } },
        harkonnen: { spice: 8 },
      },
    });
    game.finishPhase('harkonnen');
    expect(game.forces('harkonnen', 'habbanya-sietch')).toBeGreaterThan(5);
  });

  test('PIT-38: it does not send a single force into the storm', () => {
    const game = table({
      rules: 'advanced',
      phase: 'shipment',
      storm: 14,
      factions: {
        atreides: { forces: { arrakeen: 10 } },
        harkonnen: { forces: { carthag: 10 } },
        fremen: { tanks: { normal: 16, elite: 3 } },
      },
    }).until('fremen', 'ship');
    expect(game.wish('fremen').answer.to).not.toBe('sietch-tabr:14');
    expect(game.finishPhase('fremen').story()).not.toMatch(/on entering the storm/);
  });

  test.each([1, 12])('PIT-39 with %i spice it never ends its go in Carthag beside its ally', (spice) => {
    for (const seed of 'abcde') {
      const harkonnen = { forces: { carthag: 10 }, ally: 'richese' };
      const richese = { spice, forces: { 'hagga-basin:12': 2 } };
      const game = table({ phase: 'shipment', factions: { harkonnen, richese, emperor: {} } }).until('richese', 'ship');
      const { kind, answer } = game.wish('richese', seed);
      game.do('richese', kind, answer).finishPhase('richese');
      expect([game.forces('richese', 'carthag'), game.forces('richese', 'tanks')]).toEqual([0, 0]);
    }
  });

  test('PIT-40: a rich Emperor ships and fights', () => {
    const game = table({
      rules: 'advanced',
      phase: 'shipment',
      turn: 5,
      factions: {
        emperor: { spice: 60, hand: ['crysknife', 'chaumas', 'shield', 'snooper'] },
        atreides: { forces: { arrakeen: 3, 'sietch-tabr': 12 } },
        harkonnen: { forces: { carthag: 10, 'habbanya-sietch': 10 } },
        guild: { forces: { 'tueks-sietch': 14 } },
      },
    });
    game.finishPhase('emperor').finishPhase('emperor');
    expect(game.story()).toMatch(/Emperor won in Arrakeen/);
    expect(game.forces('emperor', 'arrakeen')).toBeGreaterThan(0);
  });

  test('PIT-42: after a cancelled move the next bot ships once and goes on to its move', () => {
    const game = table({
      phase: 'shipment',
      factions: {
        fremen: { forces: { 'sietch-tabr': 10 } },
        atreides: { forces: { arrakeen: 10 } },
        harkonnen: { hand: ['karama'], forces: { carthag: 10 } },
      },
    });
    game.until('fremen', 'move');
    game.do('fremen', 'move', { action: 'move', to: 'the-great-flat:15', forces: { 'sietch-tabr:14/normal': 3 } });
    game.do('harkonnen', 'react', { action: 'cancel:long-march' }).pass('fremen');
    game.botsWhile(['atreides'], () => game.state.shipping?.go?.faction === 'atreides');
    expect(game.made).toEqual(['atreides:ship', 'atreides:move']);
    expect(game.asked).toEqual(['harkonnen:ship']);
  });
});
