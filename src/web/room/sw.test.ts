import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';

const CODE = '7GQ2MZKD';

function worker(tabs = []) {
  const handlers = {};
  const self = {
    addEventListener: (type, handler) => (handlers[type] = handler),
    registration: { showNotification: vi.fn() },
    clients: { matchAll: async () => tabs, openWindow: vi.fn() },
  };
  runInNewContext(readFileSync(new URL('../public/sw.js', import.meta.url), 'utf8'), { self, URL });
  const fire = (type, event) => new Promise((waitUntil) => handlers[type]({ ...event, waitUntil }));
  return { ...self, fire, tap: () => fire('notificationclick', { notification: { tag: CODE, close() {} } }) };
}

test("a push is shown under its room's tag", async () => {
  const { fire, registration } = worker();
  await fire('push', { data: { json: () => ({ code: CODE, title: 'Your move', body: 'For Fremen.' }) } });
  expect(registration.showNotification.mock.calls).toMatchObject([['Your move', { body: 'For Fremen.', tag: CODE }]]);
});

test("a tap goes to the room's tab, or opens one", async () => {
  const [other, own] = ['ABCD2345', CODE].map((code) => ({ url: `https://kanly.example/r/${code}`, focus: vi.fn() }));
  const [without, withTab] = [worker([other]), worker([other, own])];
  await without.tap();
  await withTab.tap();
  expect(without.clients.openWindow.mock.calls).toEqual([[`/r/${CODE}`]]);
  expect([other.focus, own.focus, withTab.clients.openWindow].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 0]);
});
