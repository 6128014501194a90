import { describe, expect, test } from 'vitest';
import { areaOf } from '../../src/rules';
import { seal } from '../support/battles';
import { HMS, kinds } from '../support/ixians';
import { table } from './table';

const FLAT = 'the-great-flat:15';
const CREW = { [HMS]: { elite: 3, normal: 3 } };
const ADVANCED = { rules: 'advanced' };
const BY_DECK = { options: { 'storm-deck-always': true }, stormCard: 2 };

const at = (phase, factions, more = {}, where = FLAT) =>
  table({ phase, factions, memory: { strongholdAt: where }, ...more });
const answer = (game, seat, kind) => game.until(seat, kind).wish(seat).answer;

describe('cards', () => {
  const treacheryDeck = ['baliset', 'crysknife', 'karama'];
  const auction = (ixians, others = { guild: {} }, more = {}) =>
    at('bidding', { ixians, ...others }, { treacheryDeck, ...more });

  test('it starts with the best card of those that it sees', () => {
    const game = table({ phase: 'setup', treacheryDeck, factions: { ixians: {}, guild: {}, emperor: {} } });
    expect(answer(game, 'ixians', 'keep-starting-card')).toEqual({ card: 'crysknife' });
  });

  test('it weeds the worst card out of an auction, and leaves it for the Harkonnen', () => {
    expect(answer(auction({}), 'ixians', 'put-back-card')).toEqual({ card: 'baliset', end: 'bottom' });
    expect(answer(auction({}, { harkonnen: {} }), 'ixians', 'put-back-card')).toEqual({ card: 'baliset', end: 'top' });
  });

  test('with a full hand it buries the best card', () => {
    const game = auction({ hand: ['shield', 'snooper', 'stunner', 'chaumas'] });
    expect(answer(game, 'ixians', 'put-back-card')).toEqual({ card: 'crysknife', end: 'bottom' });
  });

  test('it does not bid in an auction that it saw to be all rubbish', () => {
    const bid = (deck) => answer(auction({}, { guild: {} }, { treacheryDeck: deck }), 'ixians', 'bid').action;
    expect(bid(['baliset', 'kulon', 'la-la-la'])).toBe('pass');
    expect(bid(['crysknife', 'stunner', 'shield'])).toBe('bid');
  });

  test('it swaps rubbish by Technology, and keeps a good hand', () => {
    const swap = (hand) => {
      const game = auction({ hand }, { guild: {} }, ADVANCED).until('ixians', 'put-back-card').bot('ixians');
      return answer(game, 'ixians', 'technology');
    };
    expect(swap(['shield', 'kulon'])).toEqual({ action: 'swap', card: 'kulon' });
    expect(swap(['shield'])).toEqual({ action: 'pass' });
  });

  test.each([
    [['baliset', 'kulon', 'la-la-la'], 'yes'],
    [['crysknife', 'stunner', 'shield'], 'no'],
  ])('as their ally, buying one of %s, it says %s to a replacement', (deck, confirm) => {
    const game = auction(
      { ally: 'guild' },
      { guild: {}, emperor: { spice: 0 } },
      { treacheryDeck: [...deck, 'jubba-cloak'] },
    );
    game.until('ixians', 'put-back-card').do('ixians', 'put-back-card', { card: 'jubba-cloak', end: 'bottom' });
    game.until('guild', 'bid').do('guild', 'bid', { action: 'bid', amount: 1 });
    expect(answer(game, 'guild', 'replace-card')).toEqual({ confirm });
  });
});

