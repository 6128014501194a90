import { describe, expect, test } from 'vitest';
import { discards, FIELD, seal, winner } from '../../support/battles';
import { field, fight, NO, react, withCards } from './support';

const CARD = 'juice-of-sapho';
const SAPHO = { hand: [CARD] };

/** Who is given a prompt of this kind, in order, while everyone passes through the rest of the phase. */
function goes(game, kind) {
  const { phase } = game.state;
  const seen = [];
  game.passWhile(() => {
    seen.push(...game.asked.filter((each) => each.endsWith(`:${kind}`)).map((each) => each.split(':')[0]));
    return game.state.phase === phase;
  });
  return seen;
}

describe('as the aggressor', () => {
  test('RCARD-8 RCARD-9 the defender wins the tie, and storm order stays', () => {
    const game = field({ emperor: {}, guild: SAPHO }).do('guild', CARD, { effect: 'aggressor' });
    expect([discards(game), game.state.order]).toEqual([[CARD], ['emperor', 'guild', 'richese']]);
    expect(winner(seal(game, { emperor: { leader: 'caid' }, guild: { leader: 'master-bewt' } }))).toBe('guild');
  });

  test('RCARD-10 RCARD-48 its last chance comes after traitors are declined, and only in a tie', () => {
    const game = fight({ dial: 3, at: { traitors: ['staban-tuek'] } }, { also: [CARD] }).do(
      'emperor',
      'call-traitor',
      NO,
    );
    expect(winner(react(game, 'guild', CARD))).toBe('guild');
    expect(winner(fight({ dial: 4 }, { also: [CARD] }))).toBe('emperor');
  });

  test('RCARD-9 it also wins a tie under Stone Burner', () => {
    const game = fight({ weapon: 'stone-burner' }, { also: [CARD] }).do('emperor', 'use-weapon', NO);
    expect(winner(react(game, 'guild', CARD))).toBe('guild');
  });

  test('RCARD-9 HOLD-14 the Habbanya Sietch card still wins the tie', () => {
    const forces = { 'habbanya-sietch': 6 };
    const more = { modules: ['stronghold-cards'], memory: { strongholdCards: { 'habbanya-sietch': 'emperor' } } };
    const game = field({ emperor: { forces }, guild: { ...SAPHO, forces } }, more).do('guild', CARD, {
      effect: 'aggressor',
    });
    expect(winner(seal(game, { emperor: { leader: 'caid' }, guild: { leader: 'master-bewt' } }))).toBe('emperor');
  });
});

describe('in Shipment and Movement', () => {
  const table = (more = {}) => withCards('shipment', { emperor: {}, guild: {}, harkonnen: SAPHO }, more);

  test('RCARD-11 the holder goes first or last, for this phase only', () => {
    expect(goes(react(table(), 'harkonnen', CARD, { effect: 'last' }), 'ship')).toEqual([
      'emperor',
      'guild',
      'richese',
      'harkonnen',
    ]);
    const game = react(table(), 'harkonnen', CARD, { effect: 'first' });
    expect(goes(game, 'ship')).toEqual(['harkonnen', 'emperor', 'guild', 'richese']);
    expect(goes(game.reach('shipment'), 'ship')).toEqual(game.state.order);
  });

  test('RCARD-8 RCARD-11 a go in progress finishes first, and nobody gets a second', () => {
    const game = table().pass('harkonnen').do('harkonnen', CARD, { effect: 'first' });
    expect(goes(game, 'ship')).toEqual(['emperor', 'harkonnen', 'guild', 'richese']);
    expect(table().until('harkonnen', 'ship').offered('harkonnen', CARD)).toBeUndefined();
  });

  test('RCARD-12 GUILD-16 the Guild cannot wait beyond a holder who goes last', () => {
    const game = react(table({ rules: 'advanced' }), 'harkonnen', CARD, { effect: 'last' });
    const shipped = [];
    while (game.state.phase === 'shipment') {
      const [asked] = game.asked;
      if (asked.endsWith(':ship')) shipped.push(asked);
      if (asked === 'guild:go-timing') game.do('guild', 'go-timing', { action: 'wait' });
      else game.pass();
    }
    expect(shipped).toEqual(['emperor:ship', 'richese:ship', 'guild:ship', 'harkonnen:ship']);
  });

  test('RCARD-12 the Guild may still go ahead of a holder who goes first', () => {
    const game = react(table({ rules: 'advanced' }), 'harkonnen', CARD, { effect: 'first' });
    expect(goes(game.do('guild', 'go-timing', { action: 'go' }), 'ship').slice(0, 2)).toEqual(['guild', 'harkonnen']);
  });
});

