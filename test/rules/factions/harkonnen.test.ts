import { describe, expect, test } from 'vitest';
import { logFor, plainText } from '../../../src/rules';
import { advanced, basic, buy, cancel, choices, factionSeen, fight, told, victor } from '../../support/factions';

const forces = { 'sietch-tabr': 4 };
const YES = { confirm: 'yes' };
const EIGHT = ['shield', 'shield', 'shield', 'shield', 'snooper', 'snooper', 'snooper', 'snooper'];
const DECK = { treacheryDeck: ['lasgun', 'hajr', 'stunner', 'chaumas', 'crysknife'] };

describe('cards', () => {
  const holding = (count, guild = {}) =>
    basic('bidding', { harkonnen: { hand: EIGHT.slice(0, count) }, guild, atreides: {} }, DECK);

  test('HARK-3 they bid with seven cards, and not with eight', () => {
    expect([holding(7).asked, holding(8).asked]).toEqual([['harkonnen:bid'], ['guild:bid']]);
  });

  test('HARK-4 the extra card comes from the deck, not the row, unasked and unseen', () => {
    const g = buy(holding(0), 'harkonnen', 1);
    expect([g.hand('harkonnen'), g.spice('harkonnen')]).toEqual([['chaumas', 'lasgun'], 9]);
    expect(g.state.auction.row).toEqual(['hajr', 'stunner']);
    expect(told(g, 'atreides') + JSON.stringify(g.view('atreides'))).not.toMatch(/chaumas/i);
  });

  test('HARK-4 HARK-EX1 there is none if the bought card fills their hand', () => {
    expect(buy(holding(6), 'harkonnen', 1).hand('harkonnen')).toEqual(['chaumas', 'lasgun', ...EIGHT.slice(0, 6)]);
    expect(buy(holding(7), 'harkonnen', 1).hand('harkonnen')).toEqual(['lasgun', ...EIGHT.slice(0, 7)]);
  });

  test('HARK-4 a card taken with Karama brings one too', () => {
    const g = basic('bidding', { harkonnen: { hand: ['karama'] }, guild: {} }, DECK);
    expect(g.do('harkonnen', 'bid', { action: 'karama' }).hand('harkonnen')).toEqual(['lasgun', 'stunner']);
  });

  test('HARK-4 HARK-18 Karama stops one extra card, after the payment and the bought card', () => {
    const g = buy(basic('bidding', { harkonnen: {}, guild: { hand: ['karama'] }, emperor: {} }, DECK), 'harkonnen', 2);
    expect([choices(g, 'guild'), g.hand('harkonnen')]).toEqual([['pass', 'cancel:auction-income'], []]);
    expect([g.pass().spice('emperor'), g.hand('harkonnen')]).toEqual([12, ['lasgun']]);
    expect(cancel(g, 'guild', 'extra-card').hand('harkonnen')).toEqual(['lasgun']);
    expect(buy(g, 'harkonnen', 1).hand('harkonnen')).toEqual(['chaumas', 'hajr', 'lasgun']);
  });
});

