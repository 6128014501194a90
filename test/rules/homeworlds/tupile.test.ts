import { describe, expect, test } from 'vitest';
import { seal } from '../../support/battles';
import { shipment } from '../../support/goes';
import { ADVANCED, invade, leave, occupied, on, world, worlds } from './support';

const FIVE = ['kulon', 'baliset', 'shield', 'snooper', 'lasgun'];
const NINE = [
  'crysknife',
  'stunner',
  'chaumas',
  'chaumurky',
  'slip-tip',
  'gom-jabbar',
  'la-la-la',
  'jubba-cloak',
  'ellaca-drug',
];
const limits = (game) => game.view(null).factions.map((each) => each.handLimit);

describe('selling cards', () => {
  test('HOME-89 CHOAM-57 a high Tupile forbids selling Worthless cards, until a shipment turns it low', () => {
    const sale = (count: number, card: string) => {
      const game = worlds('shipment', { choam: { spice: 10, hand: ['kulon', 'shield', 'shield'] }, guild: {} });
      game.do('choam', 'ship', shipment('arrakeen:10', count)).until('choam', 'trade');
      return () =>
        game
          .do('choam', 'trade', { action: 'sell', card })
          .log()
          .find((line) => line.startsWith('CHOAM sold'));
    };
    expect(sale(9, 'kulon')).toThrow('Tupile');
    expect([sale(9, 'shield')(), sale(10, 'kulon')()]).toEqual([
      expect.stringContaining('Shield for 3 spice'),
      'CHOAM sold Kulon for 2 spice.',
    ]);
  });
});

describe('intelligence', () => {
  const HELD = { spice: 17, hand: ['weirding-way', 'chemistry', 'kulon'] };
  const contact = (atreides = HELD, more = {}) =>
    worlds('shipment', { choam: { tanks: 10 }, atreides, guild: {} }, { modules: ['ix-cards'], ...more })
      .until('choam', 'ship')
      .do('choam', 'ship', invade('caladan', 1))
      .until('atreides', 'ship');
  const ask = (game, kind = 'weapon', faction = 'atreides') => game.do('choam', 'intelligence', { faction, kind });
  const targets = (game) => game.offered('choam', 'intelligence')?.fields[0].options.map((each) => each.id) ?? [];

  test('HOME-90 HOME-92 HOME-94 HOME-96 HOME-EX6 one question to a faction, whose answer is kept as it was', () => {
    const game = contact();
    expect(game.refusal('choam', 'intelligence', { faction: 'guild', kind: 'weapon' })).toBeTruthy();
    expect(ask(game).asked).toEqual(['atreides:ship']);
    expect(game.log('choam').at(-1)).toBe('Atreides held 17 spice and 1 weapon.');
    game.do('atreides', 'ship', shipment('arrakeen:10', 1));
    expect(game.view('choam').pieces.intelligence).toEqual([
      { turn: 2, faction: 'atreides', answer: { kind: 'weapon', cards: 1, spice: 17 } },
    ]);
    expect(targets(game)).toEqual([]);
  });

  test('HOME-96 the others learn only who was questioned', () => {
    const [one, other] = [ask(contact()), ask(contact({ spice: 3, hand: ['shield', 'snooper', 'lasgun'] }), 'defense')];
    expect(one.log('atreides').at(-1)).toBe('CHOAM questioned Atreides.');
    for (const seat of ['guild', null])
      expect([one.view(seat), one.log(seat)]).toEqual([other.view(seat), other.log(seat)]);
    expect(one.view('atreides').pieces.intelligence![0]!.answer).toBeNull();
  });

  test('HOME-95 cards count by their printed type, each copy once', () => {
    const count = (hand, kind) =>
      ask(contact({ hand }, { modules: ['ix-cards', 'ecaz-cards'] }), kind).view('choam').pieces.intelligence[0].answer
        .cards;
    expect(count(['shield', 'shield', 'chemistry', 'weirding-way'], 'defense')).toBe(3);
    expect(count(['poison-tooth', 'artillery-strike', 'reinforcements', 'cheap-hero'], 'weapon')).toBe(2);
  });

  test('HOME-95 a card that is up for sale on the Black Market does not count', () => {
    const factions = { choam: on('richese', 1, { tanks: 10 }), richese: { hand: ['lasgun', 'stunner'] } };
    const game = worlds('bidding', factions, ADVANCED).until('richese', 'black-market');
    game.do('richese', 'black-market', { action: 'offer', card: 'lasgun', method: 'silent' });
    game.do('choam', 'intelligence', { faction: 'richese', kind: 'weapon' });
    expect(game.view('choam').pieces.intelligence![0]!.answer!.cards).toBe(1);
  });

  test('HOME-91 HOME-97 contact is a force on the world of either, and Tupile must be low and unoccupied', () => {
    const open = (choam, more = {}) =>
      targets(worlds('shipment', { guild: on('tupile', 1), choam, emperor: {}, fremen: on('kaitain', 1) }, more));
    expect(open(on('kaitain', 1, { tanks: 9 }))).toEqual(['guild', 'emperor']);
    expect(open(on('kaitain', 1, { tanks: 8 }))).toEqual([]);
    expect(open(on('kaitain', 1, { tanks: 19 }))).toEqual([]);
  });

  test('HOME-93 it may be asked while plans are made, but not in a window or once they are revealed', () => {
    const game = worlds('battle', { guild: on('tupile', 2, { hand: ['shield'] }), choam: { tanks: 15 } }).until(
      'guild',
      'plan',
    );
    expect(targets(seal(game, { guild: { leader: 'staban-tuek', defense: 'shield' } }))).toEqual(['guild']);
    expect(targets(seal(game, { choam: { leader: 'viscount-tull' } }))).toEqual([]);
    const window = worlds('shipment', { guild: on('tupile', 1), choam: { tanks: 15, hand: ['karama'] } }).do(
      'guild',
      'ship',
      shipment('arrakeen:10', 1),
    );
    expect([window.asked, targets(window)]).toEqual([['choam:react'], []]);
  });
});

