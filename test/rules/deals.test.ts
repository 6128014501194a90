import { describe, expect, test } from 'vitest';
import { isMade } from '../../src/rules';
import { endGo, march, shipment } from '../support/goes';
import { play } from '../support/play';

/** Emperor, Atreides and Harkonnen, in that order and with 10 spice each. */
function table(phase = 'shipment', factions = {}, more = {}) {
  return play({ phase, factions: { emperor: {}, atreides: {}, harkonnen: {}, ...factions }, ...more });
}

const propose = (game, from, faction, terms = {}) =>
  game.do(from, 'propose-deal', { faction, wording: 'Peace for a turn.', ...terms });
const accept = (game, faction, deal = 1) => game.do(faction, 'answer-deal', { deal, reply: 'accept' });
const agree = (game, from, faction, terms = {}) => accept(propose(game, from, faction, terms), faction);
const bribe = (game, from, faction, amount) => game.do(from, 'bribe', { faction, amount });
const deals = (game) => game.view(null).deals.map((deal) => (isMade(deal) ? 'made' : 'open'));
const waiting = (game, faction) => game.view(null).factions.find((each) => each.id === faction).bribes;
const WORM = { wormTerritories: ['red-chasm'], spiceDeck: ['shai-hulud', 'old-gap'] };

