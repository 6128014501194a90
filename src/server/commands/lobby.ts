import { type Draw, newChance, stream } from '../../engine';
import type { CommandBody, CreateRoom, CreateSolo } from '../../protocol';
import { ApiError } from '../errors';
import { deal, exchange, pickFreely, pickInTurn } from '../lobby/factions';
import {
  addBot,
  addPerson,
  assignCircle,
  capacity,
  checkLevel,
  clearReadiness,
  findMember,
  removeMember,
  seatOf,
} from '../lobby/members';
import { changeSettings, changesSetup, fixSetup } from '../lobby/settings';
import type { MemberRecord, RoomRecord } from '../record';
import { type Call, caller, type Handlers } from './call';

function drawFor({ world }: Call): Draw {
  return stream(newChance(world.seed()), 'lobby');
}

function requireHost(call: Call): void {
  if (caller(call).id !== call.room.record.host) throw new ApiError('forbidden', 'Only the host can do that.');
}

function lobby({ room }: Call): RoomRecord {
  if (room.game) throw new ApiError('conflict', 'The game has already started.');
  return room.record;
}

/** For the host's changes to the set-up, after which everyone says again that they are ready. */
function setUp(call: Call): RoomRecord {
  requireHost(call);
  const record = lobby(call);
  clearReadiness(record);
  return record;
}

function configureBot(record: RoomRecord, bot: MemberRecord, body: Omit<CommandBody<'configure-bot'>, 'member'>): void {
  if (!bot.bot) throw new ApiError('illegal', 'That player is not a bot.');
  const seat = seatOf(bot, body.slot);
  if (body.level !== undefined) bot.bot = checkLevel(body.level);
  if (body.faction !== undefined) pickFreely(record, seat, body.faction);
  if (body.circle !== undefined) assignCircle(record, seat, body.circle);
}

function start(call: Call): void {
  requireHost(call);
  call.room.start(fixSetup(lobby(call), drawFor(call)), call.world.seed(), call.now);
}

export const LOBBY_COMMANDS = {
  join(call, { name }) {
    addPerson(lobby(call), name, call.owner);
  },
  leave(call) {
    const member = caller(call);
    removeMember(lobby(call), member);
  },
  pick(call, { faction, slot }) {
    const member = caller(call);
    const record = lobby(call);
    if (record.settings.choosing === 'draft') pickInTurn(record, member, faction, drawFor(call));
    else pickFreely(record, seatOf(member, slot), faction);
  },
  exchange(call, { take, slot }) {
    const member = caller(call);
    exchange(lobby(call), member, seatOf(member, slot), take);
  },
  ready(call, { ready }) {
    const member = caller(call);
    lobby(call);
    member.ready = ready;
  },
  settings(call, changes) {
    requireHost(call);
    const { record, game } = call.room;
    if (game && changesSetup(record, changes))
      throw new ApiError('conflict', 'Only the bots’ pace and the listing can change in play.');
    changeSettings(record, changes);
  },
  deal(call) {
    deal(setUp(call), drawFor(call));
  },
  circle(call, { member, circle, slot }) {
    const record = setUp(call);
    assignCircle(record, seatOf(findMember(record, member), slot), circle);
  },
  'add-bot'(call, body) {
    const record = setUp(call);
    configureBot(record, addBot(record, body.level), body);
  },
  'configure-bot'(call, body) {
    const record = setUp(call);
    configureBot(record, findMember(record, body.member), body);
  },
  remove(call, { member }) {
    const record = setUp(call);
    removeMember(record, findMember(record, member));
  },
  start,
} satisfies Partial<Handlers>;

export function openLobby({ room, owner }: Call, { name, settings = {} }: CreateRoom): void {
  changeSettings(room.record, settings);
  addPerson(room.record, name, owner);
}

export function openSolo(call: Call, body: CreateSolo): void {
  const { name = 'You', faction, rules = 'basic', modules = [], level, paceMs } = body;
  const { record } = call.room;
  changeSettings(record, { rules, modules, paceMs: paceMs ?? record.settings.paceMs });
  pickFreely(record, seatOf(addPerson(record, name, call.owner)), faction ?? null);
  while (record.members.length < capacity(record.settings)) addBot(record, level);
  start(call);
}