describe('traitors', () => {
  const traitors = ['caid', 'burseg', 'bashar', 'hasimir-fenring'];

  test('HARK-2 they may call any of their four, one after another, and Karama has no say', () => {
    const two = { ...forces, 'habbanya-sietch': 1 };
    const g = basic('battle', {
      harkonnen: { forces: two, traitors },
      emperor: { forces: two, hand: ['karama'] },
    }).pass();
    for (const leader of ['hasimir-fenring', 'bashar']) {
      expect(g.asked).toEqual(['harkonnen:plan', 'emperor:plan']);
      fight(g, { harkonnen: { leader: 'umman-kudu' }, emperor: { leader } }).do('harkonnen', 'call-traitor', YES);
      expect(victor(g)).toBe('harkonnen');
    }
  });

  const forAlly = (emperor = {}, guild = {}) =>
    basic('battle', {
      guild: { forces, ...guild },
      emperor: { forces, ...emperor },
      harkonnen: { traitors, ally: 'guild' },
    });
  const PLANS = { guild: { leader: 'guild-rep', dial: 2 }, emperor: { leader: 'hasimir-fenring' } };

  test("HARK-5 they alone decide to call in their ally's battle, and the ally wins and is paid", () => {
    const g = fight(forAlly(), PLANS);
    expect(g.asked).toEqual(['harkonnen:call-traitor']);
    g.do('harkonnen', 'call-traitor', YES);
    expect([victor(g), g.forces('guild', 'tanks'), g.spice('guild'), g.spice('harkonnen')]).toEqual([
      'guild',
      0,
      11,
      10,
    ]);
    expect(victor(fight(forAlly(), PLANS).do('harkonnen', 'call-traitor', { confirm: 'no' }))).toBe('emperor');
  });

  test('HARK-5 with a call from the opponent it is a double traitor', () => {
    const g = fight(forAlly({ traitors: ['guild-rep'] }), PLANS);
    g.do('harkonnen', 'call-traitor', YES).do('emperor', 'call-traitor', YES);
    expect([victor(g), g.forces('guild', 'tanks'), g.forces('emperor', 'tanks')]).toEqual([null, 4, 4]);
  });

  test("HARK-6 Karama must come before the plans, and leaves the ally's own traitor", () => {
    const start = () => forAlly({ hand: ['karama'] }, { traitors: ['captain-aramsham'] });
    const stopped = () => cancel(start(), 'emperor', 'traitors-for-ally');
    expect(victor(fight(stopped(), PLANS))).toBe('emperor');
    expect(fight(stopped(), { ...PLANS, emperor: { leader: 'captain-aramsham' } }).asked).toEqual([
      'guild:call-traitor',
    ]);
    expect(victor(fight(start(), PLANS).do('harkonnen', 'call-traitor', YES))).toBe('guild');
  });

  test('HARK-20 they cannot call for an ally on a leader with the Kwisatz Haderach', () => {
    const g = advanced(
      'battle',
      { guild: { forces }, atreides: { forces }, harkonnen: { traitors: ['duncan-idaho'], ally: 'guild' } },
      { edit: (state) => void (state.memory.kwisatz = { losses: 7, dead: false, fought: null }) },
    );
    fight(g, { guild: { leader: 'guild-rep' }, atreides: { leader: 'duncan-idaho', escort: 'kwisatz-haderach' } });
    expect(victor(g)).toBe('atreides');
  });
});

