import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import {
  COMMAND_NAMES,
  type CommandBody,
  type CommandName,
  COMMANDS,
  CreateRoom,
  CreateSolo,
  type Done,
  parseCode,
} from '../../protocol';
import { type Call, openLobby, openSolo, runCommand } from '../commands';
import { ApiError } from '../errors';
import { snapshotOf } from '../feed';
import type { Service } from '../service';
import type { Receipt } from '../storage/store';
import { checkOrigin, hash, keepSecret, secretOf } from './auth';
import type { Limits } from './limits';
import { openApi } from './openapi';

export function codeOf(request: FastifyRequest): string {
  const code = parseCode((request.params as { code: string }).code);
  if (!code) throw new ApiError('not-found', 'There is no room with that code.');
  return code;
}

function parse<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ApiError('malformed', `${issue?.path.join('.') || 'body'}: ${issue?.message}`.slice(0, 300));
}

interface Sender {
  owner: string;
  receipt: Receipt;
  done(code: string): Done;
}

function senderOf(request: FastifyRequest, reply: FastifyReply, route: string, body: { requestId: string }): Sender {
  const isNew = secretOf(request) === null;
  const secret = keepSecret(request, reply);
  const owner = hash(secret);
  const short = (text: string): string => hash(text).slice(0, 22);
  const fingerprint = short(JSON.stringify([route, body]));
  // A newcomer's retry comes with the new secret or, if the first answer was lost, again without one.
  const keys = [short(`${owner}/${body.requestId}`), ...(isNew ? [fingerprint] : [])];
  // A page's scripts never see the secret.
  const shown = isNew && request.headers.origin === undefined ? { secret } : {};
  return { owner, receipt: { keys, fingerprint }, done: (code) => ({ code, ...shown }) };
}

export function addRoutes(app: FastifyInstance, { rooms, store, world }: Service, limits: Limits): void {
  function addCreation<Body extends { requestId: string }>(
    path: string,
    schema: z.ZodType<Body>,
    open: (call: Call, body: Body) => void,
  ): void {
    const config = { rateLimit: { max: limits.roomsPerMinute, timeWindow: 60_000 } };
    app.post(path, { config }, async (request, reply) => {
      checkOrigin(request);
      const body = parse(schema, request.body);
      const { owner, receipt, done } = senderOf(request, reply, path, body);
      const code = await rooms.create((room) => open({ room, owner, world }, body), receipt);
      return reply.code(201).send(done(code));
    });
  }

  function addCommand(name: CommandName): void {
    app.post(`/api/rooms/:code/${name}`, async (request, reply) => {
      checkOrigin(request);
      if (name !== 'join' && secretOf(request) === null)
        throw new ApiError('unauthenticated', 'Join the room first, and send its cookie or bearer token.');
      const code = codeOf(request);
      const body = parse<{ requestId: string }>(COMMANDS[name], request.body);
      const { owner, receipt, done } = senderOf(request, reply, `${code}/${name}`, body);
      const { requestId: _requestId, ...command } = body;
      const given = command as CommandBody<CommandName>;
      await rooms.change(code, (room) => runCommand({ room, owner, world }, name, given), receipt);
      return done(code);
    });
  }

  addCreation('/api/rooms', CreateRoom, openLobby);
  addCreation('/api/solo', CreateSolo, openSolo);
  COMMAND_NAMES.forEach(addCommand);

  app.get('/api/rooms/:code', async (request, reply) => {
    const code = codeOf(request);
    const owner = hash(keepSecret(request, reply));
    return rooms.read(code, (room) => snapshotOf(room, owner, world.time.now()));
  });

  const description = openApi();
  app.get('/api/openapi.json', () => description);

  app.get('/healthz', { config: { rateLimit: false } }, async () => {
    await store.ping().catch((cause: unknown) => {
      throw new ApiError('unavailable', 'The server cannot reach its storage.', { cause });
    });
    return { ok: true };
  });
}
