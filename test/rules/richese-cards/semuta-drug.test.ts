import { describe, expect, test } from 'vitest';
import { cancel, choices, dead, discards, seal } from '../../support/battles';
import { march } from '../../support/goes';
import { field, fight, react, withCards, YES } from './support';

const CARD = 'semuta-drug';
const SEMUTA = { hand: [CARD] };
const ADVANCED = { rules: 'advanced' };

function take(game, card, seat = 'richese') {
  return react(game, seat, CARD, { take: card });
}

/** The cards that the open window lets the seat take. */
function onOffer(game, seat = 'richese') {
  const option = game.game.prompt(seat).fields[0].options.find(({ id }) => id === CARD);
  return option.fields[1].options.map(({ id }) => id).sort();
}

function ghola(richese, more = {}) {
  const game = withCards(
    'shipment',
    { emperor: { hand: ['tleilaxu-ghola'], tanks: 5 }, guild: { hand: ['nullentropy-box', 'truthtrance'] }, richese },
    more,
  );
  return game.do('emperor', 'ghola', { revive: 'forces', forces: { normal: 5 } });
}

test('RCARD-34 RCARD-37 RCARD-38 CARD-34 a full hand takes a played card free, whose effect happens once', () => {
  const game = take(ghola({ hand: [CARD, 'shield', 'snooper', 'kulon'] }), 'tleilaxu-ghola');
  expect([game.hand('richese'), game.spice('richese'), discards(game)]).toEqual([
    ['kulon', 'shield', 'snooper', 'tleilaxu-ghola'],
    5,
    [CARD],
  ]);
  expect([game.forces('emperor', 'tanks'), game.asked]).toEqual([0, ['emperor:ship']]);
});

test('RCARD-34 it never takes a card that its holder discarded', () => {
  const game = fight({ weapon: 'lasgun', also: [CARD] }, { defense: 'shield' });
  expect(onOffer(game, 'emperor')).toEqual(['shield']);
  expect(fight({ weapon: 'kulon', also: [CARD] }, {}).asked).not.toContain('emperor:react');
});

test('RCARD-35 nothing can reach the pile first, and a chance that is passed is gone', () => {
  const game = ghola(SEMUTA);
  expect(['nullentropy-box', 'truthtrance'].map((kind) => game.offered('guild', kind))).toEqual([undefined, undefined]);
  expect([game.pass('richese').asked, discards(game)]).toEqual([['emperor:ship'], ['tleilaxu-ghola']]);
});

test('RCARD-35 a timed window does not show who holds it, or whether anyone does', () => {
  const edit = (state) => void (state.cache.known = false);
  const [held, absent] = [
    [CARD, 'distrans'],
    ['distrans', CARD],
  ].map(([card, cached]) => ghola({ hand: [card] }, { windows: 'timed', cache: [cached], edit }));
  expect(held.asked).toEqual(['guild:react', 'richese:react']);
  expect([held.view('guild'), held.game.clock]).toEqual([absent.view('guild'), absent.game.clock]);
});

test('RCARD-35 there is no pause while everyone knows that it is in the cache', () => {
  expect(ghola({ hand: ['shield'] }, { windows: 'timed', cache: [CARD] }).asked).toEqual(['emperor:ship']);
});

describe('cards that are discarded face down', () => {
  const hand = ['shield', 'snooper', 'kulon', 'baliset', 'lasgun', 'stunner'];
  const shed = (cards, richese = SEMUTA) =>
    withCards('shipment', { emperor: { hand }, guild: {}, richese }).do('emperor', 'discard', { cards });

  test('RCARD-36 the holder commits blind, then must take one, and nobody else learns which', () => {
    const [one, other] = [
      { kulon: 1, lasgun: 1 },
      { shield: 1, snooper: 1 },
    ].map((cards) => shed(cards));
    expect(one.view('richese')).toEqual(other.view('richese'));
    expect(choices(react(one, 'richese', CARD), 'richese', 'card')).toEqual(['kulon', 'lasgun']);
    one.do('richese', 'take-discard', { card: 'lasgun' });
    react(other, 'richese', CARD).do('richese', 'take-discard', { card: 'shield' });
    expect([one.hand('richese'), one.view('guild'), one.log('guild')]).toEqual([
      ['lasgun'],
      other.view('guild'),
      other.log('guild'),
    ]);
  });

  test('RCARD-36 a single card is shown to the holder as it takes it', () => {
    const game = withCards('shipment', { emperor: { hand: hand.slice(1) }, guild: {}, richese: SEMUTA });
    react(game.do('emperor', 'discard', { cards: { lasgun: 1 } }), 'richese', CARD);
    expect(choices(game, 'richese', 'card')).toEqual(['lasgun']);
    expect(game.do('richese', 'take-discard').hand('richese')).toEqual(['lasgun']);
  });

  test('RCARD-37 a hand over its limit cannot use it', () => {
    const over = { hand: [CARD, 'shield', 'shield', 'snooper', 'snooper'] };
    expect(shed({ kulon: 1, lasgun: 1 }, over).asked).toEqual(['richese:discard']);
  });
});

