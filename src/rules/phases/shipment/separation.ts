import type { Flow } from '../../../engine';
import type { AreaId } from '../../board/location';
import { chooseLosses } from '../../table/force-fields';
import { areAdvisors, areasOf, combined, destroy, size, stacksIn, stacksOf } from '../../table/forces';
import { expire } from '../../table/karama';
import { crowdsAlly } from '../../table/occupancy';
import type { Go } from '../../table/state';
import { present, type Table } from '../../table/table';

declare module '../../table/hooks' {
  interface Events {
    /** Before `goEnding`. A listener may keep the go open by setting it back to its shipment. */
    goFinished: Go;
  }
}

interface Parting {
  area: AreaId;
  count: number;
  rule: string;
}

/** What the faction would lose for standing with its ally, if its go ended now (ALLY-7 to ALLY-9, OPT-12). */
function partings(t: Table, { faction, visit }: Go): Parting[] {
  const { ally, formerAlly } = t.of(faction);
  if (!ally) return [];
  const strict = t.options['strict-ally-separation'];
  const later = !present(t.state.shipping, 'Shipment and Movement').waiting.includes(ally);
  return areasOf(stacksOf(t, faction))
    .filter((area) => crowdsAlly(t, faction, area, areAdvisors(t, faction, area)))
    .map((area) => {
      const count = size(combined(stacksIn(t, area, faction)));
      if (strict || (later && ally === formerAlly)) return { area, count, rule: strict ? 'OPT-12' : 'ALLY-8' };
      return { area, count: visit?.area === area ? count - size(visit.before) : 0, rule: 'ALLY-7' };
    })
    .filter((each) => each.count > 0);
}

export function partingAreas(t: Table, go: Go): AreaId[] {
  return partings(t, go).map((each) => each.area);
}

export function* endGo(t: Table, go: Go): Flow {
  const { faction } = go;
  yield* t.emit('goFinished', go);
  if (go.step === 'ship') return;
  yield* t.emit('goEnding', go);
  const why = 'for sharing a territory with an ally';
  for (const { area, count, rule } of partings(t, go)) {
    const lost = yield* chooseLosses(t, faction, stacksIn(t, area, faction), count, why, rule);
    yield* destroy(
      t,
      'ally',
      lost.map((each) => ({ ...each, faction })),
      why,
      rule,
    );
  }
  present(t.state.shipping, 'Shipment and Movement').go = null;
  expire(t, 'action');
}
