import { describe, expect, test } from 'vitest';
import { possibleCards, possibleTraitors, scenario, spiceCardsLeft } from '../../src/rules';
import { battle, seal } from '../support/battles';
import { Play } from '../support/play';
import { and, holds, or, promise, table } from './truthtrance/support';

const play = (described) => new Play(scenario({ counted: true, ...described }));
const tracker = (g, seat) => g.view(seat).tracker;
const purse = (g, seat, faction) => tracker(g, seat).spice.factions[faction];

/** The faction wins the present lot at this price. */
function buy(g, buyer, amount, more = {}) {
  const lot = g.state.auction.lot.number;
  while (g.state.auction?.lot?.number === lot) {
    const [seat] = g.game.waiting;
    g.do(seat, 'bid', seat === buyer ? { action: 'bid', amount, ...more } : { action: 'pass' });
  }
  return g;
}

describe('spice', () => {
  const ALLIES = { guild: { spice: 9, ally: 'fremen' }, fremen: { spice: 6 }, emperor: { spice: 10 } };

  test('SECRET-6 SECRET-8 public payments leave every purse a sure figure', () => {
    const g = buy(play({ phase: 'bidding', factions: { guild: { spice: 9 }, emperor: { spice: 10 } } }), 'guild', 4);
    expect(tracker(g, null).spice.factions).toEqual({ guild: [5, 5], emperor: [14, 14] });
  });

  test('ALLY-11 a price that allies may have split gives onlookers the same ranges however it was split', () => {
    const games = [0, 3].map((amount) => {
      const g = play({ phase: 'bidding', factions: ALLIES });
      if (amount > 0) g.do('fremen', 'pledge', { amount });
      return buy(g, 'guild', 4, amount > 0 ? { pledge: amount } : {});
    });
    for (const g of games)
      expect(tracker(g, 'emperor').spice).toEqual({
        factions: { guild: [5, 9], fremen: [2, 6], emperor: [14, 14] },
        alliances: [{ members: ['guild', 'fremen'], range: [11, 11] }],
      });
    expect(games.map((g) => purse(g, 'fremen', 'guild'))).toEqual([
      [5, 5],
      [8, 8],
    ]);
  });

  test("EMP-4 onlookers learn of the Emperor's gift only that it was something", () => {
    const factions = { emperor: { spice: 10, ally: 'fremen' }, fremen: { spice: 3 }, guild: {} };
    for (const amount of [1, 7]) {
      const g = play({ phase: 'shipment', factions }).do('emperor', 'gift', { amount });
      expect([purse(g, 'guild', 'emperor'), purse(g, 'guild', 'fremen')]).toEqual([
        [0, 9],
        [4, 13],
      ]);
      expect(purse(g, 'fremen', 'emperor')).toEqual([10 - amount, 10 - amount]);
    }
  });

  test('CHARITY-3 a claim shows exactly what the claimant had', () => {
    const edit = (state) => void (state.memory.tally.guild = { all: [0, 8] });
    const g = play({ phase: 'charity', edit, factions: { guild: { spice: 1 }, fremen: {} } });
    expect(purse(g, 'fremen', 'guild')).toEqual([0, 8]);
    expect(purse(g.do('guild', 'charity', { action: 'claim' }), 'fremen', 'guild')).toEqual([2, 2]);
  });
});

