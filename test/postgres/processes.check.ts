import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { newRequestId } from '../../src/protocol';
import { audit } from '../faults/audit';
import { Crowd } from '../faults/crowd';
import { build, until } from '../faults/kanly';
import { tempFolder } from '../server/harness';
import { Cluster } from './cluster';
import { CLUSTER, databaseFor } from './database';

let kanly;
beforeAll(async () => void (kanly = await build()));
afterAll(() => kanly.remove());

test('games finish across two servers while one is killed and PostgreSQL crashes, and move to SQLite and back', async () => {
  // Its own, since the other tests must not feel the crash.
  const cluster = await Cluster.create();
  onTestFinished(() => cluster.remove());
  const place = { data: tempFolder(), databaseUrl: cluster.url };
  const servers = [kanly.run(['serve'], place), kanly.run(['serve'], place)];
  await Promise.all(servers.map((server) => server.ready()));
  expect(servers.filter(({ out }) => out.includes('key to /admin'))).toHaveLength(1);
  const crowd = new Crowd(() => servers.flatMap(({ address }) => address ?? []), 3, [1]);
  onTestFinished(() => void (crowd.stopped = true));
  const play = () => {
    const wanted = crowd.acknowledged + 25;
    return until('play to go on', () => (crowd.check(), crowd.acknowledged >= wanted));
  };
  const succeed = async (args, where) => {
    const { out, ...rest } = await kanly.run([...args, '--json'], where).ended;
    expect(rest).toEqual({ code: 0, err: '' });
    return JSON.parse(out);
  };

  await play();
  expect((await servers[0].stop('SIGKILL')).err).toBe('');
  await play();
  servers[0] = kanly.run(['serve'], place);
  await servers[0].ready();
  const inPlay = join(place.data, 'in-play');
  expect(await succeed(['backup', inPlay], place)).toMatchObject({ damaged: [] });
  await play();
  expect(servers.map(({ err }) => err)).toEqual(['', '']);

  await cluster.crash();
  const health = () =>
    Promise.all(servers.map(async ({ address }) => (await fetch(`http://${address}/healthz`)).status));
  const refusal = await fetch(`http://${servers[1].address}/api/rooms/${crowd.games[0].code}/join`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ requestId: newRequestId(), name: 'C' }),
  });
  expect([refusal.status, await refusal.json()]).toEqual([
    503,
    { error: 'unavailable', message: expect.stringMatching(/storage/) },
  ]);
  expect(await health()).toEqual([503, 503]);
  await sleep(1500);
  await cluster.start();
  await play();
  expect(await health()).toEqual([200, 200]);
  expect((await servers[1].stop('SIGTERM')).code).toBe(0);
  await crowd.finish();
  expect((await servers[0].stop('SIGTERM')).code).toBe(0);
  expect(servers.map(({ out, err }) => out + err).join()).not.toContain(new URL(cluster.url).password);
  const steps = await audit(place, crowd);

  const [first, second] = [join(place.data, 'first'), join(place.data, 'second')];
  const sqlite = { data: tempFolder() };
  const again = { ...sqlite, databaseUrl: await databaseFor(sqlite.data) };
  await succeed(['backup', first], place);
  await succeed(['restore', inPlay], sqlite);
  expect((await succeed(['restore', first, '--replace'], sqlite)).replaced).not.toEqual([]);
  await succeed(['backup', second], sqlite);
  await succeed(['restore', second], again);
  expect(await audit(again, crowd)).toBe(steps);
}, 600_000);

test('a database that cannot be used gets one line, without the password', async () => {
  const data = tempFolder();
  const changed = (parts) => ({ data, databaseUrl: Object.assign(new URL(CLUSTER), parts).href });
  const ended = await Promise.all([
    kanly.run(['serve'], changed({ password: 'wrong-word' })).ended,
    kanly.run(['serve'], changed({ pathname: 'absent' })).ended,
    kanly.run(['backup', join(data, 'file')], { data, databaseUrl: await databaseFor(data) }).ended,
  ]);
  expect(ended.map(({ code, err }) => `${code} ${err}`)).toEqual([
    expect.stringMatching(/^1 kanly: Cannot keep games in the PostgreSQL database postgres at .*: password auth.*\n$/),
    expect.stringMatching(/^1 kanly: Cannot keep games in .*"absent" does not exist\n$/),
    expect.stringMatching(/^1 kanly: No server keeps its games in the PostgreSQL database .*\n$/),
  ]);
  expect(JSON.stringify(ended)).not.toMatch(new RegExp(`wrong-word|${new URL(CLUSTER).password}`));
});
