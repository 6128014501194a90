import { describe, expect, test } from 'vitest';
import { seal } from '../../support/battles';
import { discovering, found } from '../../support/discoveries';
import { shipment } from '../../support/goes';
import { ADVANCED, leave, occupied, on, world, worlds } from './support';

describe('Homeworlds with cards and other modules', () => {
  test('HOME-104 HOME-EX12 Recruits doubles the raised number, up to its limit of 7', () => {
    const game = worlds(
      'revival',
      { fremen: { tanks: 18, hand: ['recruits'] }, guild: {} },
      { modules: ['ecaz-cards'] },
    ).do('fremen', 'recruits');
    expect([game.pass('fremen').forces('fremen', 'tanks'), game.spice('fremen')]).toEqual([11, 3]);
  });

  test('HOME-59 a Sardaukar bought before Recruits leaves exactly the doubled free revivals', () => {
    const game = worlds(
      'revival',
      { emperor: { tanks: { normal: 5, elite: 5 }, hand: ['recruits'] }, guild: {} },
      { ...ADVANCED, modules: ['ecaz-cards'] },
    );
    game
      .do('emperor', 'revive', { action: 'revive', starred: '1', forces: { normal: 0 }, then: 'more' })
      .do('emperor', 'recruits');
    expect(game.do('emperor', 'revive', { action: 'revive', forces: { normal: 3 } }).spice('emperor')).toBe(6);
  });

  test('HOME-104 CHOAM-32 La La La stops the extra free revival with the rest', () => {
    const game = worlds('revival', { choam: { hand: ['la-la-la'] }, guild: { tanks: 18 } }).do('choam', 'la-la-la', {
      faction: 'guild',
    });
    expect(game.do('guild', 'revive', { action: 'revive', forces: { normal: 1 } }).spice('guild')).toBe(3);
  });

  test("HOME-8 CHOAM-56 the extra charity is the bank's, and CHOAM's opening income earns none", () => {
    const after = (tanks: number) => {
      const game = worlds('charity', { choam: { spice: 5, tanks }, guild: { spice: 0, tanks } }).reach('bidding');
      return [game.spice('choam'), game.spice('guild')];
    };
    expect([after(0), after(18)]).toEqual([
      [7, 2],
      [7, 3],
    ]);
  });

  test('HOME-28 HOME-105 ECARD-10 Reinforcements turns the world low, but the battle keeps the bonus that it had', () => {
    const game = worlds(
      'battle',
      { emperor: on('wallach-ix', 5), 'bene-gesserit': { tanks: 9, hand: ['reinforcements'] } },
      { modules: ['ecaz-cards'] },
    ).until('emperor', 'plan');
    seal(game, { emperor: { leader: 'bashar' }, 'bene-gesserit': { leader: 'alia', weapon: 'reinforcements' } });
    expect([game.state.lastBattle!.outcome.defender.total, world(game, 'wallach-ix').side]).toEqual([10, 'low']);
  });

  test("HOME-107 ECARD-15 Harass & Withdraw sends visitors home, and cannot be played on one's own world", () => {
    const start = (emperor = {}, guild = {}) =>
      worlds('battle', { emperor: on('junction', 5, emperor), guild }, { modules: ['ecaz-cards'] });
    const hand = ['harass-and-withdraw'];
    expect(
      start({}, { hand }).refusal('guild', 'plan', { leader: 'guild-rep', weapon: hand[0], dial: 0 }),
    ).toBeTruthy();
    const game = seal(start({ hand }), {
      emperor: { leader: 'bashar', weapon: hand[0], dial: 1 },
      guild: { leader: 'staban-tuek' },
    });
    expect([game.forces('emperor', 'reserves'), game.forces('emperor', 'tanks')]).toEqual([19, 1]);
  });

  test('HOME-109 each discard for Tupile is its own chance for Semuta Drug, and the turn then goes on', () => {
    const guild = on('tupile', 1, {
      ally: 'emperor',
      hand: ['kulon', 'baliset', 'shield', 'snooper', 'lasgun'],
      forces: { arrakeen: 1 },
    });
    const emperor = { hand: ['crysknife', 'stunner', 'chaumas', 'chaumurky', 'slip-tip'] };
    const game = worlds(
      'shipment',
      { guild, emperor, richese: { hand: ['semuta-drug'] }, choam: { tanks: 20 } },
      { ...occupied('tupile', 'guild'), cache: [] },
    );
    game.do('guild', 'ship', leave('recall', 'tupile', 1)).do('guild', 'discard', { cards: { kulon: 1 } });
    expect(game.asked).toEqual(['richese:react']);
    game
      .pass()
      .do('emperor', 'discard', { cards: { stunner: 1 } })
      .do('richese', 'react', { action: 'semuta-drug' })
      .do('richese', 'take-discard');
    expect([game.hand('richese'), game.hand('emperor').length, game.asked]).toEqual([['stunner'], 4, ['guild:move']]);
  });

  test('HOME-84 MORI-25 Moritani cannot gain Duke Vidal while Ecaz is occupied', () => {
    const holder = (guild = {}) => {
      const forces = { arrakeen: 1, carthag: 1 };
      const game = worlds('shipment', { moritani: { forces }, emperor: { forces }, guild, ecaz: { tanks: 20 } }).reach(
        'battle',
      );
      return game.state.leaders['duke-prad-vidal']!.holder;
    };
    expect([holder(), holder(on('ecaz', 1))]).toEqual(['moritani', 'guild']);
  });

  test('HOME-19 ECAZ-72 Terror cannot be traded for an alliance with an invader', () => {
    const game = worlds(
      'shipment',
      { guild: on('grumman', 1), moritani: {}, emperor: {} },
      { memory: { terror: [{ token: 'robbery', area: 'arrakeen' }] } },
    );
    game.do('guild', 'ship', shipment('arrakeen:10', 1));
    expect(game.refusal('moritani', 'terror', { action: 'offer' })).toContain('cannot ally');
  });

  test('HOME-56 SKILL-90 a low Kaitain halves what the Bureaucrat leaves', () => {
    const game = worlds(
      'bidding',
      { guild: { spice: 7 }, emperor: { spice: 0, tanks: 16 }, fremen: {} },
      { modules: ['leader-skills'], memory: { skills: { bureaucrat: 'stilgar' } } },
    );
    game.do('guild', 'bid', { action: 'bid', amount: 7 }).pass('emperor').pass('fremen');
    game.do('fremen', game.game.prompt('fremen')!.kind, { confirm: 'yes' });
    expect(game.spice('emperor')).toBe(3);
  });

  test("HOME-65 SKILL-78 a Smuggler lowers the usual price, but not that of Junction's offer", () => {
    const paid = (action: string) => {
      const more = { modules: ['leader-skills'], memory: { skills: { smuggler: 'bashar' } } };
      const game = worlds('shipment', { emperor: {}, guild: {} }, more).do('guild', 'offer-passage', { price: 'full' });
      return 10 - game.do('emperor', 'ship', shipment('arrakeen:10', 3, { action })).spice('emperor');
    };
    expect([paid('ship'), paid('junction-ship')]).toEqual([2, 3]);
  });

  test("HOME-63 the Cistern's spice counts toward what the Fremen hand over", () => {
    const factions = {
      fremen: { spice: 0, tanks: 19, forces: { 'site:cistern': 1 } },
      guild: on('southern-hemisphere', 1, { spice: 0 }),
    };
    const game = discovering('collection', factions, [found('cistern')], { modules: ['discoveries', 'homeworlds'] });
    expect([game.spice('fremen'), game.spice('guild')]).toEqual([1, 1]);
  });
});
