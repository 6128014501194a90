import { numberOf, type Question, textOf } from '../../../engine';
import { type PlaceId, POLAR_SINK } from '../../board/board';
import { areaOf, isWorld, placesOf } from '../../board/location';
import { CARD_IDS, CARDS } from '../../cards/catalog';
import type { FactionId } from '../../ids';
import { amountField, ask, choice, factionField, offer, type Spec } from '../../table/asking';
import { type Advantage, defineFaction } from '../../table/faction';
import { transfer } from '../../table/forces';
import { announce } from '../../table/karama';
import { entryFaults, occupies } from '../../table/occupancy';
import { present, type Table } from '../../table/table';
import { say } from '../../text';
import { advisors, arriveFighting, intrusion, lockAdvisors, placeFirstAdvisor, raiseAdvisors } from './advisors';
import { voice } from './voice';

declare module '../../table/state' {
  interface Memory {
    prediction?: { faction: FactionId; turn: number };
  }
}

declare module '../../table/hooks' {
  interface Questions {
    /** The most forces that may follow one shipment to the Polar Sink. */
    spiritualAdvisors: Question<{ faction: FactionId }, number>;
  }
}

declare module '../../view/types' {
  interface Pieces {
    /** For a viewer who may see it. */
    prediction?: { faction: FactionId; turn: number };
  }
}

const SINK = present(placesOf(POLAR_SINK)[0], 'Polar Sink');
const WORTHLESS = CARD_IDS.filter((card) => CARDS[card].type === 'worthless');

const prediction: Advantage = {
  id: 'prediction',
  name: 'Prediction',
  text: 'Secretly name a faction and a turn. If it wins by strongholds in that turn, you win alone instead.',
  rule: 'BG-2',
  on: {
    *seated(t, use) {
      const prompt: Spec = {
        kind: 'prediction',
        title: 'Predict who will win, and when',
        help: 'If that faction wins by strongholds in that very turn, you win alone in its place.',
        rule: 'BG-2',
        discreet: true,
        fields: [factionField('Winner', t.others(use.by)), amountField('turn', 'Turn', 1, t.state.finalTurn)],
      };
      const answer = yield* ask(use.by, () => prompt);
      const [faction, turn] = [textOf<FactionId>(answer, 'faction'), numberOf(answer, 'turn')];
      t.state.memory.prediction = { faction, turn };
      t.tell([use.by], `${say.faction(use.by)} predicted that ${say.faction(faction)} will win in turn ${turn}.`, {
        rule: 'BG-2',
      });
    },
  },
  modify: {
    victory(t, use, result) {
      const predicted = t.state.memory.prediction;
      if (predicted?.turn !== t.state.turn || !result.winners.includes(predicted.faction)) return result;
      const reason = `${result.reason} But ${say.faction(use.by)} had predicted ${say.faction(predicted.faction)} for this very turn.`;
      return { winners: [use.by], rule: 'BG-3', reason };
    },
    pieces(t, use, pieces, { sees }) {
      const predicted = t.state.memory.prediction;
      return predicted && sees([use.by]) ? { ...pieces, prediction: { ...predicted } } : pieces;
    },
    notes(t, use, notes) {
      const predicted = t.state.memory.prediction;
      if (!predicted) return notes;
      return [
        ...notes,
        {
          faction: use.by,
          label: 'Prediction',
          text: `${say.faction(predicted.faction)} in turn ${predicted.turn}`,
          private: true,
        },
      ];
    },
  },
};

