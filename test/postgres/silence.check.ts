import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/storage/open';
import { Store } from '../../src/server/storage/store';
import { tempFolder } from '../server/harness';
import { databaseFor } from './database';

test('a connection that goes silent fails its query, is not used again, and does not hold up closing', async () => {
  const data = tempFolder();
  const url = new URL(await databaseFor(data));
  const port = Number(url.port);
  const pairs = [];
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => undefined);
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => {
    for (const socket of pairs.flat()) socket.destroy();
    relay.close();
  });
  await once(relay, 'listening');
  const silence = () => pairs.flat().forEach((socket) => socket.unpipe());
  url.port = String(relay.address().port);

  const store = new Store(await openDatabase({ data, databaseUrl: url.href }));
  await store.ping();
  silence();
  await expect(store.ping()).rejects.toThrow('timeout');
  await store.ping();
  silence();
  await store.close();
  // Only a socket that is wholly closed answers a write with a reset.
  const [near] = pairs.at(-1);
  await expect.poll(() => (near.write('.'), near.destroyed), { timeout: 10_000 }).toBe(true);
});