describe('making a deal', () => {
  test('DEAL-1 it needs a wording, a payment or a promise', () => {
    for (const options of [{}, { 'no-bribes': true }]) {
      const game = table('shipment', {}, { options });
      for (const empty of [{}, { wording: '  ' }])
        expect(game.refusal('emperor', 'propose-deal', { faction: 'atreides', ...empty })).toMatch(/^Terms/);
    }
    for (const terms of [
      { wording: 'Peace.' },
      { payment: 'ask', amount: 1 },
      { term: 'i-stay-out', territory: 'carthag' },
    ])
      expect(deals(table().do('emperor', 'propose-deal', { faction: 'atreides', ...terms }))).toEqual(['open']);
  });

  test('DEAL-1 its terms are public, and it exists once all its parties have accepted', () => {
    const game = propose(table(), 'harkonnen', 'atreides', { 'also-1': 'emperor' });
    expect(game.view(null).deals).toMatchObject([
      { parties: ['harkonnen', 'atreides', 'emperor'], wording: 'Peace for a turn.' },
    ]);
    expect(deals(accept(game, 'emperor'))).toEqual(['open']);
    expect(deals(accept(game, 'atreides'))).toEqual(['made']);
    expect(game.asked).toEqual(['emperor:ship']);
  });

  test('DEAL-1 until then the proposer may withdraw and anyone named may decline, but nobody else', () => {
    const game = propose(table(), 'emperor', 'atreides');
    expect(game.offered('harkonnen', 'answer-deal')).toBeUndefined();
    expect(game.offered('harkonnen', 'cancel-deal')).toBeUndefined();
    expect(deals(game.do('emperor', 'cancel-deal', { deal: 1 }))).toEqual([]);
    accept(propose(game, 'emperor', 'atreides', { 'also-1': 'harkonnen' }), 'atreides', 2);
    expect(deals(game.do('harkonnen', 'answer-deal', { deal: 2, reply: 'decline' }))).toEqual([]);
  });

  test('DEAL-1 no two parties may be allies', () => {
    const game = table('shipment', { emperor: { ally: 'atreides' }, guild: {} });
    for (const [proposer, terms] of [
      ['emperor', { faction: 'atreides' }],
      ['emperor', { faction: 'guild', 'also-1': 'atreides' }],
      ['guild', { faction: 'emperor', 'also-1': 'atreides' }],
      ['guild', { faction: 'harkonnen', 'also-1': 'emperor', 'also-2': 'atreides' }],
    ])
      expect(game.refusal(proposer, 'propose-deal', { ...terms, wording: 'Peace.' })).toMatch(
        /not on offer|not asked for/,
      );
  });

  test('DEAL-1 an offer cannot be accepted once its parties have allied', () => {
    const game = propose(table('blow', {}, WORM), 'emperor', 'atreides', { payment: 'give', amount: 3 });
    game.do('emperor', 'nexus', { action: 'offer', faction: 'atreides' }).do('atreides', 'nexus', { action: 'accept' });
    expect(game.refusal('atreides', 'answer-deal', { deal: 1, reply: 'accept' })).toMatch(/Allies/);
  });

  test('DEAL-1 DEAL-7 deals and bribes are open to all at each decision of a turn, from the start of turn 1', () => {
    const forces = { basin: 2 };
    const game = table('setup', {}, WORM);
    expect(game.state.turn).toBe(0);
    expect([game.offered('emperor', 'propose-deal'), game.offered('emperor', 'bribe')]).toEqual([undefined, undefined]);
    expect(deals(agree(game.reach('storm', 1), 'emperor', 'atreides'))).toEqual(['made']);

    const harkonnen = { spice: 1, tanks: 2, forces, traitors: ['hasimir-fenring'] };
    const turn = table('storm', { emperor: { forces }, harkonnen }, { ...WORM, storm: 11 });
    const kinds = new Set();
    turn.passWhile(() => {
      if (turn.offered('atreides', 'propose-deal') && turn.offered('atreides', 'bribe'))
        kinds.add(turn.asked[0].split(':')[1]);
      return turn.state.turn === 2;
    });
    expect([...kinds]).toEqual([
      'storm-dial',
      'nexus',
      'charity',
      'bid',
      'revive',
      'ship',
      'move',
      'plan',
      'call-traitor',
    ]);
  });

  test('DEAL-2 DEAL-4 the wording goes on record as typed, but hands over no card and enforces nothing', () => {
    const wording = 'I give you my [[card:lasgun]] and ship nothing.';
    const game = table('shipment', { emperor: { hand: ['lasgun'] } });
    expect(game.refusal('emperor', 'propose-deal', { faction: 'atreides', wording, card: 'lasgun' })).toMatch(
      /not asked for/,
    );
    agree(game, 'emperor', 'atreides', { wording }).do('emperor', 'ship', shipment('carthag:11', 1)).reach('storm');
    expect([game.hand('emperor'), game.hand('atreides'), game.forces('emperor', 'carthag')]).toEqual([
      ['lasgun'],
      [],
      1,
    ]);
    expect(game.view(null).deals).toMatchObject([{ wording }]);
    expect(game.events.filter((each) => each.quote === wording && !each.audience)).toHaveLength(1);
    expect(game.log().join()).not.toContain('Lasgun');
  });

  test('DEAL-3 only all the parties together cancel it, and spice paid is not returned', () => {
    const game = agree(table(), 'emperor', 'atreides', { payment: 'give', amount: 3 });
    expect(deals(game.do('emperor', 'cancel-deal', { deal: 1 }))).toEqual(['made']);
    expect(game.offered('emperor', 'cancel-deal')).toBeUndefined();
    expect(deals(game.do('atreides', 'cancel-deal', { deal: 1 }))).toEqual([]);
    game.reach('storm');
    expect([game.spice('emperor'), game.spice('atreides')]).toEqual([7, 13]);
  });

  test('DEAL-3 it still binds after its parties have allied', () => {
    const game = agree(table('blow', {}, WORM), 'emperor', 'atreides', { term: 'i-stay-out', territory: 'carthag' });
    game.do('emperor', 'nexus', { action: 'offer', faction: 'atreides' }).do('atreides', 'nexus', { action: 'accept' });
    expect(game.until('emperor', 'ship').refusal('emperor', 'ship', shipment('carthag:11', 1))).toMatch(/deal 1/);
  });

  test.each([
    ['give', [6, 10], 'atreides'],
    ['ask', [10, 6], 'emperor'],
  ])('DEAL-4 DEAL-8 a payment (%s) is made at the last acceptance', (payment, after, receiver) => {
    const game = accept(
      propose(table(), 'emperor', 'atreides', { 'also-1': 'harkonnen', payment, amount: 4 }),
      'atreides',
    );
    const purses = () => [game.spice('emperor'), game.spice('atreides')];
    expect([purses(), waiting(game, receiver)]).toEqual([[10, 10], 0]);
    accept(game, 'harkonnen');
    expect([purses(), waiting(game, receiver)]).toEqual([after, 4]);
  });

  test('DEAL-8 if it cannot be paid the acceptance fails, unseen by others, and the offer stays open', () => {
    const game = propose(table('bidding'), 'emperor', 'atreides', { payment: 'give', amount: 6 });
    game.do('emperor', 'bid', { action: 'bid', amount: 5 });
    const log = game.log('harkonnen');
    accept(game, 'atreides');
    expect([deals(game), game.spice('emperor'), game.log('harkonnen')]).toEqual([['open'], 10, log]);
    expect(game.log('atreides').at(-1)).toContain('could not pay');
    accept(game.do('atreides', 'bid', { action: 'bid', amount: 6 }), 'atreides');
    expect([deals(game), game.spice('emperor')]).toEqual([['made'], 4]);
  });
});

