import { z } from 'zod';
import { Room, Rules, type Snapshot } from '../../protocol';
import { FACTION_IDS } from '../../rules/reference';

const KEPT_ROOMS = 12;

const RecentRoom = z.object({
  code: z.string(),
  status: Room.shape.status,
  rules: Rules,
  faction: z.enum(FACTION_IDS).nullable(),
  turn: z.number().nullable(),
  others: z.array(z.string()),
  seenAt: z.number(),
});
export type RecentRoom = z.infer<typeof RecentRoom>;

// Storage can be blocked, full or hold anything, and none of that may stop a game.
function read<T>(key: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(`kanly:${key}`) ?? ''));
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(`kanly:${key}`, JSON.stringify(value));
  } catch {
    // It is only a convenience that is lost.
  }
}

export function lastName(): string {
  return read('name', z.string()) ?? '';
}

export function rememberName(name: string): void {
  write('name', name);
}

/** The rooms in which this browser has a seat, latest first. */
export function recentRooms(): RecentRoom[] {
  return read('rooms', z.array(RecentRoom)) ?? [];
}

export function forgetRoom(code: string): void {
  write(
    'rooms',
    recentRooms().filter((room) => room.code !== code),
  );
}

export function rememberRoom({ room, you, views }: Snapshot): void {
  const me = room.members.find((member) => member.id === you);
  if (!me) return forgetRoom(room.code);
  const latest: RecentRoom = {
    code: room.code,
    status: room.status,
    rules: room.settings.rules,
    faction: me.seats[0]?.faction ?? null,
    turn: views[0]?.turn ?? null,
    others: room.members.filter((member) => member !== me && !member.bot).map((member) => member.name),
    seenAt: Date.now(),
  };
  write('rooms', [latest, ...recentRooms().filter((each) => each.code !== room.code)].slice(0, KEPT_ROOMS));
}
