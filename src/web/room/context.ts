import { createContext, useContext } from 'react';
import type { Member, Snapshot } from '../../protocol';
import type { Command } from '../net/http';

/** The live room, for everything on its page that is not the game itself. */
export interface RoomState extends Snapshot {
  me: Member | undefined;
  /** The server's time less this device's. */
  skewMs: number;
  command: Command;
}

export const RoomContext = createContext<RoomState | null>(null);

export function useRoom(): RoomState {
  const state = useContext(RoomContext);
  if (!state) throw new Error('This belongs inside a room.');
  return state;
}
