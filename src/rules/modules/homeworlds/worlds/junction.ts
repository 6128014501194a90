import type { Answer, FreeAction } from '../../../../engine';
import type { FactionId } from '../../../ids';
import { choice, freeAction, menu, type Spec } from '../../../table/asking';
import type { Plugin } from '../../../table/hooks';
import type { Way } from '../../../table/shipment-hooks';
import type { NextStep } from '../../../table/stages';
import type { Memory } from '../../../table/state';
import type { Table } from '../../../table/table';
import { say } from '../../../text';
import { WORLDS } from '../catalog';
import { incomeOf, takeHalf } from '../income';
import { isHigh, isLow } from '../population';
import { hasVisitors } from '../shipping';

export interface JunctionOffer {
  to: FactionId;
  half: boolean;
}

declare module '../../../table/state' {
  interface Memory {
    junctionOffer?: JunctionOffer;
    /** The latest faction to ask for an offer in this phase, and whether the Guild has answered. */
    junctionRequest?: { by: FactionId; answered: boolean };
  }
}

declare module '../../../view/types' {
  interface Pieces {
    junctionOffer?: JunctionOffer;
  }
}

const { native } = WORLDS.junction;

const ROUTES: Pick<Way, 'id' | 'label' | 'from' | 'to'>[] = [
  { id: 'cross', label: 'across the planet', from: 'board', to: 'board' },
  { id: 'launch', label: 'from Arrakis to any world', from: 'board', to: 'worlds' },
  { id: 'ship', label: 'reserves to Arrakis', from: 'reserves', to: 'board' },
  { id: 'invade', label: 'reserves to a world', from: 'reserves', to: 'worlds' },
  { id: 'descend', label: 'visitors to Arrakis', from: 'worlds', to: 'board' },
  { id: 'onward', label: 'visitors to any world', from: 'worlds', to: 'worlds' },
];

/** The faction whose shipment the Guild could carry now. */
function customer(t: Table): FactionId | null {
  const go = t.state.shipping?.go;
  return go?.step === 'ship' && go.faction !== native && isHigh(t, 'junction') ? go.faction : null;
}

function standingOffer(t: Table): JunctionOffer | undefined {
  const offer = t.state.memory.junctionOffer;
  return offer?.to === customer(t) ? offer : undefined;
}

/** HOME-64 and HOME-65. */
function offeredWays(t: Table, { to: faction, half }: JunctionOffer): Way[] {
  const routes = ROUTES.filter((route) => route.from !== 'worlds' || hasVisitors(t, faction));
  return routes.map(({ id, label, from, to }) => {
    const startsOnDune =
      from === 'board' || (from === 'reserves' && to === 'board' && t.sheet(faction).reservesOnPlanet);
    return {
      id: `junction-${id}`,
      label: `Guild's offer: ${label}`,
      from,
      to,
      offPlanet: !startsOnDune,
      granted: { half },
      uses: [],
    };
  });
}

/** Nobody waits for a free action, so a shipper that wants an offer must be able to say so. */
function requesting(t: Table, by: FactionId): FreeAction {
  const spec: Spec<'ask-passage'> = {
    kind: 'ask-passage',
    title: `Ask ${say.faction(native)} for a shipment between any two places`,
    help: 'While Junction is high they may offer you one, at half or full price.',
    rule: 'HOME-64',
    fields: [],
  };
  return freeAction(spec, () => {
    t.state.memory.junctionRequest = { by, answered: false };
    t.log(`${say.faction(by)} asked ${say.faction(native)} for a shipment between any two places.`, {
      rule: 'HOME-64',
    });
  });
}

const PRICES = [
  { id: 'full', label: 'Full price' },
  { id: 'half', label: 'Half price' },
];
const TERMS = 'They may use it as their one shipment, from any territory or world to any other. You cannot stop it.';

function makeOffer(t: Table, to: FactionId, { price }: Answer): void {
  const half = price === 'half';
  t.state.memory.junctionOffer = { to, half };
  t.log(
    `${say.faction(native)} offered ${say.faction(to)} a shipment between any two places, at ${half ? 'half' : 'full'} price.`,
    { rule: 'HOME-64' },
  );
}

function offering(t: Table, to: FactionId): FreeAction {
  const spec: Spec<'offer-passage'> = {
    kind: 'offer-passage',
    subject: `turn-${t.state.turn}-${to}`,
    title: `Offer ${say.faction(to)} a shipment between any two places`,
    help: TERMS,
    rule: 'HOME-64',
    fields: [choice('price', 'Price', PRICES)],
  };
  return freeAction(spec, (answer) => makeOffer(t, to, answer));
}

function openRequest(t: Table): Memory['junctionRequest'] {
  const request = t.state.memory.junctionRequest;
  return request?.answered === false ? request : undefined;
}

/** The shipment waits for the Guild's answer. */
function answerStep(t: Table): NextStep {
  const request = openRequest(t);
  if (!request) return null;
  const prompt: Spec = {
    kind: 'answer-passage',
    title: `${say.faction(request.by)} ask for a shipment between any two places`,
    help: TERMS,
    rule: 'HOME-64',
    fallback: { price: 'none' },
    fields: [choice('price', 'Offer', [...PRICES, { id: 'none', label: 'Make no offer' }])],
  };
  return [
    menu(native, prompt, (answer) => {
      request.answered = true;
      if (answer.price !== 'none') return makeOffer(t, request.by, answer);
      t.log(`${say.faction(native)} made ${say.faction(request.by)} no offer.`, { rule: 'HOME-64' });
    }),
  ];
}

export const junction: Plugin = {
  on: {
    phaseEnded({ state: { memory } }) {
      delete memory.junctionOffer;
      delete memory.junctionRequest;
    },
    /** HOME-66 and HOME-67. */
    sharingPayment(t, payment) {
      if (payment.reason !== 'shipment' || !isLow(t, 'junction')) return;
      const allies = t.withAlly(native);
      if (payment.faction === native && allies.length === 1) return;
      const due = incomeOf(native, payment.legs, (leg) => leg.from !== native);
      // How two allies split a price is their secret (ALLY-11).
      const audience = allies.includes(payment.faction) && { audience: allies };
      takeHalf(t, payment, { world: 'junction', due, rule: 'HOME-66', ...audience });
    },
  },
  modify: {
    postponed: (t, _query, step) => step ?? answerStep(t),
    actions(t, { faction }, actions) {
      const to = !standingOffer(t) && !openRequest(t) && customer(t);
      if (to && faction === native) return [...actions, offering(t, to)];
      return faction === to && t.state.memory.junctionRequest?.by !== to ? [...actions, requesting(t, to)] : actions;
    },
    shipmentWays(t, { faction }, ways) {
      const offer = standingOffer(t);
      return offer?.to === faction ? [...ways, ...offeredWays(t, offer)] : ways;
    },
    pieces(t, _query, pieces) {
      const offer = standingOffer(t);
      return offer ? { ...pieces, junctionOffer: { ...offer } } : pieces;
    },
  },
};
