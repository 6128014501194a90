import { expect, test } from 'vitest';
import { decide } from '../../src/bots';
import { newChance, pick, stream } from '../../src/engine';
import { MODULE_IDS } from '../../src/rules/modules/catalog';
import { scenario } from '../../src/rules/scenario';

/** Lazy parts are getters that no listing of keys finds, so the view says what to read. */
function read(lazy, model) {
  if (typeof lazy !== 'object' || lazy === null) return lazy;
  if (Array.isArray(lazy)) return lazy.map((each, at) => read(each, model?.[at]));
  const keys = [...Object.keys(model ?? {}), ...Object.keys(lazy)];
  return Object.fromEntries([...new Set(keys)].map((key) => [key, read(lazy[key], model?.[key])]));
}

test('a glance reads as the view does, down to the fields of its free actions and the one that is awaited', () => {
  const factions = { atreides: {}, tleilaxu: {}, choam: {}, richese: {} };
  const game = scenario({ phase: 'setup', rules: 'advanced', modules: [...MODULE_IDS], factions });
  const draw = stream(newChance('glance'), 'test');
  let awaited = 0;
  for (let inputs = 0; inputs < 150 && !game.result; inputs++) {
    const viewer = pick(draw, game.table.factions);
    const [view, glance] = [game.view(viewer), game.glance(viewer)];
    expect(JSON.stringify(read(glance, view))).toBe(JSON.stringify(view));
    expect(view.awaited).toBe(view.actions.find((each) => each.awaited)?.id ?? null);
    if (view.awaited) awaited++;

    const seat = pick(draw, game.waiting);
    game.submit({ seat, ...decide('random', game.glance(seat), String(inputs)) });
  }
  expect(awaited).toBeGreaterThan(0);
});
