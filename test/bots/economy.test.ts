import { describe, expect, test } from 'vitest';
import { table } from './table';

describe('set-up', () => {
  test("it keeps an enemy's strongest leader as its traitor", () => {
    const traitorDeck = ['thufir-hawat', 'umman-kudu', 'beast-rabban', 'piter-de-vries'];
    const game = table({ phase: 'setup', traitorDeck, factions: { atreides: {}, harkonnen: {} } });
    expect(game.wish('atreides').answer).toEqual({ leader: 'beast-rabban' });
  });

  test('FRE-1, BG-2, BG-13: it predicts, and places forces where they hold or threaten a stronghold', () => {
    const game = table({
      rules: 'advanced',
      phase: 'setup',
      factions: { fremen: {}, 'bene-gesserit': {}, atreides: {} },
    });
    game.finishPhase('fremen', 'bene-gesserit');
    expect(game.state.memory.prediction.turn).toBeGreaterThan(2);
    expect([game.forces('fremen', 'sietch-tabr'), game.forces('fremen', 'false-wall-west')]).toEqual([5, 5]);
    expect(game.stacks('bene-gesserit', 'carthag')).toMatchObject([{ normal: 1, advisors: false }]);
  });
});

describe('bidding', () => {
  /** The highest bid that the bot makes for the first card while the Guild keeps raising. */
  function highestBid(seat, position, card, rules = 'basic') {
    const game = table({
      rules,
      phase: 'bidding',
      treacheryDeck: [card],
      factions: { [seat]: position, guild: { spice: 99 } },
    });
    let highest = 0;
    for (game.bot(seat); game.state.auction.lot.bid?.by === seat; game.bot(seat)) {
      highest = game.state.auction.lot.bid.amount;
      game.do('guild', 'bid', { action: 'bid', amount: highest + 1 });
      if (game.wish(seat).answer.action === 'pass') break;
    }
    return highest;
  }

  test('ATR-2: it pays for a card that it needs, little for a double and nothing for a Worthless one', () => {
    const position = { spice: 15, hand: ['shield'] };
    const [needed, double, worthless] = ['chaumas', 'shield', 'kulon'].map((card) =>
      highestBid('atreides', position, card),
    );
    expect(needed).toBeGreaterThan(5);
    expect(double).toBeLessThan(3);
    expect(worthless).toBe(0);
  });

  test('unseen, a card is worth more to an empty hand, and spice is kept for shipping', () => {
    const bid = (spice, hand) => highestBid('emperor', { spice, hand }, 'kulon');
    expect(bid(20, [])).toBeGreaterThan(bid(20, ['crysknife', 'shield', 'snooper']));
    expect(bid(4, ['crysknife', 'shield'])).toBe(0);
  });

  test('it does not bid against its ally', () => {
    const game = table({ phase: 'bidding', factions: { guild: {}, harkonnen: { ally: 'guild' }, emperor: {} } });
    game.do('guild', 'bid', { action: 'bid', amount: 1 });
    expect(game.wish('harkonnen')).toEqual({ kind: 'bid', answer: { action: 'pass' } });
  });

  test('KARAMA-13: it takes a needed card that it cannot pay for', () => {
    const game = table({
      phase: 'bidding',
      treacheryDeck: ['lasgun'],
      factions: { atreides: { spice: 0, hand: ['karama'] }, guild: {} },
    });
    expect(game.bot('atreides').hand('atreides')).toEqual(['lasgun']);
  });

  test('HARK-16: Harkonnen trade their rubbish for a whole hand', () => {
    const game = table({
      rules: 'advanced',
      phase: 'bidding',
      factions: { harkonnen: { hand: ['karama', 'kulon', 'baliset'] }, guild: { hand: ['crysknife', 'shield'] } },
    });
    expect(game.bot('harkonnen').bot('harkonnen').hand('harkonnen')).toEqual(['crysknife', 'shield']);
  });
});

describe('charity and revival', () => {
  test('BG-12: the Bene Gesserit claim charity however rich', () => {
    const game = table({ rules: 'advanced', phase: 'charity', factions: { 'bene-gesserit': { spice: 9 }, guild: {} } });
    expect(game.finishPhase('bene-gesserit').spice('bene-gesserit')).toBe(11);
  });

  test.each([
    [3, { elite: 1 }],
    [25, { elite: 1, normal: 2 }],
  ])('with %i spice it revives %o', (spice, forces) => {
    const game = table({
      rules: 'advanced',
      phase: 'revival',
      factions: { emperor: { spice, tanks: { normal: 6, elite: 2 } }, guild: {} },
    });
    expect(game.wish('emperor').answer.forces).toEqual(forces);
  });

  test('it revives the best leader that it can pay for', () => {
    const dead = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
    const game = table({ phase: 'revival', factions: { guild: { spice: 6, dead }, emperor: {} } });
    expect(game.wish('guild').answer.leader).toBe('staban-tuek');
  });

  test('CARD-26, EMP-12: Ghola and the special Karama power empty full Tanks', () => {
    const emperor = { spice: 0, tanks: 15, hand: ['tleilaxu-ghola', 'karama'], forces: { carthag: { elite: 5 } } };
    const game = table({ rules: 'advanced', phase: 'revival', factions: { emperor, guild: {} } }).finishPhase(
      'emperor',
    );
    expect([game.forces('emperor', 'reserves'), game.hand('emperor')]).toEqual([5 + 3 + 1, []]);
  });

  test("EMP-5, FRE-11: it pays for, or grants, its ally's revivals", () => {
    for (const [seat, revived] of [
      ['emperor', 1 + 3],
      ['fremen', 3],
    ]) {
      const game = table({
        phase: 'revival',
        factions: { [seat]: { spice: 18 }, guild: { ally: seat, tanks: 9 }, atreides: {} },
      });
      expect(game.finishPhase(seat).forces('guild', 'tanks')).toBe(9 - revived);
    }
  });
});

