import { type Flow, isOpen, textOf } from '../../../../engine';
import type { PlaceId } from '../../../board/board';
import { areaOf, locate, placesOf } from '../../../board/location';
import { actionField, ask, offer, type Spec } from '../../../table/asking';
import { areasOf, stacksOf } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import { spendable } from '../../../table/ledger';
import { entryFaults } from '../../../table/occupancy';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { WORLDS } from '../catalog';
import { payOccupier, takingsOf } from '../income';
import { inPlay, isHigh, occupierOf } from '../population';
import { destinationField, sendFrom } from '../sending';

const SOUTH = 'southern-hemisphere';
const { native } = WORLDS[SOUTH];

/** HOME-9. The Basic game deals no stars of its own. */
function starFedaykin(t: Table): void {
  if (!inPlay(t, SOUTH) || t.advanced) return;
  const { reserves } = t.of(native);
  const { elites } = t.sheet(native);
  Object.assign(reserves, { normal: reserves.normal - elites, elite: elites });
}

function placementPrompt(t: Table): Spec {
  const entryFault = entryFaults(t, native, { besideAlly: true });
  const faultAt = (place: PlaceId): string | undefined => {
    if (locate(place).kind === 'mobile-stronghold') return 'It cannot be put there.';
    return areaOf(place) === t.state.battle?.area ? 'A battle is under way there.' : entryFault(place);
  };
  const field = {
    ...destinationField(areasOf(stacksOf(t, native)).flatMap(placesOf), faultAt),
    elsewhere: 'You have no forces in that territory.',
  };
  return {
    kind: 'place-fedaykin',
    title: 'Put the revived Fedaykin with your forces on Arrakis?',
    help: 'It is free, and does not use your shipment.',
    rule: 'HOME-61',
    fallback: { action: 'stay' },
    fields: [
      actionField([
        offer('send', 'Place it', !field.zones.some(isOpen) && 'You have no forces that it can join.', () => [field]),
        { id: 'stay', label: 'Keep it in reserves' },
      ]),
    ],
  };
}

/** HOME-61. The side is read once, for the whole group. */
function* placeFedaykin(t: Table, count: number): Flow {
  if (!isHigh(t, SOUTH)) return;
  for (let left = count; left > 0 && t.of(native).reserves.elite > 0; left--) {
    const answer = yield* ask(native, () => placementPrompt(t), 'solid');
    if (answer.action === 'stay') return;
    yield* sendFrom(t, SOUTH, native, { normal: 0, elite: 1 }, textOf(answer, 'to'), 'HOME-61');
  }
}

/** HOME-63. */
function* payTribute(t: Table): Flow {
  const occupier = occupierOf(t, SOUTH);
  if (!occupier) return;
  const { kept } = takingsOf(t, native);
  const amount = Math.min(Math.floor(kept / 2), spendable(t, native));
  if (amount <= 0) return;
  t.log(
    `${say.faction(native)} handed ${say.faction(occupier)} ${say.spice(amount)} of the ${kept} that they had collected.`,
    { rule: 'HOME-63' },
  );
  yield* payOccupier(t, native, occupier, amount);
}

export const southernHemisphere: Plugin = {
  on: {
    seated: starFedaykin,
    forcesRevived: (t, { faction, forces }) => (faction === native ? placeFedaykin(t, forces.elite) : undefined),
    collectionClosing: payTribute,
  },
};