describe('RCARD-39 the chance comes', () => {
  const table = (phase, factions, more = {}) => withCards(phase, { ...factions, richese: SEMUTA }, more);
  const onlooker = (factions, more = {}) => field({ ...factions, richese: { ...SEMUTA, forces: {} } }, more);

  test("for Truthtrance after a definite answer, and not after I don't know", () => {
    const ask = { action: 'ask', faction: 'guild', about: 'fact', question: 'Well?' };
    const game = table('shipment', { emperor: { hand: ['truthtrance'] }, guild: {} }).do('emperor', 'truthtrance');
    expect(game.do('emperor', 'question', ask).pass('guild').asked).toEqual(['emperor:question']);
    game.do('emperor', 'question', ask).do('guild', 'reply', { reply: 'yes' });
    expect(take(game, 'truthtrance').state.truths.at(-1).answer).toBe('yes');
  });

  test('HOME-110 for Nullentropy Box after the search', () => {
    const game = table('shipment', { emperor: { hand: ['nullentropy-box'] } }, { discards: ['lasgun'] });
    game.do('emperor', 'nullentropy-box').pass('emperor');
    expect([onOffer(game), game.hand('emperor'), game.spice('emperor')]).toEqual([['nullentropy-box'], ['lasgun'], 8]);
  });

  test('RCARD-40 for Distrans after the transfer, which is no discard', () => {
    const game = table('shipment', { emperor: { hand: ['distrans', 'kulon'] }, guild: {} });
    game.do('emperor', 'distrans', { card: 'kulon', faction: 'guild' });
    expect([onOffer(game), game.hand('guild')]).toEqual([['distrans'], ['kulon']]);
  });

  test('for Ornithopter after its last move', () => {
    const game = table('shipment', { emperor: { hand: ['ornithopter'], forces: { 'polar-sink': 2 } } }).until(
      'emperor',
      'move',
    );
    const move = march('polar-sink:0', 'hagga-basin:13', 1);
    game.do('emperor', 'move', { action: 'ornithopter-two' }).do('emperor', 'move', move).do('emperor', 'move', move);
    expect([onOffer(game), game.forces('emperor', 'hagga-basin')]).toEqual([['ornithopter'], 2]);
  });

  test('for Juice of Sapho at once, so that the taker can step ahead in turn', () => {
    const game = react(
      table('shipment', { emperor: {}, guild: { hand: ['juice-of-sapho'] } }),
      'guild',
      'juice-of-sapho',
      { effect: 'first' },
    );
    react(take(game, 'juice-of-sapho'), 'richese', 'juice-of-sapho', { effect: 'first' });
    expect([game.asked, game.view(null).shipping.waiting]).toEqual([['richese:ship'], ['guild', 'emperor']]);
  });

  test('for Residual Poison after the death', () => {
    const game = react(onlooker({ emperor: { hand: ['residual-poison'] }, guild: {} }), 'emperor', 'residual-poison');
    expect([dead(game).length, dead(take(game, 'residual-poison')).length]).toEqual([1, 1]);
  });

  test('KARAMA-22 for a Karama before its cancellation, which stands', () => {
    const game = onlooker({ emperor: { hand: ['karama'] }, atreides: {} }).do('atreides', 'prescience', {
      element: 'dial',
    });
    expect(cancel(game, 'emperor', 'prescience').state.cancelled).toEqual([]);
    expect(take(game, 'karama').asked).toEqual(['emperor:plan', 'atreides:plan']);
  });

  test('HOME-112 for a Karama that takes a lot before the buyer has the card, which arrives free', () => {
    const game = table('bidding', { guild: { hand: ['karama'] } }, { treacheryDeck: ['lasgun'] });
    expect(game.do('guild', 'bid', { action: 'karama', card: 'karama' }).hand('guild')).toEqual([]);
    expect([take(game, 'karama').hand('guild'), game.spice('guild')]).toEqual([['lasgun'], 5]);
  });

  test("HOME-113 for the loser's cards, the winner's compulsory discards and its chosen ones, separately", () => {
    const game = onlooker({
      emperor: { hand: ['cheap-hero', 'stunner', 'kulon'] },
      guild: { hand: ['chaumas', 'snooper'] },
    });
    seal(game, {
      emperor: { leader: 'cheap-hero', dial: 6, weapon: 'stunner', defense: 'kulon' },
      guild: { leader: 'guild-rep', weapon: 'chaumas', defense: 'snooper' },
    });
    expect(onOffer(game)).toEqual(['chaumas', 'snooper']);
    expect(onOffer(game.pass('richese'))).toEqual(['cheap-hero']);
    expect(onOffer(game.pass('richese').do('emperor', 'keep-cards', { cards: { kulon: 1 } }))).toEqual(['kulon']);
  });

  test("for both sides' cards together when both lose", () => {
    const game = onlooker({ emperor: { hand: ['lasgun'] }, guild: { hand: ['shield'] } });
    seal(game, { emperor: { leader: 'caid', weapon: 'lasgun' }, guild: { leader: 'guild-rep', defense: 'shield' } });
    expect(onOffer(game)).toEqual(['lasgun', 'shield']);
  });

  test("for a bought card before the Ixians' ally draws its replacement", () => {
    const game = table('bidding', { guild: { ally: 'ixians' }, ixians: {} }).until('guild', 'bid');
    game.do('guild', 'bid', { action: 'bid', amount: 1 }).until('guild', 'replace-card');
    const bought = game.hand('guild');
    expect([onOffer(game.do('guild', 'replace-card', YES)), game.hand('guild')]).toEqual([bought, []]);
    expect(game.pass('richese').hand('guild')).toHaveLength(1);
  });

  test("for CHOAM's special Karama, and then for the cards that it sells, together and paid for", () => {
    const game = table('shipment', { choam: { hand: ['karama', 'shield', 'stunner'] } }, ADVANCED);
    expect(onOffer(game.do('choam', 'special-karama', { cards: { shield: 1, stunner: 1 } }))).toEqual(['karama']);
    expect([onOffer(game.pass('richese')), game.spice('choam')]).toEqual([['shield', 'stunner'], 8]);
  });
});

