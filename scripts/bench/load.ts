import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { newChance, stream } from '../../src/engine';
import { newRequestId } from '../../src/protocol';
import { inParts } from '../../src/server/storage/reading';
import { storeCopies } from './copies';
import { type Figure, quantile } from './figures';
import { type Move, type Recording, SECRETS } from './recording';
import { headersOf, type Served, withServer } from './served';

export interface LoadSizes {
  rooms: number;
  every: number;
  warmUp: number;
  seconds: number;
  profile?: string;
}

const HEARTBEAT = Buffer.from(JSON.stringify({ type: 'heartbeat' }));
const UPDATE_MS = 60_000;
const JOINING_AT_ONCE = 10;

/** Six sockets to one room, which know from the recording which of them each move must reach. */
class Table {
  private sockets: WebSocket[] = [];
  private awaited = new Set<number>();
  private updated = (): void => undefined;

  constructor(
    private readonly served: Served,
    private readonly number: number,
    private readonly code: string,
    readonly moves: Move[],
  ) {}

  async connect(): Promise<void> {
    const url = `ws://${this.served.address}/api/rooms/${this.code}/socket`;
    for (const secret of SECRETS) {
      const socket = new WebSocket(url, {
        headers: headersOf(this.served, this.number, secret),
        skipUTF8Validation: true,
      });
      this.sockets.push(socket);
      await once(socket, 'message', { signal: AbortSignal.timeout(UPDATE_MS) });
    }
    // A pong comes after the news of who has joined.
    for (const socket of this.sockets) socket.ping();
    await Promise.all(this.sockets.map((socket) => once(socket, 'pong')));
  }

  listen(complain: (fault: string) => void): void {
    for (const [seat, socket] of this.sockets.entries()) {
      socket.on('close', () => complain('The server closed a socket.'));
      socket.on('message', (data: Buffer) => {
        if (data.equals(HEARTBEAT)) return;
        if (!this.awaited.delete(seat)) complain('A seat got an update that the recording lacks.');
        else if (this.awaited.size === 0) this.updated();
      });
    }
  }

  /** Resolves once the move is acknowledged and every seat that may know of it has its update. */
  async play({ seat, input, pushed }: Move): Promise<void> {
    this.awaited = new Set(pushed.flatMap((bytes, at) => (bytes > 0 ? [at] : [])));
    const headers = headersOf(this.served, this.number, SECRETS[seat]!);
    await this.served.call(`/api/rooms/${this.code}/input`, headers, { ...input, requestId: newRequestId() });
    if (this.awaited.size === 0) return;
    await new Promise<void>((done, fail) => {
      const giveUp = (): void =>
        fail(new Error(`The seats ${[...this.awaited].join()} never heard of ${JSON.stringify(input)}.`));
      const timer = setTimeout(giveUp, UPDATE_MS);
      this.updated = () => (clearTimeout(timer), done());
    });
  }

  close(): void {
    for (const socket of this.sockets) socket.removeAllListeners('close').terminate();
  }
}

/**
 * A move is timed from when it was due, so a server that falls behind cannot slow its own test down. One that has not
 * begun when the time is up counts with what it has waited by then.
 */
async function measure(served: Served, tables: Table[], sizes: LoadSizes): Promise<Figure[]> {
  const { every, warmUp, seconds, profile } = sizes;
  const draw = stream(newChance('bench'), 'phases');
  const began = performance.now();
  const [from, until] = [began + warmUp * 1000, began + (warmUp + seconds) * 1000];
  const [latencies, faults] = [[] as number[], new Set<string>()];
  let made = 0;
  const play = async (table: Table): Promise<void> => {
    table.listen((fault) => faults.add(fault));
    const first = began + draw(every);
    for (const [at, move] of table.moves.entries()) {
      const due = first + at * every;
      if (due >= until || faults.size > 0) return;
      if (performance.now() < until) {
        await sleep(Math.max(0, Math.ceil(due - performance.now())));
        await table.play(move);
        made++;
      }
      if (due >= from) latencies.push(performance.now() - due);
    }
  };
  const playing = Promise.all(tables.map((table) => play(table).catch((error: Error) => faults.add(error.message))));
  await sleep(warmUp * 1000);
  const before = { ...(await served.probe({ do: profile ? 'start-profile' : 'tell' })), made, own: process.cpuUsage() };
  await playing;
  const [own, took] = [process.cpuUsage(before.own), performance.now() - from];
  const after = await served.probe(profile ? { do: 'end-profile', file: resolve(profile) } : { do: 'tell' });
  if (faults.size > 0) throw new Error([...faults].slice(0, 3).join('\n'));
  const moves = made - before.made;
  const mainThreadMs = after.mainThreadMs && after.mainThreadMs - (before.mainThreadMs ?? 0);
  return [
    { name: 'Rooms', value: tables.length, unit: '' },
    { name: 'Moves due', value: latencies.length / seconds, unit: 'a second' },
    { name: 'Moves made', value: (moves / took) * 1000, unit: 'a second' },
    { name: "Request to every seat's update, median", value: quantile(latencies, 0.5), unit: 'ms' },
    {
      name: "Request to every seat's update, p99",
      value: quantile(latencies, 0.99),
      unit: 'ms',
      target: { under: 100 },
    },
    { name: "Request to every seat's update, longest", value: quantile(latencies, 1), unit: 'ms' },
    { name: "Server's peak resident memory", value: after.peakBytes / 1e6, unit: 'MB', target: { under: 1000 } },
    { name: "Server's CPU a move", value: (after.cpuMs - before.cpuMs) / moves, unit: 'ms' },
    { name: "Server's CPU a move, main thread", value: mainThreadMs && mainThreadMs / moves, unit: 'ms' },
    { name: "Generator's CPU a move", value: (own.user + own.system) / 1000 / moves, unit: 'ms' },
  ];
}

/** The rooms start at even steps through all the recorded positions that have enough moves left. */
export async function benchLoad(data: string, games: Recording[], sizes: LoadSizes): Promise<Figure[]> {
  const needed = Math.ceil(((sizes.warmUp + sizes.seconds) * 1000) / sizes.every);
  const starts = games.flatMap(({ moves, stops }) =>
    stops
      .map(({ bundle, moves: made }) => ({ bundle, moves: moves.slice(made, made + needed) }))
      .filter((start) => start.moves.length === needed),
  );
  if (starts.length === 0) throw new Error(`No recorded game has the ${needed} moves that a room would make.`);
  const chosen = Array.from(
    { length: sizes.rooms },
    (_, at) => starts[Math.floor(((at + 0.5) * starts.length) / sizes.rooms)]!,
  );
  const codes = await storeCopies(
    data,
    chosen.map(({ bundle }) => bundle),
  );
  return withServer(data, async (served) => {
    const tables = chosen.map(({ moves }, at) => new Table(served, at, codes[at]!, moves));
    try {
      for (const part of inParts(tables, JOINING_AT_ONCE)) await Promise.all(part.map((table) => table.connect()));
      // Browsers keep their connections open, so there is one for each room before play begins.
      await Promise.all(tables.map(() => served.call('/healthz', {})));
      return await measure(served, tables, sizes);
    } finally {
      for (const table of tables) table.close();
    }
  });
}
