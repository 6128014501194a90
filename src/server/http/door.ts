import type { FastifyInstance, FastifyRequest } from 'fastify';
import { parseCode } from '../../protocol';
import { ApiError, Miss, noSuchRoom } from '../errors';
import type { Limits } from '../limits';
import { memberOwnedBy } from '../record';
import type { Room } from '../room';
import type { Rooms } from '../rooms';
import type { Receipt } from '../storage/store';
import { ownerOf } from './auth';

export function codeOf(request: FastifyRequest): string {
  const code = parseCode((request.params as { code: string }).code);
  if (!code) throw noSuchRoom();
  return code;
}

function tooManyMisses(): ApiError {
  return new ApiError('too-many', 'Too many wrong codes or keys have come from your address. Wait a minute.');
}

/** Lets requests through to rooms, and counts each address's wrong codes and keys. */
export class Door {
  private readonly misses: ReturnType<FastifyInstance['createRateLimit']>;

  constructor(
    app: FastifyInstance,
    private readonly rooms: Rooms,
    limits: Limits,
  ) {
    this.misses = app.createRateLimit({ max: limits.missesPerMinute, timeWindow: 60_000 });
  }

  read<T>(request: FastifyRequest, look: (room: Room) => T | Promise<T>): Promise<T> {
    return this.counting(request, async () =>
      this.rooms.read(codeOf(request), (room) => this.enter(request, room, look)),
    );
  }

  glance<T>(request: FastifyRequest, look: (room: Room) => T): Promise<T> {
    return this.counting(request, async () =>
      this.rooms.glance(codeOf(request), (room) => this.enter(request, room, look)),
    );
  }

  change<T>(request: FastifyRequest, edit: (room: Room) => T | Promise<T>, receipt: Receipt): Promise<T> {
    return this.counting(request, async () => {
      const code = codeOf(request);
      // First on its own, or the answer to a reused request id would tell a guesser that the room exists.
      await this.rooms.read(code, (room) => this.enter(request, room, () => undefined));
      return this.rooms.change(code, edit, receipt);
    });
  }

  /** For a key that opens no room. */
  guess(request: FastifyRequest, check: () => Promise<void>): Promise<void> {
    return this.counting(request, async () => {
      await this.refuseGuesser(request);
      await check();
    });
  }

  private async enter<T>(request: FastifyRequest, room: Room, work: (room: Room) => T | Promise<T>): Promise<T> {
    if (room.record.standing === 'removed') throw noSuchRoom();
    if (memberOwnedBy(room.record, ownerOf(request))) return work(room);
    if (room.record.lesson) throw noSuchRoom();
    // A right guess is refused like a wrong one, but a neighbour's guessing keeps no player from their own seat.
    await this.refuseGuesser(request);
    return work(room);
  }

  private async refuseGuesser(request: FastifyRequest): Promise<void> {
    const count = await this.misses(request, { increment: false });
    if (!count.isAllowed && count.remaining <= 0) throw tooManyMisses();
  }

  private async counting<T>(request: FastifyRequest, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Miss)) throw error;
      const count = await this.misses(request);
      throw !count.isAllowed && count.isExceeded ? tooManyMisses() : error;
    }
  }
}
