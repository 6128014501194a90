import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import helmet from 'helmet';
import { PoolThinker, type Thinker } from './bots/thinker';
import { addClient } from './http/client';
import { Door } from './http/door';
import { acceptJson } from './http/json';
import { refuse } from './http/refusals';
import { addRoutes, type Route } from './http/route';
import { routeTable } from './http/routes';
import { addSocket } from './http/socket';
import { addWatching } from './http/watching';
import { LIMITS, type Limits } from './limits';
import { createLog, type LogOptions } from './log';
import { Metrics } from './metrics';
import type { Transport } from './notify/courier';
import { type Importer, importInWorker } from './replay/importer';
import { Service } from './service';
import type { Place } from './storage/database';
import { openDatabase } from './storage/open';
import { Store } from './storage/store';
import { ThreadWriter } from './storage/writing';
import { randomSeed, realTime, type Time } from './world';

export interface ServerOptions extends Place, LogOptions {
  /** The built client. */
  web?: string;
  /** Believe the X-Forwarded headers of the one proxy in front. */
  trustProxy?: boolean;
  /** On SQLite, rooms are written by a thread of their own, which takes a moment to start. */
  writingThread?: boolean;
  limits?: Partial<Limits>;
  time?: Time;
  seed?: () => string;
  thinker?: Thinker;
  /** Carries notifications. */
  transport?: Transport;
  importer?: Importer;
}

export interface Server {
  /** Closing it stops everything. */
  app: FastifyInstance;
  service: Service;
  routes: Route[];
}

const WEB = fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? '../../dist/web' : 'web', import.meta.url));
const CLOSE_RESTARTING = 1012;
/** How long a client that has stopped listening can delay a shutdown. */
const LINGER_MS = 2000;

async function addGuards(app: FastifyInstance, limits: Limits): Promise<void> {
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    referrerPolicy: { policy: 'same-origin' },
    // These three mean nothing over plain HTTP, where browsers complain of them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  // Fastify's plugin would work these headers out again for every request.
  app.addHook('onRequest', (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
  await app.register(cookie);
  // A count of remaining requests would tell one player when another at the same address had acted in private.
  const silent = { 'x-ratelimit-limit': false, 'x-ratelimit-remaining': false, 'x-ratelimit-reset': false };
  await app.register(rateLimit, { max: limits.requestsPerMinute, timeWindow: 60_000, addHeadersOnExceeding: silent });
  acceptJson(app);
  app.setErrorHandler(refuse);
  app.addHook('onRequest', (request, reply, done) => {
    if (request.url.startsWith('/api/')) void reply.header('cache-control', 'no-store');
    done();
  });
}

export async function createServer(options: ServerOptions): Promise<Server> {
  const limits = { ...LIMITS, ...options.limits };
  const database = await openDatabase(options);
  const store = new Store(
    database,
    options.writingThread && database.file ? new ThreadWriter(database.file) : undefined,
  );
  const log: FastifyBaseLogger = createLog(options);
  const app = Fastify({
    bodyLimit: limits.bodyBytes,
    requestTimeout: 30_000,
    trustProxy: options.trustProxy ? (_address, hop) => hop === 0 : false,
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: refuse,
    // Requests that arrive during a shutdown are still served, and their connections then closed.
    return503OnClosing: false,
  });
  const world = { time: options.time ?? realTime, seed: options.seed ?? randomSeed, log, metrics: new Metrics() };
  const service = new Service(store, options.thinker ?? new PoolThinker(), options.transport ?? fetch, world);
  app.addHook('onClose', () => service.close());

  await app.register(websocket, {
    options: { maxPayload: limits.socketMessageBytes },
    errorHandler: (_error, socket) => socket.terminate(),
    preClose(done) {
      const { clients } = app.websocketServer;
      for (const socket of clients) socket.close(CLOSE_RESTARTING, 'The server is stopping.');
      app.websocketServer.close();
      setTimeout(() => {
        for (const socket of clients) socket.terminate();
        app.server.closeAllConnections();
      }, LINGER_MS).unref();
      done();
    },
  });
  await addGuards(app, limits);
  addWatching(app, service);
  const door = new Door(app, service.rooms, limits);
  const routes = routeTable({
    service,
    door,
    limits,
    importer: options.importer ?? importInWorker(),
    data: resolve(options.data),
  });
  addRoutes(app, routes);
  addSocket(app, service, door, limits);
  await addClient(app, resolve(options.web ?? WEB));
  await app.ready();
  return { app, service, routes };
}
