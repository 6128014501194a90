import { expect, test } from 'vitest';
import type { Position, Scenario } from '../../src/rules';
import { cancel, discards, duel, seal } from '../support/battles';
import { play } from '../support/play';

const SEER: Position = { hand: ['truthtrance'] };
const QUESTION = 'Do you hold the Lasgun?';

function table(factions: Scenario['factions'] = {}, more: Partial<Scenario> = {}) {
  return play({ phase: 'bidding', factions: { guild: {}, fremen: {}, emperor: SEER, ...factions }, ...more });
}

function ask(faction: string, more = {}) {
  return { action: 'ask', faction, about: 'fact', question: QUESTION, ...more };
}

/** The Emperor has put a question to the Guild. */
function put(game = table(), more = {}) {
  return game.do('emperor', 'truthtrance').do('emperor', 'question', ask('guild', more));
}

test('TRUTH-1 the game and its clock stop for the question, and the interrupted decision resumes unchanged', () => {
  const game = table({}, { options: { 'bid-clock': 10 } }).do('guild', 'bid', { action: 'bid', amount: 2 });
  const interrupted = game.game.prompt('fremen');
  expect(interrupted!.clock).toBeDefined();
  put(game);
  expect([game.asked, game.game.clock]).toEqual([['guild:reply'], null]);
  game.do('guild', 'reply', { reply: 'no' });
  expect(game.game.prompt('fremen')).toEqual(interrupted);
});

test('TRUTH-1 a sealed plan and a sealed reaction outlast the question', () => {
  const fight = put(seal(duel(SEER), { guild: { leader: 'staban-tuek', dial: 3 } }));
  expect(fight.do('guild', 'reply', { reply: 'yes' }).asked).toEqual(['emperor:plan']);

  const game = table({ guild: { hand: ['karama'] }, fremen: { hand: ['karama'] }, atreides: {} });
  put(cancel(game, 'guild', 'auction-sight')).do('guild', 'reply', { reply: 'yes' });
  expect(game.asked).toEqual(['fremen:react']);
  expect([game.pass().hand('guild'), game.view('atreides').auction!.card]).toEqual([[], null]);
});

test('TRUTH-2 another player may declare too, and the questions go one at a time in storm order', () => {
  const game = table({ fremen: SEER }).do('emperor', 'truthtrance').do('fremen', 'react', { action: 'truthtrance' });
  expect(game.asked).toEqual(['fremen:question']);
  expect(game.do('fremen', 'question', ask('emperor')).asked).toEqual(['emperor:reply']);
  expect(game.do('emperor', 'reply', { reply: 'yes' }).asked).toEqual(['emperor:question']);
  game.do('emperor', 'question', ask('guild')).do('guild', 'reply', { reply: 'no' });
  expect([game.asked, discards(game)]).toEqual([['guild:bid'], ['truthtrance', 'truthtrance']]);
});

test('TRUTH-2 a player who holds two may declare both, or keep one', () => {
  const start = () => table({ emperor: { hand: ['truthtrance', 'truthtrance'] } }).do('emperor', 'truthtrance');
  const answered = (game: ReturnType<typeof start>) =>
    game.do('emperor', 'question', ask('guild')).do('guild', 'reply', { reply: 'no' });
  expect(answered(answered(start().do('emperor', 'react', { action: 'truthtrance' }))).hand('emperor')).toEqual([]);
  const kept = answered(start().pass());
  expect([kept.asked, kept.hand('emperor')]).toEqual([['guild:bid'], ['truthtrance']]);
});

test('TRUTH-3 an ally may be asked, and the question and the answer are public and stay on record', () => {
  const game = put(table({ guild: { ally: 'emperor' } })).do('guild', 'reply', { reply: 'yes' });
  const logged = game.events.filter((event) => event.rule === 'TRUTH-3');
  expect(logged.map((event) => [event.audience, event.quote])).toEqual([
    [undefined, QUESTION],
    [undefined, undefined],
  ]);
  expect(game.log().at(-1)).toMatch(/answered: Yes/);
  expect(game.reach('bidding').view(null).truths).toMatchObject([
    { turn: 2, asker: 'emperor', respondent: 'guild', question: QUESTION, answer: 'yes' },
  ]);
});

