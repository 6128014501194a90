import { type Field, type Flow } from '../../../engine';
import { type PlaceId, territory } from '../../board/board';
import { isSite, placesOf } from '../../board/location';
import { routesFrom } from '../../board/routes';
import type { FactionId } from '../../ids';
import { ask, choice, confirm, type Spec } from '../../table/asking';
import { type Advantage, defineFaction } from '../../table/faction';
import { forcesIn } from '../../table/force-fields';
import { describeForces, size, transfer } from '../../table/forces';
import type { Claim } from '../../table/hooks';
import { announce } from '../../table/karama';
import { distinct, range } from '../../table/lists';
import { annexes } from '../../table/locations';
import { occupants, occupies, sideOf } from '../../table/occupancy';
import type { ForceType } from '../../table/state';
import type { Table } from '../../table/table';
import { say } from '../../text';
import { withDoubledElites } from '../elites';
import { callWorm, rideWorm, sendWorms, spareAlly, wormSafety } from './worms';

declare module '../../table/state' {
  interface Memory {
    /** The turn in which they last gave their ally three free revivals. */
    grantedRevivals?: number;
  }
}

const STARTING_FORCES = 10;
const STARTING_PLACES = ['sietch-tabr', 'false-wall-south', 'false-wall-west'].flatMap(placesOf);
const NEAR_THE_GREAT_FLAT = withinOfGreatFlat(2);
const BESIDE_THE_GREAT_FLAT = withinOfGreatFlat(1);
/** Those who must be kept out of Tuek's Sietch (FRE-8). */
const GREAT_HOUSES: readonly FactionId[] = ['atreides', 'harkonnen', 'emperor', 'richese'];

function withinOfGreatFlat(borders: number): PlaceId[] {
  return distinct(
    territory('the-great-flat').places.flatMap((place) => [
      ...routesFrom(place, borders, { enter: () => true }).keys(),
    ]),
  );
}

/** A site lies one territory beyond its surroundings (DISC-25). */
function homeRange(t: Table): PlaceId[] {
  const sites = annexes(t).filter(({ place, at }) => isSite(place) && BESIDE_THE_GREAT_FLAT.includes(at));
  return [...NEAR_THE_GREAT_FLAT, ...sites.map((each) => each.place)];
}

function spread(key: string, label: string, type: ForceType, count: number): Field[] {
  if (count === 0) return [];
  const groups = STARTING_PLACES.map((place) => ({ id: `${place}/${type}`, label: say.place(place), max: count }));
  return [{ type: 'counts', of: 'forces', key, label, groups, min: count, max: count }];
}

function* placeForces(t: Table, faction: FactionId): Flow {
  const options = range(0, t.of(faction).reserves.elite).map((starred) => ({
    id: String(starred),
    label: String(starred),
    fields: [
      ...spread('forces', 'Forces', 'normal', STARTING_FORCES - starred),
      ...spread('elites', 'Fedaykin', 'elite', starred),
    ],
  }));
  const prompt: Spec = {
    kind: 'place-forces',
    title: `Place your ${STARTING_FORCES} forces`,
    rule: 'FRE-1',
    fields: [choice('starred', 'Fedaykin among them', options, { of: 'number', initial: '0' })],
  };
  const answer = yield* ask(faction, () => prompt);
  const placed = [...forcesIn(answer), ...forcesIn(answer, 'reserves', 'elites')];
  t.log(
    `${say.faction(faction)} placed ${say.list(placed.map((each) => `${describeForces(t, faction, each)} in ${say.place(each.place)}`))}.`,
    { rule: 'FRE-1' },
  );
  yield* transfer(
    t,
    'setup',
    placed.map(({ place, ...forces }) => ({ faction, from: 'reserves', to: place, forces })),
  );
}

const nativeReserves: Advantage = {
  id: 'native-reserves',
  name: 'Reserves on Dune',
  text: 'In place of shipping, bring any of your reserves for free to a territory within two of The Great Flat. You cannot pay to revive forces unless the Tleilaxu are in the game.',
  rule: 'FRE-3',
  modify: {
    shipmentWays: (t, _use, ways) => [
      {
        id: 'ship',
        label: 'Bring in reserves',
        from: 'reserves',
        to: 'board',
        offPlanet: false,
        uses: [],
        free: { places: homeRange(t), elsewhere: 'It is more than two territories from The Great Flat.' },
      },
      ...ways,
    ],
    revivalTerms: (_t, _use, terms) => ({ ...terms, mayBuy: false }),
  },
};

const longMarch: Advantage = {
  id: 'long-march',
  name: 'Two-territory move',
  text: 'Your move may cover two territories.',
  rule: 'FRE-5',
  lostFor: 'action',
  modify: { range: (_t, use, usual) => (usual.range < 2 ? { range: 2, uses: [use] } : usual) },
};

