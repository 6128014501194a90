import ReconnectingWebSocket from 'partysocket/ws';
import { useEffect, useState } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import {
  CLOSE_DAMAGED,
  CLOSE_NO_ROOM,
  type CommandName,
  HEARTBEAT_MS,
  type ServerMessage,
  type Snapshot,
} from '../../protocol';
import { hear, type Heard, type LocalClock } from './feed';
import { type Command, commandsFor } from './http';

/** `away` keeps the last snapshot while the socket comes back. `missing` means that there is no such room. */
export type Connection = 'away' | 'live' | 'missing' | 'damaged';

export interface LiveRoom {
  connection: Connection;
  snapshot: Snapshot | null;
  /** The logs and the chat have yet to come. */
  isPreview: boolean;
  clock: LocalClock | null;
  /** The server's time less this device's. */
  skewMs: number;
  command: Command;
  /** Starts again from a fresh snapshot. */
  resync(): void;
}

/** After these there is no point in coming back. */
const FINAL: Partial<Record<number, Connection>> = { [CLOSE_NO_ROOM]: 'missing', [CLOSE_DAMAGED]: 'damaged' };
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
/** These always change what their sender sees, so a socket that has not told of one in time is dead. */
const ECHOED: CommandName[] = ['input', 'say', 'undo', 'reclaim'];
const ECHO_MS = 3000;
const BACKOFF = { minReconnectionDelay: 400, reconnectionDelayGrowFactor: 1.5, maxReconnectionDelay: 5000 };

/** Keeps the store up to date until the function that it gives is called. */
function follow(code: string, store: StoreApi<LiveRoom>, withPreview: boolean): () => void {
  const { command: send } = store.getInitialState();
  const address = `${location.origin.replace(/^http/, 'ws')}/api/rooms/${code}/socket`;
  // Later connections have the last snapshot to show meanwhile.
  const url = (): string => (withPreview && !store.getState().snapshot ? `${address}?preview=true` : address);
  const socket = new ReconnectingWebSocket(url, [], {
    ...BACKOFF,
    connectionTimeout: 10_000,
    shouldReconnectOnClose: (event) => !FINAL[event.code],
  });
  let heard: Heard | null = null;
  let heardAt = 0;
  let echo: ReturnType<typeof setTimeout> | undefined;

  const resync = (): void => {
    if (store.getState().connection !== 'missing') socket.reconnect();
  };
  const resyncIfSilentSince = (time: number): void => {
    if (socket.readyState === socket.OPEN && heardAt < time) resync();
  };
  // A socket can die without closing, as when a phone sleeps or changes network.
  const check = (): void => resyncIfSilentSince(Date.now() - SILENCE_MS);
  const command: Command = async (name, body) => {
    const sentAt = Date.now();
    const key = await send(name, body);
    if (!ECHOED.includes(name)) return key;
    clearTimeout(echo);
    echo = setTimeout(() => resyncIfSilentSince(sentAt), ECHO_MS);
    return key;
  };

  socket.onopen = () => (heardAt = Date.now());
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    heardAt = Date.now();
    try {
      const message = JSON.parse(data) as ServerMessage;
      if ('now' in message) store.setState({ skewMs: message.now - heardAt });
      heard = hear(heard, message, performance.now());
    } catch {
      return resync();
    }
    if (heard)
      store.setState({ connection: 'live', snapshot: heard.snapshot, isPreview: heard.seq === 0, clock: heard.clock });
  };
  socket.onclose = (event) => {
    heard = null;
    store.setState({ connection: FINAL[event.code] ?? 'away' });
  };
  const watchdog = setInterval(check, HEARTBEAT_MS / 4);
  window.addEventListener('online', resync);
  document.addEventListener('visibilitychange', check);
  store.setState({ command, resync });

  return () => {
    clearInterval(watchdog);
    clearTimeout(echo);
    window.removeEventListener('online', resync);
    document.removeEventListener('visibilitychange', check);
    socket.close();
  };
}

/** The room, live, for as long as the component is mounted. A different code needs a new component. */
export function useLiveRoom(code: string, withPreview = false): LiveRoom {
  const [previews] = useState(withPreview);
  const [store] = useState(() =>
    createStore<LiveRoom>(() => ({
      connection: 'away',
      snapshot: null,
      isPreview: false,
      clock: null,
      skewMs: 0,
      command: commandsFor(code),
      resync: () => undefined,
    })),
  );
  useEffect(() => follow(code, store, previews), [code, store, previews]);
  return useStore(store);
}
