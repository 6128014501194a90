import type { Stage } from '../table/stages';
import type { Table } from '../table/table';
import { say } from '../text';
import { checkVictory } from './victory';

function releaseBribes(t: Table): void {
  for (const faction of t.state.order) {
    const own = t.of(faction);
    if (own.bribes === 0) continue;
    t.log(`${say.faction(faction)} took in ${say.spice(own.bribes)} from before their shield.`, { rule: 'DEAL-6' });
    own.spice += own.bribes;
    own.bribes = 0;
  }
}

export const mentat: Stage[] = [
  { name: 'bribes', once: releaseBribes },
  { name: 'restoring', once: (t) => t.emit('traitorsRestored', {}) },
  { name: 'traitors', once: (t) => t.emit('traitorsOwed', {}) },
  { name: 'tokens', once: (t) => t.emit('mentatTokens', {}) },
  { name: 'powers', once: (t) => t.emit('mentatPowers', {}) },
  { name: 'victory', once: checkVictory },
];