describe('the extra slot', () => {
  test('HOME-98 HOME-EX1 winning Tupile raises the hand limit and pays 2', () => {
    const game = worlds('shipment', { guild: {}, choam: {} })
      .do('guild', 'ship', invade('tupile', 2))
      .until('guild', 'plan');
    seal(game, { guild: { leader: 'staban-tuek', dial: 1 }, choam: { leader: 'viscount-tull' } }).reach('storm');
    expect([game.forces('choam', 'tanks'), game.forces('guild', 'tanks'), game.spice('guild'), limits(game)]).toEqual([
      20,
      1,
      6,
      [5, 5],
    ]);
  });

  test('HOME-100 HOME-101 HOME-EX2 the last visitor leaves: the excess is discarded unseen, and the move is kept', () => {
    const recall = (hand) =>
      worlds(
        'shipment',
        { guild: on('tupile', 1, { hand, forces: { arrakeen: 1 } }), choam: { tanks: 20 } },
        occupied('tupile', 'guild'),
      ).do('guild', 'ship', leave('recall', 'tupile', 1));
    const game = recall(FIVE);
    expect(game.refusal('guild', 'discard', { cards: { kulon: 1, baliset: 1 } })).toBeTruthy();
    expect(game.do('guild', 'discard', { cards: { lasgun: 1 } }).asked).toEqual(['guild:move']);
    expect(game.log('choam').join()).not.toContain('Lasgun');
    expect(recall(FIVE.slice(1)).asked).toEqual(['guild:move']);
  });

  test('HOME-98 HOME-99 HOME-101 HOME-EX3 the ally has it too, and discards after the occupier', () => {
    const game = worlds(
      'bidding',
      {
        harkonnen: { hand: NINE.slice(1), ally: 'guild' },
        guild: on('tupile', 1, { hand: FIVE }),
        choam: { tanks: 20 },
      },
      { ...ADVANCED, ...occupied('tupile', 'guild') },
    );
    game.until('harkonnen', 'bid').do('harkonnen', 'bid', { action: 'bid', amount: 1 }).until('guild', 'ship');
    expect(game.hand('harkonnen')).toHaveLength(9);
    expect(game.do('guild', 'ship', leave('recall', 'tupile', 1)).asked).toEqual(['guild:discard']);
    expect(game.pass().asked).toEqual(['harkonnen:discard']);
    expect(game.pass().hand('harkonnen')).toHaveLength(8);
  });

  test('HOME-99 when the alliance ends only the former ally loses it', () => {
    const game = worlds(
      'blow',
      { guild: on('tupile', 1, { ally: 'emperor' }), emperor: { hand: FIVE }, choam: { tanks: 20 } },
      { ...occupied('tupile', 'guild'), spiceDeck: ['shai-hulud'] },
    );
    game.until('guild', 'nexus').do('guild', 'nexus', { action: 'break' });
    expect([game.asked, limits(game)]).toEqual([['emperor:discard'], [5, 4, 5]]);
  });

  test('HOME-101 a discard waits for the end of the battle', () => {
    const game = worlds(
      'battle',
      { guild: on('tupile', 1, { hand: FIVE }), choam: { tanks: 19, hand: ['snooper'] } },
      { ...ADVANCED, ...occupied('tupile', 'guild') },
    ).until('guild', 'plan');
    seal(game, { guild: { leader: 'guild-rep' }, choam: { leader: 'lady-jalma', defense: 'snooper' } });
    expect([world(game, 'tupile').occupier, game.asked]).toEqual([null, ['choam:keep-cards']]);
    expect(game.until('guild', 'discard').state.battle).toBeNull();
  });

  test("HOME-99 HOME-101 so does a former ally's, when Terror ends the alliance in a battle", () => {
    const factions = {
      atreides: on('tupile', 1, { ally: 'emperor', forces: { arrakeen: 2 } }),
      guild: { forces: { arrakeen: 1 } },
      emperor: { hand: FIVE },
      moritani: {},
      tleilaxu: { traitors: ['lady-jessica'] },
      choam: { tanks: 20 },
    };
    const game = worlds('battle', factions, {
      memory: { ...occupied('tupile', 'atreides').memory, terror: [{ token: 'robbery', area: 'arrakeen' }] },
    });
    seal(game.until('atreides', 'plan'), { atreides: { leader: 'lady-jessica' }, guild: { leader: 'guild-rep' } });
    game.until('atreides', 'caladan-reinforcement').do('atreides', 'caladan-reinforcement', { to: 'arrakeen:10' });
    game.do('moritani', 'terror', { action: 'offer', token: 'robbery' });
    game.do('atreides', 'terror-alliance', { confirm: 'yes' });
    expect(game.asked).toEqual(['tleilaxu:face-dance']);
    expect(game.until('emperor', 'discard').state.battle).toBeNull();
  });

  test('HOME-102 a faction that regains the slot first discards down to its normal limit', () => {
    const factions = {
      guild: on('tupile', 1, { hand: ['maula-pistol'], ally: 'emperor' }),
      fremen: on('tupile', 1),
      emperor: on('tupile', 1, { hand: FIVE }),
      choam: { tanks: 20 },
    };
    const game = worlds('battle', factions, { ...ADVANCED, ...occupied('tupile', 'guild') }).until('guild', 'plan');
    seal(game, { guild: { leader: 'guild-rep' }, fremen: { leader: 'stilgar', dial: 1 } }).until('emperor', 'discard');
    expect(world(game, 'tupile').occupier).toBe('emperor');
    game.pass();
    expect([game.hand('emperor').length, limits(game)[2]]).toEqual([4, 5]);
  });
});
