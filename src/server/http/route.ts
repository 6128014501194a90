import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { ApiError } from '../errors';
import type { Limits } from '../limits';
import type { Importer } from '../replay/importer';
import type { Service } from '../service';
import { checkOrigin, secretOf } from './auth';
import type { Door } from './door';

/** What the routes work with. */
export interface Means {
  service: Service;
  door: Door;
  limits: Limits;
  importer: Importer;
  /** The data folder. */
  data: string;
}

/** One row of the table from which the routes are served, described and tested. */
export interface Route {
  id: string;
  method: 'GET' | 'POST';
  path: string;
  summary: string;
  /** What the caller must send. Whether it is the right one is for `handle` to say. */
  needs: 'nothing' | 'secret' | 'admin-key';
  /** The body of a POST, or the query of a GET. */
  takes?: z.ZodType;
  gives: z.ZodType;
  status?: 201;
  /** In place of the usual limits. */
  perMinute?: number | false;
  bodyBytes?: number;
  handle(request: FastifyRequest, reply: FastifyReply): unknown;
}

export function parse<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ApiError('malformed', `${issue?.path.join('.') || 'request'}: ${issue?.message}`.slice(0, 300));
}

export function addRoutes(app: FastifyInstance, routes: readonly Route[]): void {
  for (const { method, path, needs, status = 200, perMinute, bodyBytes, handle } of routes) {
    app.route({
      method,
      url: path,
      bodyLimit: bodyBytes,
      config:
        perMinute === undefined ? {} : { rateLimit: perMinute !== false && { max: perMinute, timeWindow: 60_000 } },
      async handler(request, reply) {
        if (method === 'POST') checkOrigin(request);
        if (needs === 'secret' && secretOf(request) === null)
          throw new ApiError('unauthenticated', 'Join the room first, and send its cookie or bearer token.');
        const answer = await handle(request, reply);
        return reply.code(status).send(answer);
      },
    });
  }
}
