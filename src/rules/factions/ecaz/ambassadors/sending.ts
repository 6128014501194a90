// The Guild Ambassador.
import { type Answer, type Flow, type Option, textOf } from '../../../../engine';
import type { PlaceId } from '../../../board/board';
import type { FactionId } from '../../../ids';
import { fareTo } from '../../../phases/shipment/ship-prompt';
import { actionField, ask, offer, type Spec } from '../../../table/asking';
import { forcesField, forcesIn } from '../../../table/force-fields';
import {
  combined,
  describeForces,
  type Detachment,
  NO_FIELD,
  reservesOf,
  size,
  transfer,
  transfersOf,
} from '../../../table/forces';
import type { NoFieldOffer } from '../../../table/shipment-hooks';
import { announce } from '../../../table/karama';
import { destinationField } from '../../../table/landing';
import { arrakisPlaces } from '../../../table/locations';
import { entryFaults } from '../../../table/occupancy';
import { means, pledgeFields, sharesOf, spend } from '../../../table/spice';
import { present, type Table } from '../../../table/table';
import { say } from '../../../text';
import { closedTo, DECLINE, MOST_FORCES } from './forces';
import type { Visit } from './visit';

function tokenOffer(t: Table, faction: FactionId): NoFieldOffer | null {
  return t.query('noFieldOffer', { faction }, null);
}

/** Only a borrowed token is paid for (RICH-60). */
function priceOf({ lent }: NoFieldOffer, to: PlaceId): number {
  return lent ? fareTo(to) : 0;
}

function sendPrompt(t: Table, faction: FactionId): Spec {
  const reserves = reservesOf(t, faction);
  const max = Math.min(MOST_FORCES, size(combined(reserves)));
  const entryFault = entryFaults(t, faction);
  const faultAt = (to: PlaceId): string | undefined => entryFault(to) ?? closedTo(t, faction, to);
  const options: Option[] = [
    offer('send', 'Send forces', max === 0 && 'You have no reserves.', () => [
      destinationField(arrakisPlaces(t), faultAt, [forcesField(t, faction, reserves, { max })]),
    ]),
  ];
  const token = tokenOffer(t, faction);
  if (token) {
    const dear = (to: PlaceId): string | undefined =>
      priceOf(token, to) > means(t, faction) ? `You cannot pay ${say.spice(priceOf(token, to))}.` : undefined;
    const to = destinationField(arrakisPlaces(t), (place) => faultAt(place) ?? dear(place));
    options.push({
      ...offer(
        'no-field',
        'Send a No-Field token',
        to.zones.every((zone) => zone.blocked) && 'You cannot pay for it.',
        () => [...token.fields, to, ...(token.lent ? pledgeFields(t, faction) : [])],
      ),
      hint: token.lent
        ? `Your ally's token may bring up to ${MOST_FORCES} forces, at the price of shipping one.`
        : 'It goes face down and alone. Any token on the map is revealed first.',
    });
  }
  return {
    kind: 'ambassador-send',
    title: `Send up to ${MOST_FORCES} forces for free`,
    help: 'They come from your reserves, and do not use your own shipment.',
    rule: 'ECAZ-28',
    fallback: { action: 'pass' },
    fields: [actionField([...options, DECLINE])],
  };
}

/** What lands for a No-Field token, or null if it does not go and the faction chooses again. */
function* loadToken(t: Table, faction: FactionId, answer: Answer): Flow<Detachment[] | null> {
  const [token, to] = [present(tokenOffer(t, faction), 'No-Field token'), textOf(answer, 'to')];
  const value = yield* token.agree(answer, to);
  if (value === null) return null;
  if (token.lent && Math.min(value, size(combined(reservesOf(t, faction)))) > MOST_FORCES) {
    t.tell(t.withAlly(faction), `That token would bring more than ${MOST_FORCES} forces.`, { rule: 'RICH-60' });
    return null;
  }
  const title = `${say.faction(faction)} will send a No-Field token to ${say.place(to)}`;
  if (!(yield* announce(t, token.uses, title))) return null;
  const price = priceOf(token, to);
  if (price > 0) t.log(`${say.faction(faction)} paid ${say.spice(price)} for the token.`, { rule: 'RICH-60' });
  yield* spend(t, faction, sharesOf(t, faction, price, answer), 'shipment');
  return yield* token.unload(value, [{ place: 'reserves', ...NO_FIELD }]);
}

export function* sendForces(t: Table, { beneficiary }: Visit): Flow<boolean> {
  for (;;) {
    const answer = yield* ask(beneficiary, () => sendPrompt(t, beneficiary), 'solid');
    if (answer.action === 'pass') return false;
    const group = answer.action === 'send' ? forcesIn(answer) : yield* loadToken(t, beneficiary, answer);
    if (!group) continue;
    const to = textOf(answer, 'to');
    t.log(`${say.faction(beneficiary)} sent ${describeForces(t, beneficiary, combined(group))} to ${say.place(to)}.`, {
      rule: 'ECAZ-28',
      cue: { type: 'forces', faction: beneficiary, from: null, to, shipped: true },
    });
    yield* transfer(t, 'sent', transfersOf(beneficiary, group, to));
    return true;
  }
}
