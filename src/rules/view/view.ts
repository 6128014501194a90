import { copy, digest, type Input, isSame, type Machine, remembering } from '../../engine';
import type { Role } from '../battle/types';
import { promisesView } from '../cards/truthtrance/view';
import type { FactionId } from '../ids';
import { excessCards } from '../phases';
import { conflicts } from '../phases/battle/conflicts';
import { escortsOf, foresightAudience } from '../phases/battle/plans';
import { PROMPT_KINDS, type PromptKind } from '../prompts';
import { armyOf, noFieldOwner } from '../table/armies';
import { handLimit, hasRoom } from '../table/hands';
import { distinct } from '../table/lists';
import { cardOnSale, mayWin } from '../table/lots';
import { allyPledge } from '../table/spice';
import type { Auction, Battle, Foreseen, State } from '../table/state';
import { stormByDeck } from '../table/storm';
import { extraStrongholds, strongholdsOf, targets, victoryStrongholds } from '../table/strongholds';
import type { Table } from '../table/table';
import { buildAll, lazyBuilder } from './parts';
import { raceOf } from './race';
import { knownCards, TRACKER_PARTS, trackerGlance, trackerOf } from './tracker';
import type { AuctionView, FactionView, LeaderView, SideView, View } from './types';

/** Whether the viewer is among those entitled to something. Once the game is over, everyone is (SECRET-10). */
type Sees = (entitled: readonly (FactionId | null)[]) => boolean;

function factionViews(viewer: Viewer): FactionView[] {
  const { t, sees } = viewer;
  const unnamedLosers: (FactionId | null)[] = [];
  for (const { secret } of Object.values(t.state.leaders))
    if (secret && !sees(secret.knownTo)) unnamedLosers.push(secret.lostBy ?? secret.seemsTo.holder);
  return t.factions.map((id, at) => factionView(viewer, id, at, unnamedLosers));
}

function factionView(viewer: Viewer, id: FactionId, at: number, unnamedLosers: (FactionId | null)[]): FactionView {
  const { t, sees, common } = viewer;
  const known = knownCards(viewer, id);
  const shown = common?.factions[at];
  // To a seat that knows nothing more of this faction, it looks as it does to a spectator.
  if (shown && !sees([id]) && shown.unnamedLosses === 0 && isSame(known, shown.knownCards)) return shown;
  const own = t.of(id);
  const { callsTraitors } = t.sheet(id);
  return {
    id,
    circle: t.circleOf(id),
    ally: own.ally,
    reserves: { ...own.reserves },
    tanks: { ...own.tanks },
    handSize: own.hand.length,
    handLimit: handLimit(t, id),
    knownCards: known,
    calledTraitors: callsTraitors ? [...own.calledTraitors] : [],
    bribes: own.bribes,
    strongholds: strongholdsOf(t, id),
    extraStrongholds: extraStrongholds(t, id),
    unnamedLosses: unnamedLosers.filter((loser) => loser === id).length,
    usedSpecialKarama: own.usedSpecialKarama,
    // A pledge is secret, so spice that is public must not drop when one is made.
    spice: sees([id]) ? own.spice : t.options['public-spice'] ? own.spice + own.pledge : null,
    secrets: sees([id])
      ? {
          hand: [...own.hand],
          traitors: callsTraitors ? [...own.traitors] : [],
          passedTraitors: [...own.passedTraitors],
          pledge: own.pledge,
          allyPledge: allyPledge(t, id),
          stormDial: t.state.storm.dials[id] ?? null,
        }
      : null,
  };
}

function leaderViews({ t, sees, common }: Viewer): LeaderView[] {
  if (common && !Object.values(t.state.leaders).some(({ secret }) => secret && sees(secret.knownTo)))
    return common.leaders;
  return Object.entries(t.state.leaders).map(([id, state]) => {
    const { holder, dead, deaths, gholaOf } =
      state.secret && !sees(state.secret.knownTo) ? state.secret.seemsTo : state;
    return { id, holder, dead, deaths, foughtIn: state.foughtIn, ...(gholaOf && { gholaOf }) };
  });
}

function auctionView(t: Table, sees: Sees, auction: Auction): AuctionView {
  const { row, sold, lot } = auction;
  const sale = lot?.consigned ? { seller: lot.consigned.seller, source: lot.consigned.source } : null;
  const shown = lot && (sale?.source === 'cache' || sees([...lot.seenBy, sale?.seller ?? null]));
  return {
    number: lot && !sale ? sold + 1 : sold,
    lots: sold + row.length,
    card: shown ? cardOnSale(auction, lot) : null,
    seenBy: [...(lot?.seenBy ?? [])],
    opener: lot?.opener ?? null,
    bid: lot?.bid ? { by: lot.bid.by, amount: lot.bid.amount } : null,
    passed: [...(lot?.passed ?? [])],
    eligible: t.state.order.filter((faction) => (lot ? mayWin(t, lot, faction) : hasRoom(t, faction))),
    method: lot?.method ?? 'normal',
    sale,
    goes: [...(lot?.goes ?? [])],
    sealed: (lot?.sealed ?? []).map(({ by, amount }) => ({ by, amount: sees([by]) ? amount : null })),
  };
}

