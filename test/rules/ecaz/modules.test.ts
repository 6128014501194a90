import { expect, test } from 'vitest';
import { advanced, basic, factionSeen, fight } from '../../support/factions';
import { techTokens, token, triggered, used } from './support';

function joint(lead, more, [ally, enemy] = ['emperor', 'guild']) {
  const there = (count) => ({ forces: { carthag: count } });
  const g = basic('battle', { [ally]: there(4), [enemy]: there(1), ecaz: { ...there(5), ally } }, more);
  return g.until('ecaz', 'name-lead').do('ecaz', 'name-lead', { faction: lead });
}
const skilled = (skills) => ({ modules: ['leader-skills'], memory: { skills } });
const tanks = (g) => ['ecaz', 'emperor'].map((faction) => g.forces(faction, 'tanks'));

test.each([
  ['ecaz', 'ilesa-ecaz', [2, 2]],
  ['emperor', 'caid', [3, 2]],
])(
  'ECAZ-70 ECAZ-66 SKILL-95 under %s, the Suk Graduate of Ecaz saves only its own forces, and only as lead',
  (lead, leader, lost) => {
    const g = joint(lead, skilled({ 'suk-graduate': 'sanya-ecaz' }));
    fight(g, { [lead]: { leader, dial: 5 }, guild: { leader: 'guild-rep' } });
    expect(tanks(g.passWhile(() => g.state.battle !== null))).toEqual(lost);
  },
);

test('ECAZ-70 a Diplomat of Ecaz leads away only its forces beyond the share', () => {
  const g = joint('ecaz', skilled({ diplomat: 'sanya-ecaz' }), ['emperor', 'fremen']);
  g.do('ecaz', 'posture', { posture: 'conceal' });
  fight(g, { ecaz: { leader: 'sanya-ecaz', dial: 3 }, fremen: { leader: 'stilgar', dial: 1 } });
  const retreat = (count) => ({ action: 'retreat', to: 'arsunt:11', forces: { 'carthag:11/normal': count } });
  g.refusal('ecaz', 'retreat', retreat(3));
  expect(tanks(g.do('ecaz', 'retreat', retreat(2)))).toEqual([3, 4]);
});

test('ECAZ-71 ECAZ-49 HOLD-22 the card of a co-occupied stronghold goes to Ecaz', () => {
  const forces = { carthag: 1 };
  const g = advanced(
    'mentat',
    { emperor: { forces }, guild: {}, ecaz: { forces, ally: 'emperor' } },
    { modules: ['stronghold-cards'] },
  );
  expect(g.reach('storm').state.memory.strongholdCards).toEqual({ carthag: 'ecaz' });
});

test("ECAZ-71 the allies' Tech Tokens make no set", () => {
  const memory = techTokens({ 'axlotl-tanks': 'ecaz', heighliners: 'ecaz', 'spice-production': 'emperor' });
  const forces = { carthag: 1, arrakeen: 1, 'sietch-tabr': 1 };
  const g = basic(
    'mentat',
    { emperor: { forces }, guild: {}, ecaz: { ally: 'emperor' } },
    { modules: ['tech-tokens'], memory },
  );
  expect([g.state.result, factionSeen(g, null, 'ecaz').extraStrongholds]).toEqual([null, []]);
});

test('ECAZ-29 ECAZ-31 TECH-8 forces that Ambassadors send and revive earn the Tech Tokens nothing', () => {
  const owners = { 'axlotl-tanks': 'atreides', heighliners: 'atreides', 'spice-production': 'atreides' };
  const more = { modules: ['tech-tokens'], memory: techTokens(owners) };
  const earned = (g) => g.state.memory.techTokens.map(({ spice }) => spice);
  // The shipments of the Guild earn Heighliners nothing themselves.
  const start = (name) => triggered(name, { guild: {}, ecaz: { tanks: 2 }, atreides: {} }, more);
  const sent = start('bene-gesserit').do('ecaz', 'copy-ambassador', { ambassador: token('guild') });
  sent.do('ecaz', 'ambassador-send', { action: 'send', to: 'arrakeen:10', forces: { normal: 2 } });
  const revived = start('tleilaxu').do('ecaz', 'ambassador-revive', { revive: 'forces', forces: { normal: 2 } });
  expect([earned(sent), earned(revived)]).toEqual([
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test('MORI-40 a poison weapon that an Ambassador discards earns the Ecaz homeworld its spice', () => {
  const g = used('choam', { hand: ['chaumas'] }, {}, { modules: ['homeworlds'] });
  expect(g.do('ecaz', 'ambassador-sell', { cards: { chaumas: 1 } }).spice('ecaz')).toBe(18);
});