describe('storms and worms', () => {
  const storm = (hand, atreides, guild) =>
    table({
      phase: 'storm',
      storm: 7,
      stormCard: 4,
      options: { 'storm-deck-always': true },
      factions: { atreides: { hand, forces: atreides }, guild: { forces: guild } },
    }).finishPhase('atreides');

  test('CARD-18: Weather Control saves its own army, or buries an enemy, or is kept', () => {
    expect(storm(['weather-control'], { 'old-gap:10': 8 }, {}).forces('atreides', 'tanks')).toBe(0);
    expect(storm(['weather-control'], {}, { 'the-great-flat': 8 }).forces('guild', 'tanks')).toBe(8);
    expect(storm(['weather-control'], {}, {}).hand('atreides')).toEqual(['weather-control']);
  });

  test("CARD-20: Family Atomics opens an enemy's city to the storm, but not its own", () => {
    const beside = { 'pasty-mesa:6': 1, 'false-wall-east:8': 1 };
    expect(storm(['family-atomics'], beside, { carthag: 10 }).forces('guild', 'tanks')).toBe(10);
    expect(storm(['family-atomics'], { ...beside, arrakeen: 10 }, { carthag: 3 }).state.shieldWallDestroyed).toBe(
      false,
    );
  });

  test('it dials the storm away from its own forces', () => {
    const game = table({
      phase: 'storm',
      storm: 11,
      factions: { atreides: { forces: { 'the-great-flat': 8 } }, guild: {} },
    });
    expect(game.wishes('atreides').map((each) => each.dial)).toEqual([1, 1, 1, 1, 1]);
  });

  const blow = (hand, spiceDeck) =>
    table({
      rules: 'advanced',
      phase: 'blow',
      wormTerritories: ['red-chasm', 'funeral-plain'],
      spiceDeck: [...spiceDeck, 'old-gap', 'south-mesa'],
      factions: { fremen: { hand }, guild: { forces: { 'the-great-flat': 8, 'habbanya-erg:16': 1 } } },
    }).finishPhase('fremen');

  test('FRE-13: a further worm is sent to the largest enemy army on sand', () => {
    expect(blow([], ['shai-hulud', 'shai-hulud']).forces('guild', 'tanks')).toBe(8);
  });

  test('FRE-20: the special Karama power calls a worm onto an enemy army', () => {
    expect(blow(['karama'], []).forces('guild', 'tanks')).toBe(8);
  });

  test('FRE-10: the Fremen have a worm spare their ally', () => {
    const game = table({
      phase: 'blow',
      wormTerritories: ['red-chasm'],
      spiceDeck: ['shai-hulud', 'old-gap'],
      factions: { fremen: {}, guild: { ally: 'fremen', forces: { 'red-chasm': 4 } }, atreides: {} },
    });
    expect(game.finishPhase('fremen').forces('guild', 'red-chasm')).toBe(4);
  });

  test('FRE-14: the storm takes ordinary forces before Fedaykin', () => {
    const fremen = { forces: { 'the-great-flat': { normal: 3, elite: 2 } } };
    const game = table({ rules: 'advanced', phase: 'storm', storm: 14, stormCard: 2, factions: { fremen, guild: {} } });
    expect(game.finishPhase('fremen').of('fremen').tanks).toEqual({ normal: 3, elite: 0 });
  });

  test('FRE-12: knowing the Storm card, the Fremen stay only where it will not reach', () => {
    const moves = (stormCard) => {
      const fremen = { tanks: { normal: 9, elite: 3 }, forces: { 'the-great-flat': 8 } };
      const edit = (state) => state.storm.cardSeenBy.push('fremen');
      const guild = { forces: { 'sietch-tabr': 20 } };
      const game = table({
        rules: 'advanced',
        phase: 'shipment',
        storm: 12,
        stormCard,
        edit,
        spice: { 'the-great-flat': 3 },
        factions: { guild, fremen },
      });
      return game.finishPhase('fremen').forces('fremen', 'the-great-flat');
    };
    expect(moves(6)).toBeLessThan(moves(1));
  });
});

test.each([
  ['tueks-sietch:5', true],
  ['red-chasm:7', false],
])('GUILD-12: whether the Guild stops an army bound for %s is %s', (to, stopped) => {
  const game = table({
    rules: 'advanced',
    phase: 'shipment',
    factions: { emperor: { spice: 30 }, guild: { hand: ['karama'], forces: { 'tueks-sietch': 3 } } },
  });
  game.until('emperor', 'ship').do('emperor', 'ship', { action: 'ship', to, forces: { normal: 12 } });
  expect(game.bot('guild').of('guild').usedSpecialKarama).toBe(stopped);
});
