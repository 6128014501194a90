import { describe, expect, test } from 'vitest';
import { endGo, march, moving, shipment, shipping } from '../support/goes';
import { play } from '../support/play';

/** A game in which a worm has just come up in Red Chasm. */
function nexus(factions = {}, more = {}) {
  return play({
    phase: 'blow',
    factions: { emperor: {}, atreides: {}, harkonnen: {}, ...factions },
    wormTerritories: ['red-chasm'],
    spiceDeck: ['shai-hulud', 'old-gap', 'funeral-plain'],
    ...more,
  });
}

const offer = (game, from, faction) => game.do(from, 'nexus', { action: 'offer', faction });
const accept = (faction) => ({ action: 'accept', faction });
const ally = (game, one, other) => offer(game, one, other).do(other, 'nexus', accept(one));
const allies = (game) =>
  Object.fromEntries(game.view(null).factions.flatMap(({ id, ally }) => (ally ? [[id, ally]] : [])));
const EVERYONE = ['emperor:nexus', 'atreides:nexus', 'harkonnen:nexus'];

describe('the Nexus', () => {
  test('ALLY-1 an alliance is two factions, is public, and lasts from turn to turn', () => {
    const game = offer(ally(nexus(), 'emperor', 'atreides'), 'harkonnen', 'emperor');
    expect(game.refusal('emperor', 'nexus', accept('harkonnen'))).toMatch(/Break your own/);
    game.reach('charity', 3);
    expect(allies(game)).toEqual({ emperor: 'atreides', atreides: 'emperor' });
  });

  test('ALLY-1 two factions have no Nexus, though the worm devours and carries', () => {
    const game = nexus(
      {},
      { factions: { fremen: { forces: { 'red-chasm': 2 } }, emperor: { forces: { 'red-chasm': 3 } } } },
    );
    expect(game.asked).toEqual(['fremen:ride']);
    expect(game.forces('emperor', 'tanks')).toBe(3);
    expect(game.log().join()).not.toContain('Nexus');
  });

  test('ALLY-2 all act at once and as often as they like, and only in a Nexus', () => {
    const game = nexus();
    expect(game.asked).toEqual(EVERYONE);
    ally(game, 'harkonnen', 'atreides').do('harkonnen', 'nexus', { action: 'break' });
    ally(game, 'harkonnen', 'emperor').pass();
    game.passWhile(() => {
      for (const faction of ['emperor', 'atreides', 'harkonnen'])
        expect([game.offered(faction, 'nexus'), game.offered(faction, 'rejoin-nexus')]).toEqual([undefined, undefined]);
      return game.state.turn === 2;
    });
  });

  test('ALLY-2 a faction that is done may come back while the Nexus lasts', () => {
    const game = nexus().pass('emperor').do('emperor', 'rejoin-nexus');
    expect(allies(ally(game, 'emperor', 'atreides'))).toMatchObject({ emperor: 'atreides' });
  });

  test('ALLY-3 an offer is public, can be withdrawn, and only its receiver can accept it', () => {
    const game = offer(nexus(), 'emperor', 'atreides');
    expect(game.view(null).nexus.offers).toEqual([{ from: 'emperor', to: 'atreides' }]);
    expect(allies(game)).toEqual({});
    expect(game.refusal('harkonnen', 'nexus', accept('emperor'))).toMatch(/not on offer/);
    expect(game.refusal('emperor', 'nexus', accept('atreides'))).toMatch(/not on offer/);
    game.do('emperor', 'nexus', { action: 'withdraw', faction: 'atreides' });
    expect(game.refusal('atreides', 'nexus', accept('emperor'))).toMatch(/not on offer/);
  });

  test('ALLY-3 both must be without an ally at the moment of acceptance', () => {
    const game = offer(nexus({ emperor: { ally: 'atreides' } }), 'emperor', 'harkonnen');
    expect(game.refusal('harkonnen', 'nexus', accept('emperor'))).toMatch(/break their alliance/);
    game.do('emperor', 'nexus', { action: 'break' }).do('harkonnen', 'nexus', accept('emperor'));
    expect(allies(game)).toEqual({ emperor: 'harkonnen', harkonnen: 'emperor' });
  });

  test("ALLY-3 the new allies' other offers lapse, and those between others stand", () => {
    const game = nexus({ guild: {} });
    offer(game, 'emperor', 'harkonnen');
    offer(game, 'atreides', 'guild');
    offer(game, 'guild', 'harkonnen');
    ally(game, 'emperor', 'atreides');
    expect(game.view(null).nexus.offers).toEqual([{ from: 'guild', to: 'harkonnen' }]);
  });

  test.each(['emperor', 'atreides'])(
    'ALLY-4 %s may break it alone and for nothing, and ally again at once',
    (member) => {
      const game = nexus({ emperor: { ally: 'atreides' } }).do(member, 'nexus', { action: 'break' });
      expect([allies(game), game.spice('emperor'), game.spice('atreides')]).toEqual([{}, 10, 10]);
      expect(allies(ally(game, 'atreides', 'emperor'))).toMatchObject({ emperor: 'atreides' });
    },
  );

  test('ALLY-5 a new or a broken alliance makes all say again that they are done', () => {
    const game = ally(nexus().pass('harkonnen'), 'emperor', 'atreides');
    expect(game.asked).toEqual(EVERYONE);
    game.pass('harkonnen', 'atreides').do('emperor', 'nexus', { action: 'break' });
    expect(game.asked).toEqual(EVERYONE);
  });

  test('ALLY-5 it ends when the last is done: offers lapse, and alliances left alone continue', () => {
    const game = nexus(
      { emperor: { ally: 'atreides' }, guild: {} },
      { rules: 'advanced', spiceDeck: ['shai-hulud', 'old-gap', 'shai-hulud', 'funeral-plain'] },
    );
    offer(game, 'guild', 'harkonnen').pass('emperor', 'atreides', 'guild');
    expect([game.asked, game.game.clock]).toEqual([['harkonnen:nexus'], null]);
    game.pass('harkonnen');
    expect(game.log()).toContain('The Nexus closed.');
    // The second blow has brought a Nexus of its own.
    expect(game.refusal('harkonnen', 'nexus', accept('guild'))).toMatch(/not on offer/);
    expect(allies(game)).toEqual({ emperor: 'atreides', atreides: 'emperor' });
  });

  test('OPT-21 each Nexus has one clock, which nothing restarts, and running out ends it as things stand', () => {
    const game = nexus(
      {},
      {
        rules: 'advanced',
        options: { 'nexus-clock': 5 },
        spiceDeck: ['shai-hulud', 'old-gap', 'shai-hulud', 'funeral-plain'],
      },
    );
    const { clock } = game.game;
    expect(clock.seconds).toBe(300);
    offer(ally(game, 'emperor', 'atreides'), 'harkonnen', 'emperor');
    expect(game.game.clock).toEqual(clock);
    game.pass();
    expect(game.log()).toContain('The Nexus closed.');
    expect(game.game.clock.key).not.toBe(clock.key);
    expect(allies(game)).toEqual({ emperor: 'atreides', atreides: 'emperor' });
  });

  test('OPT-21 the clock is 1 to 30 minutes', () => {
    const start = (minutes) => nexus({}, { options: { 'nexus-clock': minutes } }).game.clock.seconds;
    expect([1, 30].map(start)).toEqual([60, 1800]);
    for (const minutes of [0, 31, 1.5]) expect(() => start(minutes)).toThrow(/1 to 30/);
  });

  test("OPT-2 a faction allies only with the same person's other one, in the usual way, in a game of four", () => {
    const more = { options: { 'two-factions-each': true } };
    const game = nexus({ guild: {} }, more);
    expect(allies(game)).toEqual({});
    expect(game.view('emperor').factions.filter((each) => each.secrets)).toHaveLength(1);
    expect(game.refusal('atreides', 'nexus', { action: 'offer', faction: 'harkonnen' })).toMatch(/not on offer/);
    ally(ally(game, 'emperor', 'atreides'), 'guild', 'harkonnen');
    expect(allies(game)).toMatchObject({ emperor: 'atreides', guild: 'harkonnen' });
    expect(() => nexus({}, more)).toThrow(/exactly four/);
  });
});