function sideView(t: Table, sees: Sees, battle: Battle, role: Role): SideView {
  const side = battle[role];
  const { faction, foreseen, foreseenAlso, watchedBy, plan } = side;
  const shown = (asked: Foreseen): Foreseen => ({
    ...asked,
    value: sees(foresightAudience(t, asked)) ? asked.value : null,
  });
  return {
    faction,
    owners: [...side.owners],
    troops: copy(battle.report?.[role].troops ?? armyOf(t, side, !sees([faction, noFieldOwner(t, side)])).troops),
    escorts: sees([faction]) ? escortsOf(t, side).escorts : [],
    command: copy(side.command),
    foreseen: foreseen && shown(foreseen),
    ...(foreseenAlso && { foreseenAlso: shown(foreseenAlso) }),
    watchedBy,
    sealed: plan !== null,
    plan: battle.revealed || sees([faction, watchedBy]) ? copy(plan) : null,
  };
}

export interface Decisions extends Pick<Machine<FactionId>, 'atRest' | 'menus' | 'prompt' | 'actions' | 'awaited'> {
  /** The input that keeps the seat's open promises, if it has any and a prompt. */
  keeping(seat: FactionId): Input<FactionId> | null;
}

function waitingView(t: Table, machine: Decisions): Pick<View, 'waiting' | 'window'> {
  const open = machine.menus.map(({ seat, prompt }) => ({ faction: seat, kind: prompt.kind, title: prompt.title }));
  const window = open.find((each) => each.kind === 'react');
  const listed = window && t.discreet ? [] : open;
  return {
    waiting: listed.map(({ faction, kind }) => ({ faction, kind, doing: PROMPT_KINDS[kind as PromptKind] })),
    window: window ? { title: window.title } : null,
  };
}

interface Scene {
  t: Table;
  state: State;
}

interface Viewer extends Scene {
  seat: FactionId | null;
  sees: Sees;
  /** A spectator's view of the same moment. A part may take from the part or section of the same name, and from no other. */
  common?: View;
}

interface Asking {
  t: Table;
  machine: Decisions;
}

const seedHash = remembering((t: Table) => digest(t.state.chance.seed));

type Parts<Source> = { [Key in keyof View]: (source: Source) => View[Key] };

// A view lists what the seat may see, so that whatever is added to the state starts out secret.

/** These are not told who looks, so they are the same for everyone. */
const COMMON_PARTS = {
  setup: ({ state }) => copy(state.setup),
  seedHash: ({ t }) => seedHash(t),
  seed: ({ state }) => state.result && state.chance.seed,
  turn: ({ state }) => state.turn,
  finalTurn: ({ state }) => state.finalTurn,
  phase: ({ state }) => state.phase,
  order: ({ state }) => [...state.order],
  shieldWallDestroyed: ({ state }) => state.shieldWallDestroyed,
  stacks: ({ state }) => copy(state.stacks),
  spice: ({ state }) => ({ ...state.spice }),
  strongholds: ({ t }) => [...victoryStrongholds(t)],
  targets: ({ t }) => targets(t),
  decks: ({ state: { treachery, spiceDeck, traitorDeck } }) => ({
    treachery: treachery.cards.length,
    treacheryDiscards: treachery.discards.length + treachery.unseenDiscards.length,
    spice: spiceDeck.cards.length,
    traitors: traitorDeck.length,
  }),
  spicePiles: ({ state }) =>
    state.spiceDeck.piles.map(({ cards, wormTerritory }) => ({ top: cards.at(-1) ?? null, wormTerritory })),
  worms: ({ state }) => [...(state.blow?.worms ?? [])],
  nexus: ({ state }) => copy(state.nexus),
  shipping: ({ state: { shipping } }) =>
    shipping && { go: shipping.go?.faction ?? null, waiting: [...shipping.waiting] },
  conflicts: ({ t }) => distinct(conflicts(t).map((each) => each.area)),
  lastBattle: ({ state }) => copy(state.lastBattle),
  cancelled: ({ state }) => copy(state.cancelled),
  deals: ({ state }) => copy(state.deals),
  truths: ({ state }) => copy(state.truths),
  race: ({ t }) => raceOf(t),
  standings: ({ state }) => copy((state.result && state.memory.standings) ?? []),
  result: ({ state }) => copy(state.result),
} satisfies Partial<Parts<Scene>>;

