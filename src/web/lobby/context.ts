import { createContext, useContext } from 'react';
import type { CommandBody, CommandName, Member, Room, Settings } from '../../protocol';
import { FACTION_IDS, type FactionId } from '../../rules/reference';

export { holderOf, nameOf } from '../room/members';

export interface LobbyState {
  /** Its settings include the host's changes that are still on their way. */
  room: Room;
  me: Member | undefined;
  isHost: boolean;
  busy: boolean;
  /** Why the last command was refused. */
  error: string | null;
  act<Name extends CommandName>(name: Name, body: CommandBody<Name>): void;
  change(settings: Partial<Settings>): void;
}

export const LobbyContext = createContext<LobbyState | null>(null);

export function useLobby(): LobbyState {
  const lobby = useContext(LobbyContext);
  if (!lobby) throw new Error('This belongs inside the lobby.');
  return lobby;
}

/** The member's seat that has the faction, or with null its first empty one. Otherwise -1. */
export function slotOf(member: Member, faction: FactionId | null): number {
  return member.seats.findIndex((seat) => seat.faction === faction);
}

/** The factions that could end up at this table. Nobody picks where all are dealt. */
export function pickable({ offered, onRequest, choosing }: Settings): FactionId[] {
  return FACTION_IDS.filter((id) => offered.includes(id) || (choosing !== 'random' && onRequest.includes(id)));
}

export function seatCount(room: Room): number {
  return room.members.flatMap((member) => member.seats).length;
}
