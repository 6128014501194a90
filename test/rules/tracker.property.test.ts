import { expect, test } from 'vitest';
import { decide } from '../../src/bots';
import { newChance, pick, stream } from '../../src/engine';
import {
  dealSeats,
  FACTION_IDS,
  type FactionId,
  Game,
  MODULE_IDS,
  possibleCards,
  possibleTraitors,
  spiceCardsLeft,
  unplacedCards,
  without,
} from '../../src/rules';

const GAMES = Number(process.env.TRACKER_GAMES ?? 4);
const FIRST = Number(process.env.TRACKER_FIRST ?? 0);
const met = new Set<string>();

function randomGame(index: number, draw) {
  const picks = Array(6).fill({});
  picks.splice(
    0,
    3,
    ...FACTION_IDS.filter((_, at) => (at + (index >> 2)) % 4 === index % 4).map((faction) => ({ faction })),
  );
  const setup = {
    rules: index % 3 ? 'advanced' : 'basic',
    seats: dealSeats(draw, picks, FACTION_IDS),
    options: index % 7 === 6 ? { 'atreides-only-tracker': true } : {},
    modules: MODULE_IDS.filter(() => draw(4) > 0),
    windows: 'quick',
  };
  return Game.start(setup, `tracker-${index}`, { checkpoints: false });
}

const among = (some, all) => without(some, all).length === 0;

/** Whether the hints can all be met by different cards of the hand. */
function meets(hand, hints) {
  const [hint, ...rest] = hints.filter(({ held }) => held > 0);
  if (!hint) return true;
  return hand.some(
    (card) =>
      hint.cards.includes(card) &&
      meets(without(hand, [card]), [{ cards: without(hint.cards, [card]), held: hint.held - 1 }, ...rest]),
  );
}

/** Each claim of a seat's tracker that is false. */
function falsehoods(game: Game, seat: FactionId | null) {
  const [view, { state }] = [game.glance(seat), game];
  const { cards, traitors, spice } = view.tracker;
  const { treachery } = state;
  const purse = (id) => state.factions[id].spice + state.factions[id].pledge;
  const holds = ([least, most], amount) => least <= amount && amount <= most;
  const claims = {
    discards: among(cards.discards, [...treachery.discards, ...treachery.unseenDiscards]),
    deck: cards.deck.every(({ card, over }) => treachery.cards[over] === card),
    cache: among(cards.cache ?? [], state.cache.cards),
    unplaced: among(
      without(
        treachery.cards,
        cards.deck.map(({ card }) => card),
      ),
      unplacedCards(view),
    ),
    spiceCards: among(state.spiceDeck.cards, spiceCardsLeft(view)),
    alliances: spice.alliances.every(({ members, range }) => holds(range, purse(members[0]) + purse(members[1]))),
  };
  for (const { id, knownCards } of view.factions) {
    const own = state.factions[id];
    const [unknown, notes] = [without(own.hand, knownCards), traitors.held[id]];
    Object.assign(claims, {
      [`${id} known`]: among(knownCards, own.hand),
      [`${id} possible`]: among(unknown, possibleCards(view, id)),
      [`${id} hints`]: meets(unknown, cards.hands[id].hints),
      [`${id} traitors`]: among(notes.known, own.traitors),
      [`${id} possible traitors`]: among(without(own.traitors, notes.known), possibleTraitors(view, id)),
      [`${id} spice`]: holds(spice.factions[id], purse(id)),
    });
    if (cards.hands[id].hints.length > 0) met.add('hint');
    if (notes.spared.length > 0) met.add('spared');
    if (id !== seat) met.add(spice.factions[id][0] === spice.factions[id][1] ? 'figure' : 'range');
  }
  return Object.keys(claims).filter((claim) => !claims[claim]);
}

test.each(Array.from({ length: GAMES }, (_, at) => FIRST + at))(
  'SECRET-8: what a tracker calls known is true, and the truth is among what it calls possible (game %i)',
  (index) => {
    const draw = stream(newChance(`tracker-${index}`), 'test');
    const game = randomGame(index, draw);
    while (!game.result) {
      const seat = pick(draw, game.waiting);
      const events = game.submit({
        seat,
        ...decide(draw(3) ? 'random' : 'medium', game.glance(seat), String(draw(1e9))),
      });
      const keeper = pick(draw, [null, ...game.state.order]);
      const wrong = falsehoods(game, keeper);
      if (wrong.length > 0) expect(wrong, `${keeper} after: ${events.map(({ text }) => text).join('\n')}`).toEqual([]);
    }
  },
);

test('those games had hints, spared leaders, sure figures and ranges', () => {
  expect([...met].sort()).toEqual(['figure', 'hint', 'range', 'spared']);
});
