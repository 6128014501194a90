import { expect, test } from 'vitest';
import { discovering, found, hidden, SPOT } from '../../support/discoveries';
import { journey } from '../../support/factions';
import { skilled } from '../../support/skills';
import { occupied, on } from '../homeworlds/support';

test('HOME-63 DISC-41 the occupier of the Southern Hemisphere takes half of the Cistern and the Spice Stash too', () => {
  const factions = {
    fremen: { forces: { 'site:cistern': 1, [SPOT]: 1 }, tanks: 18, spice: 0 },
    guild: on('southern-hemisphere', 1),
  };
  const more = { modules: ['homeworlds'], ...occupied('southern-hemisphere', 'guild') };
  const g = discovering('collection', factions, [found('cistern', 'gara-kulon:8'), hidden('spice-stash')], more);
  expect(g.do('fremen', 'reveal-discovery', { confirm: 'yes' }).spice('fremen')).toBe(9 - 4);
});

test('SKILL-97 DISC-22 the Planetologist does not extend the 3 of the Ornithopter token', () => {
  const factions = { emperor: { forces: { 'sietch-tabr': 1 } }, atreides: {} };
  const g = discovering('shipment', factions, [found('ornithopter-token')], skilled({ planetologist: 'caid' }));
  g.until('emperor', 'move').do('emperor', 'ornithopter-token');
  expect(g.refusal('emperor', 'move', journey('sietch-tabr:14', 'arrakeen:10', 1))).toMatch(/range/);
  expect(g.do('emperor', 'move', journey('sietch-tabr:14', 'carthag:11', 1)).forces('emperor', 'carthag')).toBe(1);
});
