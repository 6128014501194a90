import { expect, test } from 'vitest';
import { cancel, choices, discards } from '../../support/battles';
import { HMS, kinds, valuesAfter } from '../../support/ixians';
import { play } from '../../support/play';

const DECK = ['lasgun', 'crysknife', 'kulon', 'baliset', 'chaumas', 'stunner', 'hajr'];
const FULL = ['shield', 'shield', 'snooper', 'snooper'];
const seenOf = (game, viewer, id) => game.view(viewer).factions.find((each) => each.id === id);
const allTold = (game, seat) =>
  JSON.stringify([game.view(seat), game.log(seat)])
    .toLowerCase()
    .replaceAll('gara-kulon', '');

function dealing(more = {}) {
  const factions = { emperor: {}, ixians: {}, harkonnen: {} };
  return play({ phase: 'setup', factions, treacheryDeck: DECK, ...more }).until('ixians', 'keep-starting-card');
}

function auction(ixians = {}, others = { emperor: {} }, more = {}) {
  return play({ phase: 'bidding', factions: { ixians, ...others }, treacheryDeck: DECK, ...more });
}

/** An Advanced auction of the Crysknife and the Kulon, as its first lot comes up. */
function technology(ixians = { hand: ['shield'] }, others = { emperor: {} }, more = {}) {
  const game = auction(ixians, others, { rules: 'advanced', ...more }).until('ixians', 'put-back-card');
  return game.do('ixians', 'put-back-card', { card: 'lasgun', end: 'bottom' });
}

function buy(game, buyer, amount = 1) {
  const { sold } = game.state.auction;
  game.until(buyer, 'bid').do(buyer, 'bid', { action: 'bid', amount });
  return game.passWhile(() => game.state.auction?.sold === sold);
}

test.each(['basic', 'advanced'])('IX-1 SETUP-10 the Ixians start with cyborgs and suboids apart (%s)', (rules) => {
  const game = dealing({ rules });
  expect([kinds(game, HMS), kinds(game, 'reserves'), game.spice('ixians')]).toEqual([[3, 3], [4, 10], 10]);
  expect(game.log()).toContain('Ixians began with 10 spice and 3 suboids and 3 cyborgs in Hidden Mobile Stronghold.');
});

test('IX-2 SETUP-11 the Ixians keep one of a card for each faction, and the rest go out unseen', () => {
  const dealtToEmperor = new Set();
  for (const seed of 'abcdef') {
    const game = dealing({ seed });
    expect(choices(game, 'ixians', 'card')).toEqual(['crysknife', 'kulon', 'lasgun']);
    expect(allTold(game, 'emperor')).not.toMatch(/lasgun|kulon|crysknife/);
    game.do('ixians', 'keep-starting-card', { card: 'lasgun' });
    expect(game.hand('ixians')).toEqual(['lasgun']);
    expect([...game.hand('emperor'), game.of('harkonnen').hand[0]].sort()).toEqual(['crysknife', 'kulon']);
    expect(seenOf(game, 'ixians', 'emperor').knownCards).toEqual([]);
    dealtToEmperor.add(game.hand('emperor')[0]);
  }
  expect(dealtToEmperor.size).toBe(2);
});

test('IX-3 the second Harkonnen card comes off the deck afterwards, unseen', () => {
  const game = dealing().pass();
  expect(game.of('harkonnen').hand).toEqual([expect.any(String), 'baliset']);
  expect(allTold(game, 'ixians')).not.toContain('baliset');
});

test('IX-4 BID-15 the Ixians see one card more than the lots, and put one on the top or the bottom', () => {
  const orders = new Set();
  for (const [seed, end] of [...'abcdef'].map((each, at) => [each, at % 2 ? 'top' : 'bottom'])) {
    const game = auction({}, { emperor: {} }, { seed });
    expect(choices(game, 'ixians', 'card')).toEqual(['crysknife', 'kulon', 'lasgun']);
    game.do('ixians', 'put-back-card', { card: 'lasgun', end });
    expect(game.state.treachery.cards.at(end === 'top' ? 0 : -1)).toBe('lasgun');
    expect(game.state.auction.row.toSorted()).toEqual(['crysknife', 'kulon']);
    orders.add(game.state.auction.row.join());
  }
  expect(orders.size).toBe(2);
});

test('IX-4 they look with a full hand, but not when there is no lot', () => {
  expect(choices(auction({ hand: FULL }), 'ixians', 'card')).toEqual(['crysknife', 'lasgun']);
  const none = auction({ hand: FULL }, { emperor: { hand: FULL } });
  expect(none.state.phase).toBe('shipment');
  expect(allTold(none, 'ixians')).not.toContain('lasgun');
});

