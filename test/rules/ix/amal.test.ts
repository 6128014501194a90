import { expect, test } from 'vitest';
import { PHASES } from '../../../src/rules';
import { shipment } from '../../support/goes';
import { play } from '../../support/play';

const BLOWS = { spiceDeck: ['old-gap', 'red-chasm'] };

function table(phase, factions = {}, more = {}) {
  const usual = { emperor: { hand: ['amal'], spice: 9 }, guild: { spice: 8 } };
  return play({ phase, modules: ['ix-cards'], factions: { ...usual, ...factions }, ...BLOWS, ...more });
}

const order = (game, phase, given = 'play') => game.do('emperor', 'amal-orders', { order: given, phase });
const spice = (game) => game.state.order.map((faction) => game.spice(faction));
const played = (game) => game.events.filter((event) => event.cue?.card === 'amal');

/** The phases that open with a window, in the rest of this turn and the whole of the next. */
function windows(game) {
  const phases = [];
  game.passWhile(() => {
    const { turn, phase, stage } = game.state;
    if (stage === 'start' && game.view(null).window && turn === 3) phases.push(phase);
    return turn < 4;
  });
  return [...new Set(phases)];
}

test('IXCARD-16 IXCARD-EX4 everyone pays half, rounded up, and the amounts are public', () => {
  const game = table('storm', { guild: { spice: 4 }, harkonnen: { spice: 1 }, fremen: { spice: 0 } }, { storm: 13 });
  order(game, 'blow').reach('blow');
  expect(['emperor', 'guild', 'harkonnen', 'fremen'].map((each) => game.spice(each))).toEqual([4, 2, 0, 0]);
  expect(game.log()).toEqual(expect.arrayContaining(['Emperor lost 5 spice to Amal.', 'Fremen lost 0 spice to Amal.']));
  expect([game.state.treachery.discards, game.view('emperor').orders.amal]).toEqual([['amal'], undefined]);
});

test.each(PHASES.slice(1))('IXCARD-16 STORM-14 it is the first thing that happens in the %s phase', (phase) => {
  const game = order(table('shipment', { atreides: {} }), phase);
  game.passWhile(() => played(game).length === 0);
  const [event] = played(game);
  expect(event.phase).toBe(phase);
  expect(game.events.find((each) => each.phase === phase && each.turn === event.turn)).toBe(event);
});

test('IXCARD-17 WIN-16 bribes are not halved, because Amal comes before they are taken in', () => {
  const game = table('shipment').do('emperor', 'bribe', { faction: 'guild', amount: 5 });
  expect(spice(order(game, 'mentat').reach('storm'))).toEqual([2, 9]);
});

test('IXCARD-17 income from the end of the previous phase is halved', () => {
  const game = table(
    'shipment',
    { guild: { spice: 0 }, ixians: { spice: 5 } },
    { modules: ['ix-cards', 'tech-tokens'] },
  );
  order(game, 'battle').do('emperor', 'ship', shipment('carthag:11', 1)).reach('storm');
  expect(game.log()).toContain('Ixians lost 3 spice to Amal.');
  expect(game.spice('ixians')).toBe(3);
});

test('IXCARD-16 SECRET-11 the order shows to nobody, and can be taken back', () => {
  const game = table('shipment', {}, { windows: 'timed' });
  const seen = () => JSON.stringify([game.view('guild'), game.view(null), game.log('guild')]);
  const before = seen();
  order(game, 'battle');
  expect([seen(), game.offered('guild', 'amal-orders')]).toEqual([before, undefined]);
  expect(spice(game.do('emperor', 'amal-orders', { order: 'none' }).reach('storm'))).toEqual([9, 8]);
});

test('IXCARD-16 a holder may ask to decide as the phase opens, once', () => {
  const asked = () => order(table('shipment', {}, { windows: 'timed' }), 'mentat', 'ask').until('emperor', 'react');
  const game = asked();
  expect([game.state.phase, game.view('guild').waiting]).toEqual(['mentat', []]);
  expect(spice(game.do('emperor', 'react', { action: 'amal', card: 'amal' }))).toEqual([4, 4]);
  expect(windows(asked())).not.toContain('mentat');
});

test('IXCARD-16 whoever buys it as the last lot can play it before Revival', () => {
  const game = table(
    'bidding',
    { emperor: { hand: ['kulon', 'baliset', 'hajr', 'shield'] } },
    { treacheryDeck: ['amal'] },
  );
  game.do('guild', 'bid', { action: 'bid', amount: 2 });
  expect(game.state.phase).toBe('revival');
  expect(game.do('guild', 'react', { action: 'amal', card: 'amal' }).spice('guild')).toBe(3);
});

test('IXCARD-16 SECRET-9 a timed table pauses only where it waits for Thumper, whoever holds Amal', () => {
  const pauses = (hand, edit) => windows(table('mentat', { emperor: { hand } }, { windows: 'timed', edit }));
  expect([pauses(['amal']), pauses(['kulon'])]).toEqual([['blow'], ['blow']]);
  const spent = ({ treachery }) =>
    treachery.discards.push(...treachery.cards.splice(treachery.cards.indexOf('thumper'), 1));
  expect(pauses(['amal'], spent)).toEqual([]);
});

test('IXCARD-16 IXCARD-19 played in one window with Thumper, it still comes before the worm', () => {
  const factions = { emperor: { hand: ['thumper'] }, guild: { hand: ['amal'] } };
  const game = table('blow', factions, { windows: 'timed' });
  game.do('emperor', 'react', { action: 'thumper', card: 'thumper' }).pass('guild');
  game.do('guild', 'react', { action: 'amal', card: 'amal' });
  expect(game.log().flatMap((line) => line.match(/played Amal|Shai-Hulud/) ?? [])).toEqual([
    'played Amal',
    'Shai-Hulud',
  ]);
});