describe('the exchange', () => {
  const start = (hand = ['karama', 'kulon'], theirs = ['lasgun', 'stunner'], more = {}) =>
    advanced('bidding', { guild: { hand: theirs }, harkonnen: { hand }, emperor: {} }, more);
  const take = (g, amount) => g.do('harkonnen', 'special-karama', { faction: 'guild', amount });

  test('HARK-16 they take cards and give as many back, taken ones allowed, and others learn only the number', () => {
    const g = start();
    for (const amount of [0, 3]) g.refusal('harkonnen', 'special-karama', { faction: 'guild', amount });
    take(g, 2).refusal('harkonnen', 'return-cards', { cards: { kulon: 1 } });
    g.do('harkonnen', 'return-cards', { cards: { kulon: 1, stunner: 1 } });
    expect([g.hand('harkonnen'), g.hand('guild')]).toEqual([['lasgun'], ['kulon', 'stunner']]);
    expect(told(g, 'emperor')).toMatch(/took 2 cards/);
    expect(told(g, 'emperor') + JSON.stringify(g.view('emperor'))).not.toMatch(/lasgun|(?<!gara-)kulon|stunner/i);
  });

  test('HARK-16 the cards are taken at random', () => {
    const left = Array.from(
      { length: 10 },
      (_, seed) => take(start(undefined, undefined, { seed: `${seed}` }), 1).hand('guild')[0],
    );
    expect(new Set(left)).toEqual(new Set(['lasgun', 'stunner']));
  });

  test('HARK-16 the hand limit is ignored in between', () => {
    const g = take(start(['karama', ...EIGHT.slice(1)]), 2);
    expect([g.hand('harkonnen').length, g.asked]).toEqual([9, ['harkonnen:return-cards']]);
    expect(g.do('harkonnen', 'return-cards', { cards: { snooper: 2 } }).hand('harkonnen')).toHaveLength(7);
  });

  test('HARK-16 only in Bidding, and not in the Basic game', () => {
    expect(start().reach('shipment').offered('harkonnen', 'special-karama')).toBeUndefined();
    expect(start(undefined, undefined, { rules: 'basic' }).offered('harkonnen', 'special-karama')).toBeUndefined();
  });

  test('HARK-16 there is still a chance after the last card is sold, and when none is', () => {
    const guild = { hand: ['kulon', 'baliset', 'la-la-la'] };
    const harkonnen = { hand: ['karama', ...EIGHT.slice(1)] };
    const sold = buy(advanced('bidding', { guild, harkonnen }, DECK), 'guild', 1);
    const none = advanced('bidding', { guild: { hand: [...guild.hand, 'lasgun'] }, harkonnen });
    for (const g of [sold, none]) {
      g.do('harkonnen', 'react', { action: 'special-karama', faction: 'guild', amount: 4 });
      expect(g.do('harkonnen', 'return-cards', { cards: { snooper: 4 } }).hand('harkonnen')).toContain('lasgun');
    }
  });

  test('HARK-17 HARK-19 the lot resumes, no extra card comes, and the Karama behind a bid is not taken', () => {
    const g = start(undefined, ['karama', 'lasgun']).do('guild', 'bid', { action: 'overbid', amount: 9 });
    take(g, 2).do('harkonnen', 'return-cards', { cards: { kulon: 1 } });
    expect([g.hand('harkonnen'), g.hand('guild')]).toEqual([['lasgun'], ['karama', 'kulon']]);
    expect([g.asked, g.view(null).auction.bid]).toEqual([['harkonnen:bid'], { by: 'guild', amount: 9 }]);
  });

  test('HARK-17 nor may they give back the Karama behind their own bid', () => {
    const g = start(['karama', 'karama']).pass().do('harkonnen', 'bid', { action: 'overbid', amount: 20 });
    expect(take(g, 1).refusal('harkonnen', 'return-cards', { cards: { karama: 1 } })).toMatch(/not on offer/);
  });

  describe('and the record of cards', () => {
    const swapped = (options) =>
      take(start(undefined, undefined, { options }), 2).do('harkonnen', 'return-cards', {
        cards: { kulon: 1, stunner: 1 },
      });
    const lookUp = (g, seat) =>
      logFor(g.events, seat, 'past')
        .map((line) => plainText(line.text))
        .join('\n');
    const ONLY_ATREIDES = { 'atreides-only-tracker': true };

    test('OPT-22 others are shown cards in another hand, but cannot look them up afterwards', () => {
      const usual = swapped({});
      expect(factionSeen(usual, 'guild', 'harkonnen').knownCards).toEqual(['lasgun']);
      expect(lookUp(usual, 'guild')).toMatch(/Lasgun/);
      const g = swapped(ONLY_ATREIDES);
      expect(told(g, 'guild')).toMatch(/Lasgun/);
      expect(lookUp(g, 'guild')).not.toMatch(/Lasgun/);
      expect(factionSeen(g, 'guild', 'harkonnen').knownCards).toEqual([]);
      expect(factionSeen(g, 'harkonnen', 'guild').knownCards).toEqual([]);
    });

    test('OPT-22 their own cards and public play stay open, and Atreides keep their record', () => {
      const g = swapped(ONLY_ATREIDES);
      expect(factionSeen(g, 'guild', 'guild').knownCards).toEqual(['kulon', 'stunner']);
      expect(lookUp(g, 'guild')).toMatch(/played Karama/);
      const seen = buy(basic('bidding', { guild: {}, atreides: {} }, { ...DECK, options: ONLY_ATREIDES }), 'guild', 1);
      expect(factionSeen(seen, 'atreides', 'guild').knownCards).toEqual(['lasgun']);
      expect(lookUp(seen, 'atreides')).toMatch(/Lasgun/);
    });
  });
});
