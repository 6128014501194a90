// A token that is revealed in the middle of its owner's go.
import { describe, expect, test } from 'vitest';
import { move, ship } from '../../support/factions';
import { endGo, march } from '../../support/goes';
import { hiding, R, tally, TOKEN } from './tokens';

describe('ALLY-7 RICH-35 beside a new ally', () => {
  function visiting(value, hand = []) {
    const factions = {
      richese: { forces: { carthag: TOKEN }, ally: 'emperor', hand },
      emperor: { forces: { carthag: 1 } },
    };
    return ship(hiding(value, 'shipment', factions), R, 'carthag:11', 2);
  }

  test.each([
    [5, [5, 13, 2]],
    [0, [0, 18, 2]],
  ])('only the shipped forces are lost, whatever the %i that was there brings', (value, expected) => {
    expect(tally(endGo(visiting(value).do(R, 'reveal-no-field'), R), 'carthag')).toEqual(expected);
  });

  test('a token that has left excuses no more forces when it is revealed', () => {
    const g = visiting(5, ['hajr']);
    g.do(R, 'move', { action: 'hajr' });
    move(g, R, 'carthag:11', 'hagga-basin:13', 0, { forces: { 'carthag:11/no-field': 1 } });
    expect(tally(endGo(g.do(R, 'reveal-no-field'), R), 'carthag')).toEqual([1, 13, 1]);
  });
});

test("RCARD-25 RICH-35 the forces of a token that flew in the first group are not in the Ornithopter's second", () => {
  const [from, near, far] = ['polar-sink:0', 'hagga-basin:13', 'plastic-basin:13'];
  const richese = { hand: ['ornithopter'], forces: { [from]: TOKEN, [near]: 1 } };
  const g = hiding(5, 'shipment', { richese, emperor: {} }).until(R, 'move');
  g.do(R, 'move', { action: 'ornithopter-two' });
  g.do(R, 'move', march(from, near, 0, { forces: { [`${from}/no-field`]: 1 } })).do(R, 'reveal-no-field');
  expect(g.refusal(R, 'move', march(near, far, 2))).toBeTruthy();
  expect(g.do(R, 'move', march(near, far, 1)).forces(R, near)).toBe(5);
});
