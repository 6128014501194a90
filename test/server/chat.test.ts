import { expect, test } from 'vitest';
import { scenario } from '../../src/rules';
import { BIDDING, Host } from './harness';

const texts = async (person) => (await person.see()).chat.map((message) => message.text);

test('SECRET-7 each message reaches only its readers, live and after a restart, exactly as written', async () => {
  const host = await Host.boot();
  const factions = { harkonnen: { ally: 'guild' }, guild: { ally: 'harkonnen' }, emperor: {} };
  const [a, b, c] = await host.position({ ...BIDDING, factions });
  const everyone = [a, b, c, host.person(a.code)];
  const wires = await Promise.all(everyone.map((person) => person.connect()));
  const markup = `<img src=x> [[card:karama]] '); --\n😀`;
  await a.do('say', { channel: 'table', text: markup });
  const heard = (await wires[3].received()).length;
  await a.do('say', { channel: 'ally', text: 'ally' });
  await c.do('say', { channel: 'private', to: 'm1', text: 'private' });
  const expected = [[markup, 'ally', 'private'], [markup, 'ally'], [markup, 'private'], [markup]];
  for (const [index, wire] of wires.entries())
    expect((await wire.picture()).chat.map((message) => message.text)).toEqual(expected[index]);
  expect(await wires[3].received()).toHaveLength(heard);
  await host.restart();
  expect(await Promise.all(everyone.map(texts))).toEqual(expected);
  expect((await b.see()).chat[1]).toMatchObject({ channel: 'ally', from: 'm1', name: 'A', to: ['m2'] });
  await c.fails('conflict', 'say', { channel: 'ally', text: 'alone' });
});

test('SECRET-7 when an alliance changes, each ally keeps just what was said while it was one', async () => {
  const host = await Host.boot();
  const allied = (ally) => ({
    ...BIDDING,
    factions: { ...BIDDING.factions, harkonnen: { ally }, [ally]: { ally: 'harkonnen' } },
  });
  const [a, b, c] = await host.position(allied('guild'));
  await a.do('say', { channel: 'ally', text: 'old' });
  await host.service.rooms.change(a.code, (room) =>
    room.restate(scenario(allied('emperor')), { cause: 'start', events: [] }, host.now),
  );
  await a.do('say', { channel: 'ally', text: 'new' });
  await b.fails('conflict', 'say', { channel: 'ally', text: 'wait' });
  expect(await Promise.all([a, b, c].map(texts))).toEqual([['old', 'new'], ['old'], ['new']]);
});

test('a message that is empty, long, misaddressed, too fast or one too many is refused', async () => {
  const host = await Host.boot({ limits: { messagesPerMinute: 2, messagesPerSeat: 3 } });
  const [a, b] = await host.lobby(2);
  await a.do('add-bot');
  for (const text of [' ', 'x'.repeat(501), 'bell\u0007'])
    await a.fails('malformed', 'say', { channel: 'table', text });
  await a.fails('malformed', 'say', { channel: 'table', to: 'm2', text: 'meant for one' });
  await a.fails('malformed', 'say', { channel: 'private', text: 'to whom?' });
  for (const to of ['m1', 'm3']) await a.fails('illegal', 'say', { channel: 'private', to, text: 'hello' });
  const hello = { channel: 'table', text: 'hello' };
  await a.do('say', hello);
  await a.do('say', hello);
  await a.fails('too-many', 'say', hello);
  await b.do('say', hello);
  await host.leap(60_000);
  await a.do('say', hello);
  expect((await a.fails('too-many', 'say', hello)).message).toContain('3 messages');
});
