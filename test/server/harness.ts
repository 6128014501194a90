import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { applyChange, newRequestId } from '../../src/protocol';
import { scenario } from '../../src/rules';
import { firstAdminKey } from '../../src/server/admin';
import think from '../../src/server/bots/bot-worker';
import readReplay from '../../src/server/replay/import-worker';
import { createServer } from '../../src/server/server';
import { roomChecksum } from '../../src/server/storage/room-rows';
import { DATABASE_FILE } from '../../src/server/storage/sqlite';
import { CLUSTER, databaseFor, query } from '../postgres/database';

const TABLES = ['rooms', 'seats', 'steps', 'chapters', 'chat', 'requests', 'outbox', 'admin_log'];

/** A position at which A, B and C are to bid in that order. */
export const BIDDING = { phase: 'bidding', factions: { harkonnen: {}, guild: {}, emperor: {} } };

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kanly-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function thinker(decide = think) {
  return { think: async (question) => decide(question), close: async () => undefined };
}

/** A bot that takes no free action and answers with the fallback. */
export function plainly({ view }) {
  const prompt = view.prompt ?? view.actions.find((each) => each.awaited);
  return prompt ? { prompt: prompt.id, answer: prompt.fallback } : { prompt: 'nothing', answer: {} };
}

/**
 * A server on a temporary folder, with a clock that moves only when told and bots that think in this thread. Under
 * `npm run test:postgres` a database stands in for each folder, unless `sqlite` is set.
 */
export class Host {
  data;
  databaseUrl;
  now;
  logged = [];
  app;
  service;
  routes;
  adminKey;
  private timers = new Set<any>();
  private seeds = 0;

  constructor(private options) {}

  static async boot(options = {}, now = 1_000_000) {
    const host = Object.assign(new Host(options), { now, data: options.data ?? tempFolder() });
    if (CLUSTER && !options.sqlite) host.databaseUrl = await databaseFor(host.data);
    await host.start();
    onTestFinished(() => host.app.close());
    return host;
  }

  async start() {
    const time = {
      now: () => this.now,
      after: (ms, call) => {
        const timer = { at: this.now + ms, call };
        this.timers.add(timer);
        return () => this.timers.delete(timer);
      },
    };
    const log = { write: (line) => this.logged.push(JSON.parse(line)) };
    const seed = () => `seed-${this.seeds++}`;
    const transport = () => Promise.reject(new Error('This test has no service to post to.'));
    const importer = async (body) => readReplay(body);
    const stubs = { time, log, seed, thinker: thinker(), transport, importer };
    const server = await createServer({ data: this.data, databaseUrl: this.databaseUrl, ...stubs, ...this.options });
    Object.assign(this, server);
    this.adminKey ??= await firstAdminKey(this.service.store.office);
    this.service.start();
    await this.advance(0);
  }

  async restart(downMs = 1, whileDown = () => undefined) {
    await this.app.close();
    await whileDown();
    this.now += downMs;
    await this.start();
  }

