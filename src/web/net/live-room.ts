import ReconnectingWebSocket from 'partysocket/ws';
import { useEffect, useState } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import { CLOSE_NO_ROOM, HEARTBEAT_MS, type ServerMessage, type Snapshot } from '../../protocol';
import { hear, type Heard, type LocalClock } from './feed';
import { type Command, commandsFor } from './http';

/** `away` keeps the last snapshot while the socket comes back. `missing` means that there is no such room. */
export type Connection = 'away' | 'live' | 'missing';

export interface LiveRoom {
  connection: Connection;
  snapshot: Snapshot | null;
  clock: LocalClock | null;
  command: Command;
  /** Starts again from a fresh snapshot. */
  resync(): void;
}

const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const BACKOFF = { minReconnectionDelay: 400, reconnectionDelayGrowFactor: 1.5, maxReconnectionDelay: 5000 };

/** Keeps the store up to date until the function that it gives is called. */
function follow(code: string, store: StoreApi<LiveRoom>): () => void {
  const url = `${location.origin.replace(/^http/, 'ws')}/api/rooms/${code}/socket`;
  const socket = new ReconnectingWebSocket(url, [], {
    ...BACKOFF,
    connectionTimeout: 10_000,
    shouldReconnectOnClose: (event) => event.code !== CLOSE_NO_ROOM,
  });
  let heard: Heard | null = null;
  let heardAt = 0;

  const resync = (): void => socket.reconnect();
  const isSilent = (): boolean => socket.readyState === socket.OPEN && Date.now() - heardAt > SILENCE_MS;
  // A phone that wakes up should not sit out the back-off, nor trust a socket that died while it slept.
  const wake = (): void => {
    if (document.hidden || store.getState().connection === 'missing') return;
    if (socket.readyState === socket.CLOSED || isSilent()) resync();
  };

  socket.onopen = () => (heardAt = Date.now());
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    heardAt = Date.now();
    try {
      heard = hear(heard, JSON.parse(data) as ServerMessage, performance.now());
    } catch {
      return resync();
    }
    if (heard) store.setState({ connection: 'live', snapshot: heard.snapshot, clock: heard.clock });
  };
  socket.onclose = (event) => {
    heard = null;
    store.setState({ connection: event.code === CLOSE_NO_ROOM ? 'missing' : 'away' });
  };
  const watchdog = setInterval(() => isSilent() && resync(), HEARTBEAT_MS / 4);
  window.addEventListener('online', wake);
  document.addEventListener('visibilitychange', wake);
  store.setState({ resync });

  return () => {
    clearInterval(watchdog);
    window.removeEventListener('online', wake);
    document.removeEventListener('visibilitychange', wake);
    socket.close();
  };
}

/** The room, live, for as long as the component is mounted. A different code needs a new component. */
export function useLiveRoom(code: string): LiveRoom {
  const [store] = useState(() =>
    createStore<LiveRoom>(() => ({
      connection: 'away',
      snapshot: null,
      clock: null,
      command: commandsFor(code),
      resync: () => undefined,
    })),
  );
  useEffect(() => follow(code, store), [code, store]);
  return useStore(store);
}
