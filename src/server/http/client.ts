import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../errors';
import { keepSecret } from './auth';

/** Serves the built client. Any path that names no route and no file gets its page, which does its own routing. */
export async function addClient(app: FastifyInstance, root: string): Promise<void> {
  async function page(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const html = await readFile(join(root, 'index.html')).catch(() => {
      throw new ApiError('not-found', 'The client has not been built. Run "npm run build".');
    });
    keepSecret(request, reply);
    return reply.header('cache-control', 'no-store').type('text/html; charset=utf-8').send(html);
  }

  if (existsSync(root)) {
    await app.register(fastifyStatic, {
      root,
      index: false,
      preCompressed: true,
      cacheControl: false,
      setHeaders(reply, path) {
        // The names under assets/ change with their content.
        const lasting = path.startsWith(join(root, 'assets') + sep);
        void reply.header('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
  app.get('/', page);
  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/api(\/|$)|\.\w+$/.test(path);
    if (!isPage) throw new ApiError('not-found', 'There is nothing at this address.');
    return page(request, reply);
  });
}
