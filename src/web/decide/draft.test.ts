import { describe, expect, it } from 'vitest';
import type { ChoiceField, CountsField, Field, PlaceField } from '../../rules/reference';
import { answerOf, enter, isOneTap, isStep, priceOf, shifted, stepAt, stepsOf, warningsOf } from './draft';
import { aimedStep, highlightsOf, refusalOf, valueAt } from './places';

const forces = (max: number, rate: number): CountsField => ({
  type: 'counts',
  of: 'forces',
  key: 'forces',
  label: 'Forces',
  groups: [
    { id: 'normal', label: 'Forces', max: 5 },
    { id: 'elite', label: 'Sardaukar', max: 2 },
  ],
  min: 1,
  max,
  prices: Array.from({ length: max + 1 }, (_, count) => count * rate),
});

const to: PlaceField = {
  type: 'place',
  of: 'place',
  key: 'to',
  label: 'To',
  elsewhere: 'Too far.',
  routes: { 'carthag:11': ['arrakeen:10', 'imperial-basin:10', 'carthag:11'] },
  zones: [
    { places: ['carthag:11'], fields: [forces(6, 1)] },
    { places: ['old-gap:10'], warning: 'The storm is there.', fields: [forces(3, 2)] },
    { places: ['tueks-sietch:5'], blocked: 'It is full.' },
  ],
};

const from: ChoiceField = {
  type: 'choice',
  of: 'territory',
  key: 'from',
  label: 'From',
  options: ['arrakeen', 'imperial-basin'].map((id) => ({ id, label: id, fields: [to] })),
};

const pass = { id: 'pass', label: 'Pass' };
const move = { id: 'move', label: 'Move', fields: [from] };
const action: ChoiceField = { type: 'choice', key: 'action', label: 'Action', options: [move, pass] };
const fields = [action];
const journey = { action: 'move', from: 'arrakeen', to: 'carthag:11' };
const keys = (draft) => stepsOf(fields, draft).map((step) => step.field.key);
const placeSteps = (draft) => stepsOf(fields, draft).filter((step) => isStep(step, 'place'));

describe('a draft', () => {
  it('shows nested fields as their option is chosen', () => {
    expect(keys({})).toEqual(['action']);
    expect(keys({ action: 'move' })).toEqual(['action', 'from']);
    expect(keys(journey)).toEqual(['action', 'from', 'to', 'forces']);
  });

  it('is no answer until every field has a legal value', () => {
    expect(answerOf(stepsOf(fields, { action: 'move', from: 'arrakeen' }))).toBeUndefined();
    expect(answerOf(stepsOf(fields, { ...journey, forces: { normal: 0 } }))).toBeUndefined();
    expect(answerOf(stepsOf(fields, journey))).toEqual({ ...journey, forces: { normal: 1 } });
  });

  it('leaves out the entries of a branch that is no longer chosen', () => {
    expect(answerOf(stepsOf(fields, { ...journey, action: 'pass' }))).toEqual({ action: 'pass' });
  });

  it('needs no tap for an initial or an only value', () => {
    const given: Field[] = [
      { type: 'amount', key: 'amount', label: 'Spice', min: 0, max: 9, initial: 4 },
      { ...action, options: [{ ...move, blocked: 'No.' }, pass] },
    ];
    expect(answerOf(stepsOf(given, {}))).toEqual({ amount: 4, action: 'pass' });
  });

  it('takes a suggestion only if it is legal', () => {
    expect(stepsOf(fields, {}, () => 'move')[0]?.value).toBe('move');
    expect(stepsOf(fields, {}, () => 'fly')[0]?.value).toBeUndefined();
  });

  it('drops what became illegal and keeps the rest', () => {
    const steps = stepsOf(fields, { ...journey, to: 'tueks-sietch:5' });
    expect(steps.map((step) => step.value)).toEqual(['move', 'arrakeen', undefined]);
    const counts = (draft) => stepAt(stepsOf(fields, { ...journey, ...draft }), 'forces')?.value;
    expect(counts({ forces: { normal: 2, elite: 4, gone: 1 } })).toEqual({ normal: 2, elite: 2 });
    expect(counts({ to: 'old-gap:10', forces: { normal: 5 } })).toEqual({ normal: 1 });
  });

  it('forgets the destination when the origin changes', () => {
    const steps = stepsOf(fields, journey);
    expect(enter(steps, journey, 'from', 'imperial-basin')).toEqual({ action: 'move', from: 'imperial-basin' });
    expect(enter(steps, journey, 'from', 'arrakeen')).toEqual(journey);
  });

  it('has the price and the warning of the chosen place', () => {
    const steps = stepsOf(fields, { ...journey, to: 'old-gap:10', forces: { normal: 2, elite: 1 } });
    expect(priceOf(steps)).toBe(6);
    expect(warningsOf(steps)).toEqual(['The storm is there.']);
    expect(warningsOf(stepsOf(fields, journey))).toEqual([]);
  });

  it('is sent by one tap only when that option is the whole answer', () => {
    const leaders: ChoiceField = { ...action, of: 'leader' };
    expect(isOneTap(fields, action, pass)).toBe(true);
    expect(isOneTap(fields, action, move)).toBe(false);
    expect(isOneTap([action, forces(3, 1)], action, pass)).toBe(false);
    expect(isOneTap([leaders], leaders, pass)).toBe(false);
  });
});

describe('picking on the map', () => {
  it('lights every sector of an origin, then the destinations and the route', () => {
    const lit = (draft) => highlightsOf(placeSteps(draft), aimedStep(placeSteps(draft))!);
    expect([...lit({ action: 'move' }).legal]).toEqual([
      'arrakeen:10',
      'imperial-basin:9',
      'imperial-basin:10',
      'imperial-basin:11',
    ]);
    expect(lit(journey)).toEqual({
      legal: new Set(['carthag:11', 'old-gap:10']),
      selected: ['arrakeen:10', 'carthag:11'],
      route: ['arrakeen:10', 'imperial-basin:10', 'carthag:11'],
    });
  });

  it('goes back to the origin on request, and reads a tap there as a territory', () => {
    const { field } = aimedStep(placeSteps(journey), 'from')!;
    expect(valueAt(field, 'imperial-basin:9')).toBe('imperial-basin');
  });

  it('says why a place is illegal', () => {
    expect(refusalOf(to, 'tueks-sietch:5')).toBe('It is full.');
    expect(refusalOf(to, 'polar-sink:0')).toBe('Too far.');
    expect(refusalOf(to, 'carthag:11')).toBeUndefined();
  });
});

it('raising one group of an exact total lowers the others, first to last', () => {
  const field = { max: 4, groups: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] } as any;
  expect(shifted(field, { a: 1, b: 3 }, 'c', 2)).toEqual({ a: 0, b: 2, c: 2 });
  expect(shifted(field, { a: 1, b: 3 }, 'b', 2)).toEqual({ a: 1, b: 2 });
});
