import { expect, test } from 'vitest';
import { leader, leadersOf } from '../../../src/rules';
import { advanced, basic, fight, leaderSeen } from '../../support/factions';
import { DUKE, embassy } from './support';

test('ECAZ-1 Ecaz spreads six forces over Imperial Basin, after the Fremen and before the Bene Gesserit', () => {
  const g = advanced('setup', { 'bene-gesserit': {}, ecaz: {}, fremen: {} }).until('ecaz', 'spread-forces');
  expect([g.forces('fremen', 'reserves'), g.forces('bene-gesserit', 'reserves')]).toEqual([10, 20]);
  g.refusal('ecaz', 'spread-forces', { forces: { 'arrakeen:10/normal': 6 } });
  g.refusal('ecaz', 'spread-forces', { forces: { 'imperial-basin:9/normal': 5 } });
  g.do('ecaz', 'spread-forces', { forces: { 'imperial-basin:9/normal': 2, 'imperial-basin:11/normal': 4 } });
  const found = ['imperial-basin:9', 'imperial-basin:11', 'reserves'].map((where) => g.forces('ecaz', where));
  expect([...found, g.spice('ecaz')]).toEqual([2, 4, 14, 12]);
});

test('ECAZ-2 ECAZ-10 it starts with its own Ambassador and five at random, which only it sees', () => {
  const batches = ['a', 'b', 'c'].map((seed) => {
    const g = basic('setup', { ecaz: {}, guild: {} }, { seed }).reach('storm', 1);
    const { supply, pool } = embassy(g, 'ecaz');
    expect([supply[0], supply.length, new Set([...supply, ...pool]).size]).toEqual(['ecaz-ambassador', 6, 11]);
    expect(embassy(g, 'guild')).toEqual({ placed: {}, used: [], removed: [], inSupply: 6, supply: null, pool: null });
    expect(g.log('guild').join()).not.toMatch(/the \w+ Ambassador/);
    return supply.join();
  });
  expect(new Set(batches).size).toBeGreaterThan(1);
});

test('ECAZ-3 one Traitor card of Ecaz is shown and kept out of the Advanced game, ahead of any deal', () => {
  const loyals = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
    const more = { seed, options: { 'harkonnen-mulligan': true } };
    const g = advanced('setup', { harkonnen: {}, ecaz: {}, tleilaxu: {} }, more).reach('storm', 1);
    const loyal = g.view(null).pieces.loyalLeader;
    expect(leadersOf('ecaz')).toContain(loyal);
    expect([...g.state.traitorDeck, ...g.state.order.flatMap((id) => g.of(id).traitors)]).not.toContain(loyal);
    expect(g.log()).toContain(`${leader(loyal).name} is loyal to Ecaz, and can never be a traitor.`);
    return loyal;
  });
  expect(new Set(loyals).size).toBeGreaterThan(1);
  expect(basic('setup', { ecaz: {}, guild: {} }).reach('storm', 1).view(null).pieces.loyalLeader).toBeUndefined();
});

test.each([
  ['sanya-ecaz', false],
  ['ilesa-ecaz', true],
])('ECAZ-3 with Sanya loyal, %s fights, and the opponent is asked about a traitor: %s', (led, asked) => {
  const edit = (state) => (state.traitorDeck = state.traitorDeck.filter((id) => id !== 'sanya-ecaz'));
  const more = { windows: 'timed', memory: { loyalLeader: 'sanya-ecaz' }, edit };
  const g = advanced('battle', { ecaz: { forces: { carthag: 2 } }, guild: { forces: { carthag: 2 } } }, more);
  fight(g, { ecaz: { leader: led }, guild: { leader: 'guild-rep' } });
  expect(g.asked.includes('guild:call-traitor')).toBe(asked);
});

test('ECAZ-52 the Duke is in the game with Ecaz or Moritani, set aside and without a Traitor card', () => {
  for (const faction of ['ecaz', 'moritani']) {
    const g = basic('revival', { [faction]: {}, guild: {} });
    expect(leaderSeen(g, null, DUKE)).toMatchObject({ holder: null, dead: false });
    expect(g.state.traitorDeck).not.toContain(DUKE);
  }
  expect(leaderSeen(basic('revival', { emperor: {}, guild: {} }), null, DUKE)).toBeUndefined();
});
