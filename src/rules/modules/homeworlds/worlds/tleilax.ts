import { type Flow, isOpen, numberOf, textOf } from '../../../../engine';
import type { PlaceId } from '../../../board/board';
import { type AreaId, areaOf, isWorld } from '../../../board/location';
import { actionField, amountField, ask, choice, offer, type Spec } from '../../../table/asking';
import type { Plugin } from '../../../table/hooks';
import { destinationField } from '../../../table/landing';
import { arrakisPlaces } from '../../../table/locations';
import { entryFaults } from '../../../table/occupancy';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { worldPlace, WORLDS } from '../catalog';
import { isHigh, isLow, occupyingSide, worldName, worldsInPlay } from '../population';
import { sendFrom } from '../sending';

declare module '../../../table/state' {
  interface Memory {
    /** Tleilax was low when this Revival began (HOME-76). */
    tleilaxBeganLow?: boolean;
    /** Where this Revival's free forces have been sent. Reviving in steps opens no second destination (HOME-74). */
    tleilaxSentTo?: AreaId;
  }
}

const { native } = WORLDS.tleilax;

/** HOME-75. */
function dispatchPrompt(t: Table, most: number): Spec {
  const [faultAt, sentTo] = [entryFaults(t, native), t.state.memory.tleilaxSentTo];
  const entryFault = (place: PlaceId): string | undefined =>
    sentTo && sentTo !== areaOf(place) ? `This turn's free forces go to ${say.area(sentTo)}.` : faultAt(place);
  const count = amountField('count', 'Forces', 1, most, { initial: most });
  const territories = destinationField(
    arrakisPlaces(t),
    (place) => t.query('closedToShipping', { faction: native, area: areaOf(place) }, undefined) ?? entryFault(place),
  );
  const worlds = worldsInPlay(t)
    .filter((id) => id !== 'tleilax')
    .map((id) => offer(worldPlace(id), worldName(id), entryFault(worldPlace(id))));
  return {
    kind: 'dispatch-revived',
    title: `Send out the ${say.count(most, 'force')} that you revived for free?`,
    help: 'It is free, and does not use your shipment.',
    rule: 'HOME-74',
    fallback: { action: 'stay' },
    fields: [
      actionField([
        offer('send', 'To Arrakis', !territories.zones.some(isOpen) && 'No territory is open to you.', () => [
          territories,
          count,
        ]),
        offer('invade', 'To a world', !worlds.some(isOpen) && 'No world is open to you.', () => [
          choice('to', 'To', worlds),
          count,
        ]),
        { id: 'stay', label: 'Keep them on Tleilax' },
      ]),
    ],
  };
}

/** HOME-74. */
function* dispatch(t: Table, most: number): Flow {
  if (most === 0 || !isHigh(t, 'tleilax')) return;
  const answer = yield* ask(native, () => dispatchPrompt(t, most), 'solid');
  if (answer.action === 'stay') return;
  const to = textOf(answer, 'to');
  t.state.memory.tleilaxSentTo = areaOf(to);
  yield* sendFrom(t, 'tleilax', native, { normal: numberOf(answer, 'count'), elite: 0 }, to, 'HOME-74');
}

export const tleilax: Plugin = {
  on: {
    phaseOpening(t, { phase }) {
      if (phase === 'revival') t.state.memory.tleilaxBeganLow = isLow(t, 'tleilax');
    },
    phaseEnded: (t) => void delete t.state.memory.tleilaxSentTo,
    forcesRevived: (t, { faction, free }) => (faction === native && free ? dispatch(t, free.normal) : undefined),
  },
  modify: {
    earnsForFreeRevival: (t, { faction }, earns) => earns && (faction === native || !t.state.memory.tleilaxBeganLow),
    /** HOME-33 and HOME-77. */
    immune(t, { faction, to }, immune) {
      if (to !== 'face-dancers') return immune;
      const area = t.state.battle?.area;
      const abroad = area !== undefined && isWorld(area) && area !== worldPlace('tleilax');
      return immune || abroad || occupyingSide(t, 'tleilax').includes(faction);
    },
  },
};