describe('what allies share', () => {
  test('ALLY-6 allies in one territory do not battle', () => {
    const forces = { carthag: 3 };
    const game = play({
      phase: 'battle',
      factions: { emperor: { forces, ally: 'atreides' }, atreides: { forces }, guild: {} },
    });
    expect([game.state.turn, game.state.lastBattle]).toEqual([3, null]);
  });

  test("ALLY-6 a faction has no use of its ally's spice, cards, leaders or traitors", () => {
    const game = shipping({
      emperor: { spice: 0, forces: { basin: 2 }, ally: 'fremen' },
      fremen: { spice: 9, hand: ['lasgun'], traitors: ['feyd-rautha'] },
      harkonnen: { forces: { basin: 2 } },
    });
    expect(game.refusal('emperor', 'ship', shipment('carthag:11', 1))).toMatch(/pay/);
    game.until('emperor', 'plan');
    expect(game.refusal('emperor', 'plan', { leader: 'stilgar', dial: 0 })).toMatch(/not on offer/);
    expect(game.refusal('emperor', 'plan', { leader: 'caid', weapon: 'lasgun', dial: 0 })).toMatch(/not on offer/);
    game.do('emperor', 'plan', { leader: 'caid', dial: 0 }).do('harkonnen', 'plan', { leader: 'feyd-rautha', dial: 0 });
    expect([game.state.turn, game.forces('emperor', 'tanks')]).toEqual([3, 2]);
  });

  test('ALLY-6 an alliance advantage holds from the moment they ally until they part', () => {
    const fare = (game) =>
      10 - game.until('emperor', 'ship').do('emperor', 'ship', shipment('carthag:11', 4)).spice('emperor');
    expect(fare(ally(nexus({ guild: {} }), 'emperor', 'guild'))).toBe(2);
    expect(fare(nexus({ guild: { ally: 'emperor' } }).do('guild', 'nexus', { action: 'break' }))).toBe(4);
  });
});

