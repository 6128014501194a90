import { expect, test } from 'vitest';
import { Game } from '../../src/rules';
import { Play, play } from '../support/play';

const FULL = ['baliset', 'jubba-cloak', 'kulon', 'la-la-la'];
const SHIELDS = Array(4).fill('shield');
const SNOOPERS = Array(4).fill('snooper');
const WEAPONS = ['crysknife', 'maula-pistol', 'slip-tip', 'gom-jabbar'];
/** A full hand from which a card can be played at any time, given forces in the Tanks. */
const WITH_GHOLA = { hand: ['tleilaxu-ghola', ...FULL.slice(1)], tanks: 1 };
const DECK = ['lasgun', 'hajr', 'stunner', 'chaumas', 'chaumurky'];
/** None of these has a power in the auction. */
const THREE = { guild: {}, fremen: { spice: 5 }, 'bene-gesserit': {} };

const auction = (factions, more = {}) => play({ phase: 'bidding', treacheryDeck: DECK, factions, ...more });
const bid = (game, seat, amount, more = {}) => game.do(seat, 'bid', { action: 'bid', amount, ...more });
const lot = (game) => game.view(null).auction;
const playGhola = (game, seat) => game.do(seat, 'ghola', { revive: 'forces', forces: { normal: 1 } });

/** The seat bids, and the others pass until the card is its own. */
function buy(game, seat, amount = 1) {
  const { number } = lot(game.until(seat, 'bid'));
  return bid(game, seat, amount).passWhile(() => lot(game)?.number === number);
}

/** The game once a card has reached this hand from outside the auction, which no classic power brings about. */
function withExtraCard(game, seat) {
  const saved = game.game.save();
  saved.rest.factions[seat].hand.push(saved.rest.treachery.cards.shift());
  return new Play(Game.load(saved));
}

/** Everyone passes to the end of the phase. Gives the order in which they were asked. */
function passAll(game) {
  const asked = [];
  game.passWhile(() => game.state.phase === 'bidding' && asked.push(game.game.waiting[0]) > 0);
  return asked;
}

test('BID-1 a faction with 4 cards is skipped, unless its own limit is higher', () => {
  const game = auction({ guild: { hand: FULL }, fremen: { hand: SHIELDS.slice(1) }, harkonnen: { hand: SNOOPERS } });
  expect(lot(game).eligible).toEqual(['fremen', 'harkonnen']);
  expect(passAll(buy(game, 'fremen'))).toEqual(['harkonnen']);
});

test('BID-2 BID-15 the whole row is dealt face down first, one card for each eligible faction, and sold in order', () => {
  const game = auction({ ...THREE, emperor: { hand: FULL } });
  expect(game.view(null)).toMatchObject({ auction: { number: 1, lots: 3 }, decks: { treachery: 33 - 4 - 3 } });
  expect(JSON.stringify([game.view('guild'), game.log('guild')])).not.toMatch(/lasgun|hajr|stunner/i);
  for (const seat of ['fremen', 'guild', 'bene-gesserit']) buy(game, seat);
  expect(['fremen', 'guild', 'bene-gesserit'].flatMap((seat) => game.hand(seat))).toEqual(DECK.slice(0, 3));
  expect(lot(game)).toBeNull();
});

test('BID-2 the row neither shrinks when a hand fills nor grows when one makes room', () => {
  const game = auction({ guild: { hand: SHIELDS.slice(1) }, fremen: {}, emperor: WITH_GHOLA });
  expect(lot(buy(game, 'guild'))).toMatchObject({ number: 2, lots: 2, eligible: ['fremen'] });
  expect(lot(playGhola(game, 'emperor'))).toMatchObject({ number: 2, lots: 2, eligible: ['fremen', 'emperor'] });
  expect(lot(buy(game, 'emperor'))).toBeNull();
});

test('BID-2 PIT-6 with every hand full no card is drawn or seen, nobody is asked, and Revival begins', () => {
  const game = auction(
    { atreides: { hand: FULL, tanks: 1 }, harkonnen: { hand: [...SHIELDS, ...SNOOPERS] }, emperor: { hand: WEAPONS } },
    { windows: 'timed' },
  );
  expect([game.asked, game.view(null).decks.treachery]).toEqual([['atreides:revive'], 33 - 16]);
  expect(game.log('atreides')).toEqual(['Every hand was full, so no card was auctioned.']);
  expect(game.view('atreides').notes).toEqual([]);
});

