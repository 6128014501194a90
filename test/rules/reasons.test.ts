import { expect, test } from 'vitest';
import { logFor, plainText, scenario } from '../../src/rules';
import { march, moving, shipment, shipping } from '../support/goes';
import { play } from '../support/play';

/** The reasons of the last public line that matches, each as "text = figure (rule)". */
function why(game, line) {
  const found = logFor(game.events, null).findLast(({ text }) => line.test(plainText(text)));
  return found?.why?.map(({ text, figure, rule }) => plainText(`${text}${figure ? ` = ${figure}` : ''} (${rule})`));
}

const one = (...places) => ({ forces: Object.fromEntries(places.map((place) => [place, 1])) });

test('SHIP-3 a fare is itemised, and the income that follows names its cause', () => {
  const game = shipping({ atreides: {}, guild: {} }).do('atreides', 'ship', shipment('polar-sink:0', 3));
  expect(why(game, /shipped/)).toEqual([
    '3 forces × 2, the fare outside a stronghold = 6 spice (SHIP-3)',
    expect.stringMatching(/^The price is due to .*Guild as Shipping income.*\(GUILD-2\)$/),
  ]);
  expect(why(game, /Guild.* 6 spice/)).toEqual(['It follows from what Atreides paid for a shipment (SHIP-3)']);
});

test('SHIP-3 a discount names its power and its rounding', () => {
  const game = shipping({ guild: {}, atreides: {} }).do('guild', 'ship', shipment('carthag:11', 3));
  expect(why(game, /shipped/)).toEqual([
    '3 forces × 1, the fare into a stronghold or site = 3 spice (SHIP-3)',
    expect.stringMatching(/halves the price, rounded up = 2 spice \(GUILD-\d+\)$/),
    'The price is due to the bank (SHIP-3)',
  ]);
});

test('MOVE-2 a move gives its range, with each power that added to it', () => {
  const game = moving({ fremen: one('polar-sink'), guild: {} });
  game.do('fremen', 'move', march('polar-sink:0', 'carthag:11', 1));
  expect(why(game, /moved 1/)).toEqual([
    'Range on foot = 1 (MOVE-2)',
    expect.stringMatching(/the range rises to = 2 \(FRE-\d+\)$/),
    expect.stringMatching(/^Territories entered, by way of .+ = 2 \(MOVE-2\)$/),
  ]);
});

test('COLLECT-2 a harvest is rate times forces, capped by what lay there', () => {
  const factions = { emperor: { forces: { 'red-chasm': 3, carthag: 1 } }, guild: {} };
  expect(why(play({ phase: 'collection', factions, spice: { 'red-chasm': 8 } }), /collected/)).toEqual([
    'The rate for Emperor, who occupy Arrakeen or Carthag = 3 (COLLECT-2)',
    '3 forces × 3 can carry = 9 spice (COLLECT-2)',
    expect.stringMatching(/^No more than this lay in Red Chasm.* = 8 spice \(COLLECT-3\)$/),
  ]);
});

test('REVIVE-2 a revival parts the free from the bought', () => {
  const game = play({ phase: 'revival', factions: { emperor: { tanks: 3 }, guild: {} } });
  game.do('emperor', 'revive', { action: 'revive', forces: { normal: 3 } });
  expect(why(game, /revived/)).toEqual([
    'Their free revivals each turn = 1 (REVIVE-2)',
    '1 force free = 0 spice (REVIVE-2)',
    '2 forces × 2 = 4 spice (REVIVE-2)',
    'The price is due to the bank (REVIVE-2)',
  ]);
});

test('STORM-9 the storm says whom it passed over, and why the others were lost', () => {
  const factions = { emperor: one('red-chasm'), guild: one('tueks-sietch') };
  const game = play({ phase: 'storm', storm: 4, factions });
  game.do('emperor', 'storm-dial', { dial: 1 }).do('guild', 'storm-dial', { dial: 2 });
  expect(why(game, /storm moved/)).toEqual([
    'The two dials set the distance, counterclockwise = 3 (STORM-4)',
    'It struck sectors 5, 6 and 7, but not the one that it left (STORM-8)',
    expect.stringMatching(/Guild had shelter in Tuek's Sietch/),
  ]);
  expect(why(game, /Emperor lost/)).toContain('Red Chasm is open sand (STORM-9)');
});

test("BG-12 the reasons for the Sisterhood's charity are the same however much it holds", () => {
  const [poor, rich] = [1, 9].map((spice) => {
    const game = play({ phase: 'charity', rules: 'advanced', factions: { 'bene-gesserit': { spice }, guild: {} } });
    return why(game.reach('bidding'), /claimed charity/);
  });
  expect(poor).toEqual(rich);
  expect(rich).toContainEqual(expect.stringMatching(/= 2 spice \(BG-12\)$/));
});

test('WIN-5 a near victory says which stronghold did not count', () => {
  const factions = { emperor: one('arrakeen', 'carthag', 'sietch-tabr'), guild: one('carthag'), fremen: {} };
  expect(why(play({ phase: 'mentat', factions }), /^Nobody held enough/)).toEqual([
    expect.stringMatching(/^Emperor held Arrakeen and Sietch Tabr.* = 2 of 3 \(WIN-2\)$/),
    expect.stringMatching(/^Carthag does not count for Emperor: .*Guild are there too \(WIN-5\)$/),
  ]);
  const distant = play({ phase: 'mentat', factions: { emperor: one('arrakeen'), guild: {}, fremen: {} } });
  expect(distant.log()).not.toContainEqual(expect.stringMatching(/^Nobody held/));
});

test('a game that is only simulated puts no reasons into words', () => {
  const described = {
    phase: 'collection',
    factions: { emperor: one('red-chasm'), guild: {} },
    spice: { 'red-chasm': 8 },
  };
  const explained = (settings) => scenario(described as any, settings).opening.some((line) => line.why);
  expect([explained({}), explained({ explains: false })]).toEqual([true, false]);
});
