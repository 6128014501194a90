import { type Answer, type Flow, type Menu, textOf } from '../../../engine';
import type { PlaceId } from '../../board/board';
import { areaOf } from '../../board/location';
import type { CardId } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { menu } from '../../table/asking';
import type { Deed } from '../../table/deeds';
import { forcesIn } from '../../table/force-fields';
import {
  areAdvisors,
  combined,
  describeForces,
  type Detachment,
  NO_FIELD,
  size,
  stacksIn,
  transfer,
  transfersOf,
} from '../../table/forces';
import type { Events, Moment, Relies, Use } from '../../table/hooks';
import type { Way } from '../../table/shipment-hooks';
import { announce, expire, playKarama } from '../../table/karama';
import { crowdsAlly, inStorm } from '../../table/occupancy';
import { nativeOf } from '../../table/offworld';
import { legsOf, pay, type Payment, type Shares, sharesOf, spend } from '../../table/spice';
import type { Go } from '../../table/state';
import { braveStorm } from '../../table/storm';
import { present, type Table } from '../../table/table';
import { offerReactions } from '../../table/windows';
import { say } from '../../text';
import { fareReasons } from './reasons';
import { freeForceOf, isDiscountable, priceOf, rateOf, shipPrompt, waysFor, WITH_KARAMA } from './ship-prompt';

declare module '../../table/hooks' {
  interface Events {
    /** The price of a shipment is final. A listener may have all of it `takenBy` a faction. */
    fareDue: { readonly faction: FactionId; readonly price: number; takenBy: FactionId | null };
  }
}

interface Shipment {
  faction: FactionId;
  way: Way;
  group: Detachment[];
  /** Null is the reserves. */
  from: PlaceId | null;
  to: PlaceId | null;
  karama: Go['karamaOffer'];
  price: number;
  /** The power by which one of the forces rides free. */
  freeBy: string | null;
  discount: Relies | null;
  uses: Use[];
}

function declared(t: Table, go: Go, answer: Answer): Shipment {
  const { faction } = go;
  const action = textOf(answer, 'action');
  const way = present(
    waysFor(t, faction).find((each) => [each.id, each.id + WITH_KARAMA].includes(action)),
    'such shipment',
  );
  const extra = answer.extra && answer.extra !== 'none' ? forcesIn({ forces: { [textOf(answer, 'extra')]: 1 } }) : [];
  const named = [...forcesIn(answer), ...extra];
  const group = way.noField ? [{ place: 'reserves', ...combined([NO_FIELD, ...named]) }] : named;
  const from = way.from === 'reserves' ? null : present(group[0], 'group').place;
  const to = way.to === 'reserves' ? null : textOf(answer, 'to');
  const own = action === way.id ? null : { by: faction, card: textOf<CardId>(answer, 'card') };
  const karama = answer.card === 'offered' ? go.karamaOffer : own;
  const discount = karama || !isDiscountable(way) ? null : t.query('halfPrice', { faction }, null);
  const entry = to && inStorm(t, to) ? t.query('stormEntry', { faction, by: 'shipment' }, null) : null;
  const count = size(combined(group));
  const hasRider = way.from === 'reserves' ? count > 1 : extra.length > 0;
  const freeBy = hasRider ? freeForceOf(t, faction, way, to) : null;
  const price = priceOf(rateOf(way, to, Boolean(karama ?? discount)), way.asOne ? 1 : count, freeBy !== null);
  return {
    faction,
    way,
    group,
    from,
    to,
    karama,
    price,
    freeBy,
    discount,
    uses: [...way.uses, ...(discount?.uses ?? []), ...(entry?.uses ?? [])],
  };
}

function describe(t: Table, { faction, group, from, to }: Shipment): string {
  const origin = from ? ` from ${say.area(areaOf(from))}` : '';
  return `${describeForces(t, faction, combined(group))}${origin} ${to ? `to ${say.place(to)}` : 'back to reserves'}`;
}

