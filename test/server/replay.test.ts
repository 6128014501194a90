import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { applyChange, Frame, ReplayFile } from '../../src/protocol';
import { Game, logFor } from '../../src/rules';
import { checksumOf } from '../../src/server/replay/file';
import { CHAPTER_STEPS } from '../../src/server/storage/history';
import { BIDDING, Host } from './harness';

const frame = (person, query) => person.get(`/api/rooms/${person.code}/replay?${new URLSearchParams(query)}`);
const still = (view) => ({ ...view, prompt: null, actions: [], waiting: [], window: null });
const PASS = { action: 'pass' };

async function upload(host, person, payload) {
  const headers = { ...person.headers, 'content-type': 'application/json' };
  const response = await host.app.inject({ method: 'POST', url: '/api/replays', headers, payload });
  return { status: response.statusCode, ...response.json() };
}

async function finished(options = {}) {
  const host = await Host.boot(options);
  const people = await host.game(['harkonnen', 'emperor'], { windows: 'quick', options: { 'game-length': 1 } });
  await people[0].do('say', { channel: 'private', to: 'm2', text: 'between us' });
  await host.playUntil(people, (game) => game.result);
  const { status: _status, ...file } = await host.person().get(`/api/rooms/${people[0].code}/export`);
  return { host, people, file };
}

test("SECRET-10 all that a seat and a spectator receive in a whole game holds no secret of another's", async () => {
  const host = await Host.boot();
  const settings = {
    paceMs: 0,
    windows: 'timed',
    options: { 'game-length': 2 },
    timing: { mode: 'live', moveSeconds: 60, bankMinutes: 5 },
  };
  const [a, b, c] = await host.game(['emperor', 'harkonnen', 'atreides'], settings, ['fremen', 'guild']);
  const wires = [await a.connect(), await host.person(a.code).connect()];
  const { key } = await b.try('recovery-key');
  await b.do('say', { channel: 'private', to: 'm3', text: 'between us' });
  for (const person of [b, c, a]) await person.do('stand-in');
  const game = await host.playUntil([a], (each) => each.result);

  // The game is played again beside the recording, to know what each was entitled to after every step.
  const steps = await host.steps();
  const twin = Game.start(game.state.setup, game.state.chance.seed);
  const entitled = [[], []];
  const held = [];
  const seats = [a.faction, null];
  for (const { input } of steps) {
    if (input) twin.submit(input);
    held.push(Object.values(twin.state.factions).flatMap(({ hand }) => hand));
    seats.forEach((seat, index) => entitled[index].push(JSON.stringify(twin.view(seat))));
  }
  const { members } = JSON.parse(host.sql('select record from rooms')[0].record);
  const secrets = [key, 'between us', game.state.chance.seed, ...members.flatMap((member) => member.owners)];
  for (const [index, seat] of seats.entries()) {
    const messages = (await wires[index].received()).slice(0, -1);
    let [seen, at, checked] = [null, 0, 0];
    for (const message of messages) {
      seen = message.snapshot ?? applyChange(seen, message);
      const [view] = seen.views;
      while (at < steps.length && !isDeepStrictEqual(JSON.parse(entitled[index][at]), view)) at++;
      expect(at, 'It is a view that the game had, and no later than its end.').toBeLessThan(steps.length - 1);
      expect(view.factions.filter((each) => each.secrets || each.spice !== null).map((each) => each.id)).toEqual(
        seat ? [seat] : [],
      );
      // No card in a hand is named before a line or a view that the viewer was entitled to names it.
      const known = [JSON.stringify(seen.logs), ...entitled[index].slice(0, at + 1)];
      const hidden = held[at].filter((card) => !known.some((text) => text.includes(card)));
      for (const card of hidden) expect(JSON.stringify(message)).not.toContain(card);
      checked += hidden.length;
    }
    const told = logFor(
      steps.slice(0, -1).flatMap((step) => step.events),
      seat,
    );
    expect(seen.logs).toEqual([told]);
    const recording = JSON.stringify(messages);
    for (const secret of secrets) expect(recording).not.toContain(secret);
    expect(checked).toBeGreaterThan(0);
  }

  expect(steps.length).toBeGreaterThan(CHAPTER_STEPS);
  const last = await frame(host.person(a.code), { line: (await a.log()).length - 1, seat: 'atreides' });
  expect(last.view).toEqual(still(game.view('atreides')));
});

