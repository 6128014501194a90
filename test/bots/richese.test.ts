import { expect, test } from 'vitest';
import { table } from './table';

const R = 'richese';
const TOKEN = { noField: true };
const hidden = (value) => ({ memory: { noField: { value, revealed: false } } });

function onSale(terms, guild = { spice: 14 }) {
  const game = table({ phase: 'bidding', factions: { richese: {}, guild, emperor: {} } });
  return game.do(R, 'cache-timing', { when: 'first' }).do(R, 'cache-lot', { card: 'portable-snooper', ...terms });
}

test('it sells a Worthless card on the Black Market, and keeps a weapon', () => {
  const wish = (hand) =>
    table({ rules: 'advanced', phase: 'bidding', factions: { richese: { hand }, guild: {} } }).wish(R).answer;
  expect(wish(['crysknife', 'kulon'])).toMatchObject({ action: 'offer', card: 'kulon' });
  expect(wish(['crysknife'])).toEqual({ action: 'pass' });
});

test('with one go it bids more than the least, and nothing if it is poor', () => {
  for (const terms of [{ method: 'silent' }, { method: 'once-around', direction: 'counterclockwise' }])
    for (const { amount } of onSale(terms).wishes('guild')) expect(amount).toBeGreaterThan(2);
  expect(onSale({ method: 'silent' }, { spice: 0 }).wish('guild').answer).toEqual({ amount: 0 });
});

test('it takes a stronghold with the 5 for one spice', () => {
  const game = table({ phase: 'shipment', factions: { richese: { spice: 1 }, emperor: {} } });
  expect(game.wish(R).answer).toMatchObject({ action: 'ship-no-field', token: '5' });
});

test('it reveals a token on spice, and not one in a stronghold', () => {
  const revealed = (forces) =>
    table({
      phase: 'shipment',
      factions: { richese: { forces }, emperor: {} },
      spice: { 'red-chasm': 8 },
      ...hidden(5),
    })
      .pass(R)
      .wish(R).kind;
  expect([revealed({ 'red-chasm': TOKEN }), revealed({ carthag: TOKEN })]).toEqual(['reveal-no-field', 'move']);
});

test('a poor ally borrows a token, and Richese keeps the 5 for itself', () => {
  const game = table({
    phase: 'shipment',
    factions: { harkonnen: { spice: 1 }, richese: { ally: 'harkonnen', spice: 1 }, emperor: {} },
  });
  game.finishPhase('harkonnen', R);
  expect([game.forces('harkonnen', 'reserves'), game.view(R).pieces.noField.value]).toEqual([17, 5]);
});

test('it dials more against a token than against one force', () => {
  const dials = (forces) =>
    table({
      phase: 'battle',
      factions: { emperor: { forces: { carthag: 9 } }, richese: { forces: { carthag: forces } } },
      ...hidden(0),
    })
      .wishes('emperor')
      .reduce((sum, { dial }) => sum + Number(dial), 0);
  expect(dials(TOKEN)).toBeGreaterThan(dials(1));
});

test('with a full hand it gives a card to an empty-handed ally', () => {
  const richese = { hand: ['ornithopter', 'lasgun', 'shield', 'snooper'], ally: 'guild' };
  expect(table({ phase: 'bidding', factions: { richese, guild: {}, emperor: {} } }).wish(R)).toEqual({
    kind: 'give-card',
    answer: { card: 'ornithopter' },
  });
});

test('it buys an unarmed army a card from the cache before a battle', () => {
  const factions = {
    richese: { hand: ['karama'], spice: 8, forces: { carthag: 5 } },
    emperor: { forces: { carthag: 5 } },
  };
  expect(table({ rules: 'advanced', phase: 'battle', factions }).wish(R).kind).toBe('special-karama');
});

test.each([
  [{ carthag: 3, arrakeen: 3 }, 'cancel:no-field'],
  [{}, 'pass'],
])('it spends a Karama on a token that threatens to win: %o', (forces, action) => {
  const factions = { richese: { forces }, emperor: { hand: ['karama'], forces: { 'sietch-tabr': 2 } }, guild: {} };
  const game = table({ phase: 'shipment', factions }).do(R, 'ship', {
    action: 'ship-no-field',
    token: 5,
    to: 'sietch-tabr:14',
  });
  expect(game.wish('emperor').answer.action).toBe(action);
});
