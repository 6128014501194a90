import { expect, test } from 'vitest';
import { plainText } from '../../rules/reference';
import { chaptersOf } from './chapters';
import { myCall, myFactions, sideStrongholds, waitingText } from './facts';

test('the log is grouped by turn, and within a turn by phase', () => {
  const log: any = [
    { turn: 1, phase: 'storm' },
    { turn: 1, phase: 'bidding' },
    { turn: 1, phase: 'bidding' },
    { turn: 2, phase: 'bidding' },
  ];
  expect(chaptersOf(log)).toEqual([
    {
      turn: 1,
      passages: [
        { phase: 'storm', start: 0, end: 1 },
        { phase: 'bidding', start: 1, end: 3 },
      ],
    },
    { turn: 2, passages: [{ phase: 'bidding', start: 3, end: 4 }] },
  ]);
});

test('the waiting line groups factions by what they do, and addresses me', () => {
  const line = (waiting, window = null) => plainText(waitingText({ seat: 'guild', waiting, window } as any));
  const losses = (faction) => ({ faction, doing: 'to choose their losses' });
  expect(line([losses('guild')])).toBe('Waiting for you to choose your losses');
  expect(line([losses('fremen'), { faction: 'atreides', doing: 'to bid' }, losses('emperor')])).toBe(
    'Waiting for Fremen and Emperor to choose their losses; Atreides to bid',
  );
  expect(line([], { title: 'The Voice' })).toBe('A chance to react: The Voice');
});

test('a stronghold that both allies count is one stronghold', () => {
  const factions: any = [
    { id: 'guild', ally: 'fremen', strongholds: ['arrakeen', 'carthag'], extraStrongholds: [] },
    { id: 'fremen', ally: 'guild', strongholds: ['carthag', 'sietch-tabr'], extraStrongholds: ['tokens'] },
  ];
  expect(sideStrongholds({ factions } as any, factions[0])).toEqual(['arrakeen', 'carthag', 'sietch-tabr', 'tokens']);
});

test('both of a person’s factions are theirs, and a spectator has none', () => {
  const seats = (...ids) => ({ seats: ids.map((faction) => ({ faction })) });
  const room: any = { members: [seats('atreides', 'fremen'), seats('guild', 'emperor')] };
  expect(myFactions({ seat: 'emperor' } as any, room)).toEqual(['guild', 'emperor']);
  expect(myFactions({ seat: null } as any, room)).toEqual([]);
});

test('a timed window calls on me only if I can play and have not muted it', () => {
  const calls = (stance, ...ids) => {
    const fields = [{ type: 'choice', key: 'action', options: ids.map((id) => ({ id })) }];
    return myCall({ prompt: { clock: {}, reacting: { stance }, fields }, actions: [] } as any) !== null;
  };
  expect(calls('ask', 'pass')).toBe(false);
  expect(calls('mute', 'pass', 'karama')).toBe(false);
  expect(calls('ask', 'pass', 'karama')).toBe(true);
  expect(calls('stop', 'pass')).toBe(true);
});
