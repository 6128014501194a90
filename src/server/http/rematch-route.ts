import { Done, Rematch } from '../../protocol';
import { ApiError, Repeated } from '../errors';
import { rematchFrom, seatAgain } from '../lobby/rematch';
import { invitations } from '../notify/invitations';
import { hash } from '../secrets';
import { ownerOf } from './auth';
import { codeOf } from './door';
import { type Means, parse, type Route } from './route';

/** Each of its two writes may be repeated, so a retry or a second player's request finds the same room. */
export function rematchRoute({ service: { rooms, store, world }, door, limits }: Means): Route {
  return {
    id: 'rematch',
    method: 'POST',
    path: '/api/rooms/:code/rematch',
    summary: "Open a lobby with a finished game's people, bots and settings, or find the one that is open.",
    needs: 'secret',
    takes: Rematch,
    gives: Done,
    perMinute: limits.roomsPerMinute,
    async handle(request): Promise<Done> {
      parse(Rematch, request.body);
      const owner = ownerOf(request) ?? '';
      const { record, by } = await door.read(request, (room) => rematchFrom(room, owner));
      if (record.rematch) return { code: record.rematch.code };

      if ((await store.directory.unfinishedCount(owner)) >= limits.unfinishedRooms)
        throw new ApiError('too-many', `You are in ${limits.unfinishedRooms} unfinished games. Leave a lobby first.`);
      const key = hash(`rematch/${codeOf(request)}`).slice(0, 22);
      const code = await rooms
        .create((room) => seatAgain(room.record, record, by), { keys: [key], fingerprint: key })
        .catch((error: unknown) => {
          if (error instanceof Repeated) return error.room;
          throw error;
        });
      return rooms.change(codeOf(request), (room) => {
        if (!room.record.rematch) room.added.notices.push(...invitations(room, code, by, world.time.now()));
        return { code: (room.record.rematch ??= { code, by }).code };
      });
    },
  };
}
