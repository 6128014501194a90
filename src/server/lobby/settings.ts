import { isDeepStrictEqual } from 'node:util';
import type { Draw } from '../../engine';
import type { Settings } from '../../protocol';
import { CLASSIC_FACTIONS, dealSeats, FACTION_IDS, type Setup, setupFault } from '../../rules';
import { ApiError } from '../errors';
import type { RoomRecord } from '../record';
import { checkFaction, dealRest, isPickable, offerFault } from './factions';
import { allSeats, capacity, clearFactions, clearReadiness, seatsEach, seatsFor, undoDeal } from './members';

export function newRecord(): RoomRecord {
  return {
    settings: {
      rules: 'advanced',
      options: {},
      modules: [],
      windows: 'automatic',
      offered: [...CLASSIC_FACTIONS],
      onRequest: FACTION_IDS.filter((id) => !CLASSIC_FACTIONS.some((classic) => classic === id)),
      choosing: 'free',
      paceMs: 900,
      timing: { mode: 'none' },
      suggestions: false,
      public: false,
    },
    standing: 'open',
    importer: null,
    host: null,
    members: [],
    joined: 0,
    draft: null,
    exchanges: [],
    steps: 0,
    messages: 0,
    clocks: [],
    movedAt: 0,
    pause: null,
    stoppedAt: null,
    waits: [],
    drawn: {},
    vote: null,
    votes: 0,
    lastInputs: {},
    takeBacks: [],
  };
}

export function windowMode({ settings, members }: RoomRecord): Setup['windows'] {
  if (settings.windows !== 'automatic') return settings.windows;
  if (settings.timing.mode === 'days') return 'quick';
  return members.filter((member) => member.bot === null).length >= 2 ? 'timed' : 'quick';
}

function repeats(ids: readonly string[]): boolean {
  return new Set(ids).size < ids.length;
}

function checkSettings({ rules, options, modules, offered, onRequest }: Settings): void {
  [...offered, ...onRequest].forEach(checkFaction);
  if (repeats(offered) || repeats(onRequest)) throw new ApiError('illegal', 'A faction is on offer twice.');
  if (repeats(modules)) throw new ApiError('illegal', 'A module is listed twice.');
  // The real seats are not known yet, and every option suits a table of four.
  const seats = dealSeats(() => 0, [{}, {}, {}, {}]);
  const fault = setupFault({ rules, options, modules, seats, windows: 'quick' });
  if (fault) throw new ApiError('illegal', fault);
}

/** The bots' pace and the listing are no part of the set-up. */
export function changesSetup(record: RoomRecord, changes: Partial<Settings>): boolean {
  const { settings } = record;
  return !isDeepStrictEqual(settings, { ...settings, ...changes, paceMs: settings.paceMs, public: settings.public });
}

export function changeSettings(record: RoomRecord, changes: Partial<Settings>): void {
  const old = record.settings;
  const settings = { ...old, ...changes };
  checkSettings(settings);
  if (record.members.length > capacity(settings))
    throw new ApiError('conflict', `That option is for a table of ${capacity(settings)} players. Remove some first.`);
  if (changesSetup(record, changes)) clearReadiness(record);
  record.settings = settings;
  for (const member of record.members) member.seats = seatsFor(settings, member.seats);
  if (settings.choosing !== old.choosing) clearFactions(record);
  const sameOffer = isDeepStrictEqual([settings.offered, settings.onRequest], [old.offered, old.onRequest]);
  if (seatsEach(settings) !== seatsEach(old) || !sameOffer) undoDeal(record);
  for (const seat of allSeats(record)) if (seat.faction && !isPickable(settings, seat.faction)) seat.faction = null;
}

export function startFault(record: RoomRecord): string | undefined {
  if (record.members.length < 2) return 'A game needs at least two players. Invite someone or add a bot.';
  const short = offerFault(record);
  if (short) return short;
  if (record.settings.choosing === 'draft' && record.draft?.length !== 0) return 'The factions have yet to be picked.';
  const late = record.members.filter((member) => !member.ready && member.id !== record.host);
  return late.length > 0 ? `Not ready yet: ${late.map((member) => member.name).join(', ')}.` : undefined;
}

/** Fills every seat, and gives the set-up that the game starts with. */
export function fixSetup(record: RoomRecord, draw: Draw): Setup {
  const fault = startFault(record);
  if (fault) throw new ApiError('conflict', fault);
  const seats = dealRest(record, draw);
  allSeats(record).forEach((seat, index) => Object.assign(seat, seats[index]));
  record.exchanges = [];
  const { rules, options, modules } = record.settings;
  const setup = { rules, options: { ...options }, modules: [...modules], seats, windows: windowMode(record) };
  const illegal = setupFault(setup);
  if (illegal) throw new ApiError('illegal', illegal);
  return setup;
}