const victory: Advantage = {
  id: 'fremen-victory',
  name: 'Keeping Dune free',
  text: "If nobody has won by the end, you win if nobody else is in Sietch Tabr or Habbanya Sietch, and Atreides, Harkonnen, the Emperor and Richese are out of Tuek's Sietch.",
  rule: 'FRE-8',
  modify: {
    claims(t, { by }, claims) {
      const sietchesFree = ['sietch-tabr', 'habbanya-sietch'].every((area) =>
        occupants(t, area).every((each) => sideOf(t, by).includes(each) && occupies(t, by, area)),
      );
      const kept = sietchesFree && !occupants(t, 'tueks-sietch').some((each) => GREAT_HOUSES.includes(each));
      const winners = t.withAlly(by);
      const special: Claim = {
        rank: 1,
        winners,
        rule: 'WIN-10',
        reason: 'The final turn ended with the sietches free of strangers.',
      };
      const fallback: Claim = {
        rank: 3,
        winners,
        rule: 'WIN-12',
        reason: 'The final turn ended, and nobody had taken Dune from its people.',
      };
      return [...claims, ...(kept ? [special] : []), ...(t.options['no-guild-victory'] ? [] : [fallback])];
    },
  },
};

const allyRevivals: Advantage = {
  id: 'ally-revivals',
  name: 'Free revivals for the ally',
  text: 'You may let your ally revive 3 forces for free each turn.',
  rule: 'FRE-11',
  alliance: 'for-ally',
  lostFor: 'turn',
  on: {
    *revivalOpened(t, use, { faction: ally }) {
      if (ally !== t.allyOf(use.by) || size(t.of(ally).tanks) <= t.sheet(ally).freeRevivals) return;
      const title = `Let ${say.faction(ally)} revive 3 forces for free?`;
      if (
        !(yield* confirm(use.by, {
          kind: 'grant-revivals',
          title,
          rule: 'FRE-11',
          yes: 'Allow it',
          no: 'Not this turn',
          usually: 'yes',
        }))
      )
        return;
      const deed = `${say.faction(use.by)} allowed ${say.faction(ally)} 3 free revivals`;
      t.log(`${deed}.`, { rule: 'FRE-11' });
      if (yield* announce(t, use, deed)) t.state.memory.grantedRevivals = t.state.turn;
    },
  },
  modifyAny: {
    freeRevivals: (t, use, free, { faction }) =>
      faction === t.allyOf(use.by) && t.state.memory.grantedRevivals === t.state.turn ? 3 : free,
  },
};

const stormDeck: Advantage = {
  id: 'storm-deck',
  name: 'The Storm deck',
  text: 'With you in the game, a card from 1 to 6 moves each storm after the first.',
  rule: 'STORM-6',
  advanced: true,
  modify: {
    stormByDeck: () => true,
    stormEntry: (t, _use, entry, { by }) => (by === 'move' && t.options['fremen-enter-storm'] ? { uses: [] } : entry),
  },
};

const stormSight: Advantage = {
  id: 'storm-sight',
  name: 'Seeing the Storm card',
  text: 'You know a turn ahead how far the storm will move.',
  rule: 'FRE-12',
  advanced: true,
  lostFor: 'use',
  on: {
    *stormCardDrawn(t, use) {
      if (!(yield* announce(t, use, `${say.faction(use.by)} will look at the next Storm card`))) return;
      t.state.storm.cardSeenBy.push(use.by);
      t.tell([use.by], `${say.faction(use.by)} saw that the next storm will move ${t.state.storm.card}.`, {
        rule: 'FRE-12',
      });
    },
  },
};

const stormCraft: Advantage = {
  id: 'storm-craft',
  name: 'Half storm losses',
  text: 'The storm takes only half of your forces, and at that price you may bring reserves into it.',
  rule: 'FRE-14',
  advanced: true,
  lostFor: 'action',
  on: {
    *stormComing(t, use, { victims, halved }) {
      if (
        victims.includes(use.by) &&
        (yield* announce(t, use, `${say.faction(use.by)} will lose only half to the storm`))
      )
        halved.push(use.by);
    },
  },
  modify: { stormEntry: (_t, use, entry, { by }) => (by === 'shipment' ? { uses: [use] } : entry) },
};

const fedaykin: Advantage = {
  id: 'fedaykin',
  name: 'Fedaykin',
  text: 'Your 3 starred forces count double in battle. Only one can be revived in a turn.',
  rule: 'FRE-17',
  advanced: true,
  lostFor: 'battle',
  modify: { troops: (_t, use, army) => withDoubledElites(army, use) },
};

const fullStrength: Advantage = {
  id: 'full-strength',
  name: 'Full strength without spice',
  text: 'Your forces need no spice to fight at full strength.',
  rule: 'FRE-19',
  advanced: true,
  lostFor: 'battle',
  modify: {
    troops: (_t, use, army) => ({
      troops: army.troops.map((troop) => ({ ...troop, needsSupport: false })),
      uses: [...army.uses, use],
    }),
  },
};

export const fremen = defineFaction({
  id: 'fremen',
  summary: 'Poor in spice but at home in the desert: arrive for free, march far, and ride the worms.',
  start: () => ({ spice: 3, choice: { turn: 1, place: placeForces } }),
  elites: 3,
  eliteName: 'Fedaykin',
  freeRevivals: 3,
  reservesOnPlanet: true,
  advantages: [
    nativeReserves,
    longMarch,
    wormSafety,
    rideWorm,
    victory,
    spareAlly,
    allyRevivals,
    stormDeck,
    stormSight,
    sendWorms,
    stormCraft,
    fedaykin,
    fullStrength,
    callWorm,
  ],
});
