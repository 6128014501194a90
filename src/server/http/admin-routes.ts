import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  ADMIN_ACT_NAMES,
  ADMIN_ACTS,
  ADMIN_HEADER,
  type AdminActBody,
  type AdminActName,
  AdminLog,
  Backup,
  Done,
  Paging,
  RoomSearch,
  Tables,
} from '../../protocol';
import { type Admin, checkAdminKey, runAct, takeBackup } from '../admin';
import { ApiError } from '../errors';
import { receiptOf } from './command-routes';
import { codeOf } from './door';
import { type Means, parse, type Route } from './route';

type AdminRoute = Omit<Route, 'needs' | 'handle'> & { handle(request: FastifyRequest, admin: Admin): unknown };

function act({ service }: Means, name: AdminActName): AdminRoute {
  return {
    id: name,
    method: 'POST',
    path: `/rooms/:code/${name}`,
    summary: ADMIN_ACTS[name].description ?? name,
    takes: ADMIN_ACTS[name],
    gives: Done,
    async handle(request, admin) {
      const code = codeOf(request);
      const body = parse<{ requestId: string }>(ADMIN_ACTS[name], request.body);
      const { requestId: _requestId, ...details } = body;
      const given = details as AdminActBody<AdminActName>;
      await service.rooms.change(code, (room) => runAct(admin, room, name, given), receiptOf(request, 'admin', body));
      return { code };
    },
  };
}

const SERVER_WIDE: AdminRoute[] = [
  {
    id: 'rooms',
    method: 'GET',
    path: '/rooms',
    summary: 'Search the rooms, and see whom each is waiting for.',
    takes: RoomSearch,
    gives: Tables,
    handle: (request, { store, now }) => store.directory.search(parse(RoomSearch, request.query), now),
  },
  {
    id: 'log',
    method: 'GET',
    path: '/log',
    summary: "The admin's acts, the latest first.",
    takes: Paging,
    gives: AdminLog,
    handle: (request, { store }) => store.office.acts(parse(Paging, request.query).page),
  },
  {
    id: 'backup',
    method: 'POST',
    path: '/backup',
    summary: "Write a copy of the database on the server's disk. Each call makes one.",
    takes: z.looseObject({}),
    gives: Backup,
    status: 201,
    handle: (_request, admin) => takeBackup(admin),
  },
];

export function adminRoutes(means: Means): Route[] {
  const { store, world } = means.service;
  return [...SERVER_WIDE, ...ADMIN_ACT_NAMES.map((name) => act(means, name))].map((route) => ({
    ...route,
    id: `admin-${route.id}`,
    path: `/api/admin${route.path}`,
    needs: 'admin-key',
    async handle(request) {
      const key = request.headers[ADMIN_HEADER];
      if (typeof key !== 'string')
        throw new ApiError('unauthenticated', 'Send the admin key in the X-Admin-Key header.');
      await means.door.guess(request, () => checkAdminKey(store.office, key));
      return route.handle(request, { store, data: means.data, address: request.ip, now: world.time.now() });
    },
  }));
}
