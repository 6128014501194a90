import { copy } from '../engine';
import { isPlace, type PlaceId, type TerritoryId } from './board/board';
import { isWorld, placesOf } from './board/location';
import type { CardId } from './cards/catalog';
import { Game, type GameSettings } from './game';
import type { FactionId, LeaderId, Phase } from './ids';
import { newState } from './new-state';
import type { Options } from './options';
import { Referee } from './referee';
import { type Setup, setupFault, usualCircles } from './setup';
import { combined, NO_FIELD } from './table/forces';
import { leaderState, openCycle } from './table/leaders';
import { removeOne } from './table/lists';
import { type ByFaction, FORCE_TYPES, type Forces, type SpiceCard, type State } from './table/state';
import { stormOrder } from './table/storm';
import { present, type Table } from './table/table';

/** A number means so many ordinary forces. Under `noField` a token lies beside them, whose value `memory` gives. */
export type ForcesGiven = number | (Partial<Forces> & { advisors?: boolean });

/** One faction's position. What is left out is empty, except that spice is the faction's starting amount. */
export interface Position {
  circle?: number;
  spice?: number;
  hand?: CardId[];
  /** Or its Face Dancers. */
  traitors?: LeaderId[];
  /** Living leaders of other factions that serve it as gholas, unless `dead` lists them too. */
  gholas?: LeaderId[];
  /** By place, by a territory of one sector, or by a foreign `homeworld:<id>`. The rest of the twenty are in reserves. */
  forces?: Record<PlaceId | TerritoryId, ForcesGiven>;
  tanks?: ForcesGiven;
  /** Each has died once, or as often as given. */
  dead?: LeaderId[] | Record<LeaderId, number>;
  /** Since before this turn. Naming it on one side is enough. */
  ally?: FactionId;
}

/** A described position, from which a real game goes on. */
export interface Scenario {
  /** Unless they name circles, the factions sit in this order, which is storm order while the storm is in sector 1. */
  factions: ByFaction<Position>;
  rules?: Setup['rules'];
  options?: Options;
  modules?: Setup['modules'];
  windows?: Setup['windows'];
  seed?: string;
  /** The game goes on from the start of this phase. From `setup`, nothing has been dealt or placed. */
  phase: Phase;
  turn?: number;
  storm?: number;
  stormCard?: number;
  spice?: Record<PlaceId, number>;
  wormTerritories?: TerritoryId[];
  /** The top cards of each deck, first to be drawn first. */
  treacheryDeck?: CardId[];
  spiceDeck?: SpiceCard[];
  traitorDeck?: LeaderId[];
  /** Treachery cards that everyone saw discarded. */
  discards?: CardId[];
  /** All that is left in the cache. By default it holds each Richese card that is named nowhere else. */
  cache?: CardId[];
  /** Everyone has counted everyone's spice so far. Otherwise nobody can tell anything of it. */
  counted?: boolean;
  /** What powers and modules remember, such as where a stronghold points. */
  memory?: State['memory'];
  /** For whatever the fields above cannot say. */
  edit?(state: State): void;
}

function take<T>(deck: T[], cards: readonly T[] = []): T[] {
  for (const card of cards)
    if (!removeOne(deck, card)) throw new Error(`The scenario uses "${String(card)}" more often than the deck has it.`);
  return [...cards];
}

function takeCards({ cache, treachery }: State, cards: readonly CardId[] = []): CardId[] {
  return cards.flatMap((card) => take(cache.cards.includes(card) ? cache.cards : treachery.cards, [card]));
}

function muster(t: Table, faction: FactionId, given: ForcesGiven): Forces {
  const { normal = 0, elite = 0 } = typeof given === 'number' ? { normal: given } : given;
  const forces = { normal, elite };
  for (const type of FORCE_TYPES) {
    // The Basic game keeps no starred forces in reserves, but a scenario may show some.
    const source = t.advanced || t.sheet(faction).forceKinds ? type : 'normal';
    t.of(faction).reserves[source] -= forces[type];
    if (t.of(faction).reserves[source] < 0) throw new Error(`The scenario gives ${faction} more forces than it has.`);
  }
  return forces;
}