describe('selling a look at the card up for bid', () => {
  const auction = () => table('bidding', { guild: {} }, { treacheryDeck: ['lasgun', 'baliset'] });
  const seen = (game) => ['emperor', 'harkonnen', 'guild', null].map((seat) => game.view(seat).auction.card);
  const sellLot = (game) =>
    game.do('emperor', 'bid', { action: 'bid', amount: 1 }).pass('atreides', 'harkonnen', 'guild');

  test.each([
    ['atreides', 'harkonnen', { term: 'show-lot', payment: 'ask' }],
    ['harkonnen', 'atreides', { term: 'see-lot', payment: 'give' }],
  ])('DEAL-2 when %s propose it, the buyer alone sees the card as it pays', (from, to, terms) => {
    const game = propose(auction(), from, to, { ...terms, amount: 2 });
    expect(seen(game)).toEqual([null, null, null, null]);
    accept(game, to);
    expect(seen(game)).toEqual([null, 'lasgun', null, null]);
    expect([game.spice('harkonnen'), waiting(game, 'atreides')]).toEqual([8, 2]);
    expect(game.log('harkonnen').join()).toContain('Lasgun');
    expect(JSON.stringify([game.log('guild'), game.view('guild')])).not.toMatch(/lasgun/i);
  });

  test('DEAL-2 the look is at that card only, and a further party gets none', () => {
    const game = accept(agree(auction(), 'atreides', 'harkonnen', { term: 'show-lot', 'also-2': 'guild' }), 'guild');
    expect(seen(game)).toEqual([null, 'lasgun', null, null]);
    expect(seen(sellLot(game))).toEqual([null, null, null, null]);
    expect(game.view('harkonnen').factions[0].knownCards).toEqual(['lasgun']);
  });

  test('DEAL-2 only a faction that has seen the card can show it', () => {
    const game = auction();
    const terms = { term: 'show-lot' };
    expect(game.refusal('harkonnen', 'propose-deal', { faction: 'guild', ...terms })).toMatch(/not on offer/);
    accept(propose(agree(game, 'atreides', 'harkonnen', terms), 'harkonnen', 'guild', terms), 'guild', 2);
    expect(seen(game)).toEqual([null, 'lasgun', 'lasgun', null]);
  });

  test('an offer of a look lapses when the card is sold', () => {
    const game = sellLot(propose(auction(), 'atreides', 'harkonnen', { term: 'show-lot', payment: 'ask', amount: 2 }));
    expect([deals(game), game.spice('harkonnen')]).toEqual([[], 10]);
  });
});

