import { expect, test } from 'vitest';
import { Host } from './harness';

async function finished() {
  const host = await Host.boot();
  const settings = { paceMs: 0, options: { 'game-length': 1 } };
  const people = await host.game(['emperor', 'harkonnen'], settings, ['fremen']);
  expect((await people[0].try('rematch')).status).toBe(409);
  for (const person of people) await person.do('stand-in');
  await host.playUntil([people[0]], (each) => each.result);
  return { host, people };
}

test('a rematch seats the same people and bots under the same settings, once, however many ask', async () => {
  const { host, people } = await finished();
  const [a, b] = people;
  const old = (await a.see()).room;
  const stranger = host.person(a.code);
  expect((await stranger.try('rematch')).status).toBe(403);

  const [first, second] = await Promise.all([b.try('rematch'), b.try('rematch')]);
  const { code } = first;
  expect([second.code, (await a.try('rematch')).code]).toEqual([code, code]);
  expect(code).not.toBe(old.code);
  expect(await host.sql('select code from rooms')).toHaveLength(2);
  expect((await a.see()).mine.rematch).toEqual({ code, by: 'm2' });
  expect(JSON.stringify(await stranger.see())).not.toContain(code);

  for (const person of people) person.code = code;
  const { room, you } = await b.see();
  expect(room).toMatchObject({ status: 'lobby', host: you, settings: old.settings });
  expect(room.members.map(({ name, bot }) => [name, bot])).toEqual([
    ['A', null],
    ['B', null],
    ['Bot 1', 'medium'],
  ]);
  expect((await b.try('start')).status).toBe(409);
  await a.do('ready', { ready: true });
  await b.do('start');
  expect((await a.see()).room.status).toBe('playing');
});