function canonical(value) {
  return JSON.stringify(value, (_, each) =>
    each && typeof each === 'object' && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}

test("a running game replays from my own view, and others' private acts leave no trace in it", async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position(BIDDING);
  const past = [];
  for (const [person, answer] of [
    [a, { action: 'bid', amount: 1 }],
    [b, PASS],
    [c, PASS],
  ]) {
    await c.act('routine-orders', { charity: 'yes' });
    const first = (await a.log()).length;
    await person.answer(answer);
    past.push({ view: still(await a.view()), first, last: (await a.log()).length - 1 });
  }
  await host.restart();
  const lines = (await a.log()).length;
  for (const each of past)
    expect(await frame(a, { seat: a.faction, line: each.first })).toEqual({ status: 200, lines, ...each });
  const spectator = host.person(a.code);
  expect(Frame.parse(await frame(spectator, { line: (await spectator.log()).length - 1 })).view).toEqual(
    still(await spectator.view()),
  );
  expect((await frame(a, { seat: 'all', line: 0 })).error).toBe('forbidden');
  expect((await frame(a, { seat: a.faction, line: lines })).error).toBe('illegal');
  expect((await frame(a, { seat: 'fremen', line: 0 })).error).toBe('illegal');
});

test('OPT-22 where no notes may be kept, a running game replays only in the public view', async () => {
  const host = await Host.boot();
  const [a] = await host.position({ ...BIDDING, options: { 'atreides-only-tracker': true } });
  await a.answer(PASS);
  expect((await frame(a, { seat: a.faction, line: (await a.log()).length - 1 })).view.seat).toBeNull();
});

test('a finished game is exported without its chat, read in a real worker, and replays the same from any view', async () => {
  const { people, file } = await finished();
  expect(JSON.stringify(ReplayFile.parse(file))).not.toContain('between us');
  const other = await Host.boot({ importer: undefined });
  const guest = other.person();
  guest.code = (await upload(other, guest, JSON.stringify(file))).code;
  await other.restart();
  const [copy, original] = [await guest.see(), await people[0].see()];
  expect(copy.room).toMatchObject({ status: 'over', imported: true, members: [{ name: 'A' }, { name: 'B' }] });
  expect(copy.logs).toEqual(original.logs);
  expect((await guest.get('/api/games')).rooms).toMatchObject([{ code: guest.code, you: null }]);
  const line = Math.floor(copy.logs[0].length / 2);
  for (const [seat, shown] of [
    ['emperor', 1],
    ['all', 2],
  ]) {
    const seen = await frame(guest, { seat, line });
    expect(seen).toEqual(await frame(people[0], { seat, line }));
    expect(seen.view.factions.filter((each) => each.secrets)).toHaveLength(shown);
  }
  expect(await guest.get(`/api/rooms/${guest.code}/export`)).toEqual({ status: 200, ...file });
  await guest.fails('conflict', 'join', { name: 'C' });
});

test('an import takes a file however it was saved again, and names what is wrong with a bad one', async () => {
  const { host, file } = await finished({ limits: { importBytes: 200_000, filesPerMinute: 99 } });
  const guest = host.person();
  const { code } = await upload(host, guest, JSON.stringify(file));
  const resaved = `\ufeff${JSON.stringify(JSON.parse(canonical(file)), null, 1).replaceAll('\n', '\r\n')}`;
  for (const same of [resaved, Buffer.from(resaved, 'utf16le')])
    expect(await upload(host, guest, same)).toMatchObject({ error: 'repeated', code });

  expect(checksumOf({ players: ['Zoë'.normalize('NFD')], steps: [] })).toBe(
    checksumOf({ players: ['Zoë'], steps: [] }),
  );

  const forged = (changes) => JSON.stringify({ ...file, ...changes, checksum: checksumOf({ ...file, ...changes }) });
  const withStep = (step) => forged({ steps: [...file.steps, { patch: [], events: [], ...step }] });
  const before = host.dump();
  for (const [payload, message] of [
    [JSON.stringify(file).slice(0, -100), /valid JSON/],
    ['[]', /not a game exported/],
    ['null', /not a game exported/],
    [JSON.stringify({ ...file, version: 2 }), /newer Kanly/],
    [JSON.stringify({ ...file, extra: 1 }), /extra/],
    [JSON.stringify(file).replace('"turn":1', '"turn":2'), /checksum/],
    [forged({ steps: file.steps.slice(0, -1) }), /not finished/],
    [forged({ steps: file.steps.slice(1) }), /step 1\./],
    [forged({ players: [file.players[0], file.players[0]] }), /players/],
    [withStep({ patch: [{ op: 'add', path: '/__proto__/polluted', value: 1 }] }), /step \d+/],
    [withStep({ patch: [{ op: 'copy', path: '/a', from: '' }] }), /steps\.\d+\.patch/],
    [withStep({ patch: [{ op: 'replace', path: '/factions/emperor/spice', value: -1 }] }), /position/],
    [withStep({ patch: [{ op: 'replace', path: '/result/winners', value: [{}] }] }), /step \d+/],
    [withStep({ events: [{ turn: 1, phase: 'storm', text: '[[card:nothing]]' }] }), /step \d+/],
    [JSON.stringify({ ...file, padding: 'x'.repeat(200_000) }), /too large/],
  ])
    expect((await upload(host, guest, payload)).message).toMatch(message);
  expect([host.dump() === before, {}.polluted]).toEqual([true, undefined]);
});