test('BID-3 the first eligible faction in storm order opens, and the opening moves on whoever buys', () => {
  const game = auction({ ...THREE, fremen: { hand: FULL }, emperor: {} }, { storm: 3 });
  expect(game.asked).toEqual(['bene-gesserit:bid']);
  expect(buy(game, 'guild').asked).toEqual(['emperor:bid']);
  expect(buy(game, 'bene-gesserit').asked).toEqual(['guild:bid']);
});

test('BID-3 the opening skips a faction whose hand has just filled, and goes round again', () => {
  const game = auction({ ...THREE, fremen: { hand: FULL.slice(1) } });
  expect(buy(game, 'fremen').asked).toEqual(['bene-gesserit:bid']);
  expect(buy(game, 'guild').asked).toEqual(['guild:bid']);
});

test('BID-4 bids go round in turn, in public, each a whole number above the last and final', () => {
  const game = auction(THREE);
  expect([game.asked, game.offered('fremen', 'bid')]).toEqual([['guild:bid'], undefined]);
  for (const amount of [0, 1.5]) expect(game.refusal('guild', 'bid', { action: 'bid', amount })).toMatch('from 1 to 5');
  bid(game, 'guild', 2);
  expect([lot(game).bid, game.log().at(-1)]).toEqual([
    { by: 'guild', amount: 2 },
    expect.stringMatching('Guild bid 2 spice'),
  ]);
  for (const amount of [1, 2]) expect(game.refusal('fremen', 'bid', { action: 'bid', amount })).toMatch('from 3 to 5');
  bid(bid(game, 'fremen', 3), 'bene-gesserit', 4);
  bid(game, 'guild', 5).do('guild', 'bid-orders', { order: 'pass-all' }).pass('fremen', 'bene-gesserit');
  expect([game.hand('guild'), game.spice('guild')]).toEqual([['lasgun'], 0]);
});

test('BID-5 a faction that passed may bid when its turn comes again', () => {
  const game = auction(THREE).pass('guild');
  bid(game, 'fremen', 1).pass('bene-gesserit');
  bid(game, 'guild', 2).pass('fremen');
  bid(game, 'bene-gesserit', 3).pass('guild', 'fremen');
  expect(game.hand('bene-gesserit')).toEqual(['lasgun']);
});

test('BID-6 a bid is limited to spendable spice and the pledge, unless a Karama allows more', () => {
  const game = auction({
    ...THREE,
    guild: { spice: 2, ally: 'fremen' },
    'bene-gesserit': { spice: 9, hand: ['karama'] },
  });
  game.do('bene-gesserit', 'bribe', { faction: 'guild', amount: 4 });
  expect(game.refusal('guild', 'bid', { action: 'bid', amount: 3 })).toMatch('from 1 to 2');
  game.do('fremen', 'pledge', { amount: 1 });
  expect(game.refusal('guild', 'bid', { action: 'bid', amount: 4 })).toMatch('from 1 to 3');
  expect(game.refusal('guild', 'bid', { action: 'overbid', amount: 4 })).toMatch('not on offer');
  bid(game, 'guild', 3).pass('fremen').do('bene-gesserit', 'bid', { action: 'overbid', amount: 40 });
  expect(lot(game).bid).toEqual({ by: 'bene-gesserit', amount: 40 });
});

test('BID-6 spice that backs the standing bid is held until the bid is beaten', () => {
  const game = auction({ emperor: { spice: 4, ally: 'fremen' }, fremen: { spice: 3 }, guild: { spice: 9 } });
  game.do('fremen', 'pledge', { amount: 3 });
  bid(game, 'emperor', 5, { pledge: 2 }).pass('fremen');
  expect(game.refusal('emperor', 'bribe', { faction: 'guild', amount: 2 })).toMatch('exactly 1');
  expect(game.refusal('emperor', 'gift', { amount: 2 })).toMatch('exactly 1');
  expect(game.refusal('emperor', 'pledge', { amount: 2 })).toMatch('from 0 to 1');
  expect(game.refusal('fremen', 'pledge', { amount: 1 })).toMatch('from 2 to 3');
  bid(game, 'guild', 6).do('fremen', 'pledge', { amount: 0 }).do('emperor', 'bribe', { faction: 'guild', amount: 4 });
  expect([game.spice('emperor'), game.spice('fremen')]).toEqual([0, 3]);
});

