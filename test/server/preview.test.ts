import { expect, test, vi } from 'vitest';
import { LESSONS } from '../../src/lessons';
import { CLOSE_DAMAGED, CLOSE_NO_ROOM, ServerMessage } from '../../src/protocol';
import { BIDDING, Host } from './harness';

const connect = (person) => person.connect(person.headers, {}, '?preview=true');

async function untilSnapshot(person) {
  const wire = await connect(person);
  await vi.waitFor(() => expect(wire.messages.map(({ type }) => type)).toContain('snapshot'));
  for (const message of wire.messages) expect(ServerMessage.parse(message)).toEqual(message);
  wire.socket.close();
  await wire.closed;
  return wire.messages;
}

test("a preview is the seat's own snapshot without its past, whether or not the room is in memory", async () => {
  const host = await Host.boot();
  const people = await host.position(BIDDING, { timing: { mode: 'live', moveSeconds: 10, bankMinutes: 0 } });
  await people[0].answer({ action: 'pass' });
  await people[0].do('say', { channel: 'table', text: 'Hello.' });
  for (const person of [...people, host.person(people[0].code)]) {
    await host.restart(1000);
    for (const [first, second] of [await untilSnapshot(person), await untilSnapshot(person)]) {
      const { logs, chat, undoFrom: _undoFrom, aside: _aside, ...table } = second.snapshot;
      expect(first).toEqual({ type: 'preview', now: second.now, preview: { ...table, presence: expect.anything() } });
      expect([second.seq, logs[0].length > 0, chat.length]).toEqual([1, true, 1]);
    }
  }
});

test('a preview reads neither log nor chat, and the snapshot after it finds their damage', async () => {
  const host = await Host.boot();
  const [a] = await host.position(BIDDING);
  await a.do('say', { channel: 'table', text: 'Hello.' });
  await host.restart(1, async () => [await host.sql('delete from steps'), await host.sql('delete from chat')]);
  const wire = await connect(a);
  expect(await wire.closed).toBe(CLOSE_DAMAGED);
  expect(wire.messages).toMatchObject([{ type: 'preview', preview: { views: [{ seat: a.faction }] } }]);
});

test('there is no preview of a lobby, a vote on an undo, a lesson of another or a missing room', async () => {
  const host = await Host.boot();
  const [[waiting], [a]] = [await host.lobby(1), await host.position(BIDDING)];
  await a.answer({ action: 'pass' });
  await a.do('propose-undo', { faction: a.faction });
  for (const person of [waiting, a]) expect((await untilSnapshot(person))[0].type).toBe('snapshot');

  const learner = host.person('');
  await learner.create('/api/lessons', { lesson: LESSONS[0].id });
  await host.restart(1);
  for (const code of [learner.code, 'AAAAAAAA']) {
    const wire = await connect(host.person(code));
    expect([await wire.closed, wire.messages]).toEqual([CLOSE_NO_ROOM, []]);
  }
  await expect(a.connect(a.headers, {}, '?preview=perhaps')).rejects.toThrow('400');
});
