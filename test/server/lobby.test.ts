import { expect, test } from 'vitest';
import { Snapshot } from '../../src/protocol';
import { CLASSIC_FACTIONS, FACTION_IDS, MODULE_IDS } from '../../src/rules';
import { Host } from './harness';

const factionsIn = (room) => room.members.flatMap((member) => member.seats.map((seat) => seat.faction));
const circlesIn = (view) => view.setup.seats.map((seat) => seat.circle);
const readiness = async (person) => (await person.room()).members.map((member) => member.ready);

async function start(people) {
  for (const person of people) await person.do('ready', { ready: true });
  await people[0].do('start');
  return people[0].view();
}

test('a room has an unambiguous code, found in any letter case, and shows a spectator the same lobby', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  await host.person(a.code).do('join', { name: ` <b>'); --&amp; ` });
  expect(a.code).toMatch(/^[2-9A-HJKMNP-Z]{8}$/);
  const seen = await host.person(a.code.toLowerCase()).see();
  expect(seen).toEqual({
    room: await a.room(),
    you: null,
    views: [],
    logs: [],
    clock: null,
    chat: [],
    mine: null,
    undoFrom: null,
    aside: {},
    presence: { members: [], spectators: 0 },
  });
  expect(Snapshot.parse(seen)).toEqual(seen);
  expect(seen.room.members.map((member) => member.name)).toEqual(['A', `<b>'); --&amp;`]);
});

test('SETUP-1 a game has 2 to 6 different factions', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  await a.fails('conflict', 'start');
  await a.do('pick', { faction: 'guild' });
  await a.fails('conflict', 'add-bot', { faction: 'guild' });
  for (let bots = 0; bots < 5; bots++) await a.do('add-bot');
  await a.fails('conflict', 'add-bot');
  await host.person(a.code).fails('conflict', 'join', { name: 'Seventh' });
  await a.do('start');
  expect(new Set(factionsIn(await a.room())).size).toBe(6);
});

test('SETUP-1 the host fixes the rules, the offer and the options, and none changes after the start', async () => {
  const host = await Host.boot();
  const [a, b] = await host.lobby(2);
  await b.do('pick', { faction: 'atreides' });
  await b.fails('forbidden', 'settings', { rules: 'basic' });
  await a.do('settings', { offered: ['guild'] });
  expect((await a.room()).startFault).toMatch(/on offer/);
  await a.do('settings', { rules: 'basic', offered: ['guild', 'emperor'], options: { 'game-length': 3 } });
  await b.fails('illegal', 'pick', { faction: 'atreides' });
  const view = await start([a, b]);
  expect(view).toMatchObject({ finalTurn: 3, setup: { rules: 'basic' } });
  expect(factionsIn(await a.room()).sort()).toEqual(['emperor', 'guild']);
  for (const change of [{ rules: 'advanced' }, { options: {} }, { offered: [...FACTION_IDS] }, { windows: 'quick' }])
    await a.fails('conflict', 'settings', change);
  for (const command of ['start', 'add-bot', 'leave', 'deal']) await a.fails('conflict', command);
  await host.person(a.code).fails('conflict', 'join', { name: 'Late' });
  await a.do('settings', { paceMs: 0 });
  expect((await b.room()).settings.paceMs).toBe(0);
});

test('unknown factions, modules, options, levels and circles are refused', async () => {
  const [a] = await (await Host.boot()).lobby(1);
  for (const options of [{ nonsense: true }, { constructor: true }, { 'bid-clock': 4 }, { 'no-bribes': 1 }])
    await a.fails('illegal', 'settings', { options });
  await a.fails('illegal', 'settings', { offered: ['guild', 'smugglers'] });
  await a.fails('illegal', 'settings', { offered: ['guild', 'guild'] });
  await a.fails('illegal', 'settings', { onRequest: ['smugglers'] });
  await a.fails('illegal', 'settings', { modules: ['smuggling'] });
  await a.fails('illegal', 'settings', { modules: ['sandtrout', 'sandtrout'] });
  await a.fails('illegal', 'pick', { faction: 'smugglers' });
  await a.fails('illegal', 'pick', { faction: 'guild', slot: 1 });
  await a.fails('illegal', 'add-bot', { level: 'psychic' });
  await a.fails('illegal', 'add-bot', { circle: 3 });
  await a.fails('illegal', 'configure-bot', { member: 'm1', level: 'random' });
});

test.each(MODULE_IDS)('the module %s is played alone, and cannot change after the start', async (id) => {
  const people = await (await Host.boot()).lobby(2, { modules: [id] });
  expect((await start(people)).setup.modules).toEqual([id]);
  await people[0].fails('conflict', 'settings', { modules: [] });
});

test.each(['basic', 'advanced'])('SETUP-1 the six later factions start a %s game with every module', async (rules) => {
  const later = FACTION_IDS.filter((id) => !CLASSIC_FACTIONS.includes(id));
  const people = await (await Host.boot()).lobby(6, { rules, modules: MODULE_IDS });
  for (const [at, person] of people.entries()) await person.do('pick', { faction: later[at] });
  const { setup } = await start(people);
  expect([setup.seats.map((seat) => seat.faction), setup.modules]).toEqual([later, MODULE_IDS]);
});