describe('a promise to stay out of a territory', () => {
  const stayOut = { term: 'i-stay-out', territory: 'imperial-basin' };

  test.each([
    ['emperor', 'atreides', 'i-stay-out'],
    ['atreides', 'emperor', 'they-stay-out'],
  ])('DEAL-3 when %s propose it, it bars the promiser from shipping or moving there', (from, to, term) => {
    const game = agree(table('shipment', { emperor: { forces: { carthag: 2 } } }), from, to, { ...stayOut, term });
    for (const sector of [9, 10, 11])
      expect(game.refusal('emperor', 'ship', shipment(`imperial-basin:${sector}`, 1))).toMatch(/deal 1/);
    game.pass('emperor');
    expect(game.refusal('emperor', 'move', march('carthag:11', 'imperial-basin:11', 1))).toMatch(/deal 1/);
    endGo(game, 'emperor').do('atreides', 'ship', shipment('imperial-basin:9', 1));
    expect(game.forces('atreides', 'imperial-basin')).toBe(1);
  });

  test('it bars a worm ride and an accompanying advisor too', () => {
    const factions = { fremen: { forces: { 'red-chasm': 2 } }, 'bene-gesserit': {} };
    const game = agree(table('blow', factions, { ...WORM, rules: 'advanced' }), 'fremen', 'atreides', stayOut);
    accept(propose(game, 'bene-gesserit', 'atreides', stayOut), 'atreides', 2).until('fremen', 'ride');
    const ride = { action: 'ride', to: 'imperial-basin:9', forces: { 'red-chasm:7/normal': 2 } };
    expect(game.refusal('fremen', 'ride', ride)).toMatch(/deal 1/);
    game.until('emperor', 'ship').do('emperor', 'ship', shipment('imperial-basin:9', 1));
    expect(game.refusal('bene-gesserit', 'accompany', { to: 'imperial-basin:9' })).toMatch(/deal 2/);
  });

  test('passing through is not entering', () => {
    const game = table('shipment', { emperor: { forces: { 'red-chasm': 2, carthag: 1 } } }, { storm: 6 });
    agree(game, 'emperor', 'atreides', { ...stayOut, territory: 'pasty-mesa' }).until('emperor', 'move');
    expect(game.do('emperor', 'move', march('red-chasm:7', 'shield-wall:8', 2)).forces('emperor', 'shield-wall')).toBe(
      2,
    );
  });

  test.each([
    ['it is only proposed', (game) => game],
    [
      'both have cancelled it',
      (game) => accept(game, 'atreides').do('emperor', 'cancel-deal').do('atreides', 'cancel-deal'),
    ],
    ['the turn is over', (game) => accept(game, 'atreides').reach('storm').until('emperor', 'ship')],
  ])('it bars nothing when %s', (_, next) => {
    const game = next(propose(table(), 'emperor', 'atreides', stayOut));
    expect(game.do('emperor', 'ship', shipment('imperial-basin:9', 1)).forces('emperor', 'imperial-basin')).toBe(1);
  });

  test('an offer of it lapses with the turn', () => {
    expect(deals(propose(table(), 'emperor', 'atreides', stayOut).reach('storm'))).toEqual([]);
  });
});

