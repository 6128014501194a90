import type { FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import {
  COMMAND_NAMES,
  type CommandBody,
  type CommandName,
  COMMANDS,
  CreateFirstGame,
  CreateLesson,
  CreateRoom,
  CreateSolo,
  Done,
  ReplayFile,
} from '../../protocol';
import { runCommand } from '../commands';
import type { Call } from '../commands/call';
import { openLobby, openSolo } from '../commands/lobby';
import { ApiError } from '../errors';
import { openFirstGame } from '../learn/first-game';
import { openLesson } from '../learn/lessons';
import { adopt } from '../replay/importer';
import type { Room } from '../room';
import { hash } from '../secrets';
import type { Receipt } from '../storage/store';
import { keepSecret, originOf, secretOf } from './auth';
import { type Means, parse, type Route } from './route';

interface Sender {
  owner: string;
  receipt: Receipt;
  done(code: string): Done;
}

/** For a request of this `owner` to the address in hand. */
export function receiptOf(request: FastifyRequest, owner: string, body: { requestId: string }, isNew = false): Receipt {
  const short = (text: string): string => hash(text).slice(0, 22);
  const fingerprint = short(JSON.stringify([request.routeOptions.url, request.params, body]));
  // A newcomer's retry comes with the new secret or, if the first answer was lost, again without one.
  return { keys: [short(`${owner}/${body.requestId}`), ...(isNew ? [fingerprint] : [])], fingerprint };
}

function senderOf(request: FastifyRequest, reply: FastifyReply, body: { requestId: string }): Sender {
  const isNew = secretOf(request) === null;
  const secret = keepSecret(request, reply);
  const owner = hash(secret);
  // A page's scripts never see the secret.
  const shown = isNew && request.headers.origin === undefined ? { secret } : {};
  return { owner, receipt: receiptOf(request, owner, body, isNew), done: (code) => ({ code, ...shown }) };
}

function callOf(
  { service: { world, store }, limits }: Means,
  request: FastifyRequest,
  owner: string,
  room: Room,
): Call {
  return { room, owner, origin: originOf(request), now: world.time.now(), world, history: store.history, limits };
}

function creation<Body extends { requestId: string }>(
  means: Means,
  about: Pick<Route, 'id' | 'path' | 'summary'>,
  takes: z.ZodType<Body>,
  open: (call: Call, body: Body) => void,
): Route {
  const { service, limits } = means;
  return {
    ...about,
    method: 'POST',
    needs: 'nothing',
    takes,
    gives: Done,
    status: 201,
    perMinute: limits.roomsPerMinute,
    async handle(request, reply) {
      const body = parse(takes, request.body);
      const { owner, receipt, done } = senderOf(request, reply, body);
      const isOver = (await service.store.directory.unfinishedCount(owner)) >= limits.unfinishedRooms;
      const code = await service.rooms.create((room) => {
        // Refused only here, so that a retry is still recognised first.
        if (isOver)
          throw new ApiError(
            'too-many',
            `You are in ${limits.unfinishedRooms} unfinished games. Leave a lobby, or have a bot finish a game for you.`,
          );
        open(callOf(means, request, owner, room), body);
      }, receipt);
      return done(code);
    },
  };
}

function importing({ service, limits, importer }: Means): Route {
  return {
    id: 'import',
    method: 'POST',
    path: '/api/replays',
    summary: 'Open an exported game as a replay. The body is the file itself.',
    needs: 'nothing',
    takes: ReplayFile,
    gives: Done,
    status: 201,
    perMinute: limits.filesPerMinute,
    bodyBytes: limits.importBytes,
    async handle(request, reply) {
      const reading = await importer(request.body);
      if ('fault' in reading) throw new ApiError('malformed', reading.fault);
      const { imported } = reading;
      const secret = keepSecret(request, reply);
      const owner = hash(secret);
      const receipt = receiptOf(request, owner, { requestId: imported.checksum });
      return { code: await service.rooms.create((room) => adopt(room, owner, imported), receipt) };
    },
  };
}

function command(means: Means, name: CommandName): Route {
  return {
    id: name,
    method: 'POST',
    path: `/api/rooms/:code/${name}`,
    summary: COMMANDS[name].description ?? name,
    needs: name === 'join' || name === 'claim' ? 'nothing' : 'secret',
    takes: COMMANDS[name],
    gives: Done,
    handle(request, reply) {
      const body = parse<{ requestId: string }>(COMMANDS[name], request.body);
      const { owner, receipt, done } = senderOf(request, reply, body);
      const { requestId: _requestId, ...given } = body;
      const edit = async (room: Room): Promise<Done> => {
        const outcome = await runCommand(callOf(means, request, owner, room), name, given as CommandBody<CommandName>);
        return { ...done(room.code), ...outcome };
      };
      return means.door.change(request, edit, receipt);
    },
  };
}

export function commandRoutes(means: Means): Route[] {
  return [
    creation(
      means,
      { id: 'create-room', path: '/api/rooms', summary: 'Open a lobby, with you as its host.' },
      CreateRoom,
      openLobby,
    ),
    creation(
      means,
      { id: 'create-solo', path: '/api/solo', summary: 'Start a game against five bots.' },
      CreateSolo,
      openSolo,
    ),
    creation(
      means,
      { id: 'create-lesson', path: '/api/lessons', summary: 'Open a lesson in a room that only you can enter.' },
      CreateLesson,
      openLesson,
    ),
    creation(
      means,
      {
        id: 'create-first-game',
        path: '/api/first-game',
        summary: 'Start a short Basic game against three easy bots.',
      },
      CreateFirstGame,
      openFirstGame,
    ),
    importing(means),
    ...COMMAND_NAMES.map((name) => command(means, name)),
  ];
}
