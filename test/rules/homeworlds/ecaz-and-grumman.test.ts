import { describe, expect, test } from 'vitest';
import { seal } from '../../support/battles';
import { shipment } from '../../support/goes';
import { ADVANCED, invade, leave, occupied, on, worlds } from './support';

const DUKE = 'duke-prad-vidal';
const duke = (game) => game.view(null).leaders.find((each) => each.id === DUKE);
const deadDuke = { edit: (state) => Object.assign(state.leaders[DUKE], { dead: true, deaths: 1 }) };

describe('Ecaz', () => {
  test('HOME-81 a high Ecaz earns 3 for each poison weapon discarded, and for Chemistry only as a weapon', () => {
    const earned = (plan, tanks = 0) => {
      const hand = [plan.weapon, plan.defense].filter(Boolean);
      const game = worlds(
        'battle',
        {
          emperor: { forces: { arrakeen: 9 }, hand: ['snooper'] },
          guild: { forces: { arrakeen: 1 }, hand },
          ecaz: { spice: 0, tanks },
        },
        { modules: ['ix-cards'] },
      );
      return seal(game, {
        emperor: { leader: 'caid', dial: 8, defense: 'snooper' },
        guild: { leader: 'guild-rep', ...plan },
      }).spice('ecaz');
    };
    const plans = [
      { weapon: 'chaumas' },
      { weapon: 'poison-blade' },
      { weapon: 'chemistry', defense: 'shield' },
      { weapon: 'crysknife', defense: 'chemistry' },
    ];
    expect(plans.map((plan) => earned(plan))).toEqual([3, 3, 3, 0]);
    expect(earned({ weapon: 'chaumas' }, 14)).toBe(0);
  });

  test('HOME-81 the payment for a secret discard is secret', () => {
    const discard = (card: string) => {
      const guild = on('tupile', 1, { hand: ['kulon', 'baliset', 'shield', 'snooper', 'chaumas'] });
      const game = worlds('shipment', { guild, choam: { tanks: 20 }, ecaz: { spice: 0 } }, occupied('tupile', 'guild'));
      return game.do('guild', 'ship', leave('recall', 'tupile', 1)).do('guild', 'discard', { cards: { [card]: 1 } });
    };
    const [poison, other] = [discard('chaumas'), discard('kulon')];
    expect([poison.spice('ecaz'), other.spice('ecaz')]).toEqual([3, 0]);
    expect([poison.view('choam'), poison.log('choam')]).toEqual([other.view('choam'), other.log('choam')]);
  });

  test("HOME-82 a shared stronghold and two factions' worlds win the game", () => {
    const result = (second: string, ecaz = {}) =>
      worlds(
        'mentat',
        {
          ecaz: on('kaitain', 1, { ally: 'guild', forces: { arrakeen: 1 }, ...ecaz }),
          guild: on(second, 1, { forces: { arrakeen: 1 } }),
          emperor: { tanks: { normal: 15, elite: 5 } },
          atreides: { tanks: 20 },
        },
        ADVANCED,
      ).game.result;
    expect(result('caladan')).toMatchObject({ winners: ['ecaz', 'guild'], rule: 'HOME-82' });
    expect([result('salusa-secundus'), result('caladan', { tanks: 12 }), result('caladan', { forces: {} })]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test('HOME-83 under a low Ecaz the opponent names the lead', () => {
    const there = { forces: { arrakeen: 2 } };
    const asked = (tanks: number) =>
      worlds('battle', { ecaz: { ...there, ally: 'guild', tanks }, guild: there, emperor: there }).asked;
    expect([asked(11), asked(12)]).toEqual([['ecaz:name-lead'], ['emperor:name-lead']]);
  });

  test('HOME-107 Occupy never applies on a world', () => {
    const game = worlds('battle', { ecaz: on('kaitain', 2, { ally: 'guild' }), guild: on('kaitain', 2), emperor: {} });
    expect(game.asked).toEqual(['ecaz:plan', 'emperor:plan']);
    expect(game.view(null).battle!.aggressor.troops).toMatchObject([{ count: 2 }]);
  });

  test('HOME-84 the occupier takes Duke Vidal at once and in each later turn, and loses him with the occupation', () => {
    const game = worlds('shipment', { guild: { ally: 'emperor' }, emperor: {}, ecaz: { tanks: 20 } }, ADVANCED).until(
      'guild',
      'ship',
    );
    game.do('guild', 'ship', invade('ecaz', 1)).do('guild', 'assign-duke', { faction: 'emperor' });
    expect(duke(game).holder).toBe('emperor');
    expect([game.until('guild', 'assign-duke').state.turn, duke(game).holder]).toEqual([3, null]);
    game.do('guild', 'assign-duke', { faction: 'guild' }).until('guild', 'ship');
    expect(duke(game).holder).toBe('guild');
    expect(duke(game.do('guild', 'ship', leave('recall', 'ecaz', 1))).holder).toBeNull();
  });

  test('HOME-84 he is not taken from the Tanks, and leaves an ally with the alliance', () => {
    expect(duke(worlds('shipment', { guild: on('ecaz', 1), ecaz: { tanks: 20 } }, deadDuke))).toMatchObject({
      holder: null,
      dead: true,
    });
    const game = worlds(
      'blow',
      { guild: on('ecaz', 1, { ally: 'emperor' }), emperor: {}, ecaz: { tanks: 20 } },
      { spiceDeck: ['shai-hulud'] },
    );
    game
      .do('guild', 'assign-duke', { faction: 'emperor' })
      .until('guild', 'nexus')
      .do('guild', 'nexus', { action: 'break' });
    expect(duke(game).holder).toBeNull();
  });

  test('HOME-85 OPT-24 the occupier and not Ecaz may revive him for 5, unless the option says otherwise', () => {
    const start = (options = {}) =>
      worlds('revival', { guild: on('ecaz', 1), ecaz: { tanks: 20 } }, { ...deadDuke, options });
    const answer = { action: 'revive', leader: DUKE };
    const game = start();
    expect(game.refusal('ecaz', 'revive', answer)).toContain('occupied');
    game.do('guild', 'revive', answer);
    expect([game.spice('guild'), duke(game)]).toMatchObject([0, { holder: 'guild', dead: false }]);
    const strict = start({ 'only-ecaz-revives-vidal': true });
    expect(strict.asked).toEqual(['ecaz:revive']);
    expect(duke(strict.do('ecaz', 'revive', answer))).toMatchObject({ holder: null, dead: false });
  });
});

describe('Grumman', () => {
  const terror = { memory: { terror: [{ token: 'robbery', area: 'arrakeen' }] } };
  const collect = (tanks = 0) => worlds('collection', { moritani: { spice: 0, tanks }, guild: {} }, terror);

  test('HOME-86 PIT-34 a token is stacked or taken back for 4 spice, and the Mentat Pause keeps its placement', () => {
    const game = collect();
    expect(game.refusal('moritani', 'grumman-terror', { action: 'stack', token: 'sabotage', to: 'carthag' })).toContain(
      'must go on Terror',
    );
    game.do('moritani', 'grumman-terror', { action: 'stack', token: 'sabotage', to: 'arrakeen' });
    expect([game.spice('moritani'), game.view(null).pieces.terror!.placed.length]).toEqual([4, 2]);
    const back = collect().do('moritani', 'grumman-terror', { action: 'remove', token: 'robbery' });
    expect([back.spice('moritani'), back.view(null).pieces.terror!.placed, back.asked]).toEqual([
      4,
      [],
      ['moritani:place-terror'],
    ]);
    expect(back.log('guild').join()).not.toContain('Robbery');
    expect(collect(13).asked).toEqual(['moritani:place-terror']);
  });

  const springs = (count: number, moritani, guild = {}) =>
    worlds('shipment', { guild: { forces: { arrakeen: 3 }, ...guild }, moritani }, terror)
      .do('guild', 'ship', shipment('arrakeen:10', count))
      .asked.includes('moritani:terror');

  test('HOME-87 while it is low, Terror needs an entry of 3', () => {
    expect([springs(2, { tanks: 12 }), springs(2, { tanks: 13 }), springs(3, { tanks: 13 })]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('HOME-88 the occupier never sets Terror off', () => {
    expect(springs(3, { tanks: 20 }, on('grumman', 1))).toBe(false);
  });
});
