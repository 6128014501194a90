import { expect, test, vi } from 'vitest';
import { submitBound } from '../../../src/cli/simulate/promises';
import { Vetting } from '../../../src/engine/keeping';
import { checkInvariants, scenario } from '../../../src/rules';
import { bids, composed, PASS, PROMISE, promise, ship, ships, standings, table } from './support';

test('NEXUS-102 a No covers the second shipment that a Nexus card gives', () => {
  const more = { modules: ['nexus-cards'], memory: { nexusHands: { guild: 'guild' } } };
  const game = promise(table('shipment', {}, { guild: {} }, more).until('guild', 'ship'), 'no', ships(2), 'guild');
  game.do('guild', 'ship', ship(1)).until('guild', 'react').do('guild', 'react', { action: 'nexus:second-shipment' });
  expect(game.refusal('guild', 'ship', ship(2))).toMatch(PROMISE);
  expect(standings(game.do('guild', 'ship', ship(1)).until('fremen', 'ship'), 'guild')).toEqual(['fulfilled']);
});

test("TRUTH-21 what is refused and suggested does not depend on others' secrets or the deck", () => {
  const seen = (guild, treacheryDeck) => {
    const game = promise(table('bidding', { spice: 6 }, { guild }, { treacheryDeck }), 'yes', ships(5));
    return [game.refusal('emperor', 'bid', { action: 'bid', amount: 2 }), game.view('emperor').promises];
  };
  expect(seen({ hand: ['kulon'], spice: 0 }, ['karama'])).toEqual(seen({ hand: ['lasgun'], spice: 9 }, ['baliset']));
});

test('TRUTH-28 a game with few checkpoints refuses alike', () => {
  const factions = { emperor: {}, fremen: { hand: ['truthtrance'] } };
  const game = scenario({ phase: 'bidding', factions }, { checkpointEvery: 50 });
  const submit = (seat, answer, prompt = game.prompt(seat)) => game.submit({ seat, prompt: prompt.id, answer });
  submit(
    'fremen',
    {},
    game.actions('fremen').find(({ kind }) => kind === 'truthtrance'),
  );
  submit('fremen', composed('emperor', bids(3)));
  submit('emperor', { reply: 'yes' });
  expect(() => submit('emperor', PASS)).toThrow(PROMISE);
  game.submit(game.fallback('emperor'));
  expect(game.state.auction.lot.bid.amount).toBe(3);
});

test("a soak's checks catch a broken promise, and a release by the player's own choice", () => {
  const [no, yes] = ['no', 'yes'].map((reply) => promise(table('shipment'), reply, ships(2)).game);
  const objection = vi.spyOn(Vetting.prototype, 'objection').mockReturnValue(undefined);
  try {
    no.submit({ seat: 'emperor', prompt: no.prompt('emperor').id, answer: ship(2) });
    expect(() => checkInvariants(no)).toThrow(/broken a promise/);
    const passing = { prompt: yes.prompt('emperor').id, answer: PASS };
    expect(() => submitBound(yes, 'emperor', passing, true)).toThrow(/by their own choice/);
  } finally {
    objection.mockRestore();
  }
});