describe('keeping allies apart', () => {
  const BASIN = 'imperial-basin:9';
  const lost = (game) => [game.forces('emperor', 'tanks'), game.forces('atreides', 'tanks')];
  /** The Emperor goes before its ally. */
  const pair = (emperor, atreides) => ({
    emperor: { forces: emperor, ally: 'atreides' },
    atreides: { forces: atreides },
    harkonnen: {},
  });
  const together = { emperor: { forces: { [BASIN]: 2 } }, atreides: { forces: { [BASIN]: 5 } } };

  test('SHIP-7 a faction may ship to its ally and move the newcomers on', () => {
    const game = shipping(pair({}, { carthag: 1 })).do('emperor', 'ship', shipment('carthag:11', 4));
    game.do('emperor', 'move', march('carthag:11', 'sietch-tabr:14', 4)).reach('storm');
    expect([lost(game), game.forces('emperor', 'sietch-tabr')]).toEqual([[0, 0], 4]);
  });

  test('SHIP-7 ALLY-7 whatever exceeds the number that it had there before is lost as its go ends', () => {
    const game = shipping(pair({ [BASIN]: 2 }, { 'imperial-basin:11': 1 })).do('emperor', 'ship', shipment(BASIN, 4));
    expect(lost(game)).toEqual([0, 0]);
    game.do('emperor', 'move', march(BASIN, 'polar-sink:0', 1));
    expect([lost(game), game.forces('emperor', BASIN)]).toEqual([[3, 0], 2]);
  });

  test('ALLY-7 the owner picks which forces are lost', () => {
    const game = shipping(pair({ carthag: 2 }, { carthag: 1 }), { rules: 'advanced' });
    game.do('emperor', 'ship', { action: 'ship', to: 'carthag:11', forces: { elite: 2 } }).pass('emperor');
    game.do('emperor', 'choose-losses', { forces: { 'carthag:11/normal': 2 } });
    expect(game.stacks('emperor', 'carthag')).toMatchObject([{ normal: 0, elite: 2 }]);
  });

  test('ALLY-7 the newcomers are lost even with no way out', () => {
    const game = shipping(pair({}, { 'habbanya-sietch': 1, 'habbanya-ridge-flat:17': 1 }));
    game.do('emperor', 'ship', shipment('habbanya-sietch:17', 3));
    expect([lost(game), game.asked]).toEqual([[3, 0], ['atreides:ship']]);
  });

  test('ALLY-8 the later ally loses all that it leaves in shared territories, and the earlier nothing', () => {
    const game = endGo(shipping(pair({ [BASIN]: 2, carthag: 1 }, { [BASIN]: 3, carthag: 4, basin: 1 })), 'emperor');
    expect(lost(game)).toEqual([0, 0]);
    expect(lost(endGo(game, 'atreides'))).toEqual([0, 7]);
  });

  test('ALLY-8 the later ally is told what is at stake before it moves, and the earlier is not', () => {
    const game = moving(pair({ [BASIN]: 2 }, { [BASIN]: 3 }));
    expect(game.offered('emperor', 'move').help).not.toContain('Tanks');
    expect(game.until('atreides', 'move').offered('atreides', 'move').help).toMatch(/imperial-basin.*Tanks/);
  });

  test('ALLY-8 nothing is lost if the earlier ally has left', () => {
    const game = moving(pair({ [BASIN]: 2 }, { [BASIN]: 3 })).do('emperor', 'move', march(BASIN, 'polar-sink:0', 2));
    expect(lost(game.reach('storm'))).toEqual([0, 0]);
  });

  test.each([
    ['holds them', { 'pasty-mesa:6': 3 }],
    ['lies between', { 'pasty-mesa:8': 3 }],
  ])('ALLY-8 they are lost even if the storm %s', (_, forces) => {
    // Storm order is Atreides, Harkonnen, Emperor.
    const game = shipping(pair(forces, { 'pasty-mesa:5': 1 }), { storm: 6 }).reach('storm');
    expect(lost(game)).toEqual([3, 0]);
  });

  test('ALLY-EX1 ALLY-9 new allies lose nothing in that turn; in the next, the later loses the two that it leaves', () => {
    const game = ally(nexus(together, { turn: 3, storm: 15 }), 'emperor', 'atreides').reach('storm');
    expect(lost(game)).toEqual([0, 0]);
    game.until('atreides', 'move');
    expect([game.state.turn, game.state.order[0]]).toEqual([4, 'emperor']);
    game.do('atreides', 'move', march(BASIN, 'polar-sink:0', 3));
    expect(lost(game)).toEqual([0, 2]);
  });

  test('ALLY-9 breaking and remaking an alliance does not renew the grace', () => {
    const game = nexus({ ...together, emperor: { ...together.emperor, ally: 'atreides' } });
    ally(game.do('emperor', 'nexus', { action: 'break' }), 'emperor', 'atreides');
    expect(lost(game.reach('storm'))).toEqual([0, 5]);
  });

  test('ALLY-9 the grace does not cover a shipment to the new ally', () => {
    const game = ally(nexus(together), 'emperor', 'atreides').until('atreides', 'ship');
    expect(lost(game.do('atreides', 'ship', shipment(BASIN, 2)).reach('storm'))).toEqual([0, 2]);
  });

  test.each([{}, { 'strict-ally-separation': true }])('ALLY-9 allies share the Polar Sink (options %o)', (options) => {
    const game = shipping(pair({ 'polar-sink': 1 }, { 'polar-sink': 1 }), { options });
    expect(lost(game.do('emperor', 'ship', shipment('polar-sink:0', 2)).reach('storm'))).toEqual([0, 0]);
  });

  const advised = (emperor) => ({
    emperor: { forces: emperor, ally: 'bene-gesserit' },
    'bene-gesserit': { forces: { [BASIN]: { normal: 2, advisors: true } } },
    harkonnen: { forces: { 'imperial-basin:11': 1 } },
  });

  test('ALLY-9 advisors count as forces: they bar a move, and cost newcomers their lives', () => {
    const game = shipping(advised({ 'polar-sink': 1 }), { rules: 'advanced' }).until('emperor', 'ship');
    game.do('emperor', 'ship', shipment(BASIN, 3)).until('emperor', 'move');
    expect(game.refusal('emperor', 'move', march('polar-sink:0', BASIN, 1))).toMatch(/ally/);
    expect(endGo(game, 'emperor').forces('emperor', 'tanks')).toBe(3);
  });

  test('ALLY-9 advisors who stay with their ally are lost like any force', () => {
    const game = endGo(
      shipping(advised({ [BASIN]: 1 }), { rules: 'advanced' }).until('emperor', 'ship'),
      'bene-gesserit',
    );
    expect(game.forces('bene-gesserit', 'tanks')).toBe(2);
  });

  test('ALLY-9 these are no battle losses, so they do not count towards the Kwisatz Haderach', () => {
    const game = shipping(pair({ [BASIN]: 1 }, { [BASIN]: 8 }), { rules: 'advanced' });
    const { notes } = game.view('atreides');
    expect(notes).toMatchObject([{ faction: 'atreides' }]);
    expect(lost(endGo(game, 'atreides'))).toEqual([0, 8]);
    expect(game.view('atreides').notes).toEqual(notes);
  });

  test.each([
    ['wait', [0, 3]],
    ['go', [2, 0]],
  ])('SHIP-10 when the Guild chooses to %s, the later ally is the one that really went later', (action, losses) => {
    const [guild, emperor] = [{ forces: { [BASIN]: 3 } }, { forces: { [BASIN]: 2 }, ally: 'guild' }];
    const factions = action === 'wait' ? { guild, emperor, harkonnen: {} } : { emperor, guild, harkonnen: {} };
    const game = shipping(factions, { rules: 'advanced' }).do('guild', 'go-timing', { action });
    game.until('harkonnen', 'ship');
    expect([game.forces('emperor', 'tanks'), game.forces('guild', 'tanks')]).toEqual(losses);
    expect(game.view(null).order).toEqual(Object.keys(factions));
  });

  test('SHIP-10 a go ends only after its extra move', () => {
    const factions = pair({ [BASIN]: 1, carthag: 1 }, { [BASIN]: 3, carthag: 2 });
    const game = shipping({ ...factions, atreides: { ...factions.atreides, hand: ['hajr'] } }).until(
      'atreides',
      'move',
    );
    game
      .do('atreides', 'move', march(BASIN, 'polar-sink:0', 3, { then: 'stay' }))
      .do('atreides', 'move', { action: 'hajr' });
    game.do('atreides', 'move', march('carthag:11', 'polar-sink:0', 2));
    expect([lost(game), game.asked]).toEqual([[0, 0], ['harkonnen:ship']]);
  });

  const strict = { options: { 'strict-ally-separation': true } };

  test('OPT-12 the earlier ally must leave too, even in the turn in which they allied', () => {
    const game = ally(nexus(together, strict), 'emperor', 'atreides');
    expect(lost(game.reach('storm'))).toEqual([2, 0]);
  });

  test('OPT-12 after a shipment to the ally all are lost, not only the newcomers', () => {
    const game = shipping(pair({ [BASIN]: 2 }, { [BASIN]: 1 }), strict).do('emperor', 'ship', shipment(BASIN, 3));
    expect(lost(endGo(game, 'emperor'))).toEqual([5, 0]);
  });
});