test('BID-7 the lot is sold when all others have passed since the bid, and not before', () => {
  const game = auction(THREE).pass('guild', 'fremen');
  bid(game, 'bene-gesserit', 1).pass('guild');
  expect([game.asked, game.hand('bene-gesserit')]).toEqual([['fremen:bid'], []]);
  expect(game.pass('fremen').hand('bene-gesserit')).toEqual(['lasgun']);
});

test('BID-7 a sole eligible faction buys with its first bid', () => {
  const game = bid(auction({ guild: { hand: FULL }, fremen: {} }), 'fremen', 1);
  expect([game.hand('fremen'), game.spice('fremen')]).toEqual([['lasgun'], 2]);
});

test('BID-8 only the buyer pays, to the bank, and only it sees the card; it may buy again', () => {
  const game = bid(bid(auction(THREE), 'guild', 1), 'fremen', 2).pass('bene-gesserit', 'guild');
  expect(Object.keys(THREE).map((seat) => game.spice(seat))).toEqual([5, 3, 5]);
  expect(game.log()).toContainEqual(expect.stringMatching('Fremen won the card at 2 spice'));
  expect(game.log('fremen').join()).toMatch('Lasgun');
  for (const viewer of ['guild', null])
    expect(JSON.stringify([game.view(viewer), game.log(viewer)])).not.toMatch(/lasgun/i);
  expect(buy(buy(game, 'fremen'), 'fremen').hand('fremen')).toEqual(['hajr', 'lasgun', 'stunner']);
});

test('BID-9 BID-EX1 a lot that all pass goes back on the deck unseen, with the later ones beneath it', () => {
  const game = auction({ guild: {}, emperor: { hand: FULL }, fremen: {}, 'bene-gesserit': {} });
  expect(lot(game).lots).toBe(3);
  bid(game.pass('guild'), 'fremen', 1).pass('bene-gesserit');
  bid(game, 'guild', 2).pass('fremen', 'bene-gesserit');
  expect([game.hand('guild'), game.spice('guild')]).toEqual([['lasgun'], 3]);
  expect(passAll(game)).toEqual(['fremen', 'bene-gesserit', 'guild']);
  expect(game.state.treachery.cards.slice(0, 4)).toEqual(DECK.slice(1));
  expect(JSON.stringify([game.view('guild'), game.log('guild')])).not.toMatch(/hajr|stunner/i);
});

test('BID-9 a lot for which nobody is eligible goes back unseen', () => {
  const game = auction({ atreides: { hand: FULL.slice(1) }, guild: { hand: SHIELDS.slice(1) } });
  const filled = buy(withExtraCard(game, 'guild'), 'atreides');
  expect([lot(filled), filled.state.treachery.cards[0]]).toEqual([null, 'hajr']);
  expect(filled.log('atreides').join()).not.toMatch('Hajr');
});

test('BID-10 a faction that makes room joins in at its next turn', () => {
  const game = bid(auction({ guild: {}, fremen: {}, emperor: WITH_GHOLA }), 'guild', 1);
  expect(playGhola(game, 'emperor').asked).toEqual(['fremen:bid']);
  bid(game.pass('fremen'), 'emperor', 2).pass('guild', 'fremen');
  expect(game.hand('emperor')).toContain('lasgun');
});

test('BID-10 one that makes room just after being skipped does not take the turn back', () => {
  const game = bid(auction({ guild: {}, emperor: WITH_GHOLA, fremen: {} }), 'guild', 1);
  expect(playGhola(game, 'emperor').asked).toEqual(['fremen:bid']);
  expect(game.pass('fremen').asked).toEqual(['emperor:bid']);
});

test("BID-10 a lot starts afresh with the same opener if something fills the standing bidder's hand", () => {
  const game = bid(auction({ ...THREE, fremen: { hand: FULL.slice(1) } }).pass('guild'), 'fremen', 2);
  const filled = withExtraCard(game, 'fremen');
  expect([filled.asked, lot(filled).bid, filled.spice('fremen')]).toEqual([['guild:bid'], null, 3]);
  expect(buy(filled, 'guild').hand('guild')).toEqual(['lasgun']);
});

