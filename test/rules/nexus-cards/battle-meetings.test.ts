import { expect, test } from 'vitest';
import { DUKE, leadersOf } from '../../../src/rules/leaders';
import { battle, choices, FIELD, seal, winner } from '../../support/battles';
import { holding, playEffect } from '../../support/nexus-cards';
import { serving } from '../ecaz/support';

const lead = (faction) => leadersOf(faction)[0];
const plans = (game, one, other, more = {}) =>
  seal(game, { [one]: { leader: lead(one) }, [other]: { leader: lead(other), ...more } });
const hidden = { forces: { [FIELD]: { noField: true } } };
const token = { memory: { noField: { value: 3, revealed: false } } };

test('NEXUS-23: the Secret Ally may ask the dial of a No-Field token', () => {
  const game = battle({ emperor: {}, richese: hidden }, holding({ emperor: 'atreides' }, token));
  playEffect(game, 'emperor', 'borrow-prescience').do('emperor', 'prescience', { element: 'dial' });
  expect(choices(game.do('richese', 'foresee', { value: '3' }), 'richese', 'dial')).toEqual(['3']);
});

test('NEXUS-22: the Cunning may not', () => {
  const game = battle({ atreides: {}, richese: hidden }, holding({ atreides: 'atreides' }, token)).pass('atreides');
  expect(playEffect(game, 'atreides', 'second-sight').refusal('atreides', 'prescience', { element: 'dial' })).toMatch(
    /No-Field/,
  );
});

test('NEXUS-87: a dial that the blunted Sardaukar cannot reach is given again', () => {
  const game = battle(
    { atreides: {}, emperor: { forces: { [FIELD]: { elite: 3 } } } },
    holding({ atreides: 'emperor' }, { rules: 'advanced' }),
  );
  game.do('atreides', 'prescience', { element: 'dial' }).do('emperor', 'foresee', { value: '6' });
  playEffect(game, 'atreides', 'stop-sardaukar');
  expect([game.asked, choices(game, 'emperor', 'value').at(-1)]).toEqual([['emperor:foresee'], '3']);
});

test('NEXUS-87 NEXUS-77: so is a leader whom Ecaz has taken away', () => {
  const game = battle(
    { atreides: {}, moritani: {}, ecaz: { forces: {} } },
    holding({ ecaz: 'ecaz' }, serving('moritani')),
  ).until('atreides', 'prescience');
  game.do('atreides', 'prescience', { element: 'leader' }).do('moritani', 'foresee', { value: DUKE });
  playEffect(game, 'ecaz', 'take-duke');
  expect([game.asked, choices(game, 'moritani', 'value').includes(DUKE)]).toEqual([['moritani:foresee'], false]);
});

test('NEXUS-77: he cannot be taken once his holder has sealed a plan', () => {
  const game = battle(
    { moritani: {}, guild: {}, ecaz: { forces: {} } },
    holding({ ecaz: 'ecaz' }, serving('moritani')),
  );
  expect(game.until('moritani', 'plan').offered('ecaz', 'nexus-card')).toBeDefined();
  expect(seal(game, { moritani: { leader: DUKE } }).offered('ecaz', 'nexus-card')).toBeUndefined();
});

test("NEXUS-48: the other side's call still stands", () => {
  const game = battle(
    { harkonnen: { traitors: [lead('guild')] }, guild: { traitors: [lead('harkonnen')] } },
    holding({ guild: 'harkonnen' }),
  );
  plans(game, 'harkonnen', 'guild').pass('harkonnen', 'guild');
  expect(winner(playEffect(game, 'guild', 'stop-traitor'))).toBe('guild');
});

test('NEXUS-50: a call that was made stands, though its card is then shuffled away', () => {
  const game = battle(
    { harkonnen: { traitors: [lead('guild')] }, guild: {} },
    holding({ harkonnen: 'harkonnen' }, { windows: 'timed', traitorDeck: [leadersOf('guild')[1]] }),
  ).until('harkonnen', 'plan');
  plans(game, 'harkonnen', 'guild', { dial: 6 }).until('harkonnen', 'call-traitor');
  playEffect(game.do('harkonnen', 'call-traitor', { confirm: 'yes' }), 'harkonnen', 'exchange-traitor');
  game.do('harkonnen', 'return-traitors', { 'leader-1': lead('guild') }).passWhile(() => game.state.battle !== null);
  expect([winner(game), game.of('harkonnen').calledTraitors]).toEqual(['harkonnen', []]);
});

test('NEXUS-58: a cancelled Face Dancer is the third that brings a new set', () => {
  const dancers = leadersOf('emperor').slice(0, 3);
  const edit = (state) => void (state.factions.tleilaxu.calledTraitors = dancers.slice(1));
  const game = battle(
    { emperor: {}, guild: {}, tleilaxu: { forces: {}, traitors: dancers } },
    holding({ emperor: 'tleilaxu' }, { edit }),
  );
  plans(game, 'emperor', 'guild').do('tleilaxu', 'face-dance', { confirm: 'yes' });
  const { traitors, calledTraitors } = playEffect(game, 'emperor', 'stop-face-dancer').of('tleilaxu');
  expect([traitors.length, calledTraitors]).toEqual([3, []]);
});

test('NEXUS-85: a card is kept after losing to a traitor too', () => {
  const game = battle(
    { emperor: { traitors: [lead('guild')] }, guild: { hand: ['shield', 'stunner'] } },
    holding({ guild: 'moritani' }),
  );
  plans(game, 'emperor', 'guild', { weapon: 'stunner', defense: 'shield' }).pass('emperor');
  playEffect(game, 'guild', 'keep-card').do('guild', 'salvage-card', { card: 'stunner' });
  expect(game.hand('guild')).toEqual(['stunner']);
});
