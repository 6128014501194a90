import { expect, test } from 'vitest';
import { battle, winner } from '../../support/battles';
import { found } from '../../support/discoveries';
import { fight } from '../../support/factions';
import { play } from '../../support/play';
import { outcome } from '../../support/skills';

const ALL = ['arrakeen', 'carthag', 'habbanya-sietch', 'sietch-tabr', 'tueks-sietch'];

/** The Guild holds every card. */
function holding({ modules = [], memory = {} } = {}) {
  const strongholdCards = Object.fromEntries(ALL.map((id) => [id, 'guild']));
  return { rules: 'advanced', modules: ['stronghold-cards', ...modules], memory: { strongholdCards, ...memory } };
}

test('HOLD-14 RCARD-42 Habbanya Sietch wins a tie of undialed forces under Stone Burner', () => {
  const forces = { 'habbanya-sietch': 4 };
  const g = battle(
    { emperor: { forces, hand: ['stone-burner'] }, guild: { forces }, richese: { forces: {} } },
    holding(),
  );
  fight(g, { emperor: { leader: 'hasimir-fenring', weapon: 'stone-burner' }, guild: { leader: 'guild-rep' } });
  expect([outcome(g).decidedBy, winner(g)]).toEqual(['tie', 'guild']);
});

test.each([
  ['on a Homeworld', 'homeworld:junction', {}, { modules: ['homeworlds'] }],
  [
    'in Jacurutu Sietch',
    'site:jacurutu-sietch',
    { 'site:jacurutu-sietch': 2 },
    { modules: ['discoveries'], memory: { discoveries: [found('jacurutu-sietch')] } },
  ],
  [
    'where the Hidden Mobile Stronghold points',
    'rim-wall-west:9',
    { 'rim-wall-west:9': 2 },
    { memory: { strongholdAt: 'rim-wall-west:9' } },
  ],
])('HOLD-27 no card works %s', (_where, place, forces, more) => {
  const factions = { emperor: { forces: { [place]: 2 } }, guild: { forces }, ixians: { forces: {} } };
  const g = battle(factions, holding(more)).until('guild', 'plan');
  expect([g.state.battle.area.startsWith(place.split(':')[0]), g.view(null).pieces.strongholdCards.edge]).toEqual([
    true,
    null,
  ]);
});

test('HOLD-28 CHOAM-33 a stronghold that Trip to Gamont empties leaves its card unheld', () => {
  const factions = { choam: { hand: ['trip-to-gamont'] }, guild: { forces: { arrakeen: 1, carthag: 1 } } };
  const g = play({ phase: 'mentat', factions, ...holding() }).until('choam', 'react');
  g.do('choam', 'react', { action: 'trip-to-gamont', faction: 'guild', place: 'arrakeen:10' }).reach('storm');
  expect(g.view(null).pieces.strongholdCards.holders).toEqual({ carthag: 'guild' });
});
