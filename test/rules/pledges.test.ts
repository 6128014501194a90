import { describe, expect, test } from 'vitest';
import { endGo, shipment } from '../support/goes';
import { play } from '../support/play';

/** Harkonnen, who have 2 spice and act first, are allied to Atreides, who have 10. */
function allied(phase, { harkonnen = {}, third = { emperor: { spice: 10 } }, ...more } = {}) {
  const factions = { harkonnen: { spice: 2, ally: 'atreides', ...harkonnen }, atreides: { spice: 10 }, ...third };
  return play({ phase, factions, ...more });
}

const pledge = (game, amount) => game.do('atreides', 'pledge', { amount });
const purses = (game) => [game.spice('harkonnen'), game.spice('atreides'), game.of('atreides').pledge];

describe('a pledge', () => {
  test('ALLY-10 it is made only in Bidding and in Shipment and Movement, and only to an ally', () => {
    const forces = { basin: 1 };
    const game = allied('storm', { harkonnen: { spice: 1, tanks: 3, forces }, third: { emperor: { forces } } });
    const [seen, open] = [new Set(), new Set()];
    game.passWhile(() => {
      seen.add(game.state.phase);
      if (game.offered('atreides', 'pledge')) open.add(game.state.phase);
      expect(game.offered('emperor', 'pledge')).toBeUndefined();
      return game.state.turn === 2;
    });
    expect([...seen]).toEqual(expect.arrayContaining(['storm', 'charity', 'revival', 'battle']));
    expect([...open]).toEqual(['bidding', 'shipment']);
  });

  test.each([{}, { 'public-spice': true }])('ALLY-10 only the two see it (options %o)', (options) => {
    const game = allied('bidding', { options });
    const outside = () => ['emperor', null].map((seat) => [game.view(seat), game.log(seat)]);
    const before = outside();
    pledge(game, 4);
    expect(outside()).toEqual(before);
    expect(game.view('harkonnen').factions[0].secrets.allyPledge).toBe(4);
    expect(game.log('harkonnen').at(-1)).toContain('4 spice');
  });

  test('ALLY-10 the spice is set aside, and the giver may raise the pledge or take it back', () => {
    const game = allied('bidding');
    expect(game.refusal('atreides', 'pledge', { amount: 11 })).toMatch(/0 to 10/);
    expect(purses(pledge(game, 4))).toEqual([2, 6, 4]);
    expect(purses(pledge(game, 7))).toEqual([2, 3, 7]);
    game.pass('harkonnen');
    expect(game.refusal('atreides', 'bid', { action: 'bid', amount: 4 })).toMatch(/1 to 3/);
    expect(purses(pledge(game, 0))).toEqual([2, 10, 0]);
  });

  test('ALLY-10 what backs a standing bid cannot be taken back until the bid is beaten', () => {
    const game = pledge(allied('bidding'), 6).do('harkonnen', 'bid', { action: 'bid', amount: 5, pledge: 4 });
    expect(game.refusal('atreides', 'pledge', { amount: 3 })).toMatch(/4 to 10/);
    pledge(game, 4).pass('atreides').do('emperor', 'bid', { action: 'bid', amount: 6 });
    expect(purses(pledge(game, 0))).toEqual([2, 10, 0]);
  });

  test('ALLY-10 nor can what backs a declared shipment', () => {
    const game = allied('shipment', { rules: 'advanced', third: { guild: { hand: ['karama'] } } });
    pledge(game.until('harkonnen', 'ship'), 4).do('harkonnen', 'ship', shipment('carthag:11', 6));
    expect(game.asked).toEqual(['guild:react']);
    expect(game.offered('atreides', 'pledge')).toBeUndefined();
    expect(purses(game.until('harkonnen', 'move'))).toEqual([0, 6, 0]);
  });

  test.each(['bidding', 'shipment'])('ALLY-10 what is unused returns when %s ends', (phase) => {
    const game = pledge(allied(phase), 4);
    expect(purses(game.passWhile(() => game.state.phase === phase))).toEqual([2, 10, 0]);
  });
});

