import { expect, test } from 'vitest';
import { parseKey } from '../../src/protocol';
import { DAY_MS, MINUTE_MS, RESTART_GRACE_MS } from '../../src/server/play/timing';
import { BIDDING, Host } from './harness';

const keyOf = async (person, command) => (await person.try(command)).key;
const who = (...people) => Promise.all(people.map(async (person) => (await person.see()).you));
const firstMember = async (person) => (await person.room()).members[0];

test('a device link signs one more device in, once and for ten minutes', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING);
  const [phone, other] = [host.person(a.code), host.person(a.code)];
  const key = await keyOf(a, 'device-link');
  await b.fails('conflict', 'claim', { key });
  await phone.do('claim', { key: `https://dune.test/r/${a.code}#key=${key}` });
  await other.fails('forbidden', 'claim', { key });
  expect(await phone.see()).toEqual(await a.see());
  expect((await phone.get('/api/games')).rooms).toHaveLength(1);
  const late = await keyOf(a, 'device-link');
  await host.leap(10 * MINUTE_MS);
  await other.fails('forbidden', 'claim', { key: late });
});

test('recovery ends the old sign-ins, with their sockets, keys and notifications', async () => {
  const host = await Host.boot();
  const [lost] = await host.position(BIDDING);
  const replaced = await keyOf(lost, 'recovery-key');
  const key = await keyOf(lost, 'recovery-key');
  const planted = await keyOf(lost, 'hand-over');
  await lost.do('discord', { webhook: 'https://discord.com/api/webhooks/1/token' });
  expect(host.dump()).not.toContain(parseKey(key).key);
  const wire = await lost.connect();
  const found = host.person(parseKey(key).code);
  await found.fails('forbidden', 'claim', { key: replaced });
  await found.do('claim', { key: ` ${key.toLowerCase().replaceAll('-', ' ')} ` });
  expect(await who(lost, found)).toEqual([null, 'm1']);
  expect(await wire.picture()).toMatchObject({ you: null, mine: null, views: [{ seat: null }] });
  expect((await found.see()).mine).toMatchObject({ devices: 1, hasRecoveryKey: true, discord: false });
  expect((await lost.get('/api/games')).rooms).toEqual([]);
  await lost.fails('forbidden', 'claim', { key: planted, name: 'Thief' });
});

test('a hand-over gives the seat to another person, without the earlier private talk or keys', async () => {
  const host = await Host.boot();
  const [a, b] = await host.position(BIDDING);
  const heir = Object.assign(host.person(a.code), { faction: a.faction });
  await b.do('say', { channel: 'private', to: 'm1', text: 'before' });
  const recovery = await keyOf(a, 'recovery-key');
  const cancelled = await keyOf(a, 'hand-over');
  await a.do('hand-over', { cancel: true });
  await heir.fails('forbidden', 'claim', { key: cancelled, name: 'Heir' });
  const key = await keyOf(a, 'hand-over');
  await heir.fails('illegal', 'claim', { key });
  await heir.fails('conflict', 'claim', { key, name: 'b' });
  await heir.do('claim', { key, name: 'Heir' });
  await b.do('say', { channel: 'private', to: 'm1', text: 'after' });
  expect([...(await who(a, heir)), (await firstMember(b)).name]).toEqual([null, 'm1', 'Heir']);
  expect((await heir.see()).chat.map((message) => message.text)).toEqual(['after']);
  await a.fails('forbidden', 'claim', { key: recovery });
  await heir.answer();
});

test('a bot plays my seat until I take it back', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING, { paceMs: 1000 });
  await a.fails('conflict', 'reclaim');
  await a.fails('illegal', 'stand-in', { level: 'genius' });
  await a.do('stand-in');
  await a.fails('conflict', 'input', await a.input());
  await a.do('reclaim');
  await host.advance(2000);
  expect(await host.steps('bot')).toEqual([]);
  await a.do('stand-in', { level: 'random' });
  await host.advance(2000);
  expect((await host.steps('bot'))[0].input.seat).toBe(a.faction);
});

test('a majority votes a bot into a seat that keeps the table waiting, and its owner reclaims it', async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position(BIDDING);
  await b.fails('conflict', 'propose-bot', { member: 'm1' });
  await host.leap(2 * MINUTE_MS);
  await b.fails('conflict', 'propose-bot', { member: 'm3' });
  await b.do('propose-bot', { member: 'm1' });
  await a.fails('forbidden', 'vote', { vote: 1, agree: true });
  await a.do('vote', { vote: 1, agree: false });
  await c.fails('stale', 'vote', { vote: 1, agree: true });
  await b.do('propose-bot', { member: 'm1' });
  await host.restart();
  expect((await c.room()).vote).toMatchObject({ id: 2, kind: 'bot', member: 'm1', voters: ['m2', 'm3'], yes: ['m2'] });
  await c.do('vote', { vote: 2, agree: true });
  expect(await firstMember(c)).toMatchObject({ bot: 'medium', standIn: 'vote' });
  await a.do('reclaim');
  expect((await firstMember(c)).bot).toBeNull();
});

test('a vote for a bot ends when the owner moves, and passes once at its deadline if the others are gone too', async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.position(BIDDING);
  await host.leap(2 * MINUTE_MS);
  await c.do('propose-bot', { member: 'm1' });
  await a.answer({ action: 'pass' });
  expect((await c.room()).vote).toBeNull();
  await host.leap(2 * MINUTE_MS);
  await c.do('propose-bot', { member: 'm2' });
  for (let restarts = 0; restarts < 2; restarts++) {
    await host.restart(10 * MINUTE_MS);
    await host.advance(RESTART_GRACE_MS);
  }
  expect((await b.log()).filter((text) => text.includes('by a vote'))).toHaveLength(1);
});

test.each(['recovery-key', 'device-link', 'hand-over'])(
  'a vote for a bot ends when someone comes to the seat by its %s',
  async (command) => {
    const host = await Host.boot();
    const [a, b] = await host.position(BIDDING);
    const key = await keyOf(a, command);
    await host.leap(2 * MINUTE_MS);
    await b.do('propose-bot', { member: 'm1' });
    await host.person(a.code).do('claim', { key, name: 'Heir' });
    await host.leap(5 * MINUTE_MS);
    expect((await firstMember(b)).bot).toBeNull();
  },
);

test('a hand-over that nobody takes lapses after a week, and its maker sees that', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  const key = await keyOf(a, 'hand-over');
  await host.leap(7 * DAY_MS - 1);
  expect((await a.see()).mine.handingOver).toBe(true);
  await host.leap(1);
  expect((await a.see()).mine.handingOver).toBe(false);
  await host.person(a.code).fails('forbidden', 'claim', { key, name: 'Heir' });
});