test('RCARD-EX3 a sold duplicate is taken, and CHOAM keeps the spice and its other Shield', () => {
  const fremen = { hand: [CARD, 'snooper', 'stunner', 'lasgun'] };
  const game = withCards('charity', { choam: { hand: ['shield', 'shield'] }, fremen }).until('choam', 'trade');
  const before = game.spice('choam');
  take(game.do('choam', 'trade', { action: 'sell', card: 'shield' }), 'shield', 'fremen');
  expect(game.hand('fremen')).toEqual(['lasgun', 'shield', 'snooper', 'stunner']);
  expect([game.hand('choam'), game.spice('choam') - before]).toEqual([['shield'], 3]);
});

test('RCARD-40 CARD-34 Family Atomics leaves the game, and gives no chance', () => {
  const game = withCards('storm', {
    emperor: { hand: ['family-atomics'], forces: { 'shield-wall:8': 1 } },
    richese: SEMUTA,
  }).until('emperor', 'react');
  expect(react(game, 'emperor', 'family-atomics').asked).not.toContain('richese:react');
});

test('RCARD-47 Kull Wahad answers a Karama, another Karama answers that, each discard gives its chance, and the first applies', () => {
  const factions = {
    emperor: { hand: ['karama'] },
    atreides: {},
    choam: { hand: ['kull-wahad'], forces: {} },
    guild: { hand: ['karama'], forces: {} },
  };
  const game = field({ ...factions, richese: { ...SEMUTA, forces: {} } }, { modules: ['ix-cards'] }).do(
    'atreides',
    'prescience',
    { element: 'dial' },
  );
  react(cancel(game, 'emperor', 'prescience').pass('guild'), 'choam', 'kull-wahad');
  cancel(game, 'guild', 'kull-wahad');
  expect([game.asked, game.hand('emperor')]).toEqual([['richese:react'], ['karama']]);
  expect([game.pass('richese').asked, game.hand('emperor')]).toEqual([['richese:react'], []]);
  expect([game.pass('richese').asked, game.hand('choam')]).toEqual([['emperor:plan', 'atreides:plan'], ['kull-wahad']]);
});
