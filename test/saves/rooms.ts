// The rooms of a fixture: a few that are played through the API from their lobbies, and one for each kind of prompt.
import { newRequestId } from '../../src/protocol';
import { FACTION_IDS, Game, MODULE_IDS } from '../../src/rules';
import { addPerson } from '../../src/server/lobby/members';
import { hash } from '../../src/server/secrets';
import { CHAPTER_STEPS } from '../../src/server/storage/history';
import { asks, BIDDING, type Host, inWindow, type Person } from '../server/harness';
import type { Example } from '../support/examples';
import type { Request } from './fixture';

export interface Made {
  name: string;
  people: Person[];
  /** What can be done next. Afterwards a game must be free to go on. */
  moves: Request[];
}

const BID = { action: 'bid', amount: 1 };

function move(person: Person, command: string, body: object): Request {
  const url = `/api/rooms/${person.code}/${command}`;
  return { url, headers: person.headers, body: { requestId: newRequestId(), ...body } };
}

async function talk([a, b]: Person[]): Promise<void> {
  await a.do('say', { channel: 'table', text: 'Bless the Maker and <his> water. 水' });
  await b.do('say', { channel: 'private', to: (await a.see()).you, text: 'Leave me Carthag.' });
  await a.do('notes', { text: 'B wants Carthag.\nSo take it.' });
}

async function lobby(host: Host): Promise<Made> {
  const timing = { mode: 'days', days: 3 };
  const people = await host.lobby(3, { public: true, modules: ['homeworlds'], options: { 'game-length': 8 }, timing });
  const [a, b, c] = people;
  await a.do('add-bot', { level: 'hard', faction: 'ixians' });
  await b.do('pick', { faction: 'fremen' });
  await b.do('ready', { ready: true });
  await b.do('discord', { webhook: 'https://discord.com/api/webhooks/1/token' });
  await talk(people);
  const said = move(c, 'say', { channel: 'table', text: 'Once only.' });
  await c.do('say', said.body);
  const { key } = await c.try('recovery-key');
  return { name: 'a lobby', people, moves: [said, move(host.person(a.code), 'claim', { key })] };
}

export async function finished(host: Host): Promise<Made> {
  const settings = { options: { 'game-length': 2 }, paceMs: 0, windows: 'quick' };
  const people = await host.game(['atreides', 'fremen'], settings, ['harkonnen', 'guild']);
  await talk(people);
  await host.playUntil(people, (game) => game.result);
  await people[0].try('rematch');
  return { name: 'a finished game', people, moves: [move(people[1], 'rematch', {})] };
}

/** Long enough to have a chapter, and steps after it. */
async function amongBots(host: Host): Promise<Made> {
  const [own, ...bots] = FACTION_IDS.slice(6);
  const people = await host.game([own], { modules: MODULE_IDS, paceMs: 0, public: true }, bots);
  const steps = () => host.service.rooms.read(people[0].code, ({ record }) => record.steps);
  while ((await steps()) < CHAPTER_STEPS + 10) await people[0].answer();
  return { name: 'a game among bots', people, moves: [move(people[0], 'input', await people[0].input())] };
}

async function freeUndo(host: Host): Promise<Made> {
  const people = await host.position(BIDDING, { timing: { mode: 'days', days: 2 } });
  await people[0].answer(BID);
  return { name: 'a bid to take back', people, moves: [move(people[0], 'undo', { faction: people[0].faction })] };
}

async function voting(host: Host): Promise<Made> {
  const people = await host.position(BIDDING, { timing: { mode: 'live', moveSeconds: 60, bankMinutes: 10 } });
  const [a, b, c] = people;
  await a.answer(BID);
  await b.answer();
  await a.do('propose-undo', { faction: a.faction });
  const yes = { vote: (await a.room()).vote.id, agree: true };
  await b.do('vote', yes);
  return { name: 'a vote on an undo', people, moves: [move(c, 'vote', yes)] };
}

async function paused(host: Host): Promise<Made> {
  const people = await host.game(['bene-gesserit', 'emperor', 'atreides'], { options: { 'game-length': 3 } });
  const [a, b, c] = people;
  await host.playUntil(people, asks('bid'));
  await host.playUntil(people, inWindow);
  await c.do('stand-in');
  await a.do('pause', { paused: true });
  await host.admin(`/rooms/${a.code}/mute`, { member: (await b.see()).you, muted: true });
  const moves = [move(b, 'pause', { paused: false }), move(c, 'reclaim', {})];
  return { name: 'a paused game with a stand-in', people, moves };
}

async function lesson(host: Host): Promise<Made> {
  const learner = host.person();
  await learner.create('/api/lessons', { lesson: 'bidding', solved: 1 });
  return { name: 'a lesson', people: [learner], moves: [move(learner, 'input', await learner.input())] };
}

export async function imported(host: Host, file: object): Promise<Made> {
  const importer = host.person();
  await importer.create('/api/replays', { ...file, requestId: undefined });
  return { name: 'an imported replay', people: [importer], moves: [] };
}

export async function livedIn(host: Host): Promise<Made[]> {
  const made = [];
  // Time passes for the first ones, and must stand still once there are clocks.
  for (const make of [amongBots, paused, lobby, lesson, freeUndo, voting]) made.push(await make(host));
  return made;
}

async function seated(host: Host, game: Game): Promise<Person[]> {
  const { rules, options, modules = [], windows, seats } = game.state.setup;
  const people = seats.map(({ faction }) => Object.assign(host.person(), { faction }));
  const id = newRequestId();
  const code = await host.service.rooms.create(
    (room) => {
      Object.assign(room.record.settings, { rules, options, modules, windows });
      seats.forEach((seat, at) => (addPerson(room.record, `Player ${at + 1}`, hash(people[at].secret)).seats = [seat]));
      room.restate(game, { cause: 'start', events: [] }, host.now);
    },
    { keys: [id], fingerprint: id },
  );
  return people.map((person) => Object.assign(person, { code }));
}

/** A room in which the example's answer is still to come, and for a sealed round one in which it is in. */
export async function pausedAt(host: Host, { kind, game: saved, seat, prompt, answer }: Example): Promise<Made[]> {
  const input = { faction: seat, prompt: prompt.id, answer };
  const own = (people: Person[]) => people.find(({ faction }) => faction === seat);
  const people = await seated(host, Game.load(saved));
  const made = [{ name: kind, people, moves: [move(own(people), 'input', input)] }];

  const after = Game.load(saved);
  const rivals = after.waiting.filter((other) => other !== seat && after.prompt(other).kind === kind);
  const [rival] = rivals;
  const asked = rival && after.prompt(rival).id;
  after.submit({ seat, prompt: prompt.id, answer });
  if (!rival || after.prompt(rival)?.id !== asked) return made;
  const others = await seated(host, Game.load(saved));
  await own(others).do('input', input);
  const next = others.find(({ faction }) => faction === rival);
  return [
    ...made,
    { name: `${kind}, half answered`, people: others, moves: [move(next, 'input', await next.input())] },
  ];
}
