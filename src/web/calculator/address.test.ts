import { expect, test } from 'vitest';
import { BATTLEFIELDS, describedBattle } from '../../rules/calculator';
import { battleIn, queryOf } from './address';

const battle = describedBattle({
  rules: 'advanced',
  territory: 'carthag',
  worldSide: 'low',
  aggressor: {
    faction: 'emperor',
    forces: { elite: 2 },
    leader: null,
    dial: 0,
    ally: { faction: 'ecaz', forces: { normal: 3 } },
  },
  defender: {
    faction: 'atreides',
    forces: { normal: 5 },
    leader: 'cheap-hero',
    dial: 2.5,
    usesPoisonTooth: false,
    strongholds: 0,
  },
});

test('a battle comes back from its address, wherever it is fought', () => {
  for (const territory of BATTLEFIELDS)
    expect(battleIn(queryOf({ ...battle, territory }))).toEqual({ ...battle, territory });
  expect(queryOf(battle)).not.toMatch(/weapon|reserves|ally.forces.elite/);
});

test('foreign fields are passed over, and a damaged address is refused with its reason', () => {
  expect(battleIn('utm_source=x')).toBeNull();
  expect(battleIn(`${queryOf(battle)}&utm_source=x`)).toEqual(battle);
  expect(() => battleIn(`${queryOf(battle)}&defender.dial=many`)).toThrow('It must be a number.');
  expect(() => battleIn(`${queryOf(battle)}&defender.__proto__.x=1`)).toThrow('There is no field');
  expect({}).not.toHaveProperty('x');
});
