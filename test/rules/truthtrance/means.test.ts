import { expect, test } from 'vitest';
import { holding } from '../../support/nexus-cards';
import { skilled } from '../../support/skills';
import { keep, moves, PASS, PROMISE, promise, put, revives, ship, ships, standings, table } from './support';

/** Yes is offered only with the means, and the table's own suggestions then fulfil it. */
function rests(question, given, lacking, seat = 'emperor', asker = 'fremen') {
  expect(put(lacking, question, seat, asker)).not.toContain('yes');
  const game = promise(given, 'yes', question, seat, asker);
  for (let inputs = 0; inputs < 60 && standings(game, seat)[0] === 'open'; inputs++) {
    if (game.game.prompt(seat)) keep(game, seat);
    else game.pass(game.game.waiting[0]);
  }
  expect(standings(game, seat)).toEqual(['fulfilled']);
  return game;
}

const DEAD = { tanks: 20, spice: 20 };

test('TRUTH-22 Recruits raises the limit of a promised revival', () => {
  const start = (hand) => table('bidding', { ...DEAD, hand }, {}, { modules: ['ecaz-cards'] });
  expect(rests(revives(6), start(['recruits']), start([])).hand('emperor')).toEqual([]);
});

test("TRUTH-22 the Emperor's special Karama raises forces for a shipment", () => {
  const start = (hand) =>
    table('bidding', { spice: 20, tanks: { normal: 15, elite: 5 }, hand }, {}, { rules: 'advanced' });
  expect(rests(ships(6), start(['karama']), start([])).forces('emperor', 'carthag')).toBe(6);
});

test.each([
  ['fremen', revives(3), 0],
  ['emperor', ships(6), 20],
  ['tleilaxu', ships(5), 9],
])('TRUTH-22 the %s Nexus card revives for a promise', (card, question, spice) => {
  const factions = { harkonnen: { tanks: 20, spice }, guild: { hand: ['truthtrance'] } };
  const start = (hands) => table('revival', {}, {}, { factions, ...holding(hands) });
  rests(question, start({ harkonnen: card }), start({}), 'harkonnen', 'guild');
});

test('TRUTH-22 TRUTH-41 a move through the storm counts those who survive it', () => {
  const factions = {
    fremen: { forces: { 'plastic-basin:13': 6 }, tanks: { normal: 11, elite: 3 } },
    guild: { hand: ['truthtrance'] },
  };
  const start = () =>
    table('shipment', {}, {}, { factions, storm: 14, rules: 'advanced', options: { 'fremen-enter-storm': true } });
  const waiting = () => start().until('fremen', 'ship');
  expect(put(waiting(), moves(4, 'sietch-tabr'), 'fremen', 'guild')).toEqual(['no']);
  const game = promise(waiting(), 'yes', moves(3, 'sietch-tabr'), 'fremen', 'guild');
  game.passWhile(() => standings(game, 'fremen')[0] === 'open');
  expect([standings(game, 'fremen'), game.forces('fremen', 'sietch-tabr')]).toEqual([['fulfilled'], 3]);
});

test('TRUTH-22 SKILL-59 a Planetologist brings forces from two territories in one move', () => {
  const position = { spice: 0, forces: { 'basin:9': 3, 'broken-land:11': 2 } };
  const game = table('shipment', position, {}, skilled({ planetologist: 'caid' }));
  expect(rests(moves(5, 'old-gap'), game, table('shipment', position)).forces('emperor', 'old-gap')).toBe(5);
});

test("TRUTH-41 HOME-12 a move between the Emperor's worlds meets a Yes, and a No forbids it", () => {
  const start = (more = {}) => table('shipment', more, {}, { rules: 'advanced', modules: ['homeworlds'] });
  const question = moves(4, 'homeworld:kaitain');
  rests(question, start(), start({ forces: { 'polar-sink': { elite: 2 } } }));
  const game = promise(start(), 'no', question).do('emperor', 'ship', PASS);
  const answer = { action: 'redeploy', to: 'homeworld:kaitain', forces: { 'homeworld:salusa-secundus/elite': 4 } };
  expect(game.refusal('emperor', 'move', answer)).toMatch(PROMISE);
});

test('TRUTH-22 TRUTH-72 a new No-Field token may be revealed and then moved', () => {
  const start = (spice) => table('shipment', {}, { richese: { spice } }).until('richese', 'ship');
  const game = rests(moves(5, 'imperial-basin'), start(1), start(0), 'richese');
  expect(game.forces('richese', 'imperial-basin')).toBe(5);
});

test('TRUTH-72 NEXUS-71 the revealed one of two tokens counts as shipped', () => {
  const start = (hands) => table('shipment', {}, { richese: { spice: 1 } }, holding(hands)).until('richese', 'ship');
  rests(ships(5), start({ richese: 'richese' }), start({}), 'richese');
});

test('TRUTH-22 an Ornithopter gives range, and may be kept for a second move', () => {
  const start = (hand) =>
    table('shipment', { spice: 0, hand, forces: { 'basin:9': 3, 'sihaya-ridge': 2 } }, { richese: {} });
  rests(moves(3, 'broken-land'), start(['ornithopter']), start([]));
  rests(moves(5, 'plastic-basin'), start(['ornithopter', 'hajr']), start(['ornithopter']));
});

test("TRUTH-72 a Smuggler's free force counts", () => {
  const start = (more) => table('shipment', { spice: 2 }, {}, more);
  rests(ships(3), start(skilled({ smuggler: 'caid' })), start({}));
});

test("TRUTH-72 the forces of an ally's No-Field count, so a No forbids agreeing to too many", () => {
  const asking = (reply) =>
    promise(table('shipment', { ally: 'richese' }, { richese: {} }), reply, ships(4))
      .do('emperor', 'ship', { action: 'ship-no-field', to: 'carthag:11' })
      .do('richese', 'lend-no-field', { token: 5 });
  expect(asking('no').refusal('emperor', 'borrow-no-field', { confirm: 'yes' })).toMatch(PROMISE);
  const game = asking('yes').do('emperor', 'borrow-no-field', { confirm: 'yes' });
  expect(standings(game.until('richese', 'ship'))).toEqual(['fulfilled']);
});

test('TRUTH-74 the answer still binds when Semuta Drug takes the card', () => {
  const game = promise(table('shipment', {}, { richese: { hand: ['semuta-drug'] } }), 'yes', ships(2));
  game.do('richese', 'react', { action: 'semuta-drug', take: 'truthtrance' });
  expect(game.hand('richese')).toEqual(['truthtrance']);
  expect(game.refusal('emperor', 'ship', ship(1))).toMatch(PROMISE);
});

test('TRUTH-57 a Yes for the phase stays in force through the Ixian look', () => {
  const game = promise(table('charity', {}, { ixians: { spice: 0 } }), 'yes', { kind: 'phase-bid', count: 3 });
  game.passWhile(() => game.state.phase !== 'bidding');
  expect([game.asked[0], standings(game)]).toEqual([expect.stringMatching(/^ixians:/), ['open']]);
  expect(game.until('emperor', 'bid').refusal('emperor', 'bid', PASS)).toMatch(PROMISE);
});
