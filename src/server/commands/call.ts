import type { CommandBody, CommandName } from '../../protocol';
import { ApiError } from '../errors';
import type { Limits } from '../limits';
import { memberOwnedBy, type MemberRecord } from '../record';
import type { Room } from '../room';
import type { History } from '../storage/history';
import type { World } from '../world';

/** Who asks, and in which room. */
export interface Call {
  room: Room;
  /** The hash of their secret. */
  owner: string;
  /** Where they reach this server. */
  origin: string;
  now: number;
  world: World;
  history: History;
  limits: Limits;
}

/** What goes back beside the room's code. */
export type Outcome = { key: string } | void;

export type Handlers = { [Name in CommandName]: (call: Call, body: CommandBody<Name>) => Outcome | Promise<Outcome> };

export function caller({ room, owner }: Call): MemberRecord {
  const member = memberOwnedBy(room.record, owner);
  if (!member) throw new ApiError('forbidden', 'You do not sit at this table.');
  return member;
}
