import { describe, expect, test } from 'vitest';
import { SANDTROUT, WORM } from '../../../src/rules';
import { play } from '../../support/play';

// Old Gap blows 6 spice in sector 10, and Red Chasm 8 in sector 7.
const [GAP, CHASM] = ['old-gap:10', 'red-chasm:7'];
const CAMP = { forces: { 'funeral-plain': 2 } };

function blow(described, emperor = {}, others = {}) {
  return play({
    phase: 'blow',
    modules: ['ix-cards', 'sandtrout'],
    wormTerritories: ['funeral-plain', 'the-great-flat'],
    factions: { emperor, guild: CAMP, harkonnen: {}, ...others },
    ...described,
  });
}

const use = (game, card, seat = 'emperor') => game.do(seat, 'react', { action: card, card });
const nexuses = (game) => game.log().filter((line) => line.startsWith('A Nexus opened')).length;
const waiting = (game) => game.view(null).pieces.sandtroutWaiting;
const piles = (game) => game.state.spiceDeck.piles.map((pile) => pile.cards);

/** Sandtrout was turned up in an earlier turn. */
function edit({ spiceDeck }) {
  spiceDeck.waiting = spiceDeck.cards.splice(spiceDeck.cards.indexOf(SANDTROUT), 1);
}

describe('Harvester', () => {
  const hand = ['harvester'];

  test('IXCARD-18 BLOW-10 it doubles the blow and not the pile, before the Nexus', () => {
    const game = blow({ spiceDeck: [WORM, 'old-gap'], spice: { [GAP]: 3 } }, { hand });
    expect([game.state.spice[GAP], nexuses(game)]).toEqual([9, 0]);
    use(game, 'harvester');
    expect([game.state.spice[GAP], nexuses(game), game.state.treachery.discards]).toEqual([15, 1, hand]);
  });

  test('IXCARD-18 it may wait for the second blow', () => {
    const game = blow({ rules: 'advanced', spiceDeck: ['old-gap', 'red-chasm'] }, { hand }).pass();
    expect(use(game, 'harvester').state.spice).toEqual({ [GAP]: 6, [CHASM]: 16 });
  });

  test('IXCARD-18 a blow in storm still places nothing', () => {
    expect(use(blow({ storm: 10, spiceDeck: ['old-gap'] }, { hand }), 'harvester').state.spice).toEqual({});
  });
});

describe('Thumper', () => {
  const hand = ['thumper'];

  test('IXCARD-19 IXCARD-20 its worm strikes the last territory, brings a Nexus and a ride, and is no card', () => {
    const game = blow({ spiceDeck: ['old-gap'], spice: { 'funeral-plain': 4 } }, { hand }, { fremen: CAMP });
    expect(piles(game)).toEqual([[]]);
    use(game, 'thumper');
    expect([game.forces('guild', 'tanks'), game.forces('fremen', 'tanks')]).toEqual([2, 0]);
    expect([game.state.spice, piles(game), nexuses(game)]).toEqual([{ [GAP]: 6 }, [['old-gap']], 1]);
    expect([game.pass().asked, game.hand('emperor')]).toEqual([['fremen:ride'], []]);
  });

  test('IXCARD-19 BLOW-10 it cannot be played before the second blow, and strikes only before the first', () => {
    const described = { rules: 'advanced', spiceDeck: ['old-gap', 'red-chasm'] };
    expect(blow(described, { hand }).pass().state.phase).toBe('bidding');
    const game = use(blow(described, { hand, forces: { 'the-great-flat': 1 } }), 'thumper').reach('bidding');
    expect([game.forces('emperor', 'tanks'), nexuses(game)]).toEqual([0, 1]);
  });

  test('IXCARD-20 FRE-24 the next worm is a further one, which the Fremen may send', () => {
    const game = blow({ rules: 'advanced', spiceDeck: [WORM, 'old-gap'] }, { hand }, { fremen: {} });
    expect(use(game, 'thumper').asked).toEqual(['fremen:send-worm']);
  });

  test('IXCARD-20 BLOW-10 on turn 1 the card is lost for nothing', () => {
    const game = use(blow({ turn: 1, spiceDeck: ['old-gap'] }, { hand }), 'thumper');
    expect([game.hand('emperor'), game.forces('guild', 'tanks'), nexuses(game)]).toEqual([[], 0, 0]);
  });
});

