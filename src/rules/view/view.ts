import { copy, digest, type Machine } from '../../engine';
import type { Role } from '../battle/types';
import type { FactionId } from '../ids';
import { conflicts } from '../phases/battle/conflicts';
import { escortsOf, foresightAudience } from '../phases/battle/plans';
import { PROMPT_KINDS, type PromptKind } from '../prompts';
import { armyOf } from '../table/armies';
import { handLimit, hasRoom } from '../table/hands';
import { distinct } from '../table/lists';
import { allyPledge } from '../table/spice';
import type { Auction, Battle } from '../table/state';
import { stormByDeck } from '../table/storm';
import { extraStrongholds, strongholdsOf, targets, victoryStrongholds } from '../table/strongholds';
import type { Table } from '../table/table';
import type { AuctionView, FactionView, LeaderView, SideView, View } from './types';

/** Whether the viewer is among those entitled to something. Once the game is over, everyone is (SECRET-10). */
type Sees = (entitled: readonly (FactionId | null)[]) => boolean;

function factionView(t: Table, seat: FactionId | null, sees: Sees, id: FactionId): FactionView {
  const own = t.of(id);
  const { callsTraitors } = t.sheet(id);
  const hidden = Object.values(t.state.leaders).filter(
    ({ secret }) => secret && (secret.lostBy ?? secret.seemsTo.holder) === id && !sees(secret.knownTo),
  );
  return {
    id,
    circle: t.circleOf(id),
    ally: own.ally,
    reserves: { ...own.reserves },
    tanks: { ...own.tanks },
    handSize: own.hand.length,
    handLimit: handLimit(t, id),
    knownCards: (sees([id]) ? own.hand : ((seat && own.known[seat]) ?? own.known.all)).toSorted(),
    calledTraitors: callsTraitors ? [...own.calledTraitors] : [],
    bribes: own.bribes,
    strongholds: strongholdsOf(t, id),
    extraStrongholds: extraStrongholds(t, id),
    unnamedLosses: hidden.length,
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

function leaderViews(t: Table, sees: Sees): LeaderView[] {
  return Object.entries(t.state.leaders).map(([id, state]) => {
    const { holder, dead, deaths, gholaOf } =
      state.secret && !sees(state.secret.knownTo) ? state.secret.seemsTo : state;
    return { id, holder, dead, deaths, foughtIn: state.foughtIn, ...(gholaOf && { gholaOf }) };
  });
}

function auctionView(t: Table, sees: Sees, { row, sold, lot }: Auction): AuctionView {
  return {
    number: lot ? sold + 1 : sold,
    lots: sold + row.length,
    card: (lot && sees(lot.seenBy) && row[0]) || null,
    seenBy: [...(lot?.seenBy ?? [])],
    opener: lot?.opener ?? null,
    bid: lot?.bid ? { by: lot.bid.by, amount: lot.bid.amount } : null,
    passed: [...(lot?.passed ?? [])],
    eligible: t.state.order.filter((faction) => hasRoom(t, faction)),
  };
}

function sideView(t: Table, sees: Sees, battle: Battle, role: Role): SideView {
  const side = battle[role];
  const { faction, foreseen, watchedBy, plan } = side;
  const answerShown = foreseen && sees(foresightAudience(t, foreseen));
  return {
    faction,
    troops: copy(battle.report?.[role].troops ?? armyOf(t, side).troops),
    escorts: sees([faction]) ? escortsOf(t, side).escorts : [],
    command: copy(side.command),
    foreseen: foreseen && { by: foreseen.by, element: foreseen.element, value: answerShown ? foreseen.value : null },
    watchedBy,
    sealed: plan !== null,
    plan: battle.revealed || sees([faction, watchedBy]) ? copy(plan) : null,
  };
}

function waitingView(t: Table, machine: Machine<FactionId>): Pick<View, 'waiting' | 'window'> {
  const open = machine.menus.map(({ seat, prompt }) => ({ faction: seat, kind: prompt.kind, title: prompt.title }));
  const window = open.find((each) => each.kind === 'react');
  const listed = window && t.discreet ? [] : open;
  return {
    waiting: listed.map(({ faction, kind }) => ({ faction, kind, doing: PROMPT_KINDS[kind as PromptKind] })),
    window: window ? { title: window.title } : null,
  };
}

/** Built by listing what the seat may see, so that whatever is added to the state starts out secret. */
export function viewOf(t: Table, machine: Machine<FactionId>, seat: FactionId | null): View {
  const { state } = t;
  const { storm, spiceDeck, treachery, auction, shipping, battle } = state;
  const over = state.result !== null;
  const sees: Sees = (entitled) => over || (seat !== null && entitled.includes(seat));
  return {
    seat,
    setup: copy(state.setup),
    seedHash: seedHash(t),
    seed: over ? state.chance.seed : null,

    turn: state.turn,
    finalTurn: state.finalTurn,
    phase: state.phase,
    order: [...state.order],
    storm: {
      sector: storm.sector,
      distance: storm.distance,
      card: sees(storm.cardSeenBy) ? storm.card : null,
      byDeck: stormByDeck(t),
    },
    shieldWallDestroyed: state.shieldWallDestroyed,
    stacks: copy(state.stacks),
    spice: { ...state.spice },
    strongholds: [...victoryStrongholds(t)],
    targets: targets(t),
    factions: t.factions.map((id) => factionView(t, seat, sees, id)),
    leaders: leaderViews(t, sees),
    decks: {
      treachery: treachery.cards.length,
      treacheryDiscards: treachery.discards.length + treachery.unseenDiscards.length,
      spice: spiceDeck.cards.length,
      traitors: state.traitorDeck.length,
    },
    spicePiles: spiceDeck.piles.map(({ cards, wormTerritory }) => ({ top: cards.at(-1) ?? null, wormTerritory })),
    nextSpiceCard: (sees(spiceDeck.topSeenBy) && spiceDeck.cards[0]) || null,

    worms: [...(state.blow?.worms ?? [])],
    nexus: copy(state.nexus),
    auction: auction && auctionView(t, sees, auction),
    shipping: shipping && { go: shipping.go?.faction ?? null, waiting: [...shipping.waiting] },
    conflicts: distinct(conflicts(t).map((each) => each.area)),
    battle: battle && {
      area: battle.area,
      revealed: battle.revealed,
      report: copy(battle.report),
      aggressor: sideView(t, sees, battle, 'aggressor'),
      defender: sideView(t, sees, battle, 'defender'),
    },
    lastBattle: copy(state.lastBattle),

    cancelled: copy(state.cancelled),
    deals: copy(state.deals),
    truths: copy(state.truths),
    notes: t.query('notes', {}, []).filter((note) => !note.private || sees([note.faction])),
    pieces: t.query('pieces', { sees }, {}),
    orders: seat && copy(t.of(seat).orders),

    ...waitingView(t, machine),
    prompt: seat && machine.prompt(seat),
    actions: seat ? machine.actions(seat) : [],
    result: copy(state.result),
  };
}

const seedHashes = new WeakMap<Table, string>();

function seedHash(t: Table): string {
  const hash = seedHashes.get(t) ?? digest(t.state.chance.seed);
  seedHashes.set(t, hash);
  return hash;
}
