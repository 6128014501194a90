import { z } from 'zod';
import { Id, Instant, Level, RequestId } from './basics';
import { Paging } from './lists';
import { Standing, Status } from './room';

export const ADMIN_HEADER = 'x-admin-key';

export const RoomSearch = Paging.extend({
  q: z.string().max(200).optional().describe("Part of a code or of a player's name, or a room's link."),
  status: Status.optional(),
  standing: Standing.optional(),
  stalledMinutes: z.coerce
    .number()
    .min(0)
    .max(1_000_000)
    .optional()
    .describe('Only rooms that have waited this long for a person, the longest first.'),
});
export type RoomSearch = z.infer<typeof RoomSearch>;

const request = z.strictObject({ requestId: RequestId });

/** The body of each `POST /api/admin/rooms/{code}/{act}`. */
export const ADMIN_ACTS = {
  pause: request
    .extend({ paused: z.boolean() })
    .describe('Pause a game so that no player can resume it, or resume it.'),
  close: request.describe('Stop all play and talk. The room can still be looked at.'),
  archive: request.describe("Close the room and take it off its players' lists."),
  remove: request.describe('Make the room answer as if it did not exist. Nothing is erased.'),
  restore: request.describe('Open a closed, archived or removed room again.'),
  mute: request.extend({ member: Id, muted: z.boolean() }).describe('Stop or allow the messages of one member.'),
  bot: request.extend({ member: Id, level: Level.optional() }).describe("Put a bot in a person's seat."),
};
export type AdminActName = keyof typeof ADMIN_ACTS;
export const ADMIN_ACT_NAMES = Object.keys(ADMIN_ACTS) as AdminActName[];
export type AdminActBody<Name extends AdminActName> = Omit<z.infer<(typeof ADMIN_ACTS)[Name]>, 'requestId'>;

export const LoggedAct = z.object({
  at: Instant,
  act: z.string().describe('An act on a room, `backup`, `restore-backup` or `new-key`.'),
  room: z.string().nullable(),
  details: z.record(z.string(), z.unknown()),
  address: z.string().nullable().describe('Null for the command line.'),
});
export type LoggedAct = z.infer<typeof LoggedAct>;

export const AdminLog = z.object({ acts: z.array(LoggedAct), more: z.boolean() });
export type AdminLog = z.infer<typeof AdminLog>;

export const Backup = z.object({ file: z.string().describe('Within the data folder.'), bytes: z.int() });
export type Backup = z.infer<typeof Backup>;
