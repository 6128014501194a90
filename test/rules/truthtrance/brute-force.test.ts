import { expect, test } from 'vitest';
import { checkAnswer, newChance, pick, stream } from '../../../src/engine';
import { Game, placesOf } from '../../../src/rules';
import { repliesTo } from '../../../src/rules/cards/truthtrance/replies';
import { range } from '../../../src/rules/table/lists';
import { and, bids, bribes, moves, or, revives, ships, table } from './support';

const GOAL = 'habbanya-sietch';
const [CAMP] = placesOf('false-wall-west').slice(-1);
/** The goal, its one neighbour, and a city, which brings the camp within range. */
const LANDINGS = [...placesOf(GOAL), ...placesOf('habbanya-ridge-flat'), 'carthag:11'];
const COUNTS = range(1, 4);

function tries(game: Game, kind: string) {
  const forces = (key = 'normal') => COUNTS.map((count) => ({ [key]: count }));
  if (kind === 'bid')
    return COUNTS.flatMap((amount) => [
      [{ action: 'bid', amount }, { bid: amount }],
      [{ action: 'bid', amount, pay: 'karama' }, { bid: amount }],
      [{ action: 'overbid', amount }, { bid: amount }],
    ]);
  if (kind === 'revive') return forces().map((each) => [{ action: 'revive', forces: each }, { revived: each.normal }]);
  if (kind === 'ghola') return forces().map((each) => [{ revive: 'forces', forces: each }, {}]);
  if (kind === 'ship')
    return ['ship', 'ship-karama'].flatMap((action) =>
      LANDINGS.flatMap((to) =>
        forces().map((each) => [{ action, to, forces: each }, { [to.split(':')[0]]: each.normal }]),
      ),
    );
  return game.state.stacks
    .filter(({ faction }) => faction === 'emperor')
    .flatMap(({ place }) =>
      forces(`${place}/normal`).map((each, at) => [
        { action: 'move', from: place.split(':')[0], to: placesOf(GOAL)[0], forces: each },
        { moved: at + 1 },
      ]),
    );
}

/** All that the Emperor can bring about through the real prompts while the Fremen pass. */
function outcomes(game: Game, known = new Map()) {
  const isOver = () => game.state.phase === 'shipment' && game.state.shipping.go.faction !== 'emperor';
  const isHis = () => game.prompt('emperor') && !game.prompt('emperor').reacting && !game.state.auction?.sold;
  while (!isOver() && !isHis()) game.submit(game.fallback(game.waiting[0]));
  if (isOver()) return [{ spice: game.state.factions.emperor.spice }];

  const own = game.prompt('emperor');
  const key = JSON.stringify([own.kind, game.state.factions.emperor, game.state.stacks]);
  if (known.has(key)) return known.get(key);
  const saved = game.save();
  const prompts = [own, ...game.actions('emperor').filter(({ kind }) => kind === 'ghola' && own.kind === 'ship')];
  const found = prompts.flatMap((prompt) =>
    [...tries(game, prompt.kind), [{ action: 'pass' }, {}], [{ action: 'done' }, {}]]
      .filter(([answer]) => checkAnswer(prompt.fields, answer).ok)
      .flatMap(([answer, deed]) => {
        const next = Game.load(saved);
        next.submit({ seat: 'emperor', prompt: prompt.id, answer });
        return outcomes(next, known).map((later) => ({ ...deed, ...later }));
      }),
  );
  known.set(key, [...new Map(found.map((each) => [JSON.stringify(each), each])).values()]);
  return known.get(key);
}

function comesTrue(question, outcome) {
  if (question.join)
    return question.parts[question.join === 'and' ? 'every' : 'some']((part) => comesTrue(part, outcome));
  const { kind, area, count } = question.term;
  const key = { 'lot-bid': 'bid', 'force-revival': 'revived', movement: 'moved', shipment: area, bribe: 'bribed' }[
    kind
  ];
  return (outcome[key] ?? 0) >= count;
}

test.each([
  { spice: 3, hand: [], tanks: 2 },
  { spice: 2, hand: ['karama'], tanks: 1 },
  { spice: 2, hand: ['tleilaxu-ghola'], tanks: 2 },
])(
  'TRUTH-20 the answers on offer are those that brute force can make true: %j',
  (position) => {
    const forces = { [CAMP]: 1, 'red-chasm': 18 - position.tanks };
    const { game } = table('bidding', { ...position, forces }, {}, { treacheryDeck: ['kulon', 'baliset'] });
    const possible = outcomes(Game.load(game.save())).flatMap((each) =>
      range(0, each.spice).map((bribed) => ({ ...each, bribed })),
    );
    const draw = stream(newChance(JSON.stringify(position)), 'questions');
    const leaf = () =>
      pick(draw, [bids, revives, bribes, ships, (n) => ships(n, GOAL), (n) => moves(n, GOAL)])(1 + draw(3));
    const grow = (levels) =>
      pick(draw, [and, and, or])(
        ...range(0, 1 + draw(2)).map(() => (levels > 0 && draw(2) ? grow(levels - 1) : leaf())),
      );

    const seen = new Set();
    for (let asked = 0; asked < 200; asked++) {
      // An earlier No makes ceilings count beside the floors.
      const [denied, question] = [and(leaf(), leaf()), grow(draw(3))];
      const vow = { truth: 0, by: 'emperor', yes: false, standing: 'open' };
      const parts = denied.parts.map(({ term }) => ({ term: { condition: term, tally: 0 } }));
      game.state.memory.vows = [{ ...vow, parts: { join: 'or', parts } }];
      const allowed = possible.filter((each) => !comesTrue({ ...denied, join: 'or' }, each));
      const expected = ['yes', 'no'].filter((reply) =>
        allowed.some((each) => comesTrue(question, each) === (reply === 'yes')),
      );
      const offered = repliesTo(game.table, 'emperor', question).filter((reply) => reply !== 'unknown');
      expect(offered, JSON.stringify([denied, question])).toEqual(expected);
      seen.add(expected.join());
    }
    expect([...seen].sort()).toEqual(['no', 'yes,no']);
  },
  60_000,
);
