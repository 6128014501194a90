import { expect, test } from 'vitest';
import { move } from '../../support/factions';
import { waiting } from '../ecaz/support';
import { R, shipToken, TOKEN } from './tokens';

test('RICH-57 even the 0 triggers an Ambassador, whether it is shipped or moved, and stays face down', () => {
  const shipped = shipToken(waiting('emperor', { richese: {}, ecaz: {} }), 0, 'carthag:11');
  const memory = { noField: { value: 0, revealed: false } };
  const nearby = waiting('emperor', { richese: { forces: { 'hagga-basin:12': TOKEN } }, ecaz: {} }, { memory });
  const moved = move(nearby, R, 'hagga-basin:12', 'carthag:11', 0, { forces: { 'hagga-basin:12/no-field': 1 } });
  for (const g of [shipped, moved])
    expect([g.asked, g.view('ecaz').pieces.noField.value]).toEqual([['ecaz:trigger-ambassador'], null]);
});