describe('paying from a pledge', () => {
  test.each([
    [0, [0, 5, 5]],
    [1, [1, 5, 4]],
    [2, [2, 5, 3]],
    [5, [2, 5, 3]],
  ])('ALLY-11 the shipper names %i from the pledge, and no more than the price of 2 is taken', (share, after) => {
    const game = pledge(allied('shipment'), 5);
    expect(game.refusal('harkonnen', 'ship', shipment('carthag:11', 2, { pledge: 6 }))).toMatch(/0 to 5/);
    expect(purses(game.do('harkonnen', 'ship', shipment('carthag:11', 2, { pledge: share })))).toEqual(after);
  });

  test("ALLY-11 the share goes straight to whoever is paid, and is never the user's own spice", () => {
    const game = pledge(allied('bidding'), 5);
    expect(game.refusal('harkonnen', 'bribe', { faction: 'emperor', amount: 3 })).toMatch(/1 to 2/);
    game.do('harkonnen', 'bid', { action: 'bid', amount: 4, pledge: 3 }).pass('atreides', 'emperor');
    expect([purses(game), game.spice('emperor')]).toEqual([[1, 5, 2], 14]);
  });

  test('ALLY-11 the price of a card is public, and its split is not', () => {
    const seenWith = (share) => {
      const game = pledge(allied('bidding'), 5).do('harkonnen', 'bid', { action: 'bid', amount: 2, pledge: share });
      const standing = game.view('emperor');
      game.pass('atreides', 'emperor');
      expect(game.log('emperor').join()).toContain('won the card at 2 spice');
      return [standing, game.view('emperor'), game.log('emperor')];
    };
    expect(seenWith(2)).toEqual(seenWith(0));
  });

  test.each(['atreides', 'guild'])('ALLY-11 the split of a fare shared with %s is not public either', (giver) => {
    const seenWith = (share) => {
      const factions = { harkonnen: { ally: giver }, atreides: {}, guild: {}, emperor: {} };
      const game = play({ phase: 'shipment', factions }).do(giver, 'pledge', { amount: 4 });
      endGo(game.do('harkonnen', 'ship', shipment('basin:9', 2, { pledge: share })), 'harkonnen');
      return [game.view('emperor'), game.log('emperor')];
    };
    expect(seenWith(2)).toEqual(seenWith(0));
  });
});

describe('what an ally may not pay for', () => {
  const broke = { spice: 0, tanks: 3, forces: { basin: 3 } };

  test("ALLY-12 an ally's spice buys no revival, even if it was pledged in Bidding", () => {
    const game = pledge(allied('bidding', { harkonnen: broke }), 6).until('harkonnen', 'revive');
    expect(game.refusal('harkonnen', 'revive', { action: 'revive', forces: { normal: 3 } })).toMatch(/to 2/);
  });

  test('ALLY-12 nor any support in battle', () => {
    const game = allied('shipment', {
      rules: 'advanced',
      harkonnen: broke,
      third: { emperor: { forces: { basin: 1 } } },
    });
    pledge(game, 6).until('harkonnen', 'plan');
    expect(game.refusal('harkonnen', 'plan', { leader: 'feyd-rautha', dial: 3, spice: 3 })).toMatch(/^Dial/);
    expect(game.offered('atreides', 'pledge')).toBeUndefined();
  });

  test('ALLY-12 spice cannot be given to an ally, unless an advantage says so', () => {
    const game = allied('bidding');
    expect(game.refusal('atreides', 'bribe', { faction: 'harkonnen', amount: 1 })).toMatch(/not on offer/);
    expect(game.offered('atreides', 'gift')).toBeUndefined();
    const imperial = allied('bidding', { harkonnen: { ally: 'emperor' } }).do('emperor', 'gift', { amount: 3 });
    expect(imperial.spice('harkonnen')).toBe(5);
  });
});