function* land(t: Table, go: Go, { faction, way, group, from, to }: Shipment): Flow {
  if (!to) return yield* transfer(t, 'shipment', transfersOf(faction, group, 'reserves'));
  const area = areaOf(to);
  const advisors = from !== null && areAdvisors(t, faction, areaOf(from));
  if (crowdsAlly(t, faction, area, areAdvisors(t, faction, area, advisors))) {
    go.visit = { area, before: combined(stacksIn(t, area, faction)) };
  }
  const arriving = inStorm(t, to) ? yield* braveStorm(t, faction, group, true, 'FRE-15') : group;
  yield* transfer(t, 'shipment', transfersOf(faction, arriving, to, advisors), () =>
    t.emit('shipped', {
      faction,
      place: to,
      offPlanet: way.offPlanet && nativeOf(t, to) !== faction,
      count: size(combined(group)),
    }),
  );
}

function* payFare(t: Table, faction: FactionId, shares: Shares, reason: Payment['reason']): Flow {
  const fare: Events['fareDue'] = { faction, price: shares.own + shares.pledged, takenBy: null };
  if (fare.price > 0) yield* t.emit('fareDue', fare);
  const to = fare.takenBy;
  if (!to) return yield* spend(t, faction, shares, reason);
  yield* pay(t, { reason: 'seized', faction, legs: legsOf(t, faction, shares).map((leg) => ({ ...leg, to })) });
}

/** SHIP-8. Says whether the faction's shipment is used up; if not, it chooses again (KARAMA-5). */
function* ship(t: Table, go: Go, answer: Answer): Flow<boolean> {
  const shipment = declared(t, go, answer);
  const { faction, way, from, to, karama, price, freeBy } = shipment;
  const token = way.noField && (yield* way.noField.agree(answer, present(to, 'destination')));
  if (token === null) return false;
  way.onDeclared?.(go);
  const title = `${say.faction(faction)} declared a shipment of ${describe(t, shipment)}`;

  const own = karama?.by === faction && { karama: karama.card };
  const deed = (): Deed => ({ kind: 'shipment', group: shipment.group, from, to, price, ...own });
  yield* t.emit('deedAnnounced', { faction, deed: deed() });
  const moment: Moment = { at: 'shipment', faction, offPlanet: way.offPlanet && !way.granted, stopped: false };
  yield* offerReactions(
    t,
    moment,
    () => title,
    'SHIP-8',
    () => moment.stopped,
  );
  if (moment.stopped) {
    t.log(`${title}, and it was stopped.`, { rule: 'GUILD-12' });
    return true;
  }
  if (!(yield* announce(t, shipment.uses, title))) return false;
  if (karama) {
    if (karama === go.karamaOffer) go.karamaOffer = null;
    if (!(yield* playKarama(t, karama.by, karama.card, 'to buy a shipment at half price', 'KARAMA-10'))) return false;
  }

  const what = way.free
    ? `brought ${describe(t, shipment)}`
    : `shipped ${describe(t, shipment)} for ${say.spice(price)}${freeBy ? `, one of them free by their ${freeBy}` : ''}`;
  t.log(`${say.faction(faction)} ${what}.`, {
    rule: way.noField ? 'RICH-29' : 'SHIP-2',
    why: () => fareReasons(t, { ...shipment, count: size(combined(shipment.group)), byKarama: karama !== null }),
    cue: { type: 'forces', faction, from, to, shipped: !way.free },
  });
  const unearned = karama !== null || way.noField?.paidToBank;
  yield* payFare(t, faction, sharesOf(t, faction, price, answer), unearned ? 'karama-shipment' : 'shipment');
  if (way.noField) shipment.group = yield* way.noField.unload(present(token, 'token'), shipment.group);
  yield* t.emit('deedDone', { faction, deed: deed() });
  yield* land(t, go, shipment);
  return true;
}

export function shipMenu(t: Table, go: Go): Menu<FactionId> {
  return menu(go.faction, shipPrompt(t, go), function* (answer) {
    if (answer.action === 'pass') t.log(`${say.faction(go.faction)} made no shipment.`, { rule: 'SHIP-1' });
    else if (!(yield* ship(t, go, answer))) return;
    Object.assign(go, { step: 'move', karamaOffer: null });
    expire(t, 'action');
  });
}