function placeNamed(name: string): PlaceId {
  const places = isPlace(name) ? [name] : placesOf(name);
  if (places.length > 1) throw new Error(`Name a sector of ${name}: ${places.join(', ')}.`);
  return present(places[0], 'such place');
}

function arrange(t: Table, faction: FactionId, position: Position): void {
  const own = t.of(faction);
  own.spice = position.spice ?? (t.state.phase === 'setup' ? 0 : t.sheet(faction).start(t.advanced).spice);
  own.hand = takeCards(t.state, position.hand);
  own.traitors = take(t.state.traitorDeck, position.traitors);
  own.tanks = muster(t, faction, position.tanks ?? 0);
  for (const [name, given] of Object.entries(position.forces ?? {})) {
    const advisors = typeof given === 'object' && given.advisors === true;
    const stacks = isWorld(name) ? (t.state.memory.visitors ??= []) : t.state.stacks;
    const token = typeof given === 'object' && given.noField ? [NO_FIELD] : [];
    stacks.push({ faction, place: placeNamed(name), ...combined([muster(t, faction, given), ...token]), advisors });
  }
  const { dead = [], gholas = [], ally } = position;
  for (const id of gholas) Object.assign(leaderState(t, id), { holder: faction, gholaOf: faction, deaths: 1 });
  for (const [id, deaths] of Array.isArray(dead) ? dead.map((each) => [each, 1] as const) : Object.entries(dead)) {
    Object.assign(leaderState(t, id), { dead: true, deaths });
  }
  if (!ally) return;
  Object.assign(own, { ally, formerAlly: ally });
  Object.assign(t.of(ally), { ally: faction, formerAlly: faction });
}

/** Starts a real game from a described position. By default it is turn 2 of a Basic game with quick windows. */
export function scenario(described: Scenario, settings: GameSettings = {}): Game {
  const { rules = 'basic', options = {}, windows = 'quick', seed = 'scenario', phase } = described;
  const positions = Object.entries(described.factions) as [FactionId, Position][];
  const circles = usualCircles(positions.length);
  const seats = positions.map(([faction, { circle }], at) => ({ faction, circle: circle ?? circles[at] ?? 0 }));
  const setup = { rules, options, windows, seats, ...(described.modules && { modules: described.modules }) };
  const fault = setupFault(setup);
  if (fault) throw new Error(fault);

  const state = newState(setup, seed);
  Object.assign(state, { phase, turn: described.turn ?? (phase === 'setup' ? 0 : 2) });
  Object.assign(state.storm, { sector: described.storm ?? state.storm.sector, card: described.stormCard ?? null });
  state.order = stormOrder(seats, state.storm.sector);
  for (const [name, amount] of Object.entries(described.spice ?? {})) state.spice[placeNamed(name)] = amount;
  state.spiceDeck.piles.forEach((pile, at) => (pile.wormTerritory = described.wormTerritories?.[at] ?? null));

  const { table } = new Referee(state, () => undefined);
  for (const [faction, position] of positions) arrange(table, faction, position);
  for (const [faction] of positions) openCycle(table, faction);
  state.treachery.discards = takeCards(state, described.discards);
  state.treachery.cards.unshift(...takeCards(state, described.treacheryDeck));
  if (described.cache) {
    const kept = take(state.cache.cards, described.cache);
    state.treachery.removed.push(...state.cache.cards.splice(0, Infinity, ...kept));
  }
  state.spiceDeck.cards.unshift(...take(state.spiceDeck.cards, described.spiceDeck));
  state.traitorDeck.unshift(...take(state.traitorDeck, described.traitorDeck));
  if (described.counted) {
    state.memory.tally = Object.fromEntries(
      positions.map(([id]) => [id, { all: [table.of(id).spice, table.of(id).spice] }]),
    );
  } else delete state.memory.tally;
  Object.assign(state.memory, copy(described.memory ?? {}));
  described.edit?.(state);
  return Game.load({ rest: state, inputs: [] }, settings);
}
