import { removeOne } from '../../table/lists';
import { occupiesCity } from '../../table/occupancy';
import type { NextStep, Stage } from '../../table/stages';
import { present, type Table } from '../../table/table';
import { contenders, turnOrder } from '../../table/turn-order';
import { moveMenu } from './move';
import { shipMenu } from './ship';

function openShipping(t: Table): void {
  const { order } = t.state;
  t.state.shipping = {
    waiting: [...turnOrder(t)],
    go: null,
    hadCity: order.filter((faction) => occupiesCity(t, faction)),
  };
}

function goStep(t: Table): NextStep {
  const shipping = present(t.state.shipping, 'Shipment and Movement');
  const { go, waiting } = shipping;
  if (go) return [go.step === 'ship' ? shipMenu(t, go) : moveMenu(t, go)];
  const able = contenders(t, waiting);
  const [next] = able;
  if (!next) return null;
  return function* () {
    const choosing = { waiting: able, next };
    yield* t.emit('choosingGo', choosing);
    removeOne(waiting, choosing.next);
    shipping.go = { faction: choosing.next, step: 'ship', movesLeft: 1, karamaOffer: null, visit: null };
  };
}

export const shipment: Stage[] = [
  { name: 'open', once: openShipping },
  { name: 'goes', repeat: goStep },
  { name: 'close', once: (t) => void (t.state.shipping = null) },
];
