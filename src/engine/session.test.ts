import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ask, askAll, checkAnswer, type Field, newChance, Refusal, Session, shuffled, stream } from '.';

const amount = (max: number): Field[] => [{ type: 'amount', key: 'n', label: 'Number', min: 0, max }];

/** Seat a names a number, then both seats add sealed numbers up to the cap. A free action lowers the cap. */
function counting(factor = 1) {
  return (state: any, record: (event: string) => void) => ({
    step: () =>
      state.sum > 50
        ? null
        : [
            {
              seat: 'a',
              prompt: { kind: 'open', title: '', fields: amount(9) },
              *run(answer: any) {
                state.sum += answer.n * factor;
                record(`opened ${answer.n}`);
                const sealed = yield* askAll(['a', 'b'], () => ({ kind: 'add', title: '', fields: amount(state.cap) }));
                state.sum += Number(sealed.a.n) + Number(sealed.b.n);
                if (answer.n === 9) throw new Error('a faulty rule');
                yield* ask('b', () => ({ kind: 'forced', title: '', fields: amount(0) }));
                record('added');
              },
            },
          ],
    actions: () => [
      {
        prompt: { kind: 'lower', title: '', fields: [] },
        interrupts: 'paused' as const,
        run: () => void (state.cap = 1),
      },
      { prompt: { kind: 'rest', title: '', fields: [] }, interrupts: 'between' as const, run: () => undefined },
    ],
  });
}

const begin = () => new Session(counting(), { rest: { answered: {}, sum: 0, cap: 5 }, inputs: [] });
const input = (seat: string, prompt: string, n?: number) => ({ seat, prompt, answer: n === undefined ? {} : { n } });

function refusalOf(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error.code;
  }
  return 'none';
}

test('sealed answers take effect together, and a prompt with one answer resolves itself', () => {
  const game = begin();
  expect(game.submit(input('a', 'open-1', 2))).toEqual(['opened 2']);
  game.submit(input('b', 'add-1', 3));
  expect([game.state.sum, game.machine.waiting]).toEqual([2, ['a']]);
  expect(game.submit(input('a', 'add-1', 1))).toEqual(['added']);
  expect([game.state.sum, game.machine.atRest, game.machine.prompt('a')!.id]).toEqual([6, true, 'open-2']);
});

test('a stale, repeated or illegal input is refused and changes nothing', () => {
  const game = begin();
  game.submit(input('a', 'open-1', 2));
  const before = game.save();
  expect(refusalOf(() => game.submit(input('a', 'open-1', 2)))).toBe('stale');
  expect(refusalOf(() => game.submit(input('b', 'add-2', 2)))).toBe('stale');
  expect(refusalOf(() => game.submit(input('b', 'add-1', 6)))).toBe('illegal');
  expect(game.save()).toEqual(before);
});

test('an interruption redraws the open prompts, and a sealed answer that it makes illegal is asked for again', () => {
  const game = begin();
  game.submit(input('a', 'open-1', 0));
  game.submit(input('b', 'add-1', 3));
  expect(game.machine.actions('a').map((each) => each.kind)).toEqual(['lower']);
  game.submit(input('a', 'lower-1'));
  expect(game.machine.waiting).toEqual(['a', 'b']);
  expect(game.machine.prompt('b')!.fields).toEqual(amount(1));
});

test('a rule that throws leaves the game where it was', () => {
  const game = begin();
  game.submit(input('a', 'open-1', 9));
  game.submit(input('a', 'add-1', 1));
  expect(refusalOf(() => game.submit(input('b', 'add-1', 1)))).toBe('fault');
  expect([game.state.sum, game.machine.waiting, game.machine.prompt('b')!.id]).toEqual([9, ['b'], 'add-1']);
});

test('a game saved in the middle of a flow resumes there, or goes back to its rest if the rules have changed', () => {
  const game = begin();
  game.submit(input('a', 'open-1', 4));
  game.submit(input('b', 'add-1', 1));
  const same = new Session(counting(), game.save());
  expect([same.rewound, same.state.sum, same.machine.waiting]).toEqual([false, 4, ['a']]);
  const changed = new Session(counting(2), game.save());
  expect([changed.rewound, changed.state.sum, changed.machine.prompt('a')!.id]).toEqual([true, 0, 'open-1']);
});

test('rules that never reach a decision fail instead of hanging', () => {
  const endless = () => ({ step: () => () => undefined, actions: () => [] });
  expect(() => new Session(endless, { rest: { answered: {} }, inputs: [] })).toThrow(/went round/);
});

test('any JSON at all is either refused with a reason or comes back as a legal answer', () => {
  const forces: Field = {
    type: 'counts',
    of: 'forces',
    key: 'n',
    label: 'Forces',
    groups: [{ id: 'x', label: 'X', max: 2 }],
    min: 1,
    max: 2,
  };
  const fields: Field[] = [
    {
      type: 'choice',
      key: 'do',
      label: 'Do',
      options: [
        { id: 'go', label: '', fields: [forces] },
        { id: 'no', label: '', blocked: 'Not now.' },
      ],
    },
  ];
  const value = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom('go', 'no'),
    fc.dictionary(fc.constantFrom('x', '__proto__'), fc.oneof(fc.integer({ min: -1, max: 3 }), fc.jsonValue())),
  );
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom('do', 'n', 'constructor'), value), (given) => {
      const checked = checkAnswer(fields, given as any);
      if (checked.ok)
        expect(['{"do":"go","n":{"x":1}}', '{"do":"go","n":{"x":2}}']).toContain(JSON.stringify(checked.answer));
      else expect(checked.reason).not.toBe('');
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('streams of chance are independent, and shuffles are even', () => {
  const [one, other] = [newChance('s'), newChance('s')];
  stream(other, 'secret')(10);
  expect(stream(one, 'deck')(1e9)).toBe(stream(other, 'deck')(1e9));
  const seen: Record<string, number> = {};
  for (let round = 0; round < 3000; round++) {
    const order = shuffled(stream(one, 'deck'), ['a', 'b', 'c']).join('');
    seen[order] = (seen[order] ?? 0) + 1;
  }
  expect(Object.values(seen).map((count) => Math.abs(count - 500) < 80)).toEqual(Array(6).fill(true));
});

test('a game with few checkpoints saves, and survives a faulty rule, exactly as one with all of them', () => {
  const moves = fc.array(fc.record({ n: fc.nat(9), saves: fc.nat(4) }), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), moves, (every, played) => {
      const [all, few] = [begin(), new Session(counting(), begin().save(), every)];
      for (const { n, saves } of played) {
        const [seat] = all.machine.waiting;
        if (!seat) break;
        const next = input(seat, all.machine.prompt(seat)!.id, n);
        expect(refusalOf(() => few.submit(next))).toBe(refusalOf(() => all.submit(next)));
        expect(few.state).toEqual(all.state);
        if (saves === 0) expect(few.save()).toEqual(all.save());
      }
    }),
    { seed: 1 },
  );
});