describe('in auctions', () => {
  const FULL = { hand: [CARD, 'shield', 'snooper', 'kulon'] };
  const cacheLot = (answer) =>
    withCards('bidding', { emperor: {}, guild: FULL, harkonnen: {} }, { cache: ['ornithopter'] })
      .do('richese', 'cache-timing', { when: 'first' })
      .do('richese', 'cache-lot', answer);
  const AROUND = { method: 'once-around', direction: 'counterclockwise' };
  const bid = (game, seat, amount) => game.do(seat, 'bid', { action: 'bid', amount });

  test('RCARD-13 Once Around, a full hand may take the next go, or the very last, after Richese', () => {
    expect(react(cacheLot(AROUND), 'guild', CARD, { effect: 'first' }).asked).toEqual(['guild:bid']);
    const game = bid(react(cacheLot(AROUND), 'guild', CARD, { effect: 'last' }), 'emperor', 1).pass('harkonnen');
    expect(bid(bid(game, 'richese', 2), 'guild', 3).hand('guild')).toContain('ornithopter');
  });

  test('RCARD-13 it has no use in a Silent auction', () => {
    const game = cacheLot({ method: 'silent' });
    expect([game.game.prompt('guild'), game.offered('guild', CARD)]).toEqual([null, undefined]);
  });

  test('RCARD-14 in normal bidding it keeps its place until the lot is sold; the bid and the next opener stay', () => {
    const game = bid(withCards('bidding', { emperor: {}, guild: {}, harkonnen: SAPHO }), 'emperor', 1);
    game.do('harkonnen', CARD, { effect: 'first' });
    expect([game.asked, game.view(null).auction.bid]).toEqual([['harkonnen:bid'], { by: 'emperor', amount: 1 }]);
    bid(bid(game.pass('harkonnen'), 'guild', 2).pass('richese'), 'emperor', 3);
    expect(game.asked).toEqual(['harkonnen:bid']);
    expect(game.pass('harkonnen').pass('guild').pass('richese').asked).toEqual(['guild:bid']);
  });

  test('RCARD-14 the faction about to bid may go last', () => {
    const game = withCards('bidding', { emperor: SAPHO, guild: {} }).do('emperor', CARD, { effect: 'last' });
    expect(goes(game, 'bid')).toEqual(['guild', 'richese', 'emperor']);
  });
});

test('RCARD-15 going first chooses battles sooner, but does not make the aggressor', () => {
  const game = field({
    emperor: { forces: { [FIELD]: 2, carthag: 2 } },
    guild: {},
    harkonnen: { ...SAPHO, forces: { carthag: 2 } },
  });
  const { area, aggressor } = react(game, 'harkonnen', CARD, { effect: 'first' }).view(null).battle;
  expect([area, aggressor.faction]).toEqual(['carthag', 'emperor']);
});

test('RCARD-11 OPT-25 it reorders a Revival that goes in order', () => {
  const tanks = { tanks: 3 };
  const game = withCards(
    'revival',
    { emperor: tanks, guild: tanks, harkonnen: { ...tanks, ...SAPHO } },
    { options: { 'ordered-charity-and-revival': true } },
  );
  expect(goes(react(game, 'harkonnen', CARD, { effect: 'first' }), 'revive')).toEqual([
    'harkonnen',
    'emperor',
    'guild',
  ]);
});

test('RCARD-11 it reorders the round of paying off Extortion', () => {
  const game = withCards('mentat', { emperor: SAPHO, guild: {}, moritani: {} }, { memory: { extortion: 5 } }).until(
    'emperor',
    'react',
  );
  expect(goes(react(game, 'emperor', CARD, { effect: 'last' }), 'extortion')).toEqual(['guild', 'richese', 'emperor']);
});