describe('cyborgs and suboids', () => {
  test('in Basic it attacks suboids where it would leave as many cyborgs alone', () => {
    const target = (garrison) => {
      const held = { 'tueks-sietch': 20 };
      const emperor = { spice: 0, forces: { 'imperial-basin:10': 7 }, tanks: 13 };
      const ixians = { spice: 0, forces: { carthag: garrison } };
      const fremen = { forces: { arrakeen: 20 } };
      const game = at('shipment', { emperor, ixians, guild: { forces: held }, fremen });
      return answer(game, 'emperor', 'move').to;
    };
    expect(target({ normal: 7 })).toBe('carthag:11');
    expect(target({ elite: 7 })).not.toBe('carthag:11');
  });

  test('cyborgs lead suboids two territories to a stronghold', () => {
    const ixians = { spice: 0, forces: { 'hagga-basin:13': { elite: 1, normal: 4 } } };
    const game = at('shipment', { ixians, guild: { forces: { carthag: 20 } } }, {}, 'polar-sink:0');
    game.until('ixians', 'move');
    const { to, followers } = game.wish('ixians').answer;
    expect(game.view(null).strongholds.some((area) => to.startsWith(area))).toBe(true);
    expect(followers['hagga-basin:13/normal']).toBeGreaterThan(0);
    game.bot('ixians');
    expect(kinds(game, to)[0]).toBe(1);
  });

  test('it ships cyborgs before suboids', () => {
    const game = at('shipment', { ixians: { spice: 4, forces: CREW }, guild: {} });
    expect(answer(game, 'ixians', 'ship').forces.elite).toBeGreaterThan(0);
  });

  test.each([
    [0, [1, 0]],
    [30, [3, 0]],
  ])('with %i spice it revives cyborgs first', (spice, revived) => {
    const game = at('revival', { ixians: { spice, tanks: { elite: 7, normal: 13 } }, guild: {} });
    expect(kinds(game.finishPhase('ixians'), 'reserves')).toEqual(revived);
  });

  const won = (guild = {}) => {
    const ixians = { forces: { carthag: { elite: 4, normal: 4 } } };
    const game = at('battle', { ixians, guild: { forces: { carthag: 1 }, ...guild } }).until('ixians', 'plan');
    return seal(game, { ixians: { leader: 'ctair-pilru', dial: 8 }, guild: { leader: 'guild-rep' } });
  };

  test('it saves every cyborg that it can', () => {
    expect(kinds(won().finishPhase('ixians'), 'carthag')).toEqual([4, 0]);
  });

  test('an enemy cancels the saving of four cyborgs when the Ixians are close to winning', () => {
    const reply = (more) => {
      const ixians = { forces: { carthag: { elite: 4, normal: 4 }, ...more } };
      const game = at('battle', { ixians, guild: { forces: { carthag: 1 }, hand: ['karama'] }, emperor: {} });
      seal(game.until('ixians', 'plan'), {
        ixians: { leader: 'ctair-pilru', dial: 8 },
        guild: { leader: 'guild-rep' },
      });
      game.botsWhile(['ixians'], () => game.game.prompt('guild')?.kind !== 'react');
      return game.wish('guild').answer.action;
    };
    expect([reply({ arrakeen: 1, [HMS]: 1 }), reply({})]).toEqual(['cancel:substitution', 'pass']);
  });

  test('an enemy cancels a long march on its stronghold', () => {
    const from = 'the-great-flat:15';
    const ixians = { forces: { [from]: { elite: 5 } } };
    const game = at('shipment', { ixians, guild: { hand: ['karama'], forces: { 'sietch-tabr': 3 } } });
    const move = { action: 'move', from: 'the-great-flat', to: 'sietch-tabr:14', forces: { [`${from}/elite`]: 5 } };
    game.until('ixians', 'move').do('ixians', 'move', move);
    expect(game.wish('guild').answer.action).toBe('cancel:cyborg-range');
  });

  test.each([
    [30, [6, 0]],
    [10, [3, 0]],
  ])('an Emperor with %i spice leaves its rich Ixian ally with %o in reserves', (spice, revived) => {
    const ixians = { spice: 30, tanks: { elite: 7, normal: 13 }, ally: 'emperor' };
    const game = at('revival', { ixians, emperor: { spice }, guild: {} });
    game.botsWhile(['ixians', 'emperor'], () => game.state.phase === 'revival');
    expect(kinds(game, 'reserves')).toEqual(revived);
  });

  test('an enemy cancels the strength of many cyborgs in an even battle', () => {
    const guild = { hand: ['karama'], forces: { carthag: 10 } };
    const game = at('battle', { ixians: { forces: { carthag: { elite: 5 } } }, guild });
    expect(answer(game, 'guild', 'react').action).toBe('cancel:cyborg-strength');
  });
});

describe('the Hidden Mobile Stronghold', () => {
  test('it is placed out of reach of an army', () => {
    const site = (army) => {
      const factions = { ixians: { forces: CREW }, guild: {} };
      const game = table({ phase: 'storm', turn: 1, factions }).until('ixians', 'place-stronghold');
      // The army arrives after the storm, which would otherwise kill it.
      if (army) game.state.stacks.push({ faction: 'guild', place: army, normal: 15, elite: 0, advisors: false });
      return game.wish('ixians').answer.to;
    };
    const favourite = site(null);
    expect(areaOf(site(favourite))).not.toBe(areaOf(favourite));
  });

  const RICH = { spice: { 'funeral-plain': 6, [FLAT]: 10 }, ...BY_DECK };

  test('it travels over spice and takes it all', () => {
    const game = at('storm', { ixians: { spice: 0, forces: CREW }, guild: {} }, RICH).bot('ixians');
    expect(game.spice('ixians')).toBe(16);
  });

  test('an enemy cancels a rich journey, but not a poor one', () => {
    const reply = (more) => {
      const game = at('storm', { ixians: { forces: CREW }, guild: { hand: ['karama'] } }, more);
      return game.bot('ixians').wish('guild').answer.action;
    };
    expect(reply(RICH)).toBe('cancel:stronghold-journey');
    expect(reply({ ...RICH, spice: { [FLAT]: 4 } })).toBe('pass');
  });

  test('it spends its special Karama only on a rich journey', () => {
    const kind = (spice) => {
      const ixians = { spice: 2, hand: ['karama'], forces: CREW };
      return at('shipment', { ixians, emperor: {} }, { ...ADVANCED, spice })
        .until('ixians', 'ship')
        .wish('ixians').kind;
    };
    expect([kind(RICH.spice), kind({})]).toEqual(['special-karama', 'ship']);
  });

  test('it is reinforced when an enemy is inside', () => {
    const ixians = { spice: 7, forces: { [HMS]: { normal: 2 } } };
    const game = at('shipment', {
      ixians,
      emperor: { spice: 0, forces: { [HMS]: 4, carthag: 16 } },
      guild: { spice: 0, forces: { 'sietch-tabr': 10, 'habbanya-sietch': 10 } },
      atreides: { spice: 0, forces: { arrakeen: 20 } },
      harkonnen: { spice: 0, forces: { 'tueks-sietch': 20 } },
    });
    expect(answer(game, 'ixians', 'ship')).toMatchObject({ action: 'ship', to: HMS });
  });

  test('another faction ships to its door and walks in', () => {
    const ixians = { spice: 0, tanks: { normal: 13, elite: 7 } };
    const harkonnen = { spice: 0, forces: { carthag: 10, arrakeen: 10 } };
    const guild = { spice: 0, forces: { 'sietch-tabr': 10, 'habbanya-sietch': 10 } };
    const atreides = { spice: 0, forces: { 'tueks-sietch': 20 } };
    const game = at('shipment', { emperor: { spice: 8 }, ixians, guild, harkonnen, atreides });
    expect(game.finishPhase('emperor').forces('emperor', HMS)).toBeGreaterThan(0);
  });
});
