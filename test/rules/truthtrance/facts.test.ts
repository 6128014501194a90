import { expect, test } from 'vitest';
import { draftSentence, plainText } from '../../../src/rules';
import { and, bid, composed, declare, holds, or, promise, put, ships, table } from './support';

const is = (kind, compare, count, more = {}) => ({ kind, compare, count, ...more });
const has = (category, count) => is('category-count', 'exactly', count, { category });
const answers = (start, seat, ...questions) => questions.map((each) => put(start(), each, seat).join());
const holding =
  (hand, spice = 6) =>
  () =>
    table('shipment', { hand, spice }, {}, { modules: ['ix-cards'] });
const STORM = is('storm-card', 'at-least', 4);

test('TRUTH-EX1 TRUTH-10 TRUTH-11 only the true answer can be given, and names match exactly', () => {
  const start = holding(['shield', 'shield-snooper', 'cheap-heroine']);
  const shields = is('card-count', 'at-least', 2, { card: 'shield' });
  const both = and(is('category-count', 'at-least', 2, { category: 'defense' }), is('spice', 'at-most', 6));
  expect(answers(start, 'emperor', shields, both, holds('cheap-hero'))).toEqual(['no', 'yes', 'yes']);
  const game = start();
  put(game, shields);
  expect(game.refusal('emperor', 'reply', { reply: 'yes' })).toMatch(/not on offer/);
  expect(game.do('emperor', 'reply', { reply: 'no' }).log()).toContain(
    'Fremen asked Emperor: Do you hold at least 2 cards named Shield?',
  );
});

test('TRUTH-12 a card has its printed category, and one of two types counts for each but once as a weapon', () => {
  const start = holding(['weirding-way', 'chemistry', 'poison-blade', 'kulon']);
  const counts = and(
    has('weapon', 2),
    has('defense', 1),
    has('poison-weapon', 1),
    has('projectile-weapon', 2),
    has('worthless', 1),
    has('special', 0),
    has('any', 4),
  );
  expect(answers(start, 'emperor', counts)).toEqual(['yes']);
});

test('TRUTH-13 pledged spice is left out, and a starred force is one token and a No-Field none', () => {
  const game = table('bidding', { ally: 'guild' }, { guild: {} }).do('emperor', 'pledge', { amount: 4 });
  expect(put(game, is('spice', 'exactly', 6))).toEqual(['yes']);
  const count = (tokens, number) => is('force-count', 'exactly', number, { where: 'area', area: 'carthag', tokens });
  const start = () =>
    table(
      'shipment',
      { forces: { carthag: { normal: 2, elite: 1 } } },
      { richese: { forces: { carthag: { noField: true } } } },
      { rules: 'advanced', memory: { noField: { value: 3, revealed: false } } },
    );
  expect(answers(start, 'emperor', and(count('any', 3), count('elite', 1)), is('no-field', 'exactly', 3))).toEqual([
    'yes',
    'unknown',
  ]);
  expect(answers(start, 'richese', count('any', 0), is('no-field', 'exactly', 3))).toEqual(['yes', 'yes']);
});

test('TRUTH-10 TRUTH-14 a secret is known only to the faction that may know it', () => {
  const start = () =>
    table(
      'bidding',
      { traitors: ['stilgar'] },
      { atreides: {}, 'bene-gesserit': {}, tleilaxu: { traitors: ['caid'] }, moritani: {} },
      {
        treacheryDeck: ['lasgun'],
        memory: { prediction: { faction: 'atreides', turn: 4 }, terror: [{ token: 'robbery', area: 'carthag' }] },
      },
    );
  const secrets = {
    atreides: { kind: 'auction-card', by: 'category', category: 'weapon' },
    'bene-gesserit': and({ kind: 'prediction-faction', faction: 'atreides' }, is('prediction-turn', 'exactly', 4)),
    moritani: { kind: 'terror-token', area: 'carthag', token: 'robbery' },
  };
  for (const [seat, question] of Object.entries(secrets))
    expect([put(start(), question, seat), put(start(), question)]).toEqual([['yes'], ['unknown']]);
  const traitor = (faction) => ({ kind: 'traitor', by: 'faction', faction });
  expect(
    answers(start, 'emperor', traitor('fremen'), traitor('atreides'), { kind: 'spice-card', shows: 'worm' }),
  ).toEqual(['yes', 'no', 'unknown']);
  expect(answers(start, 'tleilaxu', { kind: 'face-dancer', leader: 'caid' }, traitor('emperor'))).toEqual([
    'yes',
    'no',
  ]);
});

