import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { decide, keepPromises } from '../../src/bots';
import { applyChange, newRequestId } from '../../src/protocol';

/** For one request to be answered, and for a game to move. It outlasts any fault that a test causes. */
const PATIENCE_MS = 120_000;
const MOST_TRIES = 3000;
const MOST_MESSAGES = 20;

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

/** Someone who plays by the API alone, and writes down all that was acknowledged. */
class Player {
  inputs = [];
  messages = [];
  snapshot;
  private secret = newRequestId();
  private socket;
  private heardAt = Date.now();

  constructor(
    private crowd: Crowd,
    public name: string,
  ) {}

  /** Sends a request until it has an answer, now and then twice at once. Gives the code, or the refusal. */
  async send(path, fields = {}) {
    const { crowd } = this;
    const body = JSON.stringify({ ...fields, requestId: newRequestId() });
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end && !crowd.stopped; await sleep(100)) {
      const copies = Math.random() < 0.1 ? 2 : 1;
      const answers = await Promise.all(Array.from({ length: copies }, () => this.post(path, body)));
      assert.ok(answers.filter(({ error }) => !error).length < 2, `${path} was carried out twice.`);
      for (const { error = 'done' } of answers) crowd.answers[error] = (crowd.answers[error] ?? 0) + 1;
      const done = answers.find(({ code }) => code);
      if (done) return { code: done.code };
      // A copy whose fate is unknown may yet be carried out.
      if (answers.every(({ error }) => !['lost', 'unavailable', 'too-many'].includes(error))) return answers[0];
    }
    throw new Error(`${path} got no answer.`);
  }

  async insist(path, fields?) {
    const answer = await this.send(path, fields);
    assert.ok(answer.code, `${path} was refused: ${answer.message}`);
    return answer.code;
  }

  async play(code) {
    try {
      let refused = null;
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const [view] = (await this.nextDecision(code)).views;
        if (view.result) return;
        const isAgain = refused === view.prompt?.id || !view.prompt;
        const { prompt, answer } = isAgain ? keepPromises(view) : decide('medium', view, newRequestId());
        const seen = JSON.stringify(view);
        const sent = await this.send(`/api/rooms/${code}/input`, { faction: view.seat, prompt, answer });
        if (sent.code) this.inputs.push({ seat: view.seat, prompt, answer });
        else assert.match(sent.error, /^(stale|illegal|conflict)$/, sent.message);
        if (!sent.code) refused = view.prompt?.id;
        // The socket may be on another server, and hear a little later.
        if (sent.error !== 'illegal') await this.waitFor(code, ({ views }) => JSON.stringify(views[0]) !== seen);
        if (sent.code && this.inputs.length % 10 === 0) await this.chat(code);
      }
      throw new Error(`Room ${code} is not over after ${MOST_TRIES} inputs of one player.`);
    } finally {
      this.socket?.terminate();
    }
  }

  /** No prompt guards a message against being taken twice: only its request id does. */
  private async chat(code) {
    if (this.messages.length === MOST_MESSAGES) return;
    const text = `${this.name} ${this.messages.length}`;
    await this.insist(`/api/rooms/${code}/say`, { channel: 'table', text });
    this.messages.push(text);
  }

  private nextDecision(code) {
    return this.waitFor(
      code,
      ({ views: [view] }) => view.result || view.prompt || view.actions.some((each) => each.awaited),
    );
  }

  private async waitFor(code, isWanted) {
    while (!this.crowd.stopped && Date.now() < this.heardAt + PATIENCE_MS) {
      if (!this.socket) this.connect(code);
      if (this.snapshot && isWanted(this.snapshot)) return this.snapshot;
      await sleep(this.socket?.readyState === WebSocket.OPEN ? 5 : 100);
    }
    throw new Error(`Room ${code} stands still, waiting for ${JSON.stringify(this.snapshot?.views[0].waiting)}.`);
  }

  private connect(code) {
    const address = anyOf(this.crowd.addresses());
    if (!address) return;
    const socket = (this.socket = new WebSocket(`ws://${address}/api/rooms/${code}/socket`, { headers: this.headers }));
    socket.on('error', () => undefined).on('close', () => (this.socket = null));
    socket.on('message', (data) => {
      const message = JSON.parse(String(data));
      if (message.type === 'heartbeat') return;
      const before = this.snapshot;
      this.snapshot = message.type === 'snapshot' ? message.snapshot : applyChange(before, message);
      const gained = this.snapshot.logs[0].length - (before?.logs[0].length ?? 0);
      if (gained > 0) this.heardAt = Date.now();
      if (gained < 0) this.crowd.faults.push(`Room ${code} showed ${-gained} lines that it then lost.`);
    });
  }

  private get headers() {
    return { authorization: `Bearer ${this.secret}`, 'content-type': 'application/json' };
  }

  private async post(path, body) {
    const address = anyOf(this.crowd.addresses());
    if (!address) return { error: 'lost' };
    try {
      const signal = AbortSignal.timeout(30_000);
      return await (
        await fetch(`http://${address}${path}`, { method: 'POST', headers: this.headers, body, signal })
      ).json();
    } catch {
      return { error: 'lost' };
    }
  }
}

/** Keeps a number of games going, each of two people and some bots, on whichever servers are up. */
export class Crowd {
  games = [];
  /** How often each answer came. */
  answers: Record<string, number> = {};
  faults = [];
  stopped = false;
  private isClosing = false;
  private tables;

  constructor(
    public addresses: () => string[],
    rooms: number,
    private bots = [1, 2, 4],
  ) {
    this.tables = Array.from({ length: rooms }, () =>
      this.keepPlaying().catch((error) => {
        if (!this.stopped) this.faults.push(error.message);
        this.stopped = true;
      }),
    );
  }

  get acknowledged() {
    return this.games.flatMap(({ players }) => players).reduce((sum, { inputs }) => sum + inputs.length, 0);
  }

  check() {
    assert.deepEqual(this.faults, []);
  }

  /** Starts no more games, and waits for those in hand to end. */
  async finish() {
    this.isClosing = true;
    await Promise.all(this.tables);
    this.check();
  }

  private async keepPlaying() {
    while (!this.isClosing && !this.stopped) {
      const players = [new Player(this, 'A'), new Player(this, 'B')];
      const [host, guest] = players;
      const settings = { rules: anyOf(['basic', 'advanced']), windows: 'quick', paceMs: 0 };
      const code = await host.insist('/api/rooms', { name: host.name, settings });
      const bots = anyOf(this.bots);
      this.games.push({ code, players, bots });
      await guest.insist(`/api/rooms/${code}/join`, { name: guest.name });
      for (let count = 0; count < bots; count++) await host.insist(`/api/rooms/${code}/add-bot`);
      for (const player of players) await player.insist(`/api/rooms/${code}/ready`, { ready: true });
      await host.insist(`/api/rooms/${code}/start`);
      await Promise.all(players.map((player) => player.play(code)));
    }
  }
}