test('BID-10 a lot starts afresh with the same opener if the winner loses its means to pay', () => {
  const game = auction(
    { guild: {}, 'bene-gesserit': { hand: ['kulon'] }, fremen: { hand: ['karama'] } },
    { rules: 'advanced' },
  );
  bid(game, 'guild', 1).do('bene-gesserit', 'bid', { action: 'overbid', amount: 9 }).pass('fremen', 'guild');
  game.do('fremen', 'react', { action: 'cancel:worthless-karama' });
  expect([game.asked, game.spice('bene-gesserit')]).toEqual([['guild:bid'], 5]);
  expect(lot(game)).toMatchObject({ number: 1, bid: null, passed: [] });
});

test('BID-11 OPT-20 each turn to bid has its own clock if the host sets one, and silence is a pass', () => {
  expect(auction(THREE).game.clock).toBeNull();
  const game = auction(THREE, { options: { 'bid-clock': 10 } });
  const keys = new Set();
  for (const amount of [0, 1, 0, 2, 0, 0, 0, 0]) {
    const [seat] = game.game.waiting;
    expect(game.offered(seat, 'bid')).toMatchObject({ clock: { seconds: 10 }, fallback: { action: 'pass' } });
    keys.add(game.game.clock.key);
    game.do(seat, 'bid', amount > 0 ? { action: 'bid', amount } : { action: 'pass' });
  }
  expect(keys.size).toBe(8);
});

test('BID-11 the clock stops while another decision is open, and the same clock then goes on', () => {
  const game = auction({ ...THREE, fremen: { hand: ['truthtrance'] } }, { options: { 'bid-clock': 10 } });
  const { clock } = game.game;
  expect(game.do('fremen', 'truthtrance').game.clock).toBeNull();
  expect(game.until('guild', 'bid').game.clock).toEqual(clock);
});

test('OPT-20 the clock is from 5 to 120 seconds', () => {
  const timed = (seconds) => auction(THREE, { options: { 'bid-clock': seconds } }).game.clock.seconds;
  expect([timed(5), timed(120)]).toEqual([5, 120]);
  for (const seconds of [4, 121]) expect(() => timed(seconds)).toThrow('from 5 to 120');
});

test('BID-12 an empty deck is rebuilt from all discards and the draw goes on, without removed cards', () => {
  const game = auction(THREE, {
    edit({ treachery }) {
      const [, hajr, stunner, ...rest] = treachery.cards;
      Object.assign(treachery, { cards: ['lasgun'], discards: [hajr], unseenDiscards: [stunner], removed: rest });
    },
  });
  expect(buy(game, 'guild').hand('guild')).toEqual(['lasgun']);
  expect(buy(buy(game, 'guild'), 'guild').hand('guild')).toEqual(['hajr', 'lasgun', 'stunner']);
  expect(game.view(null).decks).toMatchObject({ treachery: 0, treacheryDiscards: 0 });
});

test('BID-12 with no discards either, the row is shorter and a draw gives nothing', () => {
  const game = auction(
    { harkonnen: {}, guild: {}, fremen: {} },
    { edit: ({ treachery }) => void (treachery.removed = treachery.cards.splice(2)) },
  );
  expect(lot(game).lots).toBe(2);
  expect(buy(game, 'harkonnen').hand('harkonnen')).toEqual(['lasgun']);
});

test('BID-13 through a whole turn nobody is offered a way to discard, give or swap a card', () => {
  const game = auction({ guild: { hand: FULL, ally: 'emperor' }, emperor: { hand: SHIELDS }, fremen: {} });
  game.passWhile(() => {
    for (const seat of ['guild', 'emperor']) {
      const { prompt, actions } = game.view(seat);
      expect(JSON.stringify([prompt, actions])).not.toMatch(/"of":"cards?"|baliset|"shield"/);
    }
    return game.state.turn === 2 || game.state.phase !== 'bidding';
  });
  expect([game.hand('guild'), game.hand('emperor')]).toEqual([FULL, SHIELDS]);
});

