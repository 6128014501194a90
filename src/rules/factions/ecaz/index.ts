import type { Flow } from '../../../engine';
import { placesOf } from '../../board/location';
import type { FactionId } from '../../ids';
import { ask, type Spec } from '../../table/asking';
import { defineFaction } from '../../table/faction';
import { forcesIn } from '../../table/force-fields';
import { describeForces, transfer } from '../../table/forces';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { ambassadors, ambassadorsForAlly } from './ambassadors';
import { placing } from './ambassadors/placing';
import { jointArmy, leaderGap, namingTheLead } from './battle';
import { dukeRevival, loyalty } from './leaders';
import { occupy, sharedIncome, sharedVictory } from './occupy';

const STARTING_FORCES = 6;
const HOME = 'imperial-basin';

function* placeForces(t: Table, faction: FactionId): Flow {
  const groups = placesOf(HOME).map((place) => ({
    id: `${place}/normal`,
    label: say.place(place),
    max: STARTING_FORCES,
  }));
  const prompt: Spec = {
    kind: 'spread-forces',
    title: `Place your ${STARTING_FORCES} forces in ${say.area(HOME)}`,
    rule: 'ECAZ-1',
    fields: [
      {
        type: 'counts',
        of: 'forces',
        key: 'forces',
        label: 'Forces',
        groups,
        min: STARTING_FORCES,
        max: STARTING_FORCES,
      },
    ],
  };
  const placed = forcesIn(yield* ask(faction, () => prompt));
  const parts = placed.map((each) => `${describeForces(t, faction, each)} in ${say.place(each.place)}`);
  t.log(`${say.faction(faction)} placed ${say.list(parts)}.`, { rule: 'ECAZ-1' });
  yield* transfer(
    t,
    'setup',
    placed.map(({ place, ...forces }) => ({ faction, from: 'reserves', to: place, forces })),
  );
}

export const ecaz = defineFaction({
  id: 'ecaz',
  summary: 'Post Ambassadors in the strongholds, and stand and fight as one with your ally.',
  start: () => ({ spice: 12, choice: { turn: 2, place: placeForces } }),
  freeRevivals: 2,
  advantages: [
    placing,
    ambassadors,
    dukeRevival,
    occupy,
    namingTheLead,
    jointArmy,
    sharedVictory,
    ambassadorsForAlly,
    loyalty,
    sharedIncome,
    leaderGap,
  ],
});
