import { describe, expect, test } from 'vitest';
import { dead, seal, winner } from '../../support/battles';
import { ADVANCED, at, on, visitors, world, worlds } from './support';

const report = (game) => game.state.battle?.report ?? game.state.lastBattle;

describe('battles on a world', () => {
  test('HOME-24 HOME-25 HOME-26 they are in the one list, picked in storm order, and tie a leader down', () => {
    const game = worlds('battle', {
      emperor: on('junction', 3, { forces: { arrakeen: 1 } }),
      fremen: on('junction', 3),
      guild: { forces: { arrakeen: 1 } },
    });
    expect(
      game.game
        .prompt('emperor')!
        .fields[0]!.options.map((each) => each.id)
        .sort(),
    ).toEqual(['arrakeen/guild', `${at('junction')}/fremen`, `${at('junction')}/guild`]);
    game.do('emperor', 'choose-battle', { battle: `${at('junction')}/fremen` });
    expect(game.refusal('emperor', 'plan', { leader: 'caid', dial: 4 })).toBeTruthy();
    seal(game, { emperor: { leader: 'caid' }, fremen: { leader: 'shadout-mapes' } });
    expect(winner(game)).toBe('emperor');
    game.do('emperor', 'choose-battle', { battle: 'arrakeen/guild' });
    expect(game.refusal('emperor', 'plan', { leader: 'caid', dial: 0 })).toBeTruthy();
    expect(game.reach('collection').view(null).conflicts).toEqual([]);
  });

  test('HOME-27 HOME-28 HOME-EX7 the native adds the bonus of the side shown before losses, apart from its dial', () => {
    const game = worlds('battle', { emperor: on('wallach-ix', 5), 'bene-gesserit': { tanks: 9 } }).until(
      'emperor',
      'plan',
    );
    seal(game, { emperor: { leader: 'hasimir-fenring', dial: 5 }, 'bene-gesserit': { leader: 'alia', dial: 4 } });
    expect(report(game).outcome).toMatchObject({
      winner: 'defender',
      aggressor: { total: 11, bonuses: [] },
      defender: { total: 12, bonuses: [{ rule: 'HOME-27', amount: 3 }] },
    });
    expect(world(game, 'wallach-ix')).toMatchObject({ population: 7, side: 'low', bonus: 2, visitors: [] });
  });

  test('HOME-24 the log puts the battle on the world', () => {
    const game = worlds('battle', { emperor: on('junction', 1), guild: {} });
    seal(game, { emperor: { leader: 'bashar' }, guild: { leader: 'staban-tuek' } });
    expect(game.log()).toEqual(
      expect.arrayContaining([
        'Emperor attacked Guild on Junction.',
        'Guild won on Junction, 7 to 2.',
        'Emperor lost 1 force on Junction in defeat.',
      ]),
    );
  });

  test('HOME-27 the bonus counts with a dial of 0 and a dead leader', () => {
    const game = seal(worlds('battle', { guild: on('kaitain', 2, { hand: ['crysknife'] }), emperor: { tanks: 16 } }), {
      guild: { leader: 'soo-soo-sook', weapon: 'crysknife' },
      emperor: { leader: 'caid' },
    });
    expect([winner(game), report(game).outcome.defender.total, game.forces('emperor', 'reserves')]).toEqual([
      'emperor',
      3,
      4,
    ]);
  });

  test("HOME-29 a beaten native loses all that stood on that world, and the Emperor's other world is untouched", () => {
    const game = seal(worlds('battle', { guild: on('kaitain', 4), emperor: {} }, ADVANCED), {
      guild: { leader: 'staban-tuek', dial: 1 },
      emperor: { leader: 'bashar' },
    });
    expect([game.of('emperor').tanks, game.of('emperor').reserves]).toEqual([
      { normal: 15, elite: 0 },
      { normal: 0, elite: 5 },
    ]);
    expect([visitors(game, 'kaitain'), game.forces('guild', 'tanks')]).toEqual([{ guild: 2 }, 2]);
  });

  test('HOME-30 PIT-35 HARK-20 only a native that fights may call a traitor', () => {
    const plans = { harkonnen: { leader: 'umman-kudu' }, guild: { leader: 'staban-tuek' } };
    const visitor = seal(
      worlds('battle', { harkonnen: on('junction', 2, { traitors: ['staban-tuek'] }), guild: {} }),
      plans,
    );
    expect([winner(visitor), visitor.of('harkonnen').calledTraitors]).toEqual(['guild', []]);
    const native = seal(
      worlds('battle', { harkonnen: { traitors: ['staban-tuek'] }, guild: on('giedi-prime', 2) }),
      plans,
    );
    expect(native.asked).toEqual(['harkonnen:call-traitor']);
    const ally = worlds('battle', {
      emperor: { ally: 'harkonnen' },
      guild: on('kaitain', 2),
      harkonnen: { traitors: ['staban-tuek'] },
    });
    expect(winner(seal(ally, { emperor: { leader: 'bashar' }, guild: plans.guild }))).toBe('guild');
  });

  test('HOME-31 HOME-32 HOME-EX8 an explosion kills every visitor, and the natives that their owner picks up to the bonus', () => {
    const game = worlds(
      'battle',
      {
        atreides: on('salusa-secundus', 4, { hand: ['lasgun'] }),
        harkonnen: on('salusa-secundus', 5, { hand: ['shield'] }),
        emperor: { tanks: { elite: 2 } },
        guild: on('salusa-secundus', 1),
      },
      { ...ADVANCED, memory: { redeployed: { normal: 2, elite: 0 } } },
    );
    game.do('atreides', 'choose-battle', { battle: `${at('salusa-secundus')}/harkonnen` }).until('atreides', 'plan');
    seal(game, {
      atreides: { leader: 'duncan-idaho', weapon: 'lasgun' },
      harkonnen: { leader: 'umman-kudu', defense: 'shield' },
    });
    const losses = (normal: number, elite: number) => ({
      forces: { [`${at('salusa-secundus')}/normal`]: normal, [`${at('salusa-secundus')}/elite`]: elite },
    });
    expect(game.refusal('emperor', 'choose-losses', losses(2, 0))).toBeTruthy();
    game.do('emperor', 'choose-losses', losses(2, 1));
    expect(world(game, 'salusa-secundus')).toMatchObject({
      natives: { normal: 0, elite: 2 },
      side: 'high',
      visitors: [],
    });
    expect(dead(game)).toEqual(['duncan-idaho', 'umman-kudu']);
  });

  test('HOME-31 CARD-30 a native that fought loses the bonus whatever it dialed, and the report says so', () => {
    const game = seal(
      worlds('battle', { emperor: on('junction', 3, { hand: ['lasgun'] }), guild: { hand: ['shield'] } }),
      {
        emperor: { leader: 'caid', weapon: 'lasgun' },
        guild: { leader: 'guild-rep', defense: 'shield', dial: 9 },
      },
    );
    expect([game.forces('guild', 'tanks'), report(game).defender.lost]).toEqual([2, { normal: 2, elite: 0 }]);
  });

  test('HOME-33 HOME-34 TLX-44 TLX-45 Face Dancers work on Tleilax alone, and bring forces from Arrakis', () => {
    const fight = (id: string) => {
      const tleilaxu = on('southern-hemisphere', 2, { traitors: ['caid', 'chani', 'otheym'], forces: { arrakeen: 2 } });
      const game = worlds('battle', { emperor: on(id, 3), guild: on(id, 1), tleilaxu, fremen: {} });
      game.do('emperor', 'choose-battle', { battle: `${at(id)}/guild` });
      return seal(game, { emperor: { leader: 'caid' }, guild: { leader: 'guild-rep' } });
    };
    expect(fight('southern-hemisphere').asked).not.toContain('tleilaxu:face-dance');
    const game = fight('tleilax').do('tleilaxu', 'face-dance', { confirm: 'yes' });
    expect(game.refusal('tleilaxu', 'replace-forces', { count: '3' })).toBeTruthy();
    game.do('tleilaxu', 'replace-forces', { count: '2' });
    expect([
      world(game, 'tleilax').population,
      visitors(game, 'tleilax'),
      game.forces('emperor', 'reserves'),
      dead(game),
    ]).toEqual([18, {}, 20, ['caid']]);
  });

  test('HOME-35 IX-44 Ixians who win at home substitute suboids', () => {
    const game = worlds('battle', { ixians: { tanks: { normal: 11, elite: 6 } }, guild: on('ix', 1) }).until(
      'ixians',
      'plan',
    );
    seal(game, { ixians: { leader: 'ctair-pilru', dial: 2 }, guild: { leader: 'guild-rep' } })
      .until('ixians', 'substitute')
      .pass();
    expect(world(game, 'ix').natives).toEqual({ normal: 1, elite: 1 });
  });

  test('HOME-36 TECH-10 the usual spoils follow', () => {
    const game = worlds(
      'battle',
      { emperor: on('ix', 5, { hand: ['crysknife'] }), ixians: {} },
      { modules: ['tech-tokens'] },
    ).until('emperor', 'plan');
    seal(game, { emperor: { leader: 'caid', weapon: 'crysknife' }, ixians: { leader: 'ctair-pilru' } }).pass();
    expect(game.log()).toContain('Emperor received 5 spice for the dead.');
    expect(game.view(null).pieces.techTokens!.find((each) => each.id === 'heighliners')!.owner).toBe('emperor');
  });
});
