import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import { CLOSE_DAMAGED, CLOSE_NO_ROOM, HEARTBEAT_MS, SocketQuery } from '../../protocol';
import { ApiError, Damaged, noSuchRoom } from '../errors';
import type { Line } from '../feed';
import type { Limits } from '../limits';
import type { Metrics } from '../metrics';
import type { Service } from '../service';
import { previewOf } from '../snapshot';
import type { Time } from '../world';
import { checkOrigin, ownerOf, secretOf } from './auth';
import type { Door } from './door';
import { about } from './refusals';
import { parse } from './route';

export const SOCKET_PATH = '/api/rooms/:code/socket';
const CLOSE_TRY_LATER = 1013;

function lineOf(socket: WebSocket, limits: Limits, metrics: Metrics): Line {
  return {
    send(message) {
      if (socket.readyState !== socket.OPEN) return;
      if (socket.bufferedAmount <= limits.socketBacklogBytes) return socket.send(JSON.stringify(message));
      metrics.slowSockets.inc();
      socket.terminate();
    },
    drop: () => socket.terminate(),
    dismiss: () => socket.close(CLOSE_NO_ROOM, noSuchRoom().message),
  };
}

/** The ping finds a dead client. A page cannot see pings, so it gets a message too. */
function beat(socket: WebSocket, line: Line, time: Time): void {
  let answered = true;
  const pulse = (): void => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
    line.send({ type: 'heartbeat' });
    cancel = time.after(HEARTBEAT_MS, pulse);
  };
  let cancel = time.after(HEARTBEAT_MS, pulse);
  socket.on('pong', () => (answered = true));
  socket.on('close', () => cancel());
}

export function addSocket(app: FastifyInstance, { rooms, feed, world }: Service, door: Door, limits: Limits): void {
  const counts = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const total = (counts.get(address) ?? 0) + change;
    if (total > 0) counts.set(address, total);
    else counts.delete(address);
  };

  app.route({
    method: 'GET',
    url: SOCKET_PATH,
    exposeHeadRoute: false,
    preValidation(request, _reply, done) {
      checkOrigin(request);
      secretOf(request);
      parse(SocketQuery, request.query);
      if ((counts.get(request.ip) ?? 0) >= limits.sockets)
        throw new ApiError('too-many', 'Too many connections are open from your address.');
      done();
    },
    handler() {
      throw new ApiError('malformed', 'This address takes a WebSocket.');
    },
    async wsHandler(socket, request) {
      const { ip } = request;
      const line = lineOf(socket, limits, world.metrics);
      count(ip, 1);
      socket.on('close', () => count(ip, -1));
      beat(socket, line, world.time);
      try {
        if (parse(SocketQuery, request.query).preview)
          await door.glance(request, (room) => {
            const now = world.time.now();
            const preview = previewOf(room, ownerOf(request), feed.presence(room), now);
            if (preview) line.send({ type: 'preview', now, preview });
          });
        await door.read(request, (room) => {
          if (socket.readyState !== socket.OPEN) return;
          const unwatch = feed.watch(room, ownerOf(request), line);
          socket.on('close', () => {
            unwatch();
            // Presence is all that is lost if the room cannot be read now.
            if (feed.isWatched(room.code)) rooms.read(room.code, (now) => feed.publish(now)).catch(() => undefined);
          });
        });
      } catch (err) {
        if (err instanceof ApiError && err.code === 'not-found') return line.dismiss();
        if (err instanceof ApiError && err.code === 'too-many') return socket.close(CLOSE_TRY_LATER, err.message);
        world.log.error({ err, ...about(request) }, 'A room could not be opened.');
        if (err instanceof Damaged) return socket.close(CLOSE_DAMAGED, err.message);
        socket.close(CLOSE_TRY_LATER, 'The room cannot be opened now.');
      }
    },
  });
}
