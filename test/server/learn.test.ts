import { expect, test } from 'vitest';
import { findLesson, tasksOf } from '../../src/lessons';
import { CLOSE_NO_ROOM } from '../../src/protocol';
import { plainText } from '../../src/rules';
import think from '../../src/server/bots/bot-worker';
import { DAY_MS } from '../../src/server/play/timing';
import { BIDDING, Host, thinker } from './harness';

async function inLesson(body) {
  const host = await Host.boot();
  const learner = host.person();
  await learner.create('/api/lessons', body);
  return { host, learner };
}

const ask = (person, faction = person.faction) => person.get(`/api/rooms/${person.code}/suggestion?faction=${faction}`);

test("a lesson's opponents follow its script and nothing else, across a restart", async () => {
  const { host, learner } = await inLesson({ lesson: 'bidding' });
  await learner.answer({ action: 'bid', amount: 1 });
  expect((await learner.view()).auction.bid).toEqual({ by: 'harkonnen', amount: 2 });
  await host.restart();
  for (const { solution } of tasksOf(findLesson('bidding')).slice(1)) await learner.answer(solution);
  await host.advance(10_000);
  expect((await learner.room()).lesson).toEqual({ id: 'bidding', answers: 3 });
  expect((await learner.view()).auction).toMatchObject({ number: 3, bid: null, passed: [] });
});

test('a lesson can be opened at a later task, but not past its end', async () => {
  const { learner } = await inLesson({ lesson: 'battle', solved: 1 });
  expect((await learner.view()).prompt.kind).toBe('plan');
  expect((await learner.room()).lesson.answers).toBe(1);
  expect(await learner.post('/api/lessons', { lesson: 'battle', solved: 4 })).toMatchObject({ error: 'illegal' });
  expect(await learner.post('/api/lessons', { lesson: 'juggling' })).toMatchObject({ error: 'not-found' });
});

test('a lesson can end the game', async () => {
  const { learner } = await inLesson({ lesson: 'mentat', solved: 1 });
  await learner.answer({ action: 'pass' });
  expect((await learner.view()).result.winners).toEqual(['atreides']);
});

test('a lesson is private and unlisted, and is gone after a day', async () => {
  const { host, learner } = await inLesson({ lesson: 'storm' });
  expect(await host.person(learner.code).see()).toMatchObject({ error: 'not-found' });
  await learner.fails('conflict', 'settings', { public: true });
  expect((await learner.get('/api/games')).rooms).toEqual([]);
  await host.leap(DAY_MS - 1);
  expect((await learner.room()).status).toBe('playing');
  await host.leap(1);
  expect(await learner.see()).toMatchObject({ error: 'not-found' });
});

test('a lesson that has expired is erased, and a game that the admin removes is kept', async () => {
  const { host, learner } = await inLesson({ lesson: 'storm' });
  const [other] = await host.position(BIDDING);
  await host.admin(`/rooms/${other.code}/remove`, {});
  const wire = await learner.connect();
  expect(await host.dump()).toContain(learner.code);
  await host.leap(DAY_MS);
  expect(await wire.closed).toBe(CLOSE_NO_ROOM);
  await host.advance(2000);
  expect(await host.dump()).not.toContain(learner.code);
  expect(await host.sql('select code, standing from rooms')).toEqual([{ code: other.code, standing: 'removed' }]);
  expect([host.service.rooms.isCached(learner.code), host.logged]).toEqual([false, []]);
});

test('a first game can be played on suggestions, each of which is legal and put into words', async () => {
  const host = await Host.boot();
  const learner = host.person();
  await learner.create('/api/first-game');
  expect(await learner.room()).toMatchObject({ firstGame: true, suggests: true, settings: { rules: 'basic' } });
  await learner.do('settings', { paceMs: 0 });
  const reasons = [];
  for (let view = await learner.view(); view.turn < 2 && !view.result; view = await learner.view()) {
    const { prompt, answer, what, why } = await ask(learner);
    expect(plainText(`${what} ${why ?? ''}`)).not.toMatch(/undefined|object|NaN|\[\[/);
    reasons.push(why);
    await learner.do('input', { faction: 'atreides', prompt, answer });
  }
  expect(reasons.filter(Boolean).length).toBeGreaterThan(2);
});

test('among people, suggestions need the setting, come from the asker’s view alone and change nothing', async () => {
  const asked = [];
  const host = await Host.boot({ thinker: thinker((question) => (asked.push(question), think(question))) });
  const [strict] = await host.position(BIDDING);
  expect(await ask(strict)).toMatchObject({ error: 'forbidden' });

  const [first, second] = await host.position(BIDDING, { suggestions: true });
  expect(await ask(second, first.faction)).toMatchObject({ error: 'forbidden' });
  expect(await ask(second)).toMatchObject({ error: 'conflict' });
  const before = await host.dump();
  const suggestion = await ask(first);
  expect(asked).toEqual([
    { level: 'medium', view: { ...(await first.view()), actions: [] }, seed: expect.any(String) },
  ]);
  expect(await ask(first)).toEqual(suggestion);
  expect(await host.dump()).toBe(before);
  await first.answer(suggestion.answer);
});
