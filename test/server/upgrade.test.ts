import { expect, onTestFinished, test } from 'vitest';
import { Game, UPGRADES } from '../../src/rules';
import { createServer } from '../../src/server/server';
import { backUp } from '../../src/server/storage/backup';
import { readBackupFile } from '../../src/server/storage/backup-file';
import { BIDDING, Host, prompted, tempFolder } from './harness';

const GIFT = 100;
const present = UPGRADES.length + 1;
const spice = (view) => view.factions.find(({ id }) => id === view.seat).spice;

/** Makes this the next release, whose format gives everyone more spice, until the function that it gives is called. */
function nextRelease(input?) {
  const state = ({ factions }) => Object.values(factions).forEach((faction: any) => (faction.spice += GIFT));
  UPGRADES.push({ state, input });
  const back = () => void (UPGRADES.length = present - 1);
  onTestFinished(back);
  return back;
}

/** Three people in the middle of a flow of a game's last turn. */
async function midFlow() {
  const factions = { ...BIDDING.factions, guild: { hand: ['karama'] } };
  const host = await Host.boot();
  const people = await host.position({ ...BIDDING, factions, turn: 10, windows: 'timed' });
  await people[0].answer({ action: 'bid', amount: 1 });
  const game = await host.playUntil(people, (each) => !each.atRest);
  return { host, people, saved: game.save() };
}

test('a game in an older format goes on from the middle of its flow, with its replay, and is upgraded once', async () => {
  const { host, people } = await midFlow();
  const [a] = await prompted(people);
  const frame = async (line) => (await a.get(`/api/rooms/${a.code}/replay?seat=${a.faction}&line=${line}`)).view;
  const [before, log, first] = [await a.view(), await a.log(), await frame(0)];

  await host.restart(1, nextRelease);
  expect(await a.view()).toMatchObject({ prompt: { id: before.prompt.id }, settling: true });
  expect([spice(await a.view()), await a.log()]).toEqual([spice(before) + GIFT, log]);
  expect(spice(await frame(0))).toBe(spice(first) + GIFT);

  await host.restart();
  const game = await host.playUntil(people, (each) => each.result);
  expect(await host.steps('upgrade')).toHaveLength(1);
  expect(spice(await a.view())).toBeGreaterThanOrEqual(GIFT);
  const { history } = host.service.store;
  expect((await history.positionAt(a.code, (await host.steps()).length)).state).toEqual(game.state);
  const { status: _status, ...file } = await a.get(`/api/rooms/${a.code}/export`);
  await host.person().create('/api/replays', { ...file, requestId: undefined });
});

test.each(['freely', 'by a vote'])('an action from before an upgrade can be undone %s', async (how) => {
  const host = await Host.boot();
  const people = await host.position(BIDDING);
  const [a] = people;
  const before = await a.view();
  await a.answer({ action: 'bid', amount: 1 });
  await host.restart(1, nextRelease);
  await a.do(how === 'freely' ? 'undo' : 'propose-undo', { faction: a.faction });
  for (const voter of how === 'freely' ? [] : people.slice(1))
    await voter.do('vote', { vote: (await a.room()).vote.id, agree: true });
  expect([(await a.view()).auction.bid, spice(await a.view())]).toEqual([null, spice(before) + GIFT]);
});

test('an upgrade can rewrite the inputs of a half-finished action, and leaves the saved game as it was', async () => {
  const { saved } = await midFlow();
  const old = { ...saved, inputs: saved.inputs.map((input) => ({ ...input, prompt: `old/${input.prompt}` })) };
  const untouched = structuredClone(old);
  nextRelease((input) => (input.prompt = input.prompt.replace('old/', '')));
  expect(Game.load(old)).toMatchObject({ rewound: false, atRest: false, state: { format: present + 1 } });
  expect(old).toEqual(untouched);
});

test('a file in an older format is imported, and one in a newer format is refused', async () => {
  const { host, people } = await midFlow();
  await host.playUntil(people, (game) => game.result);
  const exported = async (code) => ({ ...(await people[0].get(`/api/rooms/${code}/export`)), status: undefined });
  const sent = (file) => host.person().post('/api/replays', { ...file, requestId: undefined });
  const old = await exported(people[0].code);

  const back = nextRelease();
  const { code } = await sent(old);
  const { view } = await people[0].get(`/api/rooms/${code}/replay?seat=guild&line=0`);
  expect(spice(view)).toBeGreaterThanOrEqual(GIFT);
  expect(await exported(code)).toEqual(old);
  const later = await host.position({ ...BIDDING, turn: 10 });
  await host.playUntil(later, (game) => game.result);
  const newer = await exported(later[0].code);

  back();
  expect(await sent(newer)).toMatchObject({
    status: 400,
    message: expect.stringMatching(/^This game was saved by a newer Kanly/),
  });
});

test('a game in a newer format is refused as a save, a room, a database and a backup, and is left as it is', async () => {
  const older = await Host.boot();
  const back = nextRelease();
  const host = await older.rival();
  const [a] = await host.position(BIDDING);
  const saved = (await host.peek(a.code)).save();
  const file = `${tempFolder()}/games.kanly`;
  await backUp(host.service.store.database, file);
  await host.app.close();
  back();

  const formats = `in format ${present + 1}. This one reads up to format ${present}.`;
  const message = `This game was saved by a newer Kanly, ${formats}`;
  expect(() => Game.load(saved)).toThrow(message);
  expect(await older.guest(a).fails('unavailable', 'pause', { paused: true })).toMatchObject({ message });
  const { data, databaseUrl } = host;
  await expect(createServer({ data, databaseUrl })).rejects.toThrow(`a newer Kanly saved its games, ${formats}`);
  await expect(readBackupFile(file, async () => undefined)).rejects.toThrow(
    `a newer Kanly saved its games, ${formats}`,
  );
});
