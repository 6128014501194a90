import { expect, test } from 'vitest';
import { plainText, resolveBattle } from '../../rules/reference';
import { itemsOf, reasonOf } from './report';

function reportOf(ixians, tleilaxu) {
  const side = (faction, troops, plan) => ({
    faction,
    troops,
    callsTraitor: false,
    plan: { hero: null, escort: null, weapon: null, defense: null, spice: 0, ...plan },
  });
  const troop = (type, count, strength) => ({ type, count, strength, needsSupport: false });
  const aggressor = side('ixians', [troop('normal', 1, 0.5), troop('elite', 1, 2)], ixians);
  const defender = side('tleilaxu', [troop('normal', 3, 1)], tleilaxu);
  return { aggressor, defender, outcome: resolveBattle(aggressor, defender) } as any;
}

test('a report explains an Artillery Strike, whose weapon killed whom, and losses by kind', () => {
  const report = reportOf(
    { leader: 'ctair-pilru', dial: 2.5, weapon: 'artillery-strike' },
    { leader: 'zoal', dial: 2 },
  );
  expect(plainText(reasonOf(report))).toMatch(/^Artillery Strike left only the dials.* 2½ beats 2\.$/);
  expect(itemsOf(report, 'aggressor').map(plainText)).toEqual([
    "C'tair Pilru was killed by their own side’s Artillery Strike.",
    'Lost 1 suboid and 1 cyborg.',
    'Discarded Artillery Strike.',
  ]);
  expect(plainText(itemsOf(report, 'defender')[0])).toBe('Zoal was killed by Artillery Strike.');
});