test('TRUTH-3 the respondent cannot refuse, or do anything else first', () => {
  const game = put(table({ guild: { hand: ['tleilaxu-ghola'], tanks: 1 } }));
  expect(game.refusal('guild', 'reply', { reply: 'pass' })).toMatch(/not on offer/);
  expect(game.game.actions('guild').filter((each) => !each.kind.endsWith('-orders'))).toEqual([]);
});

test.each(['yes', 'no'])('TRUTH-4 %s discards the card at once, and Karama gets no chance', (reply) => {
  const game = put(table({ guild: { hand: ['karama'] } })).do('guild', 'reply', { reply });
  expect([game.hand('emperor'), discards(game), game.asked]).toEqual([[], ['truthtrance'], ['guild:bid']]);
});

test('TRUTH-5 after "I don\'t know" the asker may put another question, to anyone', () => {
  for (const faction of ['guild', 'fremen'] as const) {
    const game = put().do('guild', 'reply', { reply: 'unknown' });
    expect(game.hand('emperor')).toEqual(['truthtrance']);
    game.do('emperor', 'question', ask(faction, { question: 'Are you rich?' })).do(faction, 'reply', { reply: 'no' });
    expect(game.hand('emperor')).toEqual([]);
  }
});

test('TRUTH-5 or take the card back, and play it later', () => {
  const game = put().do('guild', 'reply', { reply: 'unknown' }).do('emperor', 'question', { action: 'withdraw' });
  expect([game.asked, game.hand('emperor')]).toEqual([['guild:bid'], ['truthtrance']]);
  expect(put(game.reach('shipment')).asked).toEqual(['guild:reply']);
});

test('TRUTH-3 TRUTH-6 TRUTH-7 a malformed question is refused before anyone sees it, and costs nothing', () => {
  const game = table().do('emperor', 'truthtrance');
  const seen = () => [game.view('guild'), game.log('guild')];
  const before = seen();
  for (const faction of ['emperor', 'atreides'])
    expect(game.refusal('emperor', 'question', ask(faction))).toMatch(/not on offer/);
  for (const question of ['', '  ', '?'.repeat(501)])
    expect(game.refusal('emperor', 'question', ask('guild', { question }))).toMatch(/1 to 500 characters/);
  expect(game.refusal('emperor', 'question', ask('guild', { about: 'next-turn' }))).toMatch(/not on offer/);
  expect(seen()).toEqual(before);
  expect(game.do('emperor', 'question', ask('guild', { question: '?'.repeat(500) })).asked).toEqual(['guild:reply']);
});

test("TRUTH-6 what may be asked does not depend on the respondent's secrets", () => {
  const prompt = (guild: Position) => table({ guild }).do('emperor', 'truthtrance').game.prompt('emperor');
  expect(prompt({ hand: ['lasgun'], spice: 0, traitors: ['caid'] })).toEqual(prompt({ hand: ['kulon'], spice: 20 }));
});

test.each(['fact', 'turn'])('TRUTH-7 a question marked "%s" takes any of the three answers', (about) => {
  for (const reply of ['yes', 'no', 'unknown']) {
    const game = put(table(), { about });
    expect(game.game.prompt('guild')!.quote).toBe(QUESTION);
    expect(game.do('guild', 'reply', { reply }).view(null).truths).toMatchObject([{ about, answer: reply }]);
  }
});

test('TRUTH-8 an answer about this turn is shown to everyone with its turn, and the table does not enforce it', () => {
  const game = put(table(), { about: 'turn', question: 'Will you bid?' }).do('guild', 'reply', { reply: 'no' });
  for (const seat of ['fremen', null] as const)
    expect(game.view(seat).truths).toMatchObject([{ turn: 2, about: 'turn', answer: 'no' }]);
  expect(game.do('guild', 'bid', { action: 'bid', amount: 1 }).view(null).auction!.bid).toEqual({
    by: 'guild',
    amount: 1,
  });
});
