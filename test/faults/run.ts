// Plays games through the real API while the server is killed, and then checks that nothing was lost or doubled.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/usage';
import { audit } from './audit';
import { Crowd } from './crowd';
import { build, until } from './kanly';

const { kills, rooms } = new Command('npm run test:faults --')
  .option('--kills <count>', 'how often the server is killed', wholeNumber(1, 10_000), 200)
  .option('--rooms <count>', 'how many games run at once', wholeNumber(1, 100), 12)
  .parse()
  .opts();

const began = Date.now();
const place = { data: mkdtempSync(join(tmpdir(), 'kanly-faults-')) };
const kanly = await build();
const serve = () => kanly.run(['serve'], place);
let server = serve();
const crowd = new Crowd(() => (server.address ? [server.address] : []), rooms);

/** A server that has had no trouble logs nothing. */
async function stop(signal, wanted) {
  const { code, err } = await server.stop(signal);
  assert.deepEqual({ code, err }, { code: wanted, err: '' });
  crowd.check();
}

/** Waits until requests are being answered, and then a little more. */
async function midPlay() {
  const before = crowd.answers.done ?? 0;
  await server.ready();
  await until('play to resume', () => (crowd.check(), crowd.answers.done > before));
  await sleep(Math.random() * 1500);
}

process.once('SIGINT', () => void kanly.remove().then(() => process.exit(130)));
process.once('SIGTERM', () => void kanly.remove().then(() => process.exit(143)));
try {
  for (let kill = 1; kill <= kills; kill++) {
    // One in ten falls while the server starts, and so may the making of its tables.
    await (kill % 10 === 1 ? sleep(Math.random() * 1000) : midPlay());
    await stop('SIGKILL', null);
    server = serve();
    if (kill % 10 === 0) console.log(`${kill} kills, ${crowd.games.length} games, ${crowd.acknowledged} inputs`);
  }
  await midPlay();
  await stop('SIGTERM', 0);
  server = serve();
  await crowd.finish();
  await stop('SIGTERM', 0);
  const steps = await audit(place, crowd);
  console.log(
    `Passed in ${Math.round((Date.now() - began) / 1000)} s: ${kills} kills, ${crowd.games.length} games finished, ` +
      `${crowd.acknowledged} acknowledged inputs each stored once, ${steps} steps in all.`,
  );
  console.log('Answers:', crowd.answers);
  rmSync(place.data, { recursive: true });
} catch (error) {
  console.error(error, `\nThe database is kept in ${place.data}.`);
  process.exitCode = 1;
} finally {
  crowd.stopped = true;
  await kanly.remove();
}
