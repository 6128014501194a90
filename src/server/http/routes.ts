import { z } from 'zod';
import { Frame, FrameQuery, MyGames, Paging, PushKey, ReplayFile, Snapshot, Tables } from '../../protocol';
import { reach } from '../errors';
import { vapidKeys } from '../notify/vapid';
import { exportGame } from '../replay/file';
import { frameOf } from '../replay/frames';
import { hash } from '../secrets';
import { snapshotOf } from '../snapshot';
import { adminRoutes } from './admin-routes';
import { keepSecret, ownerOf } from './auth';
import { commandRoutes } from './command-routes';
import { openApi } from './openapi';
import { rematchRoute } from './rematch-route';
import { type Means, parse, type Route } from './route';
import { suggestionRoute } from './suggestion-route';

function readings({ service: { store, feed, world }, door, limits }: Means): Omit<Route, 'method' | 'needs'>[] {
  return [
    {
      id: 'snapshot',
      path: '/api/rooms/:code',
      summary: 'All that you may know of a room.',
      gives: Snapshot,
      handle(request, reply) {
        const owner = hash(keepSecret(request, reply));
        return door.read(request, (room) => snapshotOf(room, owner, feed.presence(room), world.time.now()));
      },
    },
    {
      id: 'replay',
      path: '/api/rooms/:code/replay',
      summary: 'The table as it stood at a line of the log.',
      takes: FrameQuery,
      gives: Frame,
      perMinute: limits.framesPerMinute,
      handle(request) {
        const query = parse(FrameQuery, request.query);
        return door.read(request, (room) => frameOf(room, store.history, ownerOf(request), query));
      },
    },
    {
      id: 'export',
      path: '/api/rooms/:code/export',
      summary: 'A finished game as one file.',
      gives: ReplayFile,
      perMinute: limits.filesPerMinute,
      handle: (request, reply) =>
        door.read(request, async (room) => {
          const file = await exportGame(room, store.history);
          void reply.header('content-disposition', `attachment; filename="kanly-${room.code}.json"`);
          return file;
        }),
    },
    {
      id: 'my-games',
      path: '/api/games',
      summary: 'The rooms in which you have a seat, and the replays that you imported.',
      takes: Paging,
      gives: MyGames,
      handle: (request) => store.directory.gamesOf(ownerOf(request) ?? '', parse(Paging, request.query).page),
    },
    {
      id: 'tables',
      path: '/api/tables',
      summary: 'The public lobbies and running games.',
      takes: Paging,
      gives: Tables,
      handle: (request) => store.directory.publicTables(parse(Paging, request.query).page, world.time.now()),
    },
    {
      id: 'push-key',
      path: '/api/push-key',
      summary: "This server's public key for Web Push.",
      gives: PushKey,
      handle: async () => ({ key: (await vapidKeys(store.office)).publicKey }),
    },
    {
      id: 'health',
      path: '/healthz',
      summary: 'Whether the server can reach its storage.',
      gives: z.object({ ok: z.literal(true) }),
      perMinute: false,
      handle: () => reach(store.ping()).then(() => ({ ok: true })),
    },
  ];
}

/** Every route but the socket and the client's files. */
export function routeTable(means: Means): Route[] {
  let description: object | undefined;
  const describing = {
    id: 'describe',
    path: '/api/openapi.json',
    summary: 'This description.',
    gives: z.looseObject({}),
    handle: () => (description ??= openApi(routes)),
  };
  const routes: Route[] = [
    ...[...readings(means), describing].map((route): Route => ({ ...route, method: 'GET', needs: 'nothing' })),
    suggestionRoute(means),
    ...commandRoutes(means),
    rematchRoute(means),
    ...adminRoutes(means),
  ];
  return routes;
}
