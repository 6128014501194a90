import { type Flow, textOf } from '../../../engine';
import { PLACE_IDS } from '../../board/board';
import { areaOf } from '../../board/location';
import type { FactionId } from '../../ids';
import { ask, type Spec } from '../../table/asking';
import { defineFaction } from '../../table/faction';
import { stacksIn, transfer } from '../../table/forces';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { assassinateLeaders } from './assassination';
import { aftermath } from './atomics';
import { dictateCards } from './dictate-cards';
import { claimDuke } from './duke';
import { extortion } from './extortion';
import { placingTerror, terrorStrongholds } from './placing';
import { allyKeepsCard } from './played-cards';
import { enemyOfMyEnemy, terror } from './terror';

const STARTING_FORCES = 6;

function* deploy(t: Table, faction: FactionId): Flow {
  const places = PLACE_IDS.filter((place) => stacksIn(t, areaOf(place)).length === 0);
  const sheltered = places.find((place) => terrorStrongholds(t).includes(areaOf(place)));
  const prompt: Spec = {
    kind: 'deploy',
    title: `Place your ${STARTING_FORCES} forces`,
    help: 'They go together to any territory that nobody is in.',
    rule: 'MORI-1',
    fallback: { to: sheltered ?? present(places.at(-1), 'empty territory') },
    fields: [
      {
        type: 'place',
        of: 'place',
        key: 'to',
        label: 'Place',
        zones: [{ places }],
        elsewhere: 'It must be an empty territory of the printed map.',
      },
    ],
  };
  const to = textOf(yield* ask(faction, () => prompt), 'to');
  t.log(`${say.faction(faction)} placed ${STARTING_FORCES} forces in ${say.place(to)}.`, {
    rule: 'MORI-1',
    cue: { type: 'forces', faction, from: null, to },
  });
  yield* transfer(t, 'setup', [{ faction, from: 'reserves', to, forces: { normal: STARTING_FORCES, elite: 0 } }]);
}

export const moritani = defineFaction({
  id: 'moritani',
  summary: 'Lay Terror in wait for whoever comes, and turn a victim into an ally.',
  start: () => ({ spice: 12, choice: { turn: 4, place: deploy } }),
  freeRevivals: 2,
  // Extortion comes after placing, so that it returns too late to be placed again (MORI-15).
  advantages: [
    placingTerror,
    terror,
    enemyOfMyEnemy,
    extortion,
    aftermath,
    claimDuke,
    allyKeepsCard,
    assassinateLeaders,
    dictateCards,
  ],
});