test('TRUTH-10 the Storm card, the Spice card and a storm dial are known once seen or dialed', () => {
  const seen = (state) => void (state.storm.cardSeenBy = state.spiceDeck.topSeenBy = ['emperor']);
  const start = () => table('shipment', {}, {}, { stormCard: 5, spiceDeck: ['red-chasm'], edit: seen });
  expect(answers(start, 'emperor', STORM, { kind: 'spice-card', shows: 'area', area: 'red-chasm' })).toEqual([
    'yes',
    'yes',
  ]);
  const dialing = () => table('storm', {}, {}, { turn: 1 });
  const two = is('storm-dial', 'exactly', 2);
  expect([put(dialing(), two), put(dialing().do('emperor', 'storm-dial', { dial: 2 }), two)]).toEqual([
    ['unknown'],
    ['yes'],
  ]);
});

test('NEXUS-102 TRUTH-10 it may ask which Nexus card a faction holds', () => {
  const start = () =>
    table('shipment', {}, {}, { modules: ['nexus-cards'], memory: { nexusHands: { emperor: 'ecaz' } } });
  const card = (faction) => ({ kind: 'nexus-card', faction });
  expect(answers(start, 'emperor', card('ecaz'), card('guild'))).toEqual(['yes', 'no']);
});

test('TRUTH-15 a fact promises nothing', () => {
  const game = promise(table('bidding'), 'yes', is('spice', 'at-least', 10)).do('emperor', 'bid', bid(10));
  expect([game.view('emperor').promises, game.view(null).auction.bid.amount]).toEqual([null, 10]);
});

test('TRUTH-EX2 TRUTH-17 an unknown part matters only if the others leave it open', () => {
  expect(answers(holding(['lasgun']), 'emperor', or(STORM, holds('lasgun')), and(STORM, holds('lasgun')))).toEqual([
    'yes',
    'unknown',
  ]);
  expect(answers(holding([]), 'emperor', and(STORM, holds('lasgun')), or(STORM, ships(1)))).toEqual(['no', 'yes']);
  expect(promise(holding([])(), 'unknown', or(STORM, holds('lasgun'))).asked).toEqual(['fremen:question']);
});

test('TRUTH-16 a question holds 16 conditions, 8 parts in a group and 4 levels, and its prompt stays small', () => {
  const game = declare(holding([])());
  const one = holds('lasgun');
  const many = (count) => or(...Array(count).fill(one));
  const nested = (levels) => (levels === 0 ? one : (levels % 2 ? and : or)(one, nested(levels - 1)));
  for (const question of [many(9), and(many(8), many(8), one), nested(5)])
    expect(game.refusal('fremen', 'question', composed('emperor', question))).toMatch(/it may hold 16/);
  for (const conditions of ['1 and 2 or 3', '2', '(1', '', 7])
    expect(game.refusal('fremen', 'question', { ...composed('emperor', one), conditions })).toMatch(
      /number the conditions/,
    );
  expect(JSON.stringify(game.game.prompt('fremen')).length).toBeLessThan(40_000);
  expect([put(game, and(many(8), many(8))), put(holding([])(), nested(4))]).toEqual([['no'], ['no']]);
});

test('a draft reads as a sentence, with gaps for what it lacks', () => {
  const draft = composed('emperor', and(holds('lasgun'), or(ships(1), { kind: 'bribe', count: 2 })));
  expect(plainText(draftSentence(draft))).toBe(
    'Do you hold Lasgun AND (will you ship at least 1 force to Carthag this turn OR will you pay … at least 2 spice in bribes this turn)?',
  );
});