test('IX-5 ATR-20 the table learns only the end, and the Ixians may consult the set until the phase is over', () => {
  const game = auction({}, { atreides: {} }, { options: { 'atreides-only-tracker': true } });
  game.do('ixians', 'put-back-card', { card: 'lasgun', end: 'top' });
  expect(game.log()).toContain('Ixians looked at 3 cards and put one on top of the deck.');
  for (const seat of ['atreides', null]) expect(allTold(game, seat)).not.toContain('lasgun');
  const seen = { lots: ['crysknife', 'kulon'], putBack: { card: 'lasgun', end: 'top' } };
  expect(game.view('ixians').auction.card).toBeNull();
  expect(buy(game, 'atreides').view('ixians').pieces.inspection).toEqual(seen);
  expect(game.view('ixians').notes).toMatchObject([{ label: 'Cards in this auction', private: true }]);
  const { pieces, notes } = game.reach('shipment').view('ixians');
  expect([pieces.inspection, notes]).toEqual([undefined, []]);
});

test('IX-6 with no card to spare they see the row and put nothing back', () => {
  const edit = ({ treachery }) => treachery.removed.push(...treachery.cards.splice(2));
  const game = auction({}, { emperor: {} }, { edit });
  expect([game.asked, game.view(null).auction.lots]).toEqual([['ixians:bid'], 2]);
  expect(game.view('ixians').pieces.inspection).toEqual({ lots: ['crysknife', 'lasgun'], putBack: null });
});

test('IX-7 a Karama leaves the ordinary row, unseen, for this phase only', () => {
  const game = cancel(auction({}, { emperor: { hand: ['karama'] } }), 'emperor', 'auction-inspection');
  expect([game.state.auction.row, game.state.treachery.cards[0]]).toEqual([['lasgun', 'crysknife'], 'kulon']);
  expect(allTold(game, 'ixians')).not.toMatch(/lasgun|crysknife|kulon/);
  expect(game.reach('bidding').asked).toEqual(['ixians:put-back-card']);
});

test('IX-8 BID-16 Technology trades a card for the unseen lot, once in a phase', () => {
  const game = technology();
  const [lot, other] = game.state.auction.row;
  expect(game.view('ixians').auction.card).toBeNull();
  game.do('ixians', 'technology', { action: 'swap', card: 'shield' });
  expect([game.hand('ixians'), game.state.auction.row]).toEqual([[lot], ['shield', other]]);
  expect(buy(game, 'emperor').asked).toEqual(['emperor:bid']);
  expect(game.until('ixians', 'technology').state.turn).toBe(3);
});

test('IX-8 declining keeps the power unless it is given up, and Basic has none', () => {
  expect(buy(technology().pass(), 'emperor').asked).toEqual(['ixians:technology']);
  expect(buy(technology().do('ixians', 'technology', { action: 'pass-all' }), 'emperor').asked).toEqual([
    'emperor:bid',
  ]);
  expect(technology(undefined, undefined, { rules: 'basic' }).asked).toEqual(['ixians:bid']);
});

test('IX-9 Technology needs a card, and works with a full hand', () => {
  expect(technology({ hand: [] }).asked).toEqual(['ixians:bid']);
  const game = technology({ hand: FULL }).do('ixians', 'technology', { action: 'swap', card: 'snooper' });
  expect(game.hand('ixians')).toEqual(['crysknife', 'shield', 'shield', 'snooper']);
});

test('IX-9 IX-37 ATR-20 the swap is public, the Atreides see the card put in, and it sells like any lot', () => {
  const game = technology({ hand: ['gom-jabbar'] }, { atreides: {}, emperor: {} });
  expect(game.view('atreides').auction.card).toBeNull();
  const [taken] = game.state.auction.row;
  game.do('ixians', 'technology', { action: 'swap', card: 'gom-jabbar' });
  expect(game.log()).toContain('Ixians swapped a card of their hand for the next one up for bid.');
  expect(game.view('atreides').auction.card).toBe('gom-jabbar');
  expect(allTold(game, 'atreides')).not.toContain(taken);
  expect(allTold(game, 'emperor')).not.toContain('jabbar');
  buy(game, 'ixians', 3);
  expect([game.spice('ixians'), game.spice('emperor'), game.hand('ixians')]).toEqual([
    7,
    13,
    [taken, 'gom-jabbar'].sort(),
  ]);
});

