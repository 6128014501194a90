import { expect, test } from 'vitest';
import { CLOSE_NO_ROOM, HEARTBEAT_MS, ServerMessage } from '../../src/protocol';
import { asks, BIDDING, Host, inWindow, prompted } from './harness';

const THREE = ['atreides', 'harkonnen', 'emperor'];

/** The others get no message while `act` runs, and their snapshots stay the same to the byte. */
async function expectUnseen(host, others, act) {
  const watchers = [...others, host.person(others[0].code)];
  const wires = await Promise.all(watchers.map((person) => person.connect()));
  const look = async () => JSON.stringify(await Promise.all(watchers.map((person) => person.see())));
  const heard = () => Promise.all(wires.map(async (wire) => (await wire.received()).length));
  const counts = await heard();
  const [before, stored] = [await look(), host.dump()];
  await act();
  expect(host.dump()).not.toBe(stored);
  expect(await heard()).toEqual(counts);
  expect(await look()).toBe(before);
}

test('a socket follows its owner from spectator to seat, and its changes add up to the snapshot all game', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1, { paceMs: 0, windows: 'quick', options: { 'game-length': 2 } });
  const [b, spectator] = [host.person(a.code), host.person(a.code)];
  const everyone = [a, b, spectator];
  const wires = await Promise.all(everyone.map((person) => person.connect()));
  const compare = async () => {
    for (const [index, wire] of wires.entries()) expect(await wire.picture()).toEqual(await everyone[index].see());
  };
  await b.do('join', { name: 'B' });
  await a.do('add-bot');
  await b.do('ready', { ready: true });
  await compare();
  await a.do('start');
  for (const person of [a, b]) person.faction = (await person.view()).seat;
  for (const wanted of [(game) => game.state.phase === 'shipment', (game) => game.result]) {
    await host.playUntil([a, b], wanted);
    await compare();
  }
  for (const wire of wires) {
    const messages = await wire.received();
    expect(messages.map((message) => message.seq)).toEqual(messages.map((_, index) => index + 1));
    expect(messages.filter((message) => message.type === 'snapshot')).toHaveLength(wire === wires[1] ? 4 : 3);
    expect(messages.map((message) => ServerMessage.parse(message))).toEqual(messages);
  }
});

test('SECRET-10 a spectator is sent nothing private until the end, when everyone gets the whole log', async () => {
  const host = await Host.boot();
  const people = await host.game(THREE, { windows: 'quick', options: { 'game-length': 1 } });
  const spectator = host.person(people[0].code);
  const wire = await spectator.connect();
  const game = await host.playUntil(people, (each) => each.result);
  const messages = await wire.received();
  const during = JSON.stringify(messages.slice(0, -1));
  const hands = game.view(null).factions.flatMap((each) => each.secrets.hand);
  const owners = JSON.parse(host.sql('select record from rooms')[0].record).members.flatMap((member) => member.owners);
  expect(hands.length).toBeGreaterThan(3);
  for (const secret of [...hands, ...owners, game.state.chance.seed, '"private":true', 'version'])
    expect(during).not.toContain(secret);
  const [log] = messages.at(-1).snapshot.logs;
  expect(log.some((line) => line.private)).toBe(true);
  for (const person of people) expect((await person.see()).logs).toEqual([log]);
});

test("another seat's sealed response and standing orders cause no message and move no deadline", async () => {
  const host = await Host.boot();
  const people = await host.game(THREE);
  await host.playUntil(people, inWindow);
  const [a] = await prompted(people);
  await host.advance(500);
  const [topic] = (await a.view()).prompt.reacting.topics;
  await expectUnseen(
    host,
    people.filter((person) => person !== a),
    async () => {
      await a.act('window-orders', { topic, stance: 'stop' });
      await a.act('routine-orders', { charity: 'yes', revivals: 'yes' });
      await a.answer();
    },
  );
});

test("another seat's bid orders leave the bidder's clock alone", async () => {
  const host = await Host.boot();
  const people = await host.game(THREE, { options: { 'bid-clock': 10 } });
  await host.playUntil(people, asks('bid'));
  const [bidder] = await prompted(people);
  const [a, b] = people.filter((person) => person !== bidder);
  await host.advance(3000);
  await expectUnseen(host, [bidder, b], () => a.act('bid-orders', { order: 'pass-all' }));
});

test('a pledge reaches the ally and nobody else', async () => {
  const host = await Host.boot();
  const people = await host.game(THREE, { windows: 'quick' });
  const [a, b, c] = people;
  await host.playUntil(people, asks('nexus'));
  await a.answer({ action: 'offer', faction: b.faction });
  await b.answer({ action: 'accept', faction: a.faction });
  await host.playUntil(people, (game) => game.actions(a.faction).some((action) => action.kind === 'pledge'));
  const wire = await b.connect();
  await expectUnseen(host, [c], () => a.act('pledge', { amount: 1 }));
  expect((await wire.picture()).views[0].factions.find((each) => each.id === b.faction).secrets.allyPledge).toBe(1);
});

test('heartbeats keep a socket open, and one that stops answering is dropped', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  const [alive, dead] = [await a.connect(), await a.connect(a.headers, { autoPong: false })];
  for (let beats = 0; beats < 2; beats++) {
    await host.advance(HEARTBEAT_MS);
    // The second round trip follows the client's pong.
    await alive.received().then(alive.received);
  }
  expect(await dead.closed).toBe(1006);
  expect(alive.messages.slice(1)).toEqual([{ type: 'heartbeat' }, { type: 'heartbeat' }]);
});

test('a socket that stops reading is dropped, holds up nobody, and is whole again when it comes back', async () => {
  const host = await Host.boot({ limits: { socketBacklogBytes: 1_000_000 } });
  const [a, b] = await host.position(BIDDING);
  const [slow, quick] = [await a.connect(), await b.connect()];
  const dropped = async () => (await host.service.world.metrics.slowSockets.get()).values[0].value;
  slow.socket.pause();
  // The system's own buffers fill first.
  for (let notes = 0; notes < 100 && (await dropped()) === 0; notes++) {
    await host.service.rooms.change(a.code, (room) => room.note('x'.repeat(500_000), host.now));
    await quick.received();
  }
  expect(await dropped()).toBe(1);
  slow.socket.resume();
  expect(await slow.closed).toBe(1006);
  const again = await a.connect();
  await a.answer();
  expect(await again.picture()).toEqual(await a.see());
  expect(await quick.picture()).toEqual(await b.see());
});

test('a socket is closed for an unknown room, an oversized message and a shutdown', async () => {
  const host = await Host.boot();
  const [a] = await host.lobby(1);
  expect(await (await host.person('22222222').connect()).closed).toBe(CLOSE_NO_ROOM);
  const [loud, quiet] = [await a.connect(), await a.connect()];
  loud.socket.send('x'.repeat(2000));
  expect(await loud.closed).toBe(1009);
  await host.restart();
  expect(await quiet.closed).toBe(1012);
});
