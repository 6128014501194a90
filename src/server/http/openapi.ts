import { z } from 'zod';
import { version } from '../../../package.json';
import { ADMIN_HEADER, Done, ERROR_STATUS, ErrorBody, ServerMessage, Snapshot, SocketQuery } from '../../protocol';
import { COOKIE } from './auth';
import type { Route } from './route';
import { SOCKET_PATH } from './socket';

const SHARED = { Done, ErrorBody, Snapshot, ServerMessage };
const SEATED = [{ cookie: [] }, { bearer: [] }];
const SECURITY = { nothing: [{}, ...SEATED], secret: SEATED, 'admin-key': [{ admin: [] }] };

type Described = Omit<Route, 'handle' | 'status'> & { status?: number };

const SOCKET: Described = {
  id: 'socket',
  method: 'GET',
  path: SOCKET_PATH,
  summary: 'A WebSocket that pushes a snapshot and then changes. Each text frame is one message.',
  needs: 'nothing',
  takes: SocketQuery,
  gives: ServerMessage,
  status: 101,
};

function schemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

function json(schema: z.ZodType, description: string): object {
  const [name] = Object.entries(SHARED).find(([, shared]) => shared === schema) ?? [];
  const shape = name ? { $ref: `#/components/schemas/${name}` } : schemaOf(schema);
  return { description, content: { 'application/json': { schema: shape } } };
}

function parametersOf({ method, path, takes }: Described): object[] {
  const { properties = {}, required = [] } = method === 'GET' && takes ? schemaOf(takes) : {};
  return [
    ...(path.includes(':code') ? [{ name: 'code', in: 'path', required: true, schema: { type: 'string' } }] : []),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function operation(route: Described): object {
  const { id, method, summary, needs, takes, gives, status = 200 } = route;
  const codes = Object.entries(ERROR_STATUS).map(([code, number]) => `${number} \`${code}\``);
  return {
    operationId: id,
    summary,
    security: SECURITY[needs],
    parameters: parametersOf(route),
    ...(method === 'POST' && takes && { requestBody: { required: true, ...json(takes, 'The request.') } }),
    responses: { [status]: json(gives, 'Done.'), default: json(ErrorBody, `Turned down: ${codes.join(', ')}.`) },
  };
}

export function openApi(routes: readonly Route[]): object {
  const paths: Record<string, object> = {};
  for (const route of [...routes, SOCKET]) {
    const path = route.path.replace(':code', '{code}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Kanly',
      version,
      description: 'A request sent again with the same `requestId` changes nothing and gets 409 `repeated`.',
    },
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(SHARED).map(([name, schema]) => [name, schemaOf(schema)])),
      securitySchemes: {
        cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
        bearer: { type: 'http', scheme: 'bearer' },
        admin: { type: 'apiKey', in: 'header', name: ADMIN_HEADER },
      },
    },
  };
}
