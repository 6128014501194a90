import { describe, expect, test } from 'vitest';
import { Game, logFor, plainText, playBots, Refusal, scenario } from '.';

const start = () => Game.start({ factions: ['atreides', 'harkonnen'], seed: 'seed', options: { 'game-length': 2 } });

test('bots play up to the decision of a person, who can save the game and come back', () => {
  let game = start();
  playBots(game, { harkonnen: 'medium' }, 'bots');
  expect(game.waiting).toEqual(['atreides']);
  const before = game.view('atreides');
  game = Game.load(JSON.parse(JSON.stringify(game.save())));
  expect(game.view('atreides')).toEqual(before);

  expect(() => game.submit({ seat: 'atreides', prompt: before.prompt.id, answer: { x: 1 } })).toThrow(Refusal);
  const events = playBots(game, { atreides: 'easy', harkonnen: 'medium' }, 'bots');
  expect(game.result.winners).not.toEqual([]);
  expect(logFor(events, null).map(({ text }) => plainText(text))).toContainEqual(expect.stringMatching(/ won/));
});

test('a scenario goes on from its position', () => {
  const game = scenario({ phase: 'bidding', treacheryDeck: ['lasgun'], factions: { atreides: {}, emperor: {} } });
  expect([game.view('atreides').auction.card, game.view('emperor').auction.card]).toEqual(['lasgun', null]);
});

describe('bad input gets a clear error', () => {
  test.each([
    [{ factions: ['atreides', 'corrino'] }, 'no faction "corrino"'],
    [{ factions: ['atreides'] }, /two|2/i],
    [{ modules: ['lasguns'] }, 'no module "lasguns"'],
    [{ options: { fast: true } }, 'no option "fast"'],
    [{ rules: 'Basic' }, 'no set of rules "Basic"'],
    [{ seed: undefined }, 'needs a seed'],
  ])('%j', (given, error) => {
    expect(() => Game.start({ factions: ['atreides', 'fremen'], seed: 's', ...given })).toThrow(error);
  });

  test.each([
    [() => start().view('fremen'), 'no faction at this table called "fremen"'],
    [() => start().prompt(undefined), 'no faction at this table'],
    [() => start().submit({ seat: 'fremen', prompt: 'bid-1', answer: {} }), Refusal],
    [() => playBots(start(), { atreides: 'wise' }, 'bots'), 'no level of bot "wise"'],
    [() => scenario({ phase: 'auction', factions: { atreides: {}, guild: {} } }), 'no phase "auction"'],
    [() => scenario({ phase: 'bidding', factions: {}, memory: {} }), 'no field of a scenario called "memory"'],
  ])('call %#', (call, error) => {
    expect(call).toThrow(error);
  });

  test.each([null, {}, { rest: {} }, 'text'])('%j is not a saved game', (saved) => {
    expect(() => Game.load(saved)).toThrow('not a saved game');
  });
});