  async advance(ms) {
    const end = this.now + ms;
    for (;;) {
      await this.service.settled();
      const [next] = [...this.timers].filter((timer) => timer.at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.now = Math.max(this.now, next.at);
      next.call();
    }
    this.now = end;
  }

  /** Lets time pass in one leap, as for a machine that slept. It is quicker where days go by. */
  async leap(ms) {
    await this.service.settled();
    this.now += ms;
    await this.advance(0);
  }

  /** A POST if there is a body. */
  async admin(path, body?, key = this.adminKey) {
    const payload = body && { requestId: newRequestId(), ...body };
    const headers = { 'x-admin-key': key };
    const response = await this.app.inject({
      method: body ? 'POST' : 'GET',
      url: `/api/admin${path}`,
      payload,
      headers,
    });
    await this.advance(0);
    return { status: response.statusCode, ...response.json() };
  }

  /** The stored steps of the only room. */
  async steps(cause?) {
    const steps = await this.service.store.history.stepsFrom((await this.sql('select code from rooms'))[0].code, 1);
    return steps.filter((step) => !cause || step.cause === cause);
  }

  async address() {
    if (!this.app.server.listening) await this.app.listen({ port: 0, host: '127.0.0.1' });
    return `127.0.0.1:${this.app.server.address().port}`;
  }

  /** Uses a connection of its own, so it sees only what has been committed. On PostgreSQL it gives a promise. */
  sql(text, ...values): any {
    if (this.databaseUrl) return query(this.databaseUrl, text, ...values);
    const database = new Sqlite(join(this.data, DATABASE_FILE));
    try {
      const statement = database.prepare(text);
      return statement.reader ? statement.all(...values) : statement.run(...values);
    } finally {
      database.close();
    }
  }

  /** Makes the checksums fit rooms that a test has edited. */
  async reseal() {
    for (const row of await this.sql('select * from rooms'))
      await this.sql('update rooms set checksum = ? where code = ?', roomChecksum(row), row.code);
  }

  /** Makes a write fail as on a full disk, until the function that it gives is called. */
  async refuse(write, table, when = 'true') {
    const trigger = `create trigger refuse before ${write} on ${table} for each row when (${when})`;
    if (!this.databaseUrl) {
      this.sql(`${trigger} begin select raise(abort, 'database or disk is full'); end`);
      return () => this.sql('drop trigger refuse');
    }
    await this.sql("create function refuse() returns trigger language plpgsql as 'begin raise disk_full; end'");
    await this.sql(`${trigger} execute function refuse()`);
    return () => this.sql('drop function refuse cascade');
  }

  dump() {
    if (!this.databaseUrl) return JSON.stringify(TABLES.map((table) => this.sql(`select * from ${table}`)));
    const rows = TABLES.map((table) => `select ${table}::text as row from ${table}`).join(' union all ');
    return this.sql(`${rows} order by row`).then(JSON.stringify);
  }

  /** Another server on the same database, whose clock starts at this one's time. */
  rival(options = {}) {
    return Host.boot({ ...this.options, data: this.data, ...options }, this.now);
  }

  /** Someone from another server, with the same seat here. */
  guest({ code, secret, faction }) {
    return Object.assign(this.person(code), { secret, faction });
  }

  person(code = '') {
    return new Person(this, code);
  }

  /** A lobby of people named A, B, C…, of whom A is the host. */
  async lobby(people, settings = {}) {
    const first = this.person();
    await first.create('/api/rooms', { name: 'A', settings });
    const others = [...'BCDEF'].slice(0, people - 1).map((name) => [name, this.person(first.code)] as const);
    for (const [name, person] of others) await person.do('join', { name });
    return [first, ...others.map(([, person]) => person)];
  }

  /** A started game with one person for each faction. */
  async game(factions, settings = {}, bots = []) {
    const people = await this.lobby(factions.length, settings);
    for (const faction of bots) await people[0].do('add-bot', { faction });
    for (const [index, person] of people.entries()) {
      person.faction = factions[index];
      await person.do('pick', { faction: person.faction });
      await person.do('ready', { ready: true });
    }
    await people[0].do('start');
    return people;
  }

  /** A game at a described position, with one person for each of its factions. */
  async position(described, settings = {}) {
    const people = await this.game(Object.keys(described.factions), settings);
    await this.service.rooms.change(people[0].code, (room) => {
      Object.assign(room.record, { waits: [], clocks: [] });
      room.restate(scenario(described), { cause: 'start', events: [] }, this.now);
    });
    await this.advance(0);
    return people;
  }

  peek(code) {
    return this.service.rooms.read(code, (room) => room.game);
  }

  /** Has the people answer with fallbacks, and lets time pass for the bots, until the game is as wanted. */
  async playUntil(people, wanted) {
    for (let inputs = 0; inputs < 5000; inputs++) {
      const game = await this.peek(people[0].code);
      if (wanted(game)) return game;
      if (game.result) break;
      const person = people.find((each) => game.waiting.includes(each.faction));
      const prompt = person && game.prompt(person.faction);
      if (person) await person.do('input', { faction: person.faction, prompt: prompt.id, answer: prompt.fallback });
      else await this.advance(1000);
    }
    throw new Error('The game never came to the wanted point.');
  }
}

export class Person {
  secret = newRequestId();
  faction;