function accompanyPrompt(t: Table, faction: FactionId, shipper: FactionId, place: PlaceId): Spec {
  const faultAt = entryFaults(t, faction, { advisors: true });
  const sinkFault = t.query('closedToShipping', { faction, area: POLAR_SINK }, undefined) ?? faultAt(SINK);
  const most = Math.min(t.query('spiritualAdvisors', { faction }, 1), t.of(faction).reserves.normal);
  const options = [
    most > 1
      ? offer(SINK, `Send up to ${most} to ${say.place(SINK)}`, sinkFault, () => [
          amountField('count', 'Forces', 1, most, { initial: most }),
        ])
      : offer(SINK, `Send 1 to ${say.place(SINK)}`, sinkFault),
  ];
  if (t.advanced && place !== SINK) {
    const fault = occupies(t, faction, areaOf(place)) ? 'You have fighters there.' : faultAt(place);
    options.push(offer(place, `Send an advisor to ${say.place(place)}`, fault));
  }
  return {
    kind: 'accompany',
    title: `Send ${most > 1 ? 'forces' : 'one force'} along with the shipment of ${say.faction(shipper)}?`,
    help: 'It is free, and does not use your own shipment.',
    rule: t.advanced ? 'BG-20' : 'BG-5',
    fallback: { to: 'none' },
    fields: [choice('to', 'Send', [...options, { id: 'none', label: 'Send nobody' }])],
  };
}

const spiritualAdvisor: Advantage = {
  id: 'spiritual-advisor',
  name: 'Spiritual advisor',
  text: 'When another faction ships from off the planet, you may send 1 force to the Polar Sink for free. In the Advanced game it may go with the shipment instead.',
  rule: 'BG-5',
  lostFor: 'use',
  on: {
    *shipped(t, use, { faction, place, offPlanet, count: arrived }) {
      if (!offPlanet || arrived === 0 || isWorld(place) || faction === use.by || t.of(use.by).reserves.normal === 0)
        return;
      const answer = yield* ask(use.by, () => accompanyPrompt(t, use.by, faction, place));
      const [to, count] = [textOf(answer, 'to'), numberOf(answer, 'count') || 1];
      if (to === 'none') return;
      const what = `${to === SINK ? say.count(count, 'force') : 'an advisor'} to ${say.place(to)}`;
      if (!(yield* announce(t, use, `${say.faction(use.by)} will send ${what}`))) return;
      t.log(`${say.faction(use.by)} sent ${what}.`, {
        rule: to === SINK ? 'BG-5' : 'BG-20',
        cue: { type: 'forces', faction: use.by, from: null, to, shipped: true },
      });
      if (to !== SINK) lockAdvisors(t, areaOf(to));
      yield* transfer(t, 'sent', [
        { faction: use.by, from: 'reserves', to, forces: { normal: count, elite: 0 }, advisors: to !== SINK },
      ]);
    },
  },
};

const charity: Advantage = {
  id: 'sisterhood-charity',
  name: 'Charity for the Sisterhood',
  text: 'You may claim 2 spice in CHOAM Charity every turn, however much you hold.',
  rule: 'BG-12',
  advanced: true,
  lostFor: 'turn',
  modify: { charity: (_t, use) => ({ amount: 2, uses: [use] }) },
};

const worthlessKarama: Advantage = {
  id: 'worthless-karama',
  name: 'Worthless cards as Karama',
  text: 'You may play any Worthless card as a Karama.',
  rule: 'BG-14',
  advanced: true,
  lostFor: 'use',
  modify: { karamaCards: (_t, use, cards) => [...cards, ...WORTHLESS.map((card) => ({ card, uses: [use] }))] },
};

export const beneGesserit = defineFaction({
  id: 'bene-gesserit',
  summary: "Command opponents with the Voice, follow others' shipments for free, and steal the win by predicting it.",
  start: (advanced) =>
    advanced
      ? { spice: 5, choice: { turn: 3, place: placeFirstAdvisor } }
      : { spice: 5, forces: { place: SINK, count: 1 } },
  freeRevivals: 1,
  advantages: [
    prediction,
    spiritualAdvisor,
    voice,
    charity,
    worthlessKarama,
    advisors,
    intrusion,
    arriveFighting,
    raiseAdvisors,
  ],
});
