import { textOf } from '../../../../engine';
import { type AreaId, placesOf } from '../../../board/location';
import type { FactionId } from '../../../ids';
import { actionField, ask, choice, offer, type Spec } from '../../../table/asking';
import type { Advantage } from '../../../table/faction';
import { announce } from '../../../table/karama';
import { spendable } from '../../../table/ledger';
import { inStorm } from '../../../table/occupancy';
import { alone, spend } from '../../../table/spice';
import { strongholdsInPlay } from '../../../table/strongholds';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import type { AmbassadorId } from './catalog';
import { ambassadorOption, embassy, named, supply, update } from './tokens';

/** ECAZ-9. */
function postFault(t: Table, area: AreaId): string | false {
  if (area in embassy(t).placed) return 'It has an Ambassador.';
  return placesOf(area).some((place) => inStorm(t, place)) && 'The storm covers it.';
}

function placePrompt(t: Table, faction: FactionId, price: number): Spec {
  const areas = strongholdsInPlay(t).map((area) => offer(area, say.area(area), postFault(t, area)));
  const place = offer(
    'place',
    `Place one for ${say.spice(price)}`,
    price > spendable(t, faction) && `It costs ${say.spice(price)}.`,
    () => [
      choice('ambassador', 'Ambassador', supply(t).map(ambassadorOption)),
      choice('territory', 'Stronghold', areas, { of: 'territory' }),
    ],
  );
  return {
    kind: 'place-ambassador',
    title: `Place ${price === 1 ? 'an' : 'another'} Ambassador?`,
    help: 'It lies face up. You may trigger it when any faction but your ally and the one that it pictures enters.',
    rule: 'ECAZ-8',
    discreet: t.discreet,
    fallback: { action: 'done' },
    fields: [
      actionField([
        { ...place, price },
        { id: 'done', label: price === 1 ? 'Place none' : 'Place no more' },
      ]),
    ],
  };
}

export const placing: Advantage = {
  id: 'place-ambassadors',
  name: 'Placing Ambassadors',
  text: 'As Revival ends, you may place Ambassadors in strongholds: the first for 1 spice, the second for 2, and so on.',
  rule: 'ECAZ-8',
  lostFor: 'turn',
  on: {
    *phaseEnded(t, use, { phase }) {
      if (phase !== 'revival') return;
      const { by } = use;
      for (let price = 1; supply(t).length > 0 && strongholdsInPlay(t).some((area) => !postFault(t, area)); price++) {
        const answer = yield* ask(by, () => placePrompt(t, by, price), 'between');
        if (answer.action === 'done') return;
        const [id, area] = [textOf<AmbassadorId>(answer, 'ambassador'), textOf(answer, 'territory')];
        if (!(yield* announce(t, use, `${say.faction(by)} will place an Ambassador in ${say.area(area)}`))) return;
        update(t, { placed: { ...embassy(t).placed, [area]: id } });
        t.log(`${say.faction(by)} placed ${named(id)} in ${say.area(area)} for ${say.spice(price)}.`, {
          rule: 'ECAZ-8',
        });
        yield* spend(t, by, alone(price), 'token');
      }
    },
  },
};
