import { expect, test } from 'vitest';
import { threadsOf, unreadIn } from './threads';

const member = (id, faction, more = {}) => ({ id, name: id, bot: null, standIn: null, seats: [{ faction }], ...more });
const members = [
  member('Ada', 'atreides'),
  member('Bob', 'fremen'),
  member('Cy', 'guild', { bot: 'easy', standIn: 'vote' }),
  member('Bot', 'emperor', { bot: 'easy' }),
];
const message = (channel, from, to, at) => ({ channel, from, name: from, to, text: `at ${at}`, at });
const known = (ally, chat = []) => ({
  room: { members },
  you: 'Ada',
  views: [{ seat: 'atreides', factions: [{ id: 'atreides', ally }] }],
  chat,
});
const names = (threads) => threads.map(({ name }) => name);

test('there is a thread for each other person, and for an ally who is one', () => {
  expect(names(threadsOf(known('fremen')))).toEqual(['Table', 'Ally', 'Bob', 'Cy']);
  expect(names(threadsOf(known('emperor')))).toEqual(['Table', 'Bob', 'Cy']);
  expect(threadsOf({ ...known(null), you: null })).toMatchObject([{ name: 'Table', address: null }]);
});

test('what a past ally or a departed guest wrote can be read but not answered', () => {
  const threads = threadsOf(known(null, [message('ally', 'Bob', ['Ada'], 1), message('private', 'Di', ['Ada'], 2)]));
  expect(names(threads.filter(({ address, messages }) => !address && messages.length === 1))).toEqual(['Ally', 'Di']);
});

test("a private thread holds both sides, and only the other's newer messages are unread", () => {
  const chat = [
    message('private', 'Bob', ['Ada'], 1),
    message('private', 'Ada', ['Cy'], 2),
    message('private', 'Ada', ['Bob'], 3),
    message('private', 'Bob', ['Ada'], 4),
  ];
  const [, bob] = threadsOf(known(null, chat));
  expect(bob.messages.map(({ at }) => at)).toEqual([1, 3, 4]);
  expect([undefined, 1, 4].map((readAt) => unreadIn(bob, 'Ada', readAt))).toEqual([2, 1, 0]);
});
