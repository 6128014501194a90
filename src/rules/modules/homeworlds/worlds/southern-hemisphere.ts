import { type Flow, isOpen, textOf } from '../../../../engine';
import type { PlaceId } from '../../../board/board';
import { locate, placesOf } from '../../../board/location';
import { actionField, menu, offer, type Spec } from '../../../table/asking';
import { areasOf, stacksOf } from '../../../table/forces';
import type { Plugin } from '../../../table/hooks';
import { destinationField } from '../../../table/landing';
import { spendable } from '../../../table/ledger';
import { entryFaults } from '../../../table/occupancy';
import type { NextStep } from '../../../table/stages';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { WORLDS } from '../catalog';
import { payOccupier, takingsOf } from '../income';
import { inPlay, isHigh, occupierOf } from '../population';
import { sendFrom } from '../sending';

declare module '../../../table/state' {
  interface Memory {
    /** Starred forces that were revived under a high side, and may yet be put on Arrakis (HOME-61). */
    fedaykinToPlace?: number;
  }
}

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
  const faultAt = (place: PlaceId): string | undefined =>
    locate(place).kind === 'mobile-stronghold' ? 'It cannot be put there.' : entryFault(place);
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

/** HOME-61. Its entry can set off an Ambassador or Terror, which must not pull a battle or a bid apart. */
function placementStep(t: Table): NextStep {
  const { memory, battle, auction } = t.state;
  if (!memory.fedaykinToPlace || battle || auction?.lot) return null;
  const left = Math.min(memory.fedaykinToPlace, t.of(native).reserves.elite);
  if (left === 0) return () => void delete memory.fedaykinToPlace;
  return [
    menu(native, placementPrompt(t), function* (answer) {
      memory.fedaykinToPlace = answer.action === 'stay' ? 0 : left - 1;
      if (answer.action === 'send')
        yield* sendFrom(t, SOUTH, native, { normal: 0, elite: 1 }, textOf(answer, 'to'), 'HOME-61');
    }),
  ];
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
    forcesRevived(t, { faction, forces }) {
      const { memory } = t.state;
      if (faction === native && isHigh(t, SOUTH)) memory.fedaykinToPlace = (memory.fedaykinToPlace ?? 0) + forces.elite;
    },
    collectionClosing: payTribute,
  },
  modify: { postponed: (t, _query, step) => step ?? placementStep(t) },
};