describe('bribes', () => {
  test.each(['basic', 'advanced'])(
    'DEAL-5 in %s a bribe is public, is 1 or more, and never goes to the ally',
    (rules) => {
      const game = table('shipment', { emperor: { ally: 'atreides' } }, { rules });
      for (const amount of [0, 11])
        expect(game.refusal('emperor', 'bribe', { faction: 'harkonnen', amount })).toMatch(/1 to 10/);
      expect(game.refusal('emperor', 'bribe', { faction: 'atreides', amount: 1 })).toMatch(/not on offer/);
      bribe(game, 'emperor', 'harkonnen', 3);
      expect(game.log().at(-1)).toMatch(/Emperor paid .*Harkonnen a bribe of 3 spice/);
    },
  );

  test('DEAL-6 it leaves the payer at once, and waits in public, unusable, until the Mentat Pause', () => {
    const game = bribe(table('shipment', { emperor: { spice: 0 } }), 'atreides', 'emperor', 4);
    expect([game.spice('atreides'), game.spice('emperor'), waiting(game, 'emperor')]).toEqual([6, 0, 4]);
    expect(game.refusal('emperor', 'ship', shipment('carthag:11', 1))).toMatch(/pay/);
    expect(game.offered('emperor', 'bribe')).toBeUndefined();
    game.reach('storm');
    expect([game.spice('emperor'), waiting(game, 'emperor')]).toEqual([4, 0]);
  });

  test("DEAL-6 one paid during a Mentat Pause waits for the next turn's", () => {
    const position = { forces: { 'sietch-tabr': 1, 'habbanya-sietch': 1 } };
    const factions = {
      emperor: { forces: { ...position.forces, carthag: 1 } },
      harkonnen: { forces: { ...position.forces, arrakeen: 1 } },
    };
    const game = bribe(
      table('mentat', factions, { options: { 'contested-strongholds-count': true } }),
      'emperor',
      'atreides',
      2,
    );
    game
      .do('emperor', 'propose-play-on', { action: 'propose', rise: 3 })
      .do('harkonnen', 'accept-play-on', { confirm: 'yes' });
    expect([game.state.turn, game.spice('atreides'), waiting(game, 'atreides')]).toEqual([3, 10, 2]);
    expect(game.reach('storm').spice('atreides')).toBe(12);
  });

  test('DEAL-7 none is paid while a power or a payment is half resolved', () => {
    const game = table('shipment', { guild: {}, harkonnen: { hand: ['karama'] } });
    game.until('emperor', 'ship').do('emperor', 'ship', shipment('carthag:11', 2));
    expect(game.asked).toEqual(['harkonnen:react']);
    for (const faction of ['emperor', 'atreides', 'harkonnen']) expect(game.offered(faction, 'bribe')).toBeUndefined();
    expect(game.pass('harkonnen').offered('emperor', 'bribe')).toBeDefined();
  });

  test('DEAL-7 spice behind a standing bid or a pledge cannot be used', () => {
    const game = table('bidding', { emperor: { ally: 'atreides' } }).do('emperor', 'bid', { action: 'bid', amount: 4 });
    game.do('emperor', 'pledge', { amount: 3 });
    expect(game.refusal('emperor', 'bribe', { faction: 'harkonnen', amount: 4 })).toMatch(/1 to 3/);
  });

  test('DEAL-7 nor can spice in a sealed plan, before or after the reveal', () => {
    const forces = { basin: 4 };
    const game = table(
      'battle',
      { emperor: { forces }, harkonnen: { forces, traitors: ['caid'] } },
      { rules: 'advanced' },
    );
    game.do('emperor', 'plan', { leader: 'caid', dial: 4, spice: 4 });
    const answer = { faction: 'atreides', amount: 7 };
    expect(game.refusal('emperor', 'bribe', answer)).toMatch(/1 to 6/);
    game.until('harkonnen', 'call-traitor');
    expect(game.refusal('emperor', 'bribe', answer)).toMatch(/1 to 6/);
  });

  test('OPT-16 a bribe, in a deal or not, can be spent at once', () => {
    const game = table('shipment', { emperor: { spice: 0 } }, { options: { 'immediate-bribes': true } });
    agree(bribe(game, 'atreides', 'emperor', 2), 'harkonnen', 'emperor', { payment: 'give', amount: 3 });
    expect([game.spice('emperor'), waiting(game, 'emperor')]).toEqual([5, 0]);
    expect(game.do('emperor', 'ship', shipment('carthag:11', 5)).spice('emperor')).toBe(0);
  });

  test.each([{}, { 'immediate-bribes': true }])(
    'OPT-17 there are no bribes and no spice in deals, but other deals and pledges remain (with %o)',
    (more) => {
      const game = table('shipment', { harkonnen: { ally: 'atreides' } }, { options: { 'no-bribes': true, ...more } });
      expect(game.offered('emperor', 'bribe')).toBeUndefined();
      for (const payment of ['give', 'ask'])
        expect(
          game.refusal('emperor', 'propose-deal', { faction: 'atreides', wording: 'Peace.', payment, amount: 1 }),
        ).toMatch(/not asked for/);
      expect(deals(agree(game, 'emperor', 'atreides'))).toEqual(['made']);
      expect(game.do('harkonnen', 'pledge', { amount: 2 }).of('harkonnen').pledge).toBe(2);
    },
  );

  test.each([{}, { 'no-bribes': true }])(
    "DEAL-9 OPT-17 the Emperor's gift is no bribe, and does not wait (%o)",
    (options) => {
      const game = table('shipment', { emperor: { ally: 'atreides' } }, { options }).do('emperor', 'gift', {
        amount: 3,
      });
      expect([game.spice('atreides'), waiting(game, 'atreides')]).toEqual([13, 0]);
    },
  );
});
