import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { dealSetup } from '../../src/cli/simulate/deal';
import { playGame } from '../../src/cli/simulate/play';
import { isSame } from '../../src/engine';
import { operationOf } from '../../src/protocol';
import { Game } from '../../src/rules';
import { mirror } from '../../src/server/mirror';
import { patchBetween } from '../../src/server/patch';
import { Sights } from '../../src/server/sights';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const applied = (from, patch) => jsonPatch.applyPatch(asJson(from), asJson(patch).map(operationOf), true).newDocument;

/** Few keys and values, so that two documents have much in common. */
const { fields } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, 'a'.repeat(40), null, undefined, Infinity),
    tie('items'),
    tie('fields'),
  ),
  items: fc.array(tie('value'), { maxLength: 4 }),
  fields: fc.dictionary(fc.constantFrom('a', 'b', 'c/d', '~1', ''), tie('value')),
}));

test('a mirror is the JSON of its value, spoils no earlier one, and a patch leads from one to the next', () => {
  const check = (first, second) => {
    const earlier = mirror(first);
    const later = mirror(second, earlier);
    expect([earlier, later]).toStrictEqual(asJson([first, second]));
    expect(mirror(second, later)).toBe(later);
    expect(applied(earlier, patchBetween(earlier, later))).toEqual(later);
  };
  fc.assert(fc.property(fields, fields, check), { seed: 1, numRuns: 500 });
});

test('a mirror shares what has not changed with the one before, and nothing with its value', () => {
  const live = { stacks: [{ forces: 1 }, { forces: 2 }], spice: { basin: 8, sihaya: 6 } };
  const earlier = mirror(live);
  live.stacks[1].forces = 3;
  live.spice = { sihaya: 6, basin: 8 };
  const later = mirror(live, earlier);
  expect(earlier.stacks[1].forces).toBe(2);
  expect(later.stacks[0]).toBe(earlier.stacks[0]);
  expect(later.spice).toBe(earlier.spice);
});

test('a patch inserts an item without moving the rest, and sends a part whole where that is shorter', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((id) => ({ id }));
  expect(patchBetween({ list: [a, c, c] }, { list: [a, b, c, c] })).toEqual([['+', '/list/1', b]]);
  expect(patchBetween({ range: [1, 2] }, { range: [3, 4] })).toEqual([['=', '/range', [3, 4]]]);
});

test.each(['1', '2'])('in random game %s, the views that share parts are those of a game loaded afresh', (seed) => {
  const flags = {
    rules: 'advanced',
    players: 4,
    factions: seed === '1' ? ['harkonnen'] : 'random',
    modules: 'all',
    windows: 'timed',
    options: { 'game-length': 3 },
  };
  const sights = new Sights();
  const heard = new Map();
  let looks = 0;
  const watch = (game) => {
    sights.lapse();
    const views = [null, ...game.table.factions].map((seat) => sights.view(game, seat));
    if (looks++ % 10 !== 0) return;
    const afresh = Game.load(game.save());
    for (const view of views) {
      const last = heard.get(view.seat) ?? { view: {}, picture: {} };
      const picture = applied(last.picture, patchBetween(last.view, view));
      if (!isSame(picture, afresh.view(view.seat))) expect(picture).toEqual(asJson(afresh.view(view.seat)));
      heard.set(view.seat, { view, picture });
    }
  };
  const { failure } = playGame({ setup: dealSetup(flags, seed), seed, bots: ['random'], check: false, watch });
  expect(failure).toBeNull();
  expect(looks).toBeGreaterThan(50);
});
