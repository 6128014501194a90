import { expect, test } from 'vitest';
import { batchWith, posted, token } from '../rules/ecaz/support';
import { fight, ship } from '../support/factions';
import { table } from './table';

const entered = (name, ecaz = {}, others = {}) =>
  ship(
    table({ phase: 'shipment', factions: { moritani: {}, ecaz, guild: {}, ...others }, memory: posted(name) }),
    'moritani',
    'carthag:11',
    1,
  );
const resolved = (game) => game.botsWhile(['ecaz'], () => !game.asked.includes('moritani:move'));

test('it places its best Ambassadors, and keeps spice for shipping', () => {
  const memory = { ambassadors: { batch: batchWith('emperor') } };
  const placed = (spice) => {
    const game = table({ phase: 'revival', factions: { ecaz: { spice }, guild: {}, harkonnen: {} }, memory });
    return Object.values(game.finishPhase('ecaz').view(null).pieces.ambassadors.placed);
  };
  expect(placed(12).length).toBeGreaterThan(1);
  expect(placed(4)).toEqual([token('emperor')]);
});

test('it triggers what pays, keeps what does not, and passes on what only its ally can use', () => {
  expect(entered('emperor').wish('ecaz').answer).toEqual({ action: 'trigger' });
  expect(entered('tleilaxu').wish('ecaz').answer).toEqual({ action: 'leave' });
  expect(entered('tleilaxu', { ally: 'guild' }, { guild: { tanks: 5 } }).wish('ecaz').answer).toEqual({
    action: 'ally',
  });
});

test('it sells and swaps Worthless cards, and keeps its weapon', () => {
  expect(resolved(entered('choam', { hand: ['kulon', 'lasgun'] })).hand('ecaz')).toEqual(['lasgun']);
  expect(resolved(entered('ixian', { hand: ['lasgun', 'kulon'] })).state.treachery.discards).toEqual(['kulon']);
});

test('it sends its free forces to a stronghold', () => {
  expect(
    resolved(entered('guild'))
      .view('ecaz')
      .factions.find(({ id }) => id === 'ecaz').strongholds,
  ).toHaveLength(1);
});

test('it relocates idle forces to a stronghold', () => {
  const game = resolved(entered('fremen', { forces: { 'polar-sink': 6 } }));
  expect(game.view('ecaz').factions.find(({ id }) => id === 'ecaz').strongholds).toHaveLength(1);
});

test('it joins its ally in the third stronghold to win', () => {
  const two = { arrakeen: 4, carthag: 4 };
  const factions = {
    harkonnen: {},
    emperor: { forces: { ...two, 'sietch-tabr': 4 } },
    ecaz: { forces: two, ally: 'emperor', spice: 0 },
  };
  const game = table({ phase: 'shipment', factions }).finishPhase('ecaz');
  expect(game.state.result?.rule).toBe('ECAZ-50');
});

test('it names the member with the better leaders as the lead', () => {
  const forces = { carthag: 4 };
  const named = (dead) =>
    table({
      phase: 'battle',
      factions: { fremen: { forces, dead }, guild: { forces }, ecaz: { forces, ally: 'fremen' } },
    }).wish('ecaz').answer.faction;
  expect([named([]), named(['stilgar', 'chani', 'otheym'])]).toEqual(['fremen', 'ecaz']);
});

test.each([
  [0, 'pass'],
  [1, 'add'],
])('with a dial of %i its answer about the special Karama is %s', (dial, action) => {
  const forces = { carthag: 4 };
  const game = table({
    rules: 'advanced',
    phase: 'battle',
    factions: { guild: { forces }, ecaz: { forces, hand: ['karama'] } },
  });
  fight(game, { guild: { leader: 'staban-tuek' }, ecaz: { leader: 'bindikk-narvi', dial } });
  expect(game.wish('ecaz').answer.action).toBe(action);
});
