import { expect, test } from 'vitest';
import { keepPromises, Patience } from '../../src/bots';
import { offered } from '../../src/bots/heuristics/answering';
import { MOST } from '../../src/bots/patience';
import { playGame } from '../../src/cli/simulate/play';
import { usualCircles } from '../../src/rules/setup';
import { table } from './table';

test('each seat has its own allowance for each kind, and a new phase renews it', () => {
  const game = table({ phase: 'shipment', factions: { emperor: {}, guild: {} } });
  const patience = new Patience();
  const allowed = (seat, kind, tries) =>
    Array.from({ length: tries }).filter(() =>
      patience.allows(views[seat], { prompt: game.offered(seat, kind).id, answer: {} }),
    ).length;
  let views = { emperor: game.view('emperor'), guild: game.view('guild') };
  expect(allowed('emperor', 'bribe', 30)).toBe(MOST.talk);
  expect(allowed('guild', 'bribe', 30)).toBe(MOST.talk);
  expect(allowed('emperor', 'ship', 210)).toBe(MOST.other);
  views = { ...views, emperor: { ...views.emperor, turn: 3 } };
  expect(allowed('emperor', 'bribe', 30)).toBe(MOST.talk);
});

const factions = ['emperor', 'guild', 'harkonnen', 'atreides'];
const setup = {
  rules: 'basic',
  windows: 'quick',
  options: {},
  seats: factions.map((faction, at) => ({ faction, circle: usualCircles(4)[at] })),
};

function playedBy(policy) {
  const think = (_level, view) => policy(view, view.prompt) ?? keepPromises(view);
  return playGame({ setup, seed: 'restless', bots: ['medium'], check: false, mostInputs: 6000, think });
}

test('a game ends though its bots never stop making and breaking alliances', () => {
  const { failure, prompts } = playedBy((_view, asked) => {
    if (asked.kind !== 'nexus') return undefined;
    const action = ['break', 'accept', 'offer', 'withdraw'].find((id) => offered(asked, 'action').includes(id));
    const [faction] = offered(asked, 'faction', { action });
    return { prompt: asked.id, answer: { action, ...(faction && { faction }) } };
  });
  expect(failure).toBeNull();
  expect(prompts.nexus).toBeGreaterThan(4 * MOST.talk);
});

test('a game ends though a bot would rather take a free action than ever ship', () => {
  const { failure, prompts, turns } = playedBy((view, asked) => {
    const orders = asked.kind === 'ship' && view.actions.find(({ kind }) => kind === 'routine-orders');
    return orders ? { prompt: orders.id, answer: orders.fallback } : undefined;
  });
  expect(failure).toBeNull();
  expect(prompts['routine-orders']).toBe(factions.length * turns * MOST.talk);
});
