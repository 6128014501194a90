import { expect, test } from 'vitest';
import { battle, FIELD, seal } from '../../support/battles';
import { and, bribes, composed, declare, keep, plans, PROMISE, promise, put, SEER, standings } from './support';

const POISON = plans('weapon', { by: 'category', category: 'poison-weapon' });
const dial = (count) => plans('dial', { compare: 'at-least', count });
const ARMED = { hand: ['chaumas', 'crysknife', 'shield'] };
const fight = (emperor = ARMED, enemy = 'guild', more = {}) =>
  battle({ emperor, [enemy]: {}, fremen: { ...SEER, forces: {} } }, more);

test('TRUTH-36 TRUTH-37 the plan must fit every promise, and the rest of it stays free', () => {
  const game = promise(promise(fight(), 'yes', POISON), 'no', dial(4));
  for (const plan of [
    { weapon: 'crysknife', dial: 1 },
    { weapon: 'chaumas', dial: 4 },
  ])
    expect(game.refusal('emperor', 'plan', { leader: 'caid', ...plan })).toMatch(PROMISE);
  expect(game.game.prompt('emperor').fallback).toMatchObject({ weapon: 'chaumas' });
  seal(game, { emperor: { leader: 'burseg', weapon: 'chaumas', defense: 'shield', dial: 3 } });
  expect(standings(game)).toEqual(['fulfilled', 'fulfilled']);
});

test('TRUTH-36 TRUTH-37 only a side can be asked, and a sealed plan is a fact', () => {
  const game = seal(fight(), { emperor: { leader: 'caid', dial: 4 } });
  expect(put(game, and(dial(4), plans('leader', { leader: 'caid' }), plans('defense', { by: 'none' })))).toEqual([
    'yes',
  ]);
  const bystander = battle({ emperor: {}, guild: {}, atreides: { forces: {} }, fremen: { ...SEER, forces: {} } });
  expect(declare(bystander).refusal('fremen', 'question', composed('atreides', dial(1)))).toMatch(/make no plan/);
});

test('TRUTH-EX12 TRUTH-38 an earlier Voice limits the answers, and a later one releases the whole promise', () => {
  const voice = (game) => game.do('bene-gesserit', 'voice', { action: 'forbid', cards: 'poison-weapon' });
  expect(put(voice(fight(ARMED, 'bene-gesserit')), POISON)).toEqual(['no']);
  const game = voice(promise(fight(ARMED, 'bene-gesserit'), 'yes', and(POISON, dial(4))));
  expect([standings(game), game.view(null).truths[0].released]).toEqual([['released'], undefined]);
  seal(game, { emperor: { leader: 'caid' } }).pass('bene-gesserit');
  expect(game.view(null).truths[0].released).toBe(true);
});

test('TRUTH-38 ATR-6 an answer to Prescience must fit the promises, and limits later ones', () => {
  const foresee = (game) => game.do('atreides', 'prescience', { element: 'weapon' });
  const game = foresee(promise(fight(ARMED, 'atreides'), 'yes', POISON));
  expect(game.refusal('emperor', 'foresee', { value: 'crysknife' })).toMatch(PROMISE);
  expect(game.game.prompt('emperor').fallback).toEqual({ value: 'chaumas' });
  expect(put(foresee(fight(ARMED, 'atreides')).do('emperor', 'foresee', { value: 'crysknife' }), POISON)).toEqual([
    'no',
  ]);
});

test('TRUTH-23 TRUTH-29 support and bribes share the spice, and Ghola must raise a promised leader', () => {
  const game = promise(fight(ARMED, 'guild', { rules: 'advanced' }), 'yes', dial(6));
  expect(put(game, bribes(5))).toEqual(['no']);
  const raising = promise(
    fight({ hand: ['tleilaxu-ghola'], dead: ['caid'] }),
    'yes',
    plans('leader', { leader: 'caid' }),
  );
  expect(standings(keep(keep(raising)))).toEqual(['fulfilled']);
});

test("TRUTH-74 the question goes to whoever makes a joint army's plan", () => {
  const game = battle({ ecaz: { ally: 'emperor' }, emperor: {}, guild: {}, fremen: { ...SEER, forces: {} } });
  game.passWhile(() => game.state.battle?.stage !== 'plans');
  const [lead, other] = game.asked.includes('ecaz:plan') ? ['ecaz', 'emperor'] : ['emperor', 'ecaz'];
  expect(declare(game).refusal('fremen', 'question', composed(other, dial(4)))).toMatch(/make no plan/);
  expect([game.state.battle.area, put(game, dial(4), lead)]).toEqual([FIELD, ['yes', 'no']]);
});