const OWN_PARTS = {
  seat: ({ seat }) => seat,
  storm: ({ t, sees, state: { storm } }) => ({
    sector: storm.sector,
    distance: storm.distance,
    card: sees(storm.cardSeenBy) ? storm.card : null,
    byDeck: stormByDeck(t),
  }),
  factions: factionViews,
  leaders: leaderViews,
  nextSpiceCard: ({ sees, state: { spiceDeck } }) => (sees(spiceDeck.topSeenBy) && spiceDeck.cards[0]) || null,
  auction: ({ t, sees, state: { auction } }) => auction && auctionView(t, sees, auction),
  battle: ({ t, sees, state: { battle } }) =>
    battle && {
      area: battle.area,
      revealed: battle.revealed,
      report: copy(battle.report),
      aggressor: sideView(t, sees, battle, 'aggressor'),
      defender: sideView(t, sees, battle, 'defender'),
    },
  notes: ({ t, sees }) => t.query('notes', {}, []).filter((note) => !note.private || sees([note.faction])),
  pieces: ({ t, sees }) => t.query('pieces', { sees }, {}),
  orders: ({ t, seat }) => seat && copy(t.of(seat).orders),
  tracker: trackerOf,
} satisfies Partial<Parts<Viewer>>;

// The parts above rest on the state alone. Those below read the open decisions too.

const COMMON_DECISIONS = {
  waiting: ({ t, machine }) => waitingView(t, machine).waiting,
  window: ({ t, machine }) => waitingView(t, machine).window,
  settling: ({ t, machine }) => !machine.atRest || t.factions.some((faction) => excessCards(t, faction) > 0),
} satisfies Partial<Parts<Asking>>;

const OWN_DECISIONS = {
  promises: ({ t, machine, seat }) => seat && promisesView(t, seat, machine),
  prompt: ({ machine, seat }) => seat && machine.prompt(seat),
} satisfies Partial<Parts<Viewer & Asking>>;

/** Of the open decisions, these need only what `Game.offering` tells. */
const OFFERS = {
  actions: ({ machine, seat }) => (seat ? machine.actions(seat) : []),
  awaited: ({ machine, seat }) => seat && machine.awaited(seat),
} satisfies Partial<Parts<Viewer & Asking>>;

export type Looker = Viewer & Asking;

const PARTS: Parts<Looker> = { ...OWN_PARTS, ...OWN_DECISIONS, ...OFFERS, ...COMMON_PARTS, ...COMMON_DECISIONS };

/** For a host that keeps views up to date part by part. */
export interface ViewPart {
  key: keyof View;
  /** It is the same for everyone. */
  isCommon: boolean;
  /** With the `offering` or the open `decisions`, it can change though the state does not. */
  restsOn: 'state' | 'offering' | 'decisions';
  build(looker: Looker): unknown;
  /** Its fields, if they can be built one by one. */
  sections?: { section?: string; build(looker: Looker): unknown }[];
}

export const VIEW_PARTS: readonly ViewPart[] = (Object.keys(PARTS) as (keyof View)[]).map((key) => ({
  key,
  isCommon: key in COMMON_PARTS || key in COMMON_DECISIONS,
  restsOn: key in OFFERS ? 'offering' : key in COMMON_DECISIONS || key in OWN_DECISIONS ? 'decisions' : 'state',
  build: PARTS[key],
  ...(key === 'tracker' && { sections: Object.entries(TRACKER_PARTS).map(([section, build]) => ({ section, build })) }),
}));

export function viewerOf(t: Table, machine: Decisions, seat: FactionId | null, common?: View): Looker {
  const over = t.state.result !== null;
  const sees: Sees = (entitled) => over || (seat !== null && entitled.includes(seat));
  return { t, state: t.state, machine, seat, sees, common };
}

export function viewOf(t: Table, machine: Decisions, seat: FactionId | null): View {
  return buildAll<View, Looker>(PARTS, viewerOf(t, machine, seat));
}

/** The view of a table at which nobody is asked anything. `all` sees every secret. */
export function stillViewOf(t: Table, seat: FactionId | 'all' | null): View {
  const viewer = viewerOf(
    t,
    { atRest: true, menus: [], prompt: () => null, actions: () => [], awaited: () => null, keeping: () => null },
    seat === 'all' ? null : seat,
  );
  return buildAll<View, Looker>(PARTS, seat === 'all' ? { ...viewer, sees: () => true } : viewer);
}

const buildLazily = lazyBuilder<View, Looker>({ ...PARTS, tracker: trackerGlance });

/** The same view, with each part worked out when it is first read. */
export function glanceOf(t: Table, machine: Decisions, seat: FactionId | null): View {
  return buildLazily(viewerOf(t, machine, seat));
}
