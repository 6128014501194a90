import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Game as LibraryGame } from '../../src/library';
import { checkInvariants, FACTION_IDS, Game, MODULE_IDS, UNWATCHED } from '../../src/rules';
import { readBackupFile } from '../../src/server/storage/backup-file';
import { openDatabase } from '../../src/server/storage/open';
import { restore } from '../../src/server/storage/restore';
import { CLUSTER, databaseFor } from '../postgres/database';
import { Host, plainly, tempFolder, thinker } from '../server/harness';
import { lostFacts } from './facts';
import { type Exchange, exchange, FILES, fixtureNames, PRESENT, type Seen, type SeenRoom, unpack } from './fixture';

const MOST_INPUTS = 5000;
const OPTIONS = { thinker: thinker(plainly) };

async function expectAgain(host: Host, name: string, exchanges: Exchange[]) {
  for (const then of exchanges) {
    const { status, answer } = await exchange(host, then);
    const { message: _message, ...facts } = then.answer;
    expect(lostFacts({ status: then.status, ...facts }, { status, ...answer }), `${name}: ${then.url}`).toEqual([]);
  }
}

function finish(game: Pick<Game, 'result' | 'waiting' | 'fallback'>, play: (input) => unknown) {
  for (let inputs = 0; !game.result && inputs < MOST_INPUTS; inputs++) play(game.fallback(game.waiting[0]));
  expect(game.result).not.toBeNull();
}

/** Makes the recorded moves, and checks that the new steps follow from the old ones. */
async function goOn(host: Host, { name, code, moves }: SeenRoom): Promise<Game | null> {
  const { rooms, store } = host.service;
  expect((await host.peek(code))?.rewound ?? false, `${name} went back to its last rest`).toBe(false);
  await expectAgain(host, name, moves);
  await rooms.read(code, async ({ game, record }) => {
    if (game) expect((await store.history.positionAt(code, record.steps)).state, name).toEqual(game.state);
  });
  return host.peek(code);
}

test('the present formats have a fixture, which `npm run saves:write` stores', () => {
  expect(fixtureNames()).toContain(PRESENT);
});

