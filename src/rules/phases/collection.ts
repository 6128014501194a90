import type { Flow } from '../../engine';
import type { TerritoryId } from '../board/board';
import { stacksOf } from '../table/forces';
import { sum } from '../table/lists';
import { inStorm, occupies, occupiesCity } from '../table/occupancy';
import { receive, takeSpice } from '../table/spice';
import type { Stage } from '../table/stages';
import { FORCE_TYPES, type ForceType } from '../table/state';
import type { Table } from '../table/table';
import { say } from '../text';

const STRONGHOLD_INCOME: [TerritoryId, number][] = [
  ['arrakeen', 2],
  ['carthag', 2],
  ['tueks-sietch', 1],
];

function* harvest(t: Table): Flow {
  for (const faction of t.state.order) {
    const usual = occupiesCity(t, faction) ? 3 : 2;
    const rate = (type: ForceType): number => t.query('collectionRate', { faction, type }, usual);
    for (const stack of stacksOf(t, faction)) {
      if (stack.advisors || inStorm(t, stack.place)) continue;
      const taken = takeSpice(t, stack.place, sum(FORCE_TYPES.map((type) => stack[type] * rate(type))));
      if (taken === 0) continue;
      t.log(`${say.faction(faction)} collected ${say.spice(taken)} in ${say.place(stack.place)}.`, {
        rule: 'COLLECT-2',
      });
      yield* receive(t, faction, taken, 'harvest');
    }
  }
}

function* payStrongholds(t: Table): Flow {
  if (!t.advanced && !t.options['basic-stronghold-income']) return;
  for (const faction of t.state.order) {
    const held = STRONGHOLD_INCOME.filter(([area]) => occupies(t, faction, area));
    if (held.length === 0) continue;
    const amount = sum(held.map(([, income]) => income));
    t.log(
      `${say.faction(faction)} received ${say.spice(amount)} for ${say.list(held.map(([area]) => say.area(area)))}.`,
      { rule: 'COLLECT-5' },
    );
    yield* receive(t, faction, amount, 'stronghold');
  }
}

export const collection: Stage[] = [
  { name: 'harvest', once: harvest },
  { name: 'strongholds', once: payStrongholds },
  { name: 'beyond-arrakis', once: (t) => t.emit('collectionClosing', {}) },
];
