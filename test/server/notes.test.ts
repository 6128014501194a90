import { expect, test } from 'vitest';
import { NOTES_LENGTH } from '../../src/protocol';
import { Host } from './harness';

const TEXT = 'B bluffs <b>always</b>\nsave 6 for turn 4';

test('notes outlast a restart and follow their writer to another device, and nobody else is sent them', async () => {
  const host = await Host.boot();
  const [a, b] = await host.game(['emperor', 'harkonnen']);
  const spectator = host.person(a.code);
  const wires = [await b.connect(), await spectator.connect()];
  await a.do('notes', { text: TEXT });
  const others = [await b.see(), await spectator.see(), await host.admin(`/rooms/${a.code}`)];
  expect(JSON.stringify([others, await wires[0].received(), await wires[1].received()])).not.toContain('bluffs');
  expect((await spectator.try('notes', { text: 'x' })).status).toBe(403);
  expect((await a.try('notes', { text: 'x'.repeat(NOTES_LENGTH + 1) })).status).toBe(400);

  await host.restart();
  const phone = host.person(a.code);
  await phone.do('claim', { key: (await a.try('device-link')).key });
  expect((await phone.see()).mine.notes).toBe(TEXT);

  const heir = host.person(a.code);
  await heir.do('claim', { key: (await a.try('hand-over')).key, name: 'Heir' });
  expect((await heir.see()).mine.notes).toBe('');
});