test('a solo game takes modules', async () => {
  const a = (await Host.boot()).person();
  await a.create('/api/solo', { modules: MODULE_IDS });
  expect((await a.view()).setup.modules).toEqual(MODULE_IDS);
});

test('a faction on request can be picked by anyone until the host withdraws it', async () => {
  const people = await (await Host.boot()).lobby(2, { offered: ['guild'] });
  const [a, b] = people;
  await b.do('pick', { faction: 'tleilaxu' });
  await a.do('settings', { onRequest: ['ixians'] });
  expect(factionsIn(await a.room())).toEqual([null, null]);
  await b.fails('illegal', 'pick', { faction: 'tleilaxu' });
  await b.do('pick', { faction: 'ixians' });
  expect((await start(people)).setup.seats.map((seat) => seat.faction)).toEqual(['guild', 'ixians']);
});

test.each([
  [{}, CLASSIC_FACTIONS],
  [{ offered: [...FACTION_IDS] }, FACTION_IDS],
])('with the settings %j the deal draws on %j', async (settings, pool) => {
  const [a] = await (await Host.boot()).lobby(1, { choosing: 'random', ...settings });
  for (let bots = 0; bots < 5; bots++) await a.do('add-bot');
  const dealt = new Set();
  for (let count = 0; count < 12; count++) {
    await a.do('deal');
    for (const faction of factionsIn(await a.room())) dealt.add(faction);
  }
  expect(dealt).toEqual(new Set(pool));
});

test('SETUP-3 factions dealt at random cannot be picked, and differ from deal to deal', async () => {
  const people = await (await Host.boot()).lobby(3, { choosing: 'random' });
  await people[0].fails('conflict', 'pick', { faction: 'guild' });
  await people[0].fails('conflict', 'add-bot', { faction: 'guild' });
  const deals = [];
  for (let count = 0; count < 4; count++) {
    await people[0].do('deal');
    deals.push(factionsIn(await people[0].room()));
  }
  expect(new Set(deals.map(String)).size).toBeGreaterThan(1);
  expect((await start(people)).setup.seats.map((seat) => seat.faction)).toEqual(deals.at(-1));
});

test('SETUP-3 in a draft each picks in a random order, bots included', async () => {
  const people = await (await Host.boot()).lobby(3, { choosing: 'draft' });
  const [a] = people;
  await a.fails('conflict', 'pick', { faction: 'guild' });
  const orders = new Set();
  for (let count = 0; count < 5; count++) {
    await a.do('deal');
    orders.add(String((await a.room()).draft));
  }
  expect(orders.size).toBeGreaterThan(1);
  await a.do('add-bot');
  expect((await a.room()).draft).toBeNull();
  await a.do('deal');
  for (const person of people) await person.do('ready', { ready: true });
  for (let room = await a.room(); room.draft.length > 0; room = await a.room()) {
    const next = people[room.members.findIndex((member) => member.id === room.draft[0])];
    const faction = FACTION_IDS.find((id) => !factionsIn(room).includes(id));
    await a.fails('conflict', 'start');
    await people.find((person) => person !== next).fails('conflict', 'pick', { faction });
    await next.do('pick', { faction });
  }
  const picked = factionsIn(await a.room());
  expect(new Set(picked.filter(Boolean)).size).toBe(4);
  expect((await start(people)).setup.seats.map((seat) => seat.faction)).toEqual(picked);
});

test('SETUP-3 two players exchange factions only when both agree, and only before the start', async () => {
  const people = await (await Host.boot()).lobby(3);
  const [a, b, c] = people;
  for (const [index, faction] of ['guild', 'fremen', 'emperor'].entries()) await people[index].do('pick', { faction });
  await b.fails('conflict', 'pick', { faction: 'guild' });
  await a.do('exchange', { take: 'fremen' });
  await b.do('exchange', { take: null });
  expect((await a.room()).exchanges).toEqual([]);
  await a.do('exchange', { take: 'fremen' });
  await c.do('exchange', { take: 'guild' });
  expect(factionsIn(await a.room())).toEqual(['guild', 'fremen', 'emperor']);
  await b.do('exchange', { take: 'guild' });
  expect(factionsIn(await a.room())).toEqual(['fremen', 'guild', 'emperor']);
  expect((await a.room()).exchanges).toEqual([]);
  await start(people);
  await a.fails('conflict', 'exchange', { take: 'guild' });
});

test.each([
  [2, [2, 11]],
  [3, [2, 8, 14]],
  [4, [2, 5, 11, 14]],
  [5, [2, 5, 8, 11, 14]],
])('SETUP-4 a table of %i need not take the suggested factions, and gets the circles %j', async (count, circles) => {
  const factions = ['bene-gesserit', 'guild', 'emperor', 'fremen', 'harkonnen'].slice(0, count);
  const [a] = await (await Host.boot()).game(factions);
  expect(factionsIn(await a.room())).toEqual(factions);
  expect(circlesIn(await a.view()).sort((x, y) => x - y)).toEqual(circles);
});

