import { expect, test } from 'vitest';
import { cancel } from '../../support/battles';
import { play } from '../../support/play';
import { forces, quoted, reviving } from '../../support/revivals';

const MODULE = { modules: ['ecaz-cards'] };

/** The Guild hold Recruits, and have forces of their own to decide on. */
function withRecruits(factions, more = {}) {
  return reviving({ ...factions, guild: { hand: ['recruits'], tanks: 1, ...factions.guild } }, { ...MODULE, ...more });
}

function played(factions, more = {}) {
  return withRecruits(factions, more).until('guild', 'revive').do('guild', 'recruits');
}

test('ECARD-1 ECARD-4 free revivals double and the limit is 7, for this phase only, and no Karama answers', () => {
  const game = played({ atreides: { tanks: 20, hand: ['karama'] } });
  expect([game.hand('guild'), game.view(null).pieces.recruits, game.asked]).toEqual([
    [],
    true,
    ['atreides:revive', 'guild:revive'],
  ]);
  expect([4, 7].map((count) => quoted(game, 'atreides', forces(count)))).toEqual([0, 6]);
  expect(game.refusal('atreides', 'revive', forces(8))).toBeTruthy();
  game.reach('shipment').until('atreides', 'revive');
  expect(game.refusal('atreides', 'revive', forces(4))).toBeTruthy();
});

test('ECARD-4 it cannot be played in another phase, or while a revival is half resolved', () => {
  expect(
    play({ phase: 'shipment', ...MODULE, factions: { guild: { hand: ['recruits'] }, emperor: {} } }).offered(
      'guild',
      'recruits',
    ),
  ).toBeUndefined();
  const game = withRecruits({ tleilaxu: { tanks: 9 }, emperor: { hand: ['karama'] } }).until('tleilaxu', 'revive');
  expect(game.do('tleilaxu', 'revive', forces(6)).asked).toEqual(['emperor:react']);
  expect(game.offered('guild', 'recruits')).toBeUndefined();
});

test('ECARD-4 a holder that has reached its limit still gets the moment, and timed windows do not show who that is', () => {
  const game = reviving({ fremen: { hand: ['recruits'], tanks: 9 }, emperor: {} }, MODULE).do(
    'fremen',
    'revive',
    forces(3),
  );
  expect(game.do('fremen', 'recruits').do('fremen', 'revive', forces(3)).forces('fremen', 'tanks')).toBe(3);
  const seen = (card) =>
    reviving({ fremen: { hand: [card], tanks: 9 }, emperor: {} }, { ...MODULE, windows: 'timed' })
      .until('fremen', 'revive')
      .do('fremen', 'revive', forces(3))
      .view('emperor');
  expect(seen('recruits')).toEqual(seen('shield'));
});

test("ECARD-5 a Fremen ally's three are doubled", () => {
  const game = played({ fremen: { ally: 'emperor' }, emperor: { tanks: 9 } });
  expect([6, 7].map((count) => quoted(game, 'emperor', forces(count)))).toEqual([0, 2]);
});

test("ECARD-5 HOME-104 a low world's extra one is doubled too, up to the limit", () => {
  const game = played({ fremen: { tanks: 18 } }, { modules: ['ecaz-cards', 'homeworlds'] });
  expect(quoted(game, 'fremen', forces(7))).toBe(0);
  expect(game.refusal('fremen', 'revive', forces(8))).toBeTruthy();
});

test('ECARD-5 TLX-47 the Tleilaxu stay unlimited, and a Karama against that leaves them 7', () => {
  const start = () => played({ tleilaxu: { tanks: 12 }, emperor: { hand: ['karama'] } });
  expect(start().do('tleilaxu', 'revive', forces(12)).pass('emperor').forces('tleilaxu', 'tanks')).toBe(0);
  const game = cancel(start().do('tleilaxu', 'revive', forces(12)), 'emperor', 'unlimited-revival');
  expect(game.refusal('tleilaxu', 'revive', forces(8))).toBeTruthy();
  expect(game.do('tleilaxu', 'revive', forces(7)).forces('tleilaxu', 'tanks')).toBe(5);
});

test("ECARD-6 the Fremen still cannot buy, one elite a turn holds, and CHOAM's rate stays 0", () => {
  expect(played({ fremen: { tanks: 9 } }).refusal('fremen', 'revive', forces(7))).toBeTruthy();
  const game = played({ emperor: { tanks: { elite: 3 } } }, { rules: 'advanced' });
  expect(game.refusal('emperor', 'revive', { action: 'revive', forces: { elite: 2 } })).toBeTruthy();
  expect(quoted(played({ choam: { tanks: 9 } }), 'choam', forces(9))).toBe(9);
});

test('ECARD-6 CHOAM-32 La La La still takes away every free revival', () => {
  const game = played({ atreides: { tanks: 9 }, choam: { hand: ['la-la-la'] } });
  game.do('choam', 'la-la-la', { faction: 'atreides', card: 'la-la-la' });
  expect(quoted(game, 'atreides', forces(7))).toBe(14);
});

test('ECARD-7 ECARD-EX1 a faction that was done may go on: 2 more free and 2 more paid, with nothing refunded', () => {
  const game = withRecruits({ atreides: { tanks: 9 } }).do('atreides', 'revive', forces(3, { then: 'done' }));
  game.do('guild', 'recruits');
  expect([2, 3, 4].map((count) => quoted(game, 'atreides', forces(count)))).toEqual([0, 2, 4]);
  expect(game.refusal('atreides', 'revive', forces(5))).toBeTruthy();
  game.do('atreides', 'revive', forces(3));
  expect([quoted(game, 'atreides', forces(1)), game.spice('atreides')]).toEqual([2, 16]);
});

test('ECARD-7 OPT-25 in storm order, those who were done get a further go after the others', () => {
  const tanks = { tanks: 9 };
  const factions = { atreides: tanks, emperor: tanks, guild: { ...tanks, hand: ['recruits'] }, harkonnen: tanks };
  const game = reviving(factions, { ...MODULE, options: { 'ordered-charity-and-revival': true } });
  game.until('guild', 'revive').do('guild', 'recruits');
  const goes = [];
  game.passWhile(() => game.state.phase === 'revival' && goes.push(...game.game.waiting) > 0);
  expect(goes).toEqual(['guild', 'harkonnen', 'atreides', 'emperor']);
});