describe('cards', () => {
  const FIVE = ['lasgun', 'shield', 'kulon', 'baliset', 'hajr'];

  test('BID-14 SECRET-8 after an unseen discard, one of the cards that were known may be gone', () => {
    const edit = (state) => void state.factions.guild.known.fremen.push('lasgun', 'shield');
    for (const card of ['lasgun', 'kulon']) {
      const g = play({ phase: 'bidding', edit, factions: { guild: { hand: FIVE }, fremen: {} } });
      g.do('guild', 'discard', { cards: { [card]: 1 } });
      expect(tracker(g, 'fremen').cards).toMatchObject({
        hands: { guild: { hints: [{ cards: ['lasgun', 'shield'], held: 1 }] } },
        discards: [],
      });
      expect(tracker(g, null).cards.hands.guild.hints).toEqual([]);
      expect(tracker(g, 'guild').cards.discards).toEqual([card]);
    }
  });

  test('SECRET-5 a card that was seen discarded, or that I hold, is in no other hand', () => {
    const factions = { guild: { hand: ['shield'] }, fremen: { hand: ['hajr'] } };
    const possible = possibleCards(play({ phase: 'shipment', discards: ['lasgun'], factions }).view('fremen'), 'guild');
    expect(['lasgun', 'hajr', 'shield'].map((card) => possible.includes(card))).toEqual([false, false, true]);
  });

  test('BID-12 a hand that has not grown since the reshuffle holds none of the old discards', () => {
    const edit = ({ treachery }) => void treachery.unseenDiscards.push(...treachery.cards.splice(0));
    const factions = { guild: { hand: ['shield'] }, fremen: {} };
    const g = play({ phase: 'bidding', discards: ['lasgun'], edit, factions });
    expect(tracker(g, 'fremen').cards.discards).toEqual([]);
    expect(possibleCards(g.view('fremen'), 'guild')).not.toContain('lasgun');
    expect(possibleCards(buy(g, 'guild', 1).view('fremen'), 'guild')).toContain('lasgun');
  });

  test('BID-9 ATR-2 whoever saw an unsold lot knows the top of the deck', () => {
    const g = play({ phase: 'bidding', treacheryDeck: ['lasgun'], factions: { guild: {}, atreides: {} } });
    g.do('guild', 'bid', { action: 'pass' }).do('atreides', 'bid', { action: 'pass' });
    expect(['atreides', 'guild'].map((seat) => tracker(g, seat).cards.deck)).toEqual([
      [{ card: 'lasgun', over: 0 }],
      [],
    ]);
  });

  test('IX-4 the Ixians know that a card bought is one of the row', () => {
    const g = play({ phase: 'bidding', treacheryDeck: FIVE, factions: { guild: {}, ixians: {} } });
    buy(g.do('ixians', 'put-back-card', { card: 'kulon', end: 'bottom' }), 'guild', 1);
    expect(tracker(g, 'ixians').cards).toMatchObject({
      hands: { guild: { hints: [{ cards: ['lasgun', 'shield'], held: 1 }] } },
      deck: [{ card: 'kulon', over: g.view(null).decks.treachery - 1 }],
    });
  });

  test('BLOW-9 the Spice cards that were turned are not among those to come', () => {
    const g = play({ phase: 'blow', spiceDeck: ['red-chasm'], factions: { guild: {}, fremen: {} } });
    expect(tracker(g, null).spiceCards).toEqual(['red-chasm']);
    expect(spiceCardsLeft(g.view(null)).toSorted()).toEqual(g.state.spiceDeck.cards.toSorted());
  });
});

describe('traitors', () => {
  function dealt(third) {
    const g = play({ phase: 'setup', factions: { guild: {}, emperor: {}, [third]: {} } });
    while (g.asked[0]?.endsWith('keep-traitor')) {
      const [seat] = g.game.waiting;
      g.do(seat, 'keep-traitor', g.game.prompt(seat).fallback);
    }
    const { passedTraitors } = g.state.factions.guild;
    const open = (holder) => passedTraitors.filter((id) => possibleTraitors(g.view('guild'), holder).includes(id));
    return [open('emperor').length, open(third).length];
  }

  test('SETUP-9 TLX-1 a card that I passed over is with nobody, unless they have drawn since', () => {
    expect(dealt('harkonnen')).toEqual([0, 0]);
    expect(dealt('tleilaxu')).toEqual([0, 3]);
  });
});

test('ATR-6 BATTLE-25 a battle leaves the answer to Prescience, and the leaders who were not called', () => {
  const g = battle({ atreides: {}, emperor: { hand: ['stunner'] } }).do('atreides', 'prescience', {
    element: 'weapon',
  });
  g.do('emperor', 'foresee', { value: 'stunner' });
  seal(g, { atreides: { leader: 'duncan-idaho' }, emperor: { leader: 'caid', weapon: 'stunner' } });
  expect(tracker(g, 'atreides').foresights).toMatchObject([
    { turn: 2, of: 'emperor', element: 'weapon', value: 'stunner' },
  ]);
  expect(tracker(g, null).foresights).toEqual([]);
  expect(tracker(g, null).traitors.held.emperor.spared).toEqual([{ leader: 'duncan-idaho', turn: 2 }]);
});