describe.each(fixtureNames())('what was stored as %s', (fixture) => {
  const seen: Seen = JSON.parse(unpack(fixture, FILES.seen).toString());
  const unpacked = (file: string) => {
    const folder = tempFolder();
    writeFileSync(join(folder, file), unpack(fixture, file));
    return folder;
  };

  test.runIf(fixture === PRESENT)('has every faction and module, flows, sealed rounds and open promises', () => {
    const views = seen.rooms.flatMap(({ readings }) => readings.flatMap(({ answer }) => answer.views ?? []));
    expect(new Set(views.map(({ seat }) => seat))).toEqual(new Set([null, ...FACTION_IDS]));
    expect(new Set(views.flatMap(({ setup }) => setup.modules ?? []))).toEqual(new Set(MODULE_IDS));
    expect(new Set(views.map(({ prompt }) => prompt?.kind)).size).toBeGreaterThan(100);
    expect(views.some(({ settling, window }) => settling && window)).toBe(true);
    expect(views.some(({ battle }) => battle && battle.aggressor.sealed !== battle.defender.sealed)).toBe(true);
    expect(views.some(({ promises }) => promises?.standings.some(({ standing }) => standing === 'open'))).toBe(true);
  });

  test.skipIf(CLUSTER)('its database shows everyone what they saw, and every game plays to its end', async () => {
    const host = await Host.boot({ ...OPTIONS, data: unpacked(FILES.database) }, seen.now);
    await expectAgain(host, 'the server', seen.readings);
    for (const room of seen.rooms) await expectAgain(host, room.name, room.readings);
    for (const room of seen.rooms) {
      const stored = await goOn(host, room);
      if (!stored) continue;
      const game = Game.load(stored.save(), UNWATCHED);
      finish(game, (input) => game.submit(input));
      checkInvariants(game);
    }
  });

  test('its backup restores, and its games end on the server and can be exported and imported', async () => {
    const data = tempFolder();
    const database = await openDatabase({ data, databaseUrl: CLUSTER && (await databaseFor(data)) });
    const file = join(unpacked(FILES.backup), FILES.backup);
    await readBackupFile(file, (backup) => restore(backup, database, { differing: 'refuse', now: seen.now }));
    await database.close();

    const host = await Host.boot({ ...OPTIONS, data }, seen.now);
    const rooms = seen.rooms.filter(({ inBackup }) => inBackup);
    await expectAgain(
      host,
      'the server',
      seen.readings.filter(({ url }) => !url.includes('admin')),
    );
    for (const room of rooms) await expectAgain(host, room.name, room.readings);
    for (const room of rooms) {
      const [
        {
          answer: {
            room: { status, lesson },
          },
        },
      ] = room.readings;
      await goOn(host, room);
      if (status === 'lobby' || lesson) continue;
      await host.service.rooms.change(room.code, (open) =>
        finish(open.game, (input) => open.play(input, 'clock', host.now)),
      );
      const { answer: body } = await exchange(host, { url: `/api/rooms/${room.code}/export` });
      expect(await exchange(host, { url: '/api/replays', body }), room.name).toMatchObject({ status: 201 });
    }
  });

  test('its replay file imports, with the same frames', async () => {
    const host = await Host.boot();
    const body = JSON.parse(unpack(fixture, FILES.replay).toString());
    const { answer } = await exchange(host, { url: '/api/replays', body });
    for (const [query, frame] of Object.entries(seen.frames))
      expect(lostFacts(frame, await host.person().get(`/api/rooms/${answer.code}/replay?${query}`))).toEqual([]);
  });

  test("the library's saves load with the same views, and play to their ends", () => {
    for (const { saved, views } of seen.games) {
      const game = LibraryGame.load(saved);
      expect(game.rewound).toBe(false);
      expect(lostFacts({ views }, { views: views.map(({ seat }) => game.view(seat)) })).toEqual([]);
      finish(game, (input) => game.submit(input));
    }
  });
});

describe('the comparison', () => {
  const options = [
    { id: 'pass', label: 'Pass' },
    { id: 'bid', label: 'Bid' },
  ];
  const then = {
    logs: [[{ text: 'The storm moved.' }]],
    views: [
      {
        spice: { 'red-chasm': 8 },
        hand: ['shield', 'karama'],
        notes: [{ text: '{faction:guild} wins on turn 4' }],
        prompt: { title: 'Your bid', fields: [{ key: 'action', options }] },
      },
    ],
  };
  const lostBy = (change) => {
    const now = structuredClone(then);
    change(now.views[0], now);
    return lostFacts(then, now);
  };

  test.each([
    ['a new field', (view) => (view.mood = 'grim')],
    ['a new title', (view) => (view.prompt.title = 'Bid or pass')],
    ['a new option', (view) => view.prompt.fields[0].options.unshift({ id: 'think' })],
    ['a reworded note', (view) => (view.notes[0].text = 'Turn 4 goes to {faction:guild}')],
  ])('allows %s', (_name, change) => expect(lostBy(change)).toEqual([]));

  test.each([
    ['a lost field', (view) => delete view.hand],
    ['a changed figure', (view) => view.spice['red-chasm']++],
    ['spice in a new place', (view) => (view.spice['old-gap'] = 6)],
    ['one more card', (view) => view.hand.push('lasgun')],
    ['a lost option', (view) => view.prompt.fields[0].options.pop()],
    ['a note with another fact', (view) => (view.notes[0].text = '{faction:guild} wins on turn 5')],
    ['a changed line of the log', (_view, all) => (all.logs[0][0].text = 'The storm has moved.')],
  ])('finds %s', (_name, change) => expect(lostBy(change)).toHaveLength(1));
});