test('BID-14 a faction over its limit first discards exactly the excess, unseen, and nothing is played meanwhile', () => {
  const game = auction({
    guild: { hand: [...WITH_GHOLA.hand, 'shield', 'snooper'], tanks: 1 },
    fremen: { hand: ['truthtrance'] },
  });
  expect(game.asked).toEqual(['guild:discard']);
  expect([game.offered('guild', 'ghola'), game.offered('fremen', 'truthtrance')]).toEqual([undefined, undefined]);
  for (const cards of [{ shield: 1 }, { kulon: 1, shield: 1, snooper: 1 }])
    expect(game.refusal('guild', 'discard', { cards })).toMatch('exactly 2');
  game.do('guild', 'discard', { cards: { 'jubba-cloak': 1, snooper: 1 } });
  expect(game.hand('guild')).toEqual(['kulon', 'la-la-la', 'shield', 'tleilaxu-ghola']);
  expect(JSON.stringify([game.view('fremen'), game.log('fremen')])).not.toMatch(/jubba|snooper/i);
  expect(game.offered('guild', 'ghola')).toBeDefined();
});

test('BID-14 an effect that settles the excess itself asks for no discard, and cannot be split', () => {
  const game = auction(
    { harkonnen: { hand: ['karama', 'truthtrance', ...SHIELDS, 'snooper'] }, guild: { hand: FULL } },
    { rules: 'advanced' },
  );
  game.do('harkonnen', 'special-karama', { faction: 'guild', amount: 4 });
  expect([game.asked, game.hand('harkonnen').length]).toEqual([['harkonnen:return-cards'], 10]);
  expect(game.offered('harkonnen', 'truthtrance')).toBeUndefined();
  game.do('harkonnen', 'return-cards', { cards: { shield: 4 } });
  expect([game.asked, game.hand('guild')]).toEqual([['harkonnen:bid'], SHIELDS]);
});

test('BID-16 each lot runs: the Atreides look, bids, payment, the card, and the Harkonnen extra card', () => {
  const game = auction({ harkonnen: {}, atreides: {}, emperor: {}, guild: { hand: ['karama'] } });
  const now = () => [game.view(null).window?.title, game.spice('harkonnen'), game.hand('harkonnen')];
  expect(now()).toEqual([expect.stringMatching('will look'), 10, []]);
  expect(game.pass('guild').view('atreides').auction).toMatchObject({ card: 'lasgun', bid: null });
  bid(game, 'harkonnen', 3).pass('atreides', 'emperor', 'guild');
  expect(now()).toEqual([expect.stringMatching('will receive'), 10, []]);
  game.pass('guild');
  expect([...now(), game.spice('emperor')]).toEqual([expect.stringMatching('extra card'), 7, ['lasgun'], 13]);
  game.pass('guild');
  expect(now()).toEqual([expect.stringMatching('will look'), 7, ['chaumurky', 'lasgun']]);
});

test("BID-16 the Emperor is paid even its own pledge, and all of the Emperor's price goes to the bank", () => {
  const game = auction({ guild: { ally: 'emperor' }, emperor: {}, fremen: {} }).do('emperor', 'pledge', { amount: 3 });
  buy(game, 'guild', 4);
  expect([game.spice('guild'), game.spice('emperor'), game.of('emperor').pledge]).toEqual([4, 11, 0]);
  buy(game.do('guild', 'pledge', { amount: 2 }), 'emperor', 5).reach('shipment');
  expect([game.spice('guild'), game.spice('emperor')]).toEqual([2, 8]);
});

test('BID-EX2 with 2 spice and a pledge of 4 the Atreides buy at 5, keep 1, and the Emperor receives 5', () => {
  const game = auction({ atreides: { spice: 2, ally: 'fremen' }, fremen: { spice: 4 }, emperor: {} });
  game.do('fremen', 'pledge', { amount: 4 });
  expect(game.refusal('atreides', 'bid', { action: 'bid', amount: 7 })).toMatch('from 1 to 6');
  bid(game, 'atreides', 5, { pledge: 4 }).pass('fremen', 'emperor').reach('shipment');
  expect(['atreides', 'fremen', 'emperor'].map((seat) => game.spice(seat))).toEqual([1, 0, 15]);
});
