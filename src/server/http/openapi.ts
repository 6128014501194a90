import { z } from 'zod';
import { version } from '../../../package.json';
import {
  COMMAND_NAMES,
  COMMANDS,
  CreateRoom,
  CreateSolo,
  Done,
  ERROR_STATUS,
  ErrorBody,
  ServerMessage,
  Snapshot,
} from '../../protocol';
import { COOKIE } from './auth';

const SHARED = { Done, ErrorBody, Snapshot, ServerMessage };
const SEATED = [{ cookie: [] }, { bearer: [] }];
const ANYONE = [{}, ...SEATED];
const CODE = [{ name: 'code', in: 'path', required: true, schema: { type: 'string' } }];

function schemaOf(schema: z.ZodType): object {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

function json(schema: keyof typeof SHARED | z.ZodType, description: string): object {
  const shape = typeof schema === 'string' ? { $ref: `#/components/schemas/${schema}` } : schemaOf(schema);
  return { description, content: { 'application/json': { schema: shape } } };
}

function operation(operationId: string, summary: string, responses: object, more: object = {}): object {
  const codes = Object.entries(ERROR_STATUS).map(([code, status]) => `${status} \`${code}\``);
  const refusal = json('ErrorBody', `Turned down: ${codes.join(', ')}.`);
  return { operationId, summary, security: ANYONE, responses: { ...responses, default: refusal }, ...more };
}

function post(id: string, summary: string, body: z.ZodType, status: number, more: object = {}): object {
  const requestBody = { required: true, ...json(body, 'The request.') };
  return { post: operation(id, summary, { [status]: json('Done', 'It is on disk.') }, { requestBody, ...more }) };
}

function get(id: string, summary: string, responses: object, more: object = {}): object {
  return { get: operation(id, summary, responses, more) };
}

export function openApi(): object {
  const commands = COMMAND_NAMES.map((name) => [
    `/api/rooms/{code}/${name}`,
    post(name, COMMANDS[name].description ?? name, COMMANDS[name], 200, {
      parameters: CODE,
      security: name === 'join' ? ANYONE : SEATED,
    }),
  ]);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Kanly',
      version,
      description: 'A request sent again with the same `requestId` changes nothing and gets 409 `repeated`.',
    },
    paths: {
      '/healthz': get('health', 'Whether the server can reach its storage.', {
        200: json(z.object({ ok: z.literal(true) }), 'It can.'),
      }),
      '/api/openapi.json': get('describe', 'This description.', { 200: json(z.looseObject({}), 'OpenAPI 3.1.') }),
      '/api/rooms': post('create-room', 'Open a lobby, with you as its host.', CreateRoom, 201),
      '/api/solo': post('create-solo', 'Start a game against five bots.', CreateSolo, 201),
      '/api/rooms/{code}': get(
        'snapshot',
        'All that you may know of a room.',
        { 200: json('Snapshot', "Your own view, or a spectator's.") },
        { parameters: CODE },
      ),
      '/api/rooms/{code}/socket': get(
        'socket',
        'A WebSocket that pushes a snapshot and then changes.',
        { 101: json('ServerMessage', 'Each text frame is one message.') },
        { parameters: CODE },
      ),
      ...(Object.fromEntries(commands) as object),
    },
    components: {
      schemas: Object.fromEntries(Object.entries(SHARED).map(([name, schema]) => [name, schemaOf(schema)])),
      securitySchemes: {
        cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
        bearer: { type: 'http', scheme: 'bearer' },
      },
    },
  };
}