describe('Truthtrance', () => {
  const asked = (reply, question) => {
    const edit = (state) => void (state.memory.tally = { emperor: { all: [0, 20] } });
    const g = table('shipment', { hand: ['lasgun', 'shield'], traitors: ['stilgar'], spice: 7 }, {}, { edit });
    return promise(g, reply, question).view(null);
  };

  test('TRUTH-10 SECRET-8 a Yes to AND settles each part, and a Yes to OR none', () => {
    const parts = [
      holds('lasgun'),
      { kind: 'traitor', by: 'leader', leader: 'stilgar' },
      { kind: 'spice', compare: 'at-least', count: 5 },
    ];
    const notes = ({ factions, tracker: { traitors, spice } }) => [
      factions[0].knownCards,
      traitors.held.emperor.known,
      spice.factions.emperor,
    ];
    expect(notes(asked('yes', and(...parts)))).toEqual([['lasgun'], ['stilgar'], [5, 20]]);
    expect(notes(asked('yes', or(...parts)))).toEqual([[], [], [0, 20]]);
  });

  test('TRUTH-10 SECRET-8 a No to OR rules out each part', () => {
    const view = asked('no', or(holds('snooper'), { kind: 'traitor', by: 'leader', leader: 'chani' }));
    expect(['snooper', 'shield'].map((card) => possibleCards(view, 'emperor').includes(card))).toEqual([false, true]);
    expect(['chani', 'jamis'].map((id) => possibleTraitors(view, 'emperor').includes(id))).toEqual([false, true]);
  });
});

describe('the race', () => {
  test('WIN-5 WIN-11 it counts strongholds held, contested and needed, and names who would outlast the rest', () => {
    const factions = {
      emperor: { forces: { arrakeen: 1, carthag: 1, 'sietch-tabr': 1 } },
      guild: { forces: { carthag: 1 } },
      harkonnen: {},
    };
    const { sides, atTheEnd } = play({ phase: 'shipment', factions }).view(null).race;
    expect(sides).toMatchObject([
      { members: ['emperor'], held: ['arrakeen', 'sietch-tabr'], contested: ['carthag'], target: 3, short: 1 },
      { members: ['guild'], held: [], contested: ['carthag'], short: 3 },
      { members: ['harkonnen'], contested: [] },
    ]);
    expect(atTheEnd).toEqual({ winners: ['guild'], rule: 'WIN-11' });
  });

  test('BG-2 SECRET-10 the prediction and the standings stay hidden until the end', () => {
    const memory = { prediction: { faction: 'emperor', turn: 2 } };
    const factions = { emperor: { spice: 7, forces: { arrakeen: 3 } }, 'bene-gesserit': { spice: 4 } };
    const running = play({ phase: 'mentat', memory, factions });
    expect(running.state.memory.standings).toHaveLength(1);
    expect(running.view('emperor')).toMatchObject({ standings: [], race: { atTheEnd: { winners: ['emperor'] } } });
    expect(['emperor', 'bene-gesserit'].map((seat) => running.view(seat).pieces.prediction)).toEqual([
      undefined,
      memory.prediction,
    ]);
    expect(play({ phase: 'mentat', turn: 10, memory, factions }).view(null).standings).toEqual([
      { turn: 10, spice: [7, 4], forces: [3, 0], strongholds: [1, 0] },
    ]);
  });
});

describe('what a battle shows of a hand', () => {
  function fought(dial) {
    const game = battle({ emperor: { hand: ['crysknife', 'karama'] }, guild: { hand: ['shield'] } });
    const emperor = { leader: 'hasimir-fenring', weapon: 'crysknife', dial };
    return seal(game, { emperor, guild: { leader: 'staban-tuek' } });
  }

  test('SECRET-8 an empty slot is noted, unless its player dialed nothing', () => {
    expect(tracker(fought(2), 'guild').cards.hands.emperor.wentWithout).toEqual({ defense: 0 });
    expect(tracker(fought(0), 'guild').cards.hands.emperor.wentWithout).toBeUndefined();
  });

  test("SECRET-8 each side's losses are added up", () => {
    const g = fought(2).do('emperor', 'keep-cards', { cards: {} });
    expect(tracker(g, null).battleLosses).toEqual({ emperor: 2, guild: 6 });
  });

  test('SECRET-8 a seat is told which of its own cards everybody has seen', () => {
    expect(tracker(fought(2), 'emperor').exposed).toEqual(['crysknife']);
    expect(tracker(fought(2), null).exposed).toEqual([]);
  });
});
