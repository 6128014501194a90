import { expect, test } from 'vitest';
import { Mind } from '../../src/bots/heuristics/mind';
import { Outlook, positionOf } from '../../src/bots/heuristics/outlook';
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

test('an enemy takes the empty sietch that has no Ambassador', () => {
  const held = { forces: { arrakeen: 12, carthag: 8 } };
  const chosen = (area) => {
    const factions = {
      moritani: { spice: 6 },
      ecaz: { spice: 0 },
      atreides: held,
      guild: { forces: { 'tueks-sietch': 12 } },
    };
    const game = table({ phase: 'shipment', factions, memory: posted('guild', area) }).finishPhase('moritani');
    return game.story().match(/Moritani shipped \d+ forces? to (\w+ \w+)/)[1];
  };
  expect(['sietch-tabr', 'habbanya-sietch'].map(chosen)).toEqual(['Habbanya Sietch', 'Sietch Tabr']);
});

/** How the first faction, whose go it is, rates the table as it stands. */
function outlook(factions, memory = {}) {
  const mind = new Mind(table({ phase: 'shipment', factions, memory }).view(Object.keys(factions)[0]), () => 0);
  return new Outlook(mind).score(positionOf(mind));
}

test('an enemy fears a coalition whose second member has yet to join the first in a third stronghold', () => {
  const forces = { arrakeen: 2, carthag: 2 };
  const rated = (ecaz) =>
    outlook({
      harkonnen: { forces: { 'habbanya-sietch': 10, 'tueks-sietch': 10 } },
      emperor: { forces: { ...forces, 'sietch-tabr': 4 }, tanks: 12 },
      ecaz: { ally: 'emperor', tanks: 15, ...ecaz },
    });
  expect(rated({}) - rated({ forces })).toBeGreaterThan(30);
});

test('an enemy fears the alliance that the Ecaz Ambassador could make', () => {
  const factions = {
    moritani: {},
    ecaz: { forces: { carthag: 4 }, tanks: 16 },
    atreides: { forces: { arrakeen: 10 } },
  };
  const rated = (name) => outlook(factions, posted(name, 'sietch-tabr'));
  expect(rated('ixian') - rated('ecaz')).toBeGreaterThan(10);
});

test('in a Nexus it does not leave its ally to win alone with a stronghold that they share', () => {
  const game = table({
    phase: 'blow',
    factions: {
      ecaz: { forces: { arrakeen: 3, carthag: 3, 'sietch-tabr': 3 }, ally: 'emperor' },
      emperor: { forces: { carthag: 3 } },
      guild: {},
    },
    wormTerritories: ['red-chasm'],
    spiceDeck: ['shai-hulud', 'old-gap'],
  });
  expect(game.until('ecaz', 'nexus').wish('ecaz').answer.action).toBe('done');
});
