import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { dealSetup } from '../../src/cli/simulate/deal';
import { playGame } from '../../src/cli/simulate/play';
import { isSame, mirror, Scribe } from '../../src/engine';
import { operationOf } from '../../src/protocol';
import { Game } from '../../src/rules';
import { Aside } from '../../src/server/aside';
import { patchBetween } from '../../src/server/patch';
import { placesChanged, placesRead, StandIn } from '../../src/server/reads';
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
    const scribe = new Scribe();
    expect([scribe.json(earlier), scribe.json(later)]).toEqual([JSON.stringify(first), JSON.stringify(second)]);
    expect(mirror(second, later)).toBe(later);
    expect(applied(earlier, patchBetween(earlier, later))).toEqual(later);
  };
  fc.assert(fc.property(fields, fields, check), { seed: 1, numRuns: 500 });
});

test('a mirror shares what has not changed with the one before, and nothing with its value', () => {
  const live = { stacks: [{ forces: 1 }, { forces: 2 }], spice: { basin: 8, sihaya: 6 } };
  const earlier = mirror(live);
  live.stacks[1].forces = 3;
  live.spice = { basin: 8, sihaya: 6 };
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

test('edits that were worked out for one seat are used for another only from the same part in the same place', () => {
  const [one, other, to] = [{ bid: 1 }, { bid: 2, by: 'guild' }, { bid: 3 }];
  const pairs = [
    [{ lot: one }, { lot: to }],
    [{ lot: one }, { lot: to }],
    [{ lot: other }, { lot: to }],
    [{ last: other }, { last: to }],
  ];
  const worked = new Map();
  const patches = pairs.map(([from, next]) => patchBetween(from, next, worked));
  expect(patches).toEqual(pairs.map(([from, next]) => patchBetween(from, next)));
  expect(patches[1][0]).toBe(patches[0][0]);
});

test('a scribe writes a long field part by part, to the same JSON', () => {
  const scribe = new Scribe();
  const long = 'a'.repeat(5000);
  let last;
  for (const memory of [{ long, n: 1 }, { long, n: 2 }, { n: 2, long }, { long }, [long], {}, null]) {
    last = mirror({ turn: 1, memory }, last);
    expect(scribe.json(last)).toBe(JSON.stringify(last));
  }
});

test.each([
  ['the same field', (state) => state.factions.guild.spice, (state) => state.factions.guild.spice++, true],
  ['another field', (state) => state.factions.guild.hand, (state) => state.factions.guild.spice++, false],
  ['another faction', (state) => state.factions.fremen.spice, (state) => state.factions.guild.spice++, false],
  ['an item of a list', (state) => state.factions.guild.hand[0], (state) => state.factions.guild.hand.pop(), true],
  ['a field that comes', (state) => state.memory.vows, (state) => (state.memory.vows = []), true],
  ['a listed key that comes', (state) => Object.keys(state.memory), (state) => (state.memory.fresh = 1), true],
  ['a tried key that comes', (state) => 'tried' in state.memory, (state) => (state.memory.tried = 1), true],
  ['what holds it going', (state) => state.auction.lot.bid, (state) => (state.auction.lot = null), true],
])('a reading is or is not outdated by a change to %s', (_name, read, change, isOutdated) => {
  const factions = { guild: { spice: 1, hand: ['karama'] }, fremen: { spice: 1 } };
  const state = { factions, memory: {}, auction: { lot: { bid: null } } };
  const before = mirror(state);
  const reads = placesRead(() => read(new StandIn(state).proxy));
  change(state);
  expect((reads & placesChanged(before, mirror(state, before))) !== 0n).toBe(isOutdated);
});

test('a free action that comes back on offer is taken from aside, and only its changes are sent', () => {
  const action = (kind, most) => ({ id: `${kind}-1`, kind, fields: [{ label: kind.repeat(200), max: most }] });
  const offers = [
    [action('bribe', 5), action('deal', 5), action('orders', 1)],
    [action('orders', 1)],
    [action('gift', 2), action('deal', 3), action('orders', 1)],
  ].map((actions) => [{ actions }]);
  const aside = new Aside();
  let picture = { views: offers[0], aside: {} };
  const patches = offers.slice(1).map((to, at) => {
    const { edits, views } = aside.lineUp(offers[at], to);
    const patch = [...edits, ...patchBetween({ views }, { views: to })];
    picture = applied(picture, patch);
    expect(picture.views).toEqual(to);
    return patch;
  });
  expect(patches[1]).toEqual([
    ['+', '/views/0/actions/0', action('gift', 2)],
    ['>', '/views/0/actions/1', '/aside/0-deal'],
    ['=', '/views/0/actions/1/fields/0/max', 3],
  ]);
  expect(picture.aside).toEqual({ '0-bribe': action('bribe', 5) });
});

/** `SIGHT_GAMES=100` makes it a soak. */
const SEEDS = Array.from({ length: Number(process.env.SIGHT_GAMES ?? 2) }, (_, at) => String(at + 1));

test.each(SEEDS)('in random game %s, the views that share parts are those of a game loaded afresh', (seed) => {
  const flags = {
    rules: 'advanced',
    players: 4,
    factions: seed === '1' ? ['harkonnen'] : 'random',
    modules: 'all',
    windows: 'timed',
    options: { 'game-length': 3 },
  };
  const [sights, seldom] = [new Sights(), new Sights()];
  const heard = new Map();
  let looks = 0;
  const watch = (game) => {
    sights.lapse();
    // The second sights look only now and then, as at a seat that nobody watches.
    seldom.lapse();
    const views = [null, ...game.table.factions].map((seat) => sights.view(game, seat));
    const rare = looks % 3 === 0 ? [seldom.view(game, game.table.factions[looks % 4])] : [];
    for (const view of [...views, ...rare])
      if (!isSame(view, game.view(view.seat))) expect(view).toEqual(asJson(game.view(view.seat)));
    if (looks++ % 10 !== 0) return;
    expect(game.savedJson()).toBe(JSON.stringify(game.save()));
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
