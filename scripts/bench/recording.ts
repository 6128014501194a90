// Games are played once through a real server, so that the measured part needs no bot and keeps no views.
import { sql } from 'kysely';
import { decide, keepPromises, Patience, pending, wantsToAct } from '../../src/bots';
import { newRequestId } from '../../src/protocol';
import { type Answer, CLASSIC_FACTIONS, type FactionId, type View } from '../../src/rules';
import { hash } from '../../src/server/secrets';
import { createServer, type Server } from '../../src/server/server';
import { type Bundle, readBundles } from '../../src/server/storage/bundles';

export interface Move {
  seat: number;
  input: { faction: FactionId; prompt: string; answer: Answer };
  turn: number;
  /** The bytes that each seat was pushed: 0 if the move was hidden from it. */
  pushed: number[];
}

export interface Recording {
  moves: Move[];
  /** The room's rows after so many moves. The last is the finished game. */
  stops: { moves: number; turn: number; bundle: Bundle }[];
  /** How much the database's pages in use grew by. */
  diskBytes: number;
}

export const SECRETS = CLASSIC_FACTIONS.map((faction) => faction.padEnd(43, '-'));
const MOVE_MS = 3000;
const MOVES_A_STOP = 10;
const MOVES_A_MESSAGE = 10;
const MOST_MOVES = 5000;
/** How many further games may be played to find one that lasts ten turns. */
const MOST_EXTRA_GAMES = 20;

class Recorder {
  constructor(
    private readonly server: Server,
    private readonly pass: (ms: number) => void,
  ) {}

  async record(seed: number): Promise<Recording> {
    const { rooms, feed } = this.server.service;
    const usedBefore = await this.usedBytes();
    const code = await this.start();
    let pushed = SECRETS.map(() => 0);
    await rooms.read(code, (room) =>
      SECRETS.map((secret, seat) =>
        feed.watch(room, hash(secret), {
          send: (message) => void (pushed[seat]! += Buffer.byteLength(JSON.stringify(message))),
          drop: () => undefined,
          dismiss: () => undefined,
        }),
      ),
    );
    const [moves, stops, patience] = [[] as Move[], [] as Recording['stops'], new Patience()];
    while (moves.length < MOST_MOVES) {
      const views = await rooms.read(code, (room) => CLASSIC_FACTIONS.map((faction) => room.sight(faction)));
      const { turn, result } = views[0]!;
      if (result || moves.length % MOVES_A_STOP === 0)
        stops.push({
          moves: moves.length,
          turn,
          bundle: (await readBundles(this.server.service.store.database.db, [code]))[0]!,
        });
      if (result) return { moves, stops, diskBytes: (await this.usedBytes()) - usedBefore };
      const seat = [
        views.findIndex((view) => !view.prompt && wantsToAct(view)),
        views.findIndex((view) => view.prompt),
      ].find((at) => at >= 0)!;
      this.pass(MOVE_MS);
      if (moves.length % MOVES_A_MESSAGE === 0)
        await this.insist(seat, `/${code}/say`, {
          channel: 'table',
          text: 'Stay out of Carthag, and we shall get on.',
        });
      pushed = SECRETS.map(() => 0);
      const input = await this.move(code, seat, views[seat]!, patience, `${seed}/${moves.length}`);
      moves.push({ seat, input, turn, pushed: [...pushed] });
    }
    throw new Error(`A game is not over after ${MOST_MOVES} moves.`);
  }

  private async start(): Promise<string> {
    const settings = { rules: 'advanced', windows: 'quick' };
    const code = await this.insist(0, '', { name: 'Player 1', settings });
    for (const [seat, faction] of CLASSIC_FACTIONS.entries()) {
      if (seat > 0) await this.insist(seat, `/${code}/join`, { name: `Player ${seat + 1}` });
      await this.insist(seat, `/${code}/pick`, { faction });
      await this.insist(seat, `/${code}/ready`, { ready: true });
    }
    return this.insist(0, `/${code}/start`, {});
  }

  private async move(code: string, seat: number, view: View, patience: Patience, seed: string): Promise<Move['input']> {
    const wish = decide('medium', view, seed);
    const { prompt, answer } = patience.allows(view, wish) || !pending(view) ? wish : keepPromises(view);
    const input = { faction: CLASSIC_FACTIONS[seat]!, prompt, answer };
    await this.insist(seat, `/${code}/input`, input);
    return input;
  }

  /** Gives the room's code. */
  private async insist(seat: number, path: string, body: object): Promise<string> {
    const response = await this.server.app.inject({
      method: 'POST',
      url: `/api/rooms${path}`,
      headers: { authorization: `Bearer ${SECRETS[seat]}` },
      payload: { ...body, requestId: newRequestId() },
    });
    if (response.statusCode >= 300) throw new Error(`${path} was refused: ${response.body}`);
    return response.json<{ code: string }>().code;
  }

  private async usedBytes(): Promise<number> {
    const query = sql<{ used: number }>`select (page_count - freelist_count) * page_size as used
      from pragma_page_count, pragma_freelist_count, pragma_page_size`;
    return (await query.execute(this.server.service.store.database.db)).rows[0]!.used;
  }
}

/** Six people who play as `medium` does, in the Advanced game. With `toTheEnd`, one of the games lasts ten turns. */
export async function recordGames(data: string, count: number, toTheEnd: boolean): Promise<Recording[]> {
  let [now, seeds] = [Date.now() - 30 * 24 * 3_600_000, 0];
  const server = await createServer({
    data,
    time: { now: () => now, after: () => () => undefined },
    seed: () => hash(`bench/${seeds++}`),
    limits: { requestsPerMinute: Number.MAX_SAFE_INTEGER },
  });
  try {
    await sql`pragma synchronous = off`.execute(server.service.store.database.db);
    const recorder = new Recorder(server, (ms) => (now += ms));
    const games: Recording[] = [];
    const isEnough = (): boolean =>
      games.length >= count && (!toTheEnd || games.some(({ moves }) => moves.at(-1)?.turn === 10));
    while (!isEnough() && games.length < count + MOST_EXTRA_GAMES) games.push(await recorder.record(games.length));
    return games;
  } finally {
    await server.app.close();
  }
}