test('IX-10 a Karama leaves both cards in place and spends the power', () => {
  const game = technology(undefined, { emperor: { hand: ['karama'] } });
  const row = [...game.state.auction.row];
  cancel(game.do('ixians', 'technology', { action: 'swap', card: 'shield' }), 'emperor', 'technology');
  expect([game.hand('ixians'), game.state.auction.row]).toEqual([['shield'], row]);
  expect(buy(game, 'emperor').asked).toEqual(['emperor:bid']);
});

test('IX-8 a card that is played while its swap waits is chosen afresh', () => {
  const game = technology({ hand: ['shield', 'tleilaxu-ghola'], tanks: 1 }, { emperor: { hand: ['karama'] } });
  game.do('ixians', 'technology', { action: 'swap', card: 'tleilaxu-ghola' });
  game.do('ixians', 'ghola', { revive: 'forces', forces: { normal: 1 } }).pass('emperor');
  expect(valuesAfter(game, 'ixians', 'technology', 'swap')).toEqual(['shield']);
});

test.each([[['karama', 'shield']], [['karama']]])('PIT-19 a spent Karama is not offered for the swap (%s)', (hand) => {
  const game = technology({ hand }, { emperor: {}, guild: {} }).pass();
  game.until('guild', 'bid').do('guild', 'bid', { action: 'bid', amount: 1 });
  cancel(game.until('ixians', 'react'), 'ixians', 'auction-income');
  expect([discards(game), game.spice('emperor')]).toEqual([['karama'], 10]);
  if (hand.length > 1) expect(valuesAfter(game, 'ixians', 'technology', 'swap')).toEqual(['shield']);
  expect(game.until('emperor', 'bid').view(null).auction.number).toBe(2);
});

function allied(ally = {}, guild = {}, id = 'emperor') {
  const game = auction({ ally: id }, { [id]: ally, guild }).until('ixians', 'put-back-card');
  return game.do('ixians', 'put-back-card', { card: 'lasgun', end: 'top' });
}

test('IX-11 the ally alone may replace the card that it bought, once, and the price stays paid', () => {
  const game = allied({ hand: ['shield'] });
  const [lot] = game.state.auction.row;
  expect(buy(game, 'emperor', 4).asked).toEqual(['emperor:replace-card']);
  game.do('emperor', 'replace-card', { confirm: 'yes' });
  expect([game.hand('emperor'), discards(game), game.spice('emperor')]).toEqual([['lasgun', 'shield'], [lot], 6]);
  expect(allTold(game, 'guild')).not.toContain('lasgun');
  expect(game.asked).toEqual(['emperor:bid']);
  for (const buyer of ['ixians', 'guild']) expect(buy(allied(), buyer).asked).toEqual(['emperor:bid']);
});

test('IX-11 KARAMA-17 a card taken with a Karama may be replaced', () => {
  const game = allied({ hand: ['karama'] })
    .until('emperor', 'bid')
    .do('emperor', 'bid', { action: 'karama' });
  expect(game.do('emperor', 'replace-card', { confirm: 'yes' }).hand('emperor')).toEqual(['lasgun']);
});

test('IX-12 a Karama stops one replacement, and not the next', () => {
  const game = allied({}, { hand: ['karama'] });
  const [lot] = game.state.auction.row;
  cancel(buy(game, 'emperor').do('emperor', 'replace-card', { confirm: 'yes' }), 'guild', 'ally-replacement');
  expect(game.hand('emperor')).toEqual([lot]);
  buy(game, 'emperor').do('emperor', 'replace-card', { confirm: 'yes' });
  expect(game.of('emperor').hand).toEqual([lot, 'lasgun']);
});

test('IX-37 IX-38 HARK-18 the replacement comes before the Harkonnen extra card, which cannot be replaced', () => {
  const game = buy(allied({}, {}, 'harkonnen'), 'harkonnen');
  expect(game.hand('harkonnen')).toHaveLength(1);
  game.do('harkonnen', 'replace-card', { confirm: 'yes' });
  expect([game.of('harkonnen').hand, game.asked]).toEqual([['lasgun', 'chaumas'], ['harkonnen:bid']]);
});

test('IX-EX4 ATR-20 the ally draws the card that the Ixians put on top, and the Atreides do not see it', () => {
  const game = auction({ ally: 'emperor' }, { emperor: {}, guild: {}, fremen: {}, atreides: {} });
  expect(choices(game, 'ixians', 'card')).toHaveLength(6);
  game.do('ixians', 'put-back-card', { card: 'stunner', end: 'top' });
  expect(game.view(null).auction.lots).toBe(5);
  buy(game, 'emperor').do('emperor', 'replace-card', { confirm: 'yes' });
  expect(game.hand('emperor')).toEqual(['stunner']);
  expect(allTold(game, 'atreides')).not.toContain('stunner');
});
