import { type Answer, type Field, type Flow, textOf } from '../../../engine';
import type { PlaceId } from '../../board/board';
import type { FactionId } from '../../ids';
import { choice, factionField } from '../../table/asking';
import { describeForces, forceNames, realForces, revealNoField, stacksOf, transfer } from '../../table/forces';
import { FORCE_TYPES, type ForceType, type Stack } from '../../table/state';
import type { Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { type Deed, definePower, powerReaction } from './worthless';

type Kind = ForceType | 'no-field';

function kindField(t: Table, stack: Stack): Field {
  const names = forceNames(t, stack.faction);
  const real = FORCE_TYPES.filter((type) => realForces(stack)[type] > 0).map((id) => ({ id, label: names[id] }));
  const token = { id: 'no-field', label: 'No-Field token', hint: 'It is revealed first.' };
  return choice('kind', 'One of', stack.noField ? [...real, token] : real);
}

function placeField(t: Table, faction: FactionId): Field {
  const options = stacksOf(t, faction).map((stack) => ({
    id: stack.place,
    label: say.place(stack.place),
    fields: [kindField(t, stack)],
  }));
  return choice('place', 'From', options);
}

function* sendHome(t: Table, faction: FactionId, place: PlaceId, kind: Kind): Flow {
  const there = (): Stack[] => stacksOf(t, faction).filter((stack) => stack.place === place);
  if (kind === 'no-field') yield* revealNoField(t, there(), 'CHOAM-34');
  const type = kind === 'no-field' ? 'normal' : kind;
  if (!there().some((stack) => realForces(stack)[type] > 0)) return;
  const forces = { normal: 0, elite: 0, [type]: 1 };
  const sent = `${describeForces(t, faction, forces)} of ${say.faction(faction)}`;
  t.log(`${sent} went back from ${say.place(place)} to reserves.`, {
    rule: 'CHOAM-33',
    cue: { type: 'forces', faction, from: place, to: null },
  });
  yield* transfer(t, 'card', [{ faction, from: place, to: 'reserves', forces }]);
}

function trip(t: Table, answer: Answer): Deed {
  const [faction, place] = [textOf<FactionId>(answer, 'faction'), textOf(answer, 'place')];
  return {
    purpose: `to send home a force of ${say.faction(faction)} ${say.inPlace(place)}`,
    run: () => sendHome(t, faction, place, textOf<Kind>(answer, 'kind')),
  };
}

export const tripToGamont = definePower('trip-to-gamont', {
  text: 'In the Mentat Pause, before victory is checked, send one force of another faction back to its reserves.',
  on: {
    mentatPowers: (t) => offerReactions(t, { at: 'victory' }, () => 'Victory is about to be checked', 'CHOAM-33'),
  },
  modify: {
    reactions(t, use, reactions, { moment }) {
      const targets = moment.at === 'victory' ? t.others(use.by).filter((each) => stacksOf(t, each).length > 0) : [];
      if (targets.length === 0) return reactions;
      const send = powerReaction(t, use, {
        power: 'trip-to-gamont',
        label: 'Send a force home with Trip to Gamont',
        fields: [factionField('Faction', targets, (faction) => ({ fields: [placeField(t, faction)] }))],
        deed: (answer) => trip(t, answer),
      });
      return [...reactions, send];
    },
  },
});