test('SETUP-5 the host may assign any circles by hand, one each, and the rest are dealt', async () => {
  const people = await (await Host.boot()).lobby(2);
  const [a, b] = people;
  await b.fails('forbidden', 'circle', { member: 'm2', circle: 17 });
  await a.do('circle', { member: 'm2', circle: 17 });
  await a.fails('conflict', 'circle', { member: 'm1', circle: 17 });
  await a.do('add-bot');
  await a.do('configure-bot', { member: 'm3', circle: 5, level: 'random', faction: 'guild' });
  expect(circlesIn(await start(people))).toEqual([expect.toBeOneOf([2, 8, 14]), 17, 5]);
  expect((await a.room()).members[2]).toMatchObject({ bot: 'random', seats: [{ faction: 'guild', circle: 5 }] });
});

test.each(FACTION_IDS)(
  'PIT-41 the only person picks %s, bots take the others and set-up reaches the storm',
  async (faction) => {
    const host = await Host.boot();
    const a = host.person();
    await a.create('/api/solo', { faction, rules: 'basic', paceMs: 0 });
    const room = await a.room();
    expect(room).toMatchObject({ status: 'playing', windows: 'quick' });
    expect(room.members.map((member) => member.bot)).toEqual([null, ...Array(5).fill('medium')]);
    expect(a.faction).toBe(faction);
    expect(new Set(factionsIn(room)).size).toBe(6);
    await host.playUntil([a], (game) => game.state.turn === 1);
    expect(host.logged).toEqual([]);
  },
);

test('OPT-2 two people hold two factions each, and get a view and a log for each', async () => {
  const host = await Host.boot();
  const [a, b, c] = await host.lobby(3);
  await a.fails('conflict', 'settings', { options: { 'two-factions-each': true } });
  await c.do('leave');
  await a.do('settings', { options: { 'two-factions-each': true } });
  await c.fails('conflict', 'join', { name: 'C' });
  await a.do('pick', { faction: 'guild', slot: 1 });
  await a.do('pick', { faction: 'emperor' });
  await b.do('pick', { faction: 'atreides' });
  const { setup } = await start([a, b]);
  const [mine, theirs] = [await a.see(), await b.see()];
  expect(mine.views.map((view) => view.seat)).toEqual(['emperor', 'guild']);
  expect([...mine.views, ...theirs.views].map((view) => view.seat)).toEqual(setup.seats.map((seat) => seat.faction));
  expect(mine.logs).toHaveLength(2);
  const hands = [a, b].flatMap((person, index) =>
    [mine, theirs][index].views.map((view) =>
      Object.assign(host.person(a.code), { secret: person.secret, faction: view.seat }),
    ),
  );
  await host.playUntil(hands, (game) => game.state.turn === 1);
  await a.fails('forbidden', 'input', { faction: 'atreides', prompt: 'bid-1', answer: {} });
});

test('the game waits for everyone to be ready, and a change of set-up clears readiness', async () => {
  const [a, b] = await (await Host.boot()).lobby(2);
  expect((await a.fails('conflict', 'start')).message).toBe('Not ready yet: B.');
  for (const [command, body] of [
    ['settings', { rules: 'basic' }],
    ['settings', { modules: ['sandtrout'] }],
    ['add-bot', {}],
    ['configure-bot', { member: 'm3', level: 'random' }],
    ['circle', { member: 'm1', circle: 2 }],
    ['remove', { member: 'm3' }],
  ]) {
    await b.do('ready', { ready: true });
    await a.do(command, body);
    expect((await readiness(a))[1]).toBe(false);
  }
  await b.do('ready', { ready: true });
  await a.do('settings', { paceMs: 0, rules: 'basic' });
  await b.fails('forbidden', 'start');
  await a.do('start');
});

test('windows are timed where two people play, unless the host says otherwise', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  await a.do('add-bot');
  expect((await a.room()).windows).toBe('quick');
  const b = host.person(a.code);
  await b.do('join', { name: 'B' });
  expect((await b.room()).windows).toBe('timed');
  await a.do('settings', { windows: 'quick' });
  expect((await start([a, b])).setup.windows).toBe('quick');
});

test('the role of host passes to a person, and a removed player becomes a spectator', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  await a.do('add-bot');
  const [b, c] = [host.person(a.code), host.person(a.code)];
  await b.do('join', { name: 'B' });
  await b.fails('conflict', 'join', { name: 'Again' });
  await c.fails('conflict', 'join', { name: 'b' });
  await c.do('join', { name: 'C' });
  await a.do('leave');
  expect((await b.room()).host).toBe((await b.see()).you);
  await b.do('remove', { member: (await c.see()).you });
  expect((await c.see()).you).toBeNull();
  await c.fails('forbidden', 'ready', { ready: true });
  await b.do('leave');
  expect((await c.room()).host).toBeNull();
  await c.do('join', { name: 'C' });
  expect((await c.room()).host).toBe((await c.see()).you);
});
