import { copy, newChance, shuffled, stream } from '../engine';
import { STORM_START } from './board/board';
import { spiceDeck, startingCache, traitorDeck, treacheryDeck } from './decks';
import { FACTIONS } from './factions';
import { stateFormat } from './formats';
import type { FactionId } from './ids';
import { leader, rosterOf, sharedLeaders } from './leaders';
import type { Setup } from './setup';
import { elitesOf } from './table/faction';
import { FORCES_PER_FACTION } from './table/forces';
import type { FactionState, LeaderState, State } from './table/state';
import { stormOrder } from './table/storm';

const USUAL_FINAL_TURN = 10;

function newFaction(setup: Setup, faction: FactionId): FactionState {
  const elite = elitesOf(FACTIONS[faction], setup.rules === 'advanced');
  const others = setup.seats.filter((seat) => seat.faction !== faction);
  return {
    spice: 0,
    pledge: 0,
    bribes: 0,
    reserves: { normal: FORCES_PER_FACTION - elite, elite },
    tanks: { normal: 0, elite: 0 },
    hand: [],
    known: { all: [], ...Object.fromEntries(others.map((seat) => [seat.faction, []])) },
    traitors: [],
    dealtTraitors: [],
    passedTraitors: [],
    calledTraitors: [],
    cycle: 0,
    revived: { forces: 0, elite: 0, leader: false },
    ally: null,
    formerAlly: null,
    usedSpecialKarama: false,
    orders: { lotLimit: null, passAllLots: false, claimCharity: false, takeFreeRevivals: false, stances: {} },
  };
}

/** The table with its decks shuffled and nothing dealt. */
export function newState(setup: Setup, seed: string): State {
  const chance = newChance(seed);
  const order = stormOrder(setup.seats, STORM_START);
  const leaders = [...order.flatMap((faction) => rosterOf(faction, setup.rules)), ...sharedLeaders(order)].map(
    (id): [string, LeaderState] => [
      id,
      { holder: leader(id).sharedBy ? null : leader(id).faction, dead: false, deaths: 0, foughtIn: null, secret: null },
    ],
  );
  const piles = Array.from({ length: setup.rules === 'advanced' ? 2 : 1 }, () => ({ cards: [], wormTerritory: null }));
  const dialers = order.filter((_, at) => at === 0 || at === order.length - 1);
  return {
    format: stateFormat(),
    setup: copy(setup),
    chance,
    answered: {},
    clocks: 0,
    turn: 0,
    finalTurn: setup.options['game-length'] ?? USUAL_FINAL_TURN,
    phase: 'setup',
    stage: 'start',
    order,
    finished: [],
    storm: { sector: STORM_START, dialers, dials: {}, distance: null, card: null, cardSeenBy: [] },
    shieldWallDestroyed: false,
    wormsSeen: 0,
    targetRise: 0,
    stacks: [],
    spice: {},
    factions: Object.fromEntries(order.map((faction) => [faction, newFaction(setup, faction)])),
    leaders: Object.fromEntries(leaders),
    spiceDeck: { cards: shuffled(stream(chance, 'spice'), spiceDeck(setup)), piles, aside: [], topSeenBy: [] },
    treachery: {
      cards: shuffled(stream(chance, 'treachery'), treacheryDeck(setup)),
      discards: [],
      unseenDiscards: [],
      removed: [],
    },
    cache: { cards: [...startingCache(setup)], known: true },
    traitorDeck: shuffled(stream(chance, 'traitors'), traitorDeck(setup, order)),
    blow: null,
    nexus: null,
    auction: null,
    shipping: null,
    battle: null,
    lastBattle: null,
    cancelled: [],
    declared: [],
    deals: [],
    dealsProposed: 0,
    truths: [],
    memory: { tally: {} },
    result: null,
  };
}