describe('Sandtrout', () => {
  test.each([1, 2])('IXCARD-21 ALLY-13 BLOW-10 in turn %i it ends every alliance with no Nexus', (turn) => {
    const game = blow(
      { turn, modules: ['sandtrout'], spiceDeck: [SANDTROUT, 'old-gap'] },
      { ally: 'guild' },
      { fremen: { ally: 'harkonnen' } },
    );
    expect(game.view(null).factions.map((each) => each.ally)).toEqual([null, null, null, null]);
    expect([nexuses(game), waiting(game), game.state.spice]).toEqual([0, true, { [GAP]: 6 }]);
    expect([game.state.phase, game.offered('emperor', 'pledge')]).toEqual(['bidding', undefined]);
  });

  test('IXCARD-21 it waits through a reshuffle', () => {
    const emptied = (state) => {
      edit(state);
      const { cards, piles: all, aside } = state.spiceDeck;
      all[0].cards = cards.filter((card) => card !== WORM);
      aside.push(...cards.splice(0).filter((card) => card === WORM));
    };
    const game = blow({ edit: emptied });
    expect(game.log()).toContain('The Spice discards were shuffled into a new deck.');
    expect([waiting(game), game.state.spiceDeck.cards.includes(SANDTROUT)]).toEqual([true, false]);
  });

  test('IXCARD-22 IXCARD-23 it cancels the next worm and doubles only the very next blow', () => {
    const game = blow(
      { rules: 'advanced', spiceDeck: [SANDTROUT, WORM, 'old-gap', 'red-chasm'] },
      {},
      { fremen: CAMP },
    );
    expect([game.state.phase, game.forces('guild', 'tanks'), nexuses(game)]).toEqual(['bidding', 0, 0]);
    expect([game.state.spice, game.state.wormsSeen, waiting(game)]).toEqual([{ [GAP]: 12, [CHASM]: 8 }, 0, false]);
    expect(piles(game)[0]).toEqual([WORM, SANDTROUT, 'old-gap']);
  });

  test('IXCARD-23 FRE-24 a worm right after the cancelled one is the first of its blow, and nothing is doubled', () => {
    const game = blow({ rules: 'advanced', edit, spiceDeck: [WORM, WORM, 'old-gap'] }, {}, { fremen: {} });
    expect([game.forces('guild', 'tanks'), nexuses(game), game.state.spice]).toEqual([2, 1, { [GAP]: 6 }]);
  });

  test('IXCARD-24 it cancels the worm of Thumper', () => {
    const game = use(blow({ edit, spiceDeck: ['old-gap'] }, { hand: ['thumper'] }), 'thumper');
    expect([game.forces('guild', 'tanks'), waiting(game), game.state.spice]).toEqual([0, false, { [GAP]: 12 }]);
  });

  test('IXCARD-24 a worm of turn 1, or one that the Fremen call, leaves it waiting', () => {
    const first = blow({ turn: 1, spiceDeck: [SANDTROUT, WORM, 'old-gap'] });
    expect([waiting(first), first.state.spice]).toEqual([true, { [GAP]: 6 }]);
    const game = blow({ rules: 'advanced', edit, spiceDeck: ['old-gap'] }, {}, { fremen: { hand: ['karama'] } });
    game.do('fremen', 'react', { action: 'special-karama', card: 'karama', to: 'funeral-plain' });
    expect([game.forces('guild', 'tanks'), waiting(game)]).toEqual([2, true]);
  });

  test('IXCARD-EX3 Sandtrout and Harvester together make a blow fourfold', () => {
    const game = blow({ edit, spiceDeck: [WORM, 'red-chasm'], spice: { [CHASM]: 3 } }, { hand: ['harvester'] });
    expect([use(game, 'harvester').state.spice[CHASM], nexuses(game)]).toEqual([35, 0]);
  });

  test('IXCARD-21 the Atreides can foresee it', () => {
    const game = blow({ phase: 'shipment', spiceDeck: [SANDTROUT] }, {}, { atreides: {} });
    expect(game.log('atreides')).toContain('Atreides saw that the next Spice card is Sandtrout.');
  });
});