  constructor(
    private host: Host,
    public code: string,
  ) {}

  get headers() {
    return { authorization: `Bearer ${this.secret}` };
  }

  async post(url, body) {
    const payload = { requestId: newRequestId(), ...body };
    const response = await this.host.app.inject({
      method: 'POST',
      url,
      payload,
      headers: { ...this.headers, host: 'dune.test' },
    });
    await this.host.advance(0);
    return { status: response.statusCode, ...response.json() };
  }

  async create(url, body = {}) {
    const made = await this.post(url, body);
    expect(made).toEqual({ status: 201, code: expect.any(String) });
    this.code = made.code;
    this.faction = (await this.view())?.seat;
  }

  try(command, body = {}) {
    return this.post(`/api/rooms/${this.code}/${command}`, body);
  }

  async do(command, body = {}) {
    expect(await this.try(command, body)).toEqual({ status: 200, code: this.code });
  }

  /** The command must be refused in this way, and must change nothing on disk or in the snapshot. */
  async fails(error, command, body = {}) {
    const before = [await this.host.dump(), await this.see()];
    const answer = await this.try(command, body);
    expect(answer).toMatchObject({ error, message: expect.stringMatching(/\w+ \w+/) });
    expect([await this.host.dump(), await this.see()]).toEqual(before);
    return answer;
  }

  async see() {
    return (await this.host.app.inject({ url: `/api/rooms/${this.code}`, headers: this.headers })).json();
  }

  async get(url) {
    const response = await this.host.app.inject({ url, headers: this.headers });
    return { status: response.statusCode, ...response.json() };
  }

  /** The text of each line of the log. */
  async log() {
    return (await this.see()).logs[0].map((line) => line.text);
  }

  async room() {
    return (await this.see()).room;
  }

  async view() {
    return (await this.see()).views[0];
  }

  async clock() {
    return (await this.see()).clock;
  }

  /** The body that answers the open prompt, by default with its fallback. */
  async input(answer?) {
    const { prompt } = await this.view();
    return { faction: this.faction, prompt: prompt.id, answer: answer ?? prompt.fallback };
  }

  async answer(answer?) {
    await this.do('input', await this.input(answer));
  }

  async act(kind, answer) {
    const action = (await this.view()).actions.find((each) => each.kind === kind);
    await this.do('input', { faction: this.faction, prompt: action.id, answer });
  }

  async connect(headers: any = this.headers, options = {}, query = '') {
    const url = `ws://${await this.host.address()}/api/rooms/${this.code}/socket${query}`;
    const socket = new WebSocket(url, { headers, ...options });
    const messages = [];
    socket.on('message', (data) => messages.push(JSON.parse(String(data))));
    const closed = new Promise((resolve) => socket.on('close', resolve));
    await new Promise((resolve, reject) => socket.on('message', resolve).on('close', resolve).on('error', reject));
    /** A pong comes after everything that the server sent before it. */
    const received = async () => {
      socket.ping();
      await once(socket, 'pong');
      return messages.filter((message) => message.type !== 'heartbeat');
    };
    /** What has been put aside is no part of it. */
    const picture = async () => ({
      ...(await received()).reduce(
        (now, next) => (next.type === 'snapshot' ? next.snapshot : applyChange(now, next)),
        null,
      ),
      aside: {},
    });
    return { socket, messages, closed, received, picture };
  }
}

export function asks(kind) {
  return (game) => game.waiting.some((seat) => game.prompt(seat).kind === kind);
}

export function inWindow(game) {
  return game.waiting.length > 1 && game.waiting.every((seat) => game.prompt(seat).reacting);
}

export async function prompted(people) {
  const views = await Promise.all(people.map((person) => person.view()));
  return people.filter((_, index) => views[index].prompt);
}
