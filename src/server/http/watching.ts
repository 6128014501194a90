import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import type { Service } from '../service';

/** Counts each request, and logs it at the level `info`. */
export function addWatching(app: FastifyInstance, { rooms, world: { metrics } }: Service): void {
  metrics.gauge('kanly_rooms_in_memory', 'The rooms that are in memory.', () => rooms.cached);
  metrics.gauge('kanly_sockets', 'The WebSockets that are open.', () => app.websocketServer.clients.size);
  app.addHook('onResponse', (request, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    const labels = { method: request.method, route: request.routeOptions.url ?? 'none', status };
    metrics.requests.observe(labels, elapsedTime / 1000);
    request.log.info({ req: request, res: reply, ms: Math.round(elapsedTime) }, 'A request was answered.');
    done();
  });
}

/** On a port of its own, which no proxy for the game reaches: a count of steps would tell a player of private acts. */
export async function serveMetrics(
  app: FastifyInstance,
  { world }: Service,
  port: number,
  host: string,
): Promise<AddressInfo> {
  const { registry } = world.metrics;
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening');
  app.server.once('close', () => server.close().closeAllConnections());
  collectDefaultMetrics({ register: registry });
  return server.address() as AddressInfo;
}
